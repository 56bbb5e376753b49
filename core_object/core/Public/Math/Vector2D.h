#pragma once

#include "Math/IntPoint.h"
#include "Math/UnrealMathUtility.h"

namespace UE::Math
{
/** A point or direction in a plane. Use it as FVector2D or FVector2f; its members behave as FVector's do. */
template <typename T>
struct CORE_API TVector2
{
	using FReal = T;

	T X = 0;
	T Y = 0;

	static const TVector2 ZeroVector;
	static const TVector2 UnitVector;
	static const TVector2 Unit45Deg;

	static constexpr TVector2 Zero() { return {}; }
	static constexpr TVector2 One() { return {1, 1}; }
	static constexpr TVector2 UnitX() { return {1, 0}; }
	static constexpr TVector2 UnitY() { return {0, 1}; }

	constexpr TVector2() = default;
	explicit constexpr TVector2(EForceInit) {}
	explicit constexpr TVector2(ENoInit) {}
	constexpr TVector2(T InX, T InY)
		: X(InX)
		, Y(InY)
	{
	}
	explicit constexpr TVector2(T All)
		: TVector2(All, All)
	{
	}
	constexpr TVector2(const FIntPoint& Point)
		: TVector2(static_cast<T>(Point.X), static_cast<T>(Point.Y))
	{
	}
	explicit constexpr TVector2(const TVector<T>& Other)
		: TVector2(Other.X, Other.Y)
	{
	}
	explicit constexpr TVector2(const TVector4<T>& Other)
		: TVector2(Other.X, Other.Y)
	{
	}
	template <typename U>
	explicit constexpr TVector2(const TVector2<U>& Other)
		: X(static_cast<T>(Other.X))
		, Y(static_cast<T>(Other.Y))
	{
	}

	constexpr TVector2 operator-() const { return {-X, -Y}; }
	constexpr TVector2 operator+(const TVector2& Other) const { return {X + Other.X, Y + Other.Y}; }
	constexpr TVector2 operator-(const TVector2& Other) const { return {X - Other.X, Y - Other.Y}; }
	constexpr TVector2 operator*(const TVector2& Other) const { return {X * Other.X, Y * Other.Y}; }
	constexpr TVector2 operator/(const TVector2& Other) const { return {X / Other.X, Y / Other.Y}; }
	constexpr TVector2 operator+(T Scalar) const { return {X + Scalar, Y + Scalar}; }
	constexpr TVector2 operator-(T Scalar) const { return {X - Scalar, Y - Scalar}; }
	constexpr TVector2 operator*(T Scalar) const { return {X * Scalar, Y * Scalar}; }
	constexpr TVector2 operator/(T Scalar) const { return {X / Scalar, Y / Scalar}; }
	friend constexpr TVector2 operator*(T Scalar, const TVector2& Value) { return Value * Scalar; }
	constexpr TVector2& operator+=(const TVector2& Other) { return *this = *this + Other; }
	constexpr TVector2& operator-=(const TVector2& Other) { return *this = *this - Other; }
	constexpr TVector2& operator*=(const TVector2& Other) { return *this = *this * Other; }
	constexpr TVector2& operator/=(const TVector2& Other) { return *this = *this / Other; }
	constexpr TVector2& operator*=(T Scalar) { return *this = *this * Scalar; }
	constexpr TVector2& operator/=(T Scalar) { return *this = *this / Scalar; }
	bool operator==(const TVector2& Other) const = default;
	friend uint32 GetTypeHash(const TVector2& Value) { return ZConstruct::Detail::HashComponents(Value.X, Value.Y); }

	T& operator[](int32 Index) { return const_cast<T&>(static_cast<const TVector2&>(*this)[Index]); }
	const T& operator[](int32 Index) const
	{
		checkf(Index >= 0 && Index < 2, "No component has the index %d", Index);
		return Index == 0 ? X : Y;
	}
	constexpr void Set(T InX, T InY) { *this = {InX, InY}; }

	constexpr T Dot(const TVector2& Other) const { return X * Other.X + Y * Other.Y; }
	constexpr T operator|(const TVector2& Other) const { return Dot(Other); }
	constexpr T operator^(const TVector2& Other) const { return X * Other.Y - Y * Other.X; }
	static constexpr T DotProduct(const TVector2& A, const TVector2& B) { return A | B; }
	static constexpr T CrossProduct(const TVector2& A, const TVector2& B) { return A ^ B; }

	constexpr T SizeSquared() const { return Dot(*this); }
	constexpr T SquaredLength() const { return SizeSquared(); }
	T Size() const { return FMath::Sqrt(SizeSquared()); }
	T Length() const { return Size(); }
	static T Distance(const TVector2& A, const TVector2& B) { return (B - A).Size(); }
	static constexpr T DistSquared(const TVector2& A, const TVector2& B) { return (B - A).SizeSquared(); }

	constexpr bool IsZero() const { return *this == TVector2(); }
	bool IsNearlyZero(T Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return FMath::IsNearlyZero(X, Tolerance) && FMath::IsNearlyZero(Y, Tolerance);
	}
	bool Equals(const TVector2& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return (*this - Other).IsNearlyZero(Tolerance);
	}
	bool ContainsNaN() const { return !FMath::IsFinite(X) || !FMath::IsFinite(Y); }
	constexpr bool ComponentwiseAllLessThan(const TVector2& Other) const { return X < Other.X && Y < Other.Y; }
	constexpr bool ComponentwiseAllLessOrEqual(const TVector2& Other) const { return X <= Other.X && Y <= Other.Y; }
	constexpr bool ComponentwiseAllGreaterThan(const TVector2& Other) const { return X > Other.X && Y > Other.Y; }
	constexpr bool ComponentwiseAllGreaterOrEqual(const TVector2& Other) const { return X >= Other.X && Y >= Other.Y; }

	T GetMin() const { return FMath::Min(X, Y); }
	T GetMax() const { return FMath::Max(X, Y); }
	T GetAbsMax() const { return GetAbs().GetMax(); }
	TVector2 GetAbs() const { return {FMath::Abs(X), FMath::Abs(Y)}; }
	TVector2 GetSignVector() const { return {T(X >= 0 ? 1 : -1), T(Y >= 0 ? 1 : -1)}; }
	static TVector2 Min(const TVector2& A, const TVector2& B) { return {FMath::Min(A.X, B.X), FMath::Min(A.Y, B.Y)}; }
	static TVector2 Max(const TVector2& A, const TVector2& B) { return {FMath::Max(A.X, B.X), FMath::Max(A.Y, B.Y)}; }
	static TVector2 Clamp(const TVector2& Value, const TVector2& Lowest, const TVector2& Highest)
	{
		return Min(Max(Value, Lowest), Highest);
	}
	TVector2 ClampAxes(T Lowest, T Highest) const { return Clamp(*this, TVector2(Lowest), TVector2(Highest)); }

	/** Unlike FVector's, this sets a vector that is too short to zero. */
	bool Normalize(T Tolerance = UE_SMALL_NUMBER);
	TVector2 GetSafeNormal(T Tolerance = UE_SMALL_NUMBER) const;
	/** Turns from X towards Y. */
	TVector2 GetRotated(T Degrees) const;
	TVector2 RoundToVector() const { return {FMath::RoundToFloat(X), FMath::RoundToFloat(Y)}; }
	FIntPoint IntPoint() const { return {FMath::RoundToInt32(X), FMath::RoundToInt32(Y)}; }

	void ToDirectionAndLength(TVector2& OutDirection, T& OutLength) const
	{
		OutLength = Size();
		OutDirection = GetSafeNormal();
	}

	/** The reverse of FVector::UnitCartesianToSpherical. */
	TVector<T> SphericalToUnitCartesian() const
	{
		return {FMath::Sin(X) * FMath::Cos(Y), FMath::Sin(X) * FMath::Sin(Y), FMath::Cos(X)};
	}

	FString ToString() const;
	bool InitFromString(const FString& Text);
};

template <typename T>
inline constexpr TVector2<T> TVector2<T>::ZeroVector{0, 0};
template <typename T>
inline constexpr TVector2<T> TVector2<T>::UnitVector{1, 1};
template <typename T>
inline constexpr TVector2<T> TVector2<T>::Unit45Deg{T(UE_DOUBLE_INV_SQRT_2), T(UE_DOUBLE_INV_SQRT_2)};
}
