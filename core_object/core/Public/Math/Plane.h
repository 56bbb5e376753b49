#pragma once

#include "Math/Vector4.h"

namespace UE::Math
{
/** The points P for which (X, Y, Z) | P equals W. Use it as FPlane or FPlane4f. It converts to its normal. */
template <typename T>
struct CORE_API TPlane
{
	using FReal = T;

	T X = 0;
	T Y = 0;
	T Z = 0;
	T W = 0;

	constexpr TPlane() = default;
	explicit constexpr TPlane(EForceInit) {}
	explicit constexpr TPlane(ENoInit) {}
	constexpr TPlane(T InX, T InY, T InZ, T InW)
		: X(InX)
		, Y(InY)
		, Z(InZ)
		, W(InW)
	{
	}
	constexpr TPlane(const TVector4<T>& Other)
		: TPlane(Other.X, Other.Y, Other.Z, Other.W)
	{
	}
	constexpr TPlane(const TVector<T>& Normal, T InW)
		: TPlane(Normal.X, Normal.Y, Normal.Z, InW)
	{
	}
	constexpr TPlane(const TVector<T>& Base, const TVector<T>& Normal)
		: TPlane(Normal, Base | Normal)
	{
	}
	/** Through three points, facing along (B - A) ^ (C - A). */
	TPlane(const TVector<T>& A, const TVector<T>& B, const TVector<T>& C)
		: TPlane(A, ((B - A) ^ (C - A)).GetSafeNormal())
	{
	}
	template <typename U>
	explicit constexpr TPlane(const TPlane<U>& Other)
		: X(static_cast<T>(Other.X))
		, Y(static_cast<T>(Other.Y))
		, Z(static_cast<T>(Other.Z))
		, W(static_cast<T>(Other.W))
	{
	}

	constexpr TPlane operator+(const TPlane& Other) const
	{
		return {X + Other.X, Y + Other.Y, Z + Other.Z, W + Other.W};
	}
	constexpr TPlane operator-(const TPlane& Other) const
	{
		return {X - Other.X, Y - Other.Y, Z - Other.Z, W - Other.W};
	}
	constexpr TPlane operator*(T Scalar) const { return {X * Scalar, Y * Scalar, Z * Scalar, W * Scalar}; }
	constexpr TPlane operator/(T Scalar) const { return {X / Scalar, Y / Scalar, Z / Scalar, W / Scalar}; }
	friend constexpr TPlane operator*(T Scalar, const TPlane& Value) { return Value * Scalar; }
	constexpr TPlane& operator+=(const TPlane& Other) { return *this = *this + Other; }
	constexpr TPlane& operator-=(const TPlane& Other) { return *this = *this - Other; }
	constexpr TPlane& operator*=(T Scalar) { return *this = *this * Scalar; }
	constexpr TPlane& operator/=(T Scalar) { return *this = *this / Scalar; }
	bool operator==(const TPlane& Other) const = default;
	friend uint32 GetTypeHash(const TPlane& Value)
	{
		return ZConstruct::Detail::HashComponents(Value.X, Value.Y, Value.Z, Value.W);
	}
	constexpr operator TVector<T>() const { return GetNormal(); }

	constexpr TVector<T> GetNormal() const { return {X, Y, Z}; }
	constexpr TVector<T> GetOrigin() const { return GetNormal() * W; }
	/** How far Point is in front of the plane, if the normal has length 1. */
	constexpr T PlaneDot(const TVector<T>& Point) const { return (GetNormal() | Point) - W; }
	constexpr TPlane Flip() const { return *this * -1; }
	bool IsValid() const { return !GetNormal().IsNearlyZero(); }
	bool Equals(const TPlane& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const;
	bool Normalize(T Tolerance = UE_SMALL_NUMBER);
	TPlane TransformBy(const TMatrix<T>& Matrix) const;
	constexpr TPlane TranslateBy(const TVector<T>& Offset) const { return {X, Y, Z, W + (GetNormal() | Offset)}; }

	FString ToString() const;
};
}
