#pragma once

#include "Math/Vector.h"

namespace UE::Math
{
/** A half line. Its parameter is the distance from the origin. */
template <typename T>
struct TRay
{
	TRay() = default;
	TRay(const TVector<T>& InOrigin, const TVector<T>& InDirection, bool bDirectionIsNormalized = false)
		: Origin(InOrigin)
		, Direction(bDirectionIsNormalized ? InDirection : InDirection.GetSafeNormal())
	{
	}

	TVector<T> PointAt(T Parameter) const { return Origin + Direction * Parameter; }
	T GetParameter(const TVector<T>& Point) const { return (Point - Origin) | Direction; }
	TVector<T> ClosestPoint(const TVector<T>& Point) const { return PointAt(FMath::Max(GetParameter(Point), T(0))); }
	T DistSquared(const TVector<T>& Point) const { return TVector<T>::DistSquared(Point, ClosestPoint(Point)); }
	T Dist(const TVector<T>& Point) const { return FMath::Sqrt(DistSquared(Point)); }
	bool operator==(const TRay&) const = default;

	TVector<T> Origin;
	TVector<T> Direction{0, 0, 1};
};
}

using FRay = UE::Math::TRay<double>;
using FRay3d = UE::Math::TRay<double>;
using FRay3f = UE::Math::TRay<float>;
