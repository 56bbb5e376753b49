#pragma once

#include "Math/ComponentHash.h"
#include "Math/MathFwd.h"
#include "Misc/AssertionMacros.h"

/** A cell or a size on a flat grid. It hashes, so it can be the key of a TMap. */
struct CORE_API FIntPoint
{
	int32 X = 0;
	int32 Y = 0;

	static const FIntPoint ZeroValue;
	static const FIntPoint NoneValue;

	constexpr FIntPoint() = default;
	explicit constexpr FIntPoint(EForceInit) {}
	explicit constexpr FIntPoint(ENoInit) {}
	constexpr FIntPoint(int32 InX, int32 InY)
		: X(InX)
		, Y(InY)
	{
	}
	constexpr FIntPoint(int32 All)
		: FIntPoint(All, All)
	{
	}

	constexpr FIntPoint operator-() const { return {-X, -Y}; }
	constexpr FIntPoint operator+(const FIntPoint& Other) const { return {X + Other.X, Y + Other.Y}; }
	constexpr FIntPoint operator-(const FIntPoint& Other) const { return {X - Other.X, Y - Other.Y}; }
	constexpr FIntPoint operator*(const FIntPoint& Other) const { return {X * Other.X, Y * Other.Y}; }
	constexpr FIntPoint operator/(const FIntPoint& Other) const { return {X / Other.X, Y / Other.Y}; }
	constexpr FIntPoint operator*(int32 Scalar) const { return {X * Scalar, Y * Scalar}; }
	constexpr FIntPoint operator/(int32 Scalar) const { return {X / Scalar, Y / Scalar}; }
	friend constexpr FIntPoint operator*(int32 Scalar, const FIntPoint& Value) { return Value * Scalar; }
	constexpr FIntPoint& operator+=(const FIntPoint& Other) { return *this = *this + Other; }
	constexpr FIntPoint& operator-=(const FIntPoint& Other) { return *this = *this - Other; }
	constexpr FIntPoint& operator*=(const FIntPoint& Other) { return *this = *this * Other; }
	constexpr FIntPoint& operator/=(const FIntPoint& Other) { return *this = *this / Other; }
	constexpr FIntPoint& operator*=(int32 Scalar) { return *this = *this * Scalar; }
	constexpr FIntPoint& operator/=(int32 Scalar) { return *this = *this / Scalar; }
	bool operator==(const FIntPoint& Other) const = default;
	friend uint32 GetTypeHash(const FIntPoint& Value) { return ZConstruct::Detail::HashComponents(Value.X, Value.Y); }

	int32& operator[](int32 Index) { return const_cast<int32&>(static_cast<const FIntPoint&>(*this)[Index]); }
	const int32& operator[](int32 Index) const
	{
		checkf(Index >= 0 && Index < 2, "No component has the index %d", Index);
		return Index == 0 ? X : Y;
	}
	static constexpr int32 Num() { return 2; }

	int32 GetMin() const;
	int32 GetMax() const;
	FIntPoint ComponentMin(const FIntPoint& Other) const;
	FIntPoint ComponentMax(const FIntPoint& Other) const;
	/** The length, rounded down. */
	int32 Size() const;
	constexpr int32 SizeSquared() const { return X * X + Y * Y; }

	FString ToString() const;
	bool InitFromString(const FString& Text);
};

inline constexpr FIntPoint FIntPoint::ZeroValue{0, 0};
inline constexpr FIntPoint FIntPoint::NoneValue{INDEX_NONE, INDEX_NONE};

using FInt32Point = FIntPoint;
