#pragma once

#include "Math/Box.h"
#include "Math/Sphere.h"

namespace UE::Math
{
/** A box and a sphere with one centre, each around the same thing. Use it as FBoxSphereBounds or FBoxSphereBounds3f. */
template <typename T>
struct CORE_API TBoxSphereBounds
{
	using FReal = T;

	TVector<T> Origin;
	TVector<T> BoxExtent;
	T SphereRadius = 0;

	constexpr TBoxSphereBounds() = default;
	explicit constexpr TBoxSphereBounds(EForceInit) {}
	constexpr TBoxSphereBounds(const TVector<T>& InOrigin, const TVector<T>& InBoxExtent, T InSphereRadius)
		: Origin(InOrigin)
		, BoxExtent(InBoxExtent)
		, SphereRadius(InSphereRadius)
	{
	}
	TBoxSphereBounds(const TBox<T>& Box)
		: TBoxSphereBounds(Box.GetCenter(), Box.GetExtent(), Box.GetExtent().Size())
	{
	}
	TBoxSphereBounds(const TSphere<T>& Sphere)
		: TBoxSphereBounds(Sphere.Center, TVector<T>(Sphere.W), Sphere.W)
	{
	}
	TBoxSphereBounds(const TBox<T>& Box, const TSphere<T>& Sphere);
	TBoxSphereBounds(const TVector<T>* Points, uint32 Count);
	template <typename U>
	explicit constexpr TBoxSphereBounds(const TBoxSphereBounds<U>& Other)
		: Origin(Other.Origin)
		, BoxExtent(Other.BoxExtent)
		, SphereRadius(Other.SphereRadius)
	{
	}

	TBoxSphereBounds operator+(const TBoxSphereBounds& Other) const;
	bool operator==(const TBoxSphereBounds& Other) const = default;
	bool ContainsNaN() const
	{
		return Origin.ContainsNaN() || BoxExtent.ContainsNaN() || !FMath::IsFinite(SphereRadius);
	}

	TBox<T> GetBox() const { return TBox<T>::BuildAABB(Origin, BoxExtent); }
	TSphere<T> GetSphere() const { return {Origin, SphereRadius}; }
	T ComputeSquaredDistanceFromBoxToPoint(const TVector<T>& Point) const
	{
		return GetBox().ComputeSquaredDistanceToPoint(Point);
	}
	static bool BoxesIntersect(const TBoxSphereBounds& A, const TBoxSphereBounds& B)
	{
		return A.GetBox().Intersect(B.GetBox());
	}
	static bool SpheresIntersect(
		const TBoxSphereBounds& A, const TBoxSphereBounds& B, T Tolerance = UE_KINDA_SMALL_NUMBER)
	{
		return A.GetSphere().Intersects(B.GetSphere(), Tolerance);
	}
	TBoxSphereBounds ExpandBy(T Margin) const { return {Origin, BoxExtent + Margin, SphereRadius + Margin}; }
	TBoxSphereBounds TransformBy(const TMatrix<T>& Matrix) const;
	TBoxSphereBounds TransformBy(const TTransform<T>& Transform) const;

	FString ToString() const;
};
}
