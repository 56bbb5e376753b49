#pragma once

#include "Math/Vector2D.h"

namespace UE::Math
{
/** An axis-aligned rectangle. Use it as FBox2D or FBox2f; its members behave as FBox's do. */
template <typename T>
struct CORE_API TBox2
{
	using FReal = T;

	TVector2<T> Min;
	TVector2<T> Max;
	bool bIsValid = false;

	constexpr TBox2() = default;
	explicit constexpr TBox2(EForceInit) {}
	constexpr TBox2(const TVector2<T>& InMin, const TVector2<T>& InMax)
		: Min(InMin)
		, Max(InMax)
		, bIsValid(true)
	{
	}
	TBox2(const TVector2<T>* Points, int32 Count);
	template <typename ContainerType>
		requires requires(const ContainerType& Points) { Points.GetData(); }
	explicit TBox2(const ContainerType& Points)
		: TBox2(Points.GetData(), Points.Num())
	{
	}
	template <typename U>
	explicit constexpr TBox2(const TBox2<U>& Other)
		: Min(Other.Min)
		, Max(Other.Max)
		, bIsValid(Other.bIsValid)
	{
	}

	void Init() { *this = TBox2(); }
	TBox2& operator+=(const TVector2<T>& Point) { return *this += TBox2(Point, Point); }
	TBox2& operator+=(const TBox2& Other);
	TBox2 operator+(const TVector2<T>& Point) const { return TBox2(*this) += Point; }
	TBox2 operator+(const TBox2& Other) const { return TBox2(*this) += Other; }
	bool operator==(const TBox2& Other) const = default;
	friend uint32 GetTypeHash(const TBox2& Value)
	{
		return HashCombine(GetTypeHash(Value.Min), GetTypeHash(Value.Max));
	}
	bool Equals(const TBox2& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return Min.Equals(Other.Min, Tolerance) && Max.Equals(Other.Max, Tolerance);
	}

	TVector2<T> GetCenter() const { return (Min + Max) / 2; }
	TVector2<T> GetSize() const { return Max - Min; }
	TVector2<T> GetExtent() const { return GetSize() / 2; }
	void GetCenterAndExtents(TVector2<T>& OutCenter, TVector2<T>& OutExtent) const;
	TVector2<T> GetClosestPointTo(const TVector2<T>& Point) const
	{
		return TVector2<T>::Min(TVector2<T>::Max(Point, Min), Max);
	}
	T ComputeSquaredDistanceToPoint(const TVector2<T>& Point) const
	{
		return (GetClosestPointTo(Point) - Point).SizeSquared();
	}

	TBox2 ExpandBy(T Margin) const { return ExpandBy(TVector2<T>(Margin)); }
	TBox2 ExpandBy(const TVector2<T>& Margin) const { return {Min - Margin, Max + Margin}; }
	TBox2 ShiftBy(const TVector2<T>& Offset) const { return {Min + Offset, Max + Offset}; }
	TBox2 MoveTo(const TVector2<T>& Center) const { return ShiftBy(Center - GetCenter()); }

	bool Intersect(const TBox2& Other) const;
	TBox2 Overlap(const TBox2& Other) const;
	bool IsInside(const TVector2<T>& Point) const;
	bool IsInsideOrOn(const TVector2<T>& Point) const { return GetClosestPointTo(Point) == Point; }
	bool IsInside(const TBox2& Other) const { return IsInside(Other.Min) && IsInside(Other.Max); }
	bool IsInsideOrOn(const TBox2& Other) const { return IsInsideOrOn(Other.Min) && IsInsideOrOn(Other.Max); }
	T GetArea() const { return (Max.X - Min.X) * (Max.Y - Min.Y); }

	FString ToString() const;
};
}
