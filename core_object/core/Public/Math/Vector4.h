#pragma once

#include "Math/Vector.h"

namespace UE::Math
{
/** A homogeneous vector: W is 1 for a point, the default, and 0 for a direction. Use it as FVector4 or FVector4f. */
template <typename T>
struct CORE_API TVector4
{
	using FReal = T;

	T X = 0;
	T Y = 0;
	T Z = 0;
	T W = 1;

	static constexpr TVector4 Zero() { return {0, 0, 0, 0}; }
	static constexpr TVector4 One() { return {1, 1, 1, 1}; }

	constexpr TVector4() = default;
	explicit constexpr TVector4(EForceInit)
		: W(0)
	{
	}
	explicit constexpr TVector4(ENoInit) {}
	explicit constexpr TVector4(T InX, T InY = 0)
		: X(InX)
		, Y(InY)
	{
	}
	constexpr TVector4(T InX, T InY, T InZ, T InW = 1)
		: X(InX)
		, Y(InY)
		, Z(InZ)
		, W(InW)
	{
	}
	constexpr TVector4(const TVector<T>& XYZ, T InW = 1)
		: TVector4(XYZ.X, XYZ.Y, XYZ.Z, InW)
	{
	}
	constexpr TVector4(const TVector2<T>& XY, const TVector2<T>& ZW)
		: TVector4(XY.X, XY.Y, ZW.X, ZW.Y)
	{
	}
	TVector4(const FLinearColor& Color);
	template <typename U>
	explicit constexpr TVector4(const TVector4<U>& Other)
		: X(static_cast<T>(Other.X))
		, Y(static_cast<T>(Other.Y))
		, Z(static_cast<T>(Other.Z))
		, W(static_cast<T>(Other.W))
	{
	}

	constexpr TVector4 operator-() const { return {-X, -Y, -Z, -W}; }
	constexpr TVector4 operator+(const TVector4& Other) const
	{
		return {X + Other.X, Y + Other.Y, Z + Other.Z, W + Other.W};
	}
	constexpr TVector4 operator-(const TVector4& Other) const
	{
		return {X - Other.X, Y - Other.Y, Z - Other.Z, W - Other.W};
	}
	constexpr TVector4 operator*(const TVector4& Other) const
	{
		return {X * Other.X, Y * Other.Y, Z * Other.Z, W * Other.W};
	}
	constexpr TVector4 operator/(const TVector4& Other) const
	{
		return {X / Other.X, Y / Other.Y, Z / Other.Z, W / Other.W};
	}
	constexpr TVector4 operator*(T Scalar) const { return {X * Scalar, Y * Scalar, Z * Scalar, W * Scalar}; }
	constexpr TVector4 operator/(T Scalar) const { return {X / Scalar, Y / Scalar, Z / Scalar, W / Scalar}; }
	friend constexpr TVector4 operator*(T Scalar, const TVector4& Value) { return Value * Scalar; }
	constexpr TVector4& operator+=(const TVector4& Other) { return *this = *this + Other; }
	constexpr TVector4& operator-=(const TVector4& Other) { return *this = *this - Other; }
	constexpr TVector4& operator*=(const TVector4& Other) { return *this = *this * Other; }
	constexpr TVector4& operator/=(const TVector4& Other) { return *this = *this / Other; }
	constexpr TVector4& operator*=(T Scalar) { return *this = *this * Scalar; }
	constexpr TVector4& operator/=(T Scalar) { return *this = *this / Scalar; }
	bool operator==(const TVector4& Other) const = default;
	friend uint32 GetTypeHash(const TVector4& Value)
	{
		return ZConstruct::Detail::HashComponents(Value.X, Value.Y, Value.Z, Value.W);
	}

	T& operator[](int32 Index) { return const_cast<T&>(static_cast<const TVector4&>(*this)[Index]); }
	const T& operator[](int32 Index) const
	{
		checkf(Index >= 0 && Index < 4, "No component has the index %d", Index);
		return Index == 0 ? X : (Index == 1 ? Y : (Index == 2 ? Z : W));
	}
	constexpr void Set(T InX, T InY, T InZ, T InW) { *this = {InX, InY, InZ, InW}; }

	// The forms that end in 3 ignore W.
	friend constexpr T Dot3(const TVector4& A, const TVector4& B) { return A.X * B.X + A.Y * B.Y + A.Z * B.Z; }
	friend constexpr T Dot4(const TVector4& A, const TVector4& B) { return Dot3(A, B) + A.W * B.W; }
	constexpr T SizeSquared() const { return Dot4(*this, *this); }
	constexpr T SizeSquared3() const { return Dot3(*this, *this); }
	T Size() const { return FMath::Sqrt(SizeSquared()); }
	T Size3() const { return FMath::Sqrt(SizeSquared3()); }
	bool IsNearlyZero3(T Tolerance = UE_KINDA_SMALL_NUMBER) const { return TVector<T>(*this).IsNearlyZero(Tolerance); }
	bool Equals(const TVector4& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const;
	bool ContainsNaN() const;

	// These two give directions, with a W of 0.
	constexpr TVector4 operator^(const TVector4& Other) const { return {TVector<T>(*this).Cross(Other), 0}; }
	TVector4 GetSafeNormal(T Tolerance = UE_SMALL_NUMBER) const
	{
		return {TVector<T>(*this).GetSafeNormal(Tolerance), 0};
	}

	FString ToString() const;
	/** W may be left out, and is then 1. */
	bool InitFromString(const FString& Text);
};
}
