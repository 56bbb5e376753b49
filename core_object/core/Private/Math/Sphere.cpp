#include "Math/Sphere.h"

#include "Math/Box.h"
#include "Math/ComponentText.h"
#include "Math/Transform.h"

namespace UE::Math
{
template <typename T>
TSphere<T>::TSphere(const TVector<T>* Points, int32 Count)
	: Center(TBox<T>(Points, Count).GetCenter())
{
	for (int32 Index = 0; Index < Count; ++Index)
	{
		W = FMath::Max(W, TVector<T>::Dist(Center, Points[Index]));
	}
}

template <typename T>
TSphere<T>& TSphere<T>::operator+=(const TSphere& Other)
{
	if (W == 0 || IsInside(Other, 0))
	{
		*this = Other;
	}
	else if (!Other.IsInside(*this, 0))
	{
		const TVector<T> Offset = Other.Center - Center;
		const T Radius = (Offset.Size() + W + Other.W) / 2;
		*this = {Center + Offset.GetSafeNormal(0) * (Radius - W), Radius};
	}
	return *this;
}

template <typename T>
bool TSphere<T>::Equals(const TSphere& Other, T Tolerance) const
{
	return Center.Equals(Other.Center, Tolerance) && FMath::IsNearlyEqual(W, Other.W, Tolerance);
}

template <typename T>
bool TSphere<T>::IsInside(const TVector<T>& Point, T Tolerance) const
{
	return Intersects({Point, 0}, Tolerance);
}

template <typename T>
bool TSphere<T>::IsInside(const TSphere& Other, T Tolerance) const
{
	return TVector<T>::Dist(Center, Other.Center) + W <= Other.W + Tolerance;
}

template <typename T>
bool TSphere<T>::Intersects(const TSphere& Other, T Tolerance) const
{
	return TVector<T>::Dist(Center, Other.Center) <= W + Other.W + Tolerance;
}

template <typename T>
TSphere<T> TSphere<T>::TransformBy(const TMatrix<T>& Matrix) const
{
	return {Matrix.TransformPosition(Center), W * Matrix.GetMaximumAxisScale()};
}

template <typename T>
TSphere<T> TSphere<T>::TransformBy(const TTransform<T>& Transform) const
{
	return {Transform.TransformPosition(Center), W * Transform.GetMaximumAxisScale()};
}

template <typename T>
FString TSphere<T>::ToString() const
{
	return FString::Printf("Center=(%s), Radius=%.3f", *Center.ToString(), W);
}

template struct TSphere<float>;
template struct TSphere<double>;
}
