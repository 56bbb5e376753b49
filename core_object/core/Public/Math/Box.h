#pragma once

#include "Math/Vector.h"

namespace UE::Math
{
/** An axis-aligned box. Use it as FBox or FBox3f. It starts empty, and += grows it around points and other boxes. */
template <typename T>
struct CORE_API TBox
{
	using FReal = T;

	TVector<T> Min;
	TVector<T> Max;
	uint8 IsValid = 0; // 0 while the box is empty.

	constexpr TBox() = default;
	explicit constexpr TBox(EForceInit) {}
	constexpr TBox(const TVector<T>& InMin, const TVector<T>& InMax)
		: Min(InMin)
		, Max(InMax)
		, IsValid(true)
	{
	}
	TBox(const TVector<T>* Points, int32 Count);
	/** From a TArray or any other container of points. */
	template <typename ContainerType>
		requires requires(const ContainerType& Points) { Points.GetData(); }
	explicit TBox(const ContainerType& Points)
		: TBox(Points.GetData(), Points.Num())
	{
	}
	template <typename U>
	explicit constexpr TBox(const TBox<U>& Other)
		: Min(Other.Min)
		, Max(Other.Max)
		, IsValid(Other.IsValid)
	{
	}

	void Init() { *this = TBox(); }
	TBox& operator+=(const TVector<T>& Point) { return *this += TBox(Point, Point); }
	TBox& operator+=(const TBox& Other);
	TBox operator+(const TVector<T>& Point) const { return TBox(*this) += Point; }
	TBox operator+(const TBox& Other) const { return TBox(*this) += Other; }
	bool operator==(const TBox& Other) const = default;
	friend uint32 GetTypeHash(const TBox& Value) { return HashCombine(GetTypeHash(Value.Min), GetTypeHash(Value.Max)); }
	bool Equals(const TBox& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return Min.Equals(Other.Min, Tolerance) && Max.Equals(Other.Max, Tolerance);
	}

	TVector<T> GetCenter() const { return (Min + Max) / 2; }
	TVector<T> GetSize() const { return Max - Min; }
	/** Half the size. */
	TVector<T> GetExtent() const { return GetSize() / 2; }
	void GetCenterAndExtents(TVector<T>& OutCenter, TVector<T>& OutExtent) const;
	TVector<T> GetClosestPointTo(const TVector<T>& Point) const
	{
		return TVector<T>::Min(TVector<T>::Max(Point, Min), Max);
	}
	T ComputeSquaredDistanceToPoint(const TVector<T>& Point) const
	{
		return (GetClosestPointTo(Point) - Point).SizeSquared();
	}

	TBox ExpandBy(T Margin) const { return ExpandBy(TVector<T>(Margin)); }
	TBox ExpandBy(const TVector<T>& Margin) const { return {Min - Margin, Max + Margin}; }
	TBox ShiftBy(const TVector<T>& Offset) const { return {Min + Offset, Max + Offset}; }
	TBox MoveTo(const TVector<T>& Center) const { return ShiftBy(Center - GetCenter()); }

	/** Boxes that touch intersect. */
	bool Intersect(const TBox& Other) const;
	/** The part that both share, or an empty box. */
	TBox Overlap(const TBox& Other) const;
	bool IsInside(const TVector<T>& Point) const;
	bool IsInsideOrOn(const TVector<T>& Point) const { return GetClosestPointTo(Point) == Point; }
	bool IsInside(const TBox& Other) const { return IsInside(Other.Min) && IsInside(Other.Max); }
	bool IsInsideOrOn(const TBox& Other) const { return IsInsideOrOn(Other.Min) && IsInsideOrOn(Other.Max); }
	bool IntersectXY(const TBox& Other) const;
	bool IsInsideXY(const TVector<T>& Point) const;

	static TBox BuildAABB(const TVector<T>& Center, const TVector<T>& Extent)
	{
		return {Center - Extent, Center + Extent};
	}
	T GetVolume() const { return (Max.X - Min.X) * (Max.Y - Min.Y) * (Max.Z - Min.Z); }
	/** The smallest axis-aligned box around the transformed one. */
	TBox TransformBy(const TMatrix<T>& Matrix) const;
	TBox TransformBy(const TTransform<T>& Transform) const;
	TBox InverseTransformBy(const TTransform<T>& Transform) const;

	FString ToString() const;
};
}
