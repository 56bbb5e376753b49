#pragma once

#include "Math/ComponentHash.h"
#include "Math/MathFwd.h"
#include "Misc/AssertionMacros.h"

/** A cell or a size on a grid in space. It hashes, so it can be the key of a TMap. */
struct CORE_API FIntVector
{
	int32 X = 0;
	int32 Y = 0;
	int32 Z = 0;

	static const FIntVector ZeroValue;
	static const FIntVector NoneValue;

	constexpr FIntVector() = default;
	explicit constexpr FIntVector(EForceInit) {}
	explicit constexpr FIntVector(ENoInit) {}
	constexpr FIntVector(int32 InX, int32 InY, int32 InZ)
		: X(InX)
		, Y(InY)
		, Z(InZ)
	{
	}
	explicit constexpr FIntVector(int32 All)
		: FIntVector(All, All, All)
	{
	}
	/** Drops the fractions. */
	explicit FIntVector(const FVector& Vector);

	constexpr FIntVector operator-() const { return {-X, -Y, -Z}; }
	constexpr FIntVector operator+(const FIntVector& Other) const { return {X + Other.X, Y + Other.Y, Z + Other.Z}; }
	constexpr FIntVector operator-(const FIntVector& Other) const { return {X - Other.X, Y - Other.Y, Z - Other.Z}; }
	constexpr FIntVector operator*(const FIntVector& Other) const { return {X * Other.X, Y * Other.Y, Z * Other.Z}; }
	constexpr FIntVector operator*(int32 Scalar) const { return {X * Scalar, Y * Scalar, Z * Scalar}; }
	constexpr FIntVector operator/(int32 Scalar) const { return {X / Scalar, Y / Scalar, Z / Scalar}; }
	friend constexpr FIntVector operator*(int32 Scalar, const FIntVector& Value) { return Value * Scalar; }
	constexpr FIntVector& operator+=(const FIntVector& Other) { return *this = *this + Other; }
	constexpr FIntVector& operator-=(const FIntVector& Other) { return *this = *this - Other; }
	constexpr FIntVector& operator*=(const FIntVector& Other) { return *this = *this * Other; }
	constexpr FIntVector& operator*=(int32 Scalar) { return *this = *this * Scalar; }
	constexpr FIntVector& operator/=(int32 Scalar) { return *this = *this / Scalar; }
	bool operator==(const FIntVector& Other) const = default;
	friend uint32 GetTypeHash(const FIntVector& Value)
	{
		return ZConstruct::Detail::HashComponents(Value.X, Value.Y, Value.Z);
	}

	int32& operator[](int32 Index) { return const_cast<int32&>(static_cast<const FIntVector&>(*this)[Index]); }
	const int32& operator[](int32 Index) const
	{
		checkf(Index >= 0 && Index < 3, "No component has the index %d", Index);
		return Index == 0 ? X : (Index == 1 ? Y : Z);
	}
	static constexpr int32 Num() { return 3; }

	constexpr bool IsZero() const { return X == 0 && Y == 0 && Z == 0; }
	int32 GetMin() const;
	int32 GetMax() const;
	/** The length, rounded down. */
	int32 Size() const;

	FString ToString() const;
	bool InitFromString(const FString& Text);
};

inline constexpr FIntVector FIntVector::ZeroValue{0, 0, 0};
inline constexpr FIntVector FIntVector::NoneValue{INDEX_NONE, INDEX_NONE, INDEX_NONE};

using FIntVector3 = FIntVector;
using FInt32Vector = FIntVector;
