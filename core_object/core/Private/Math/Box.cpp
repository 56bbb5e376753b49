#include "Math/Box.h"

#include "Math/ComponentText.h"
#include "Math/Transform.h"

namespace UE::Math
{
template <typename T>
TBox<T>::TBox(const TVector<T>* Points, int32 Count)
{
	for (int32 Index = 0; Index < Count; ++Index)
	{
		*this += Points[Index];
	}
}

template <typename T>
TBox<T>& TBox<T>::operator+=(const TBox& Other)
{
	if (Other.IsValid)
	{
		*this = IsValid ? TBox(TVector<T>::Min(Min, Other.Min), TVector<T>::Max(Max, Other.Max)) : Other;
	}
	return *this;
}

template <typename T>
void TBox<T>::GetCenterAndExtents(TVector<T>& OutCenter, TVector<T>& OutExtent) const
{
	OutCenter = GetCenter();
	OutExtent = GetExtent();
}

template <typename T>
bool TBox<T>::Intersect(const TBox& Other) const
{
	return (Other.Max - Min).GetMin() >= 0 && (Max - Other.Min).GetMin() >= 0;
}

template <typename T>
TBox<T> TBox<T>::Overlap(const TBox& Other) const
{
	return Intersect(Other) ? TBox(TVector<T>::Max(Min, Other.Min), TVector<T>::Min(Max, Other.Max)) : TBox();
}

template <typename T>
bool TBox<T>::IsInside(const TVector<T>& Point) const
{
	return !Point.ContainsNaN() && (Point - Min).GetMin() > 0 && (Max - Point).GetMin() > 0;
}

template <typename T>
FString TBox<T>::ToString() const
{
	return FString::Printf(
		"IsValid=%s, Min=(%s), Max=(%s)", IsValid ? "true" : "false", *Min.ToString(), *Max.ToString());
}

template <typename T>
bool TBox<T>::IntersectXY(const TBox& Other) const
{
	return Min.X <= Other.Max.X && Other.Min.X <= Max.X && Min.Y <= Other.Max.Y && Other.Min.Y <= Max.Y;
}

template <typename T>
bool TBox<T>::IsInsideXY(const TVector<T>& Point) const
{
	return Min.X < Point.X && Point.X < Max.X && Min.Y < Point.Y && Point.Y < Max.Y;
}

template <typename T>
TBox<T> TBox<T>::TransformBy(const TMatrix<T>& Matrix) const
{
	const auto Reach = [&](int32 Axis) { return Matrix.GetColumn(Axis).GetAbs() | GetExtent(); };
	return IsValid ? BuildAABB(Matrix.TransformPosition(GetCenter()), {Reach(0), Reach(1), Reach(2)}) : TBox();
}

template <typename T>
TBox<T> TBox<T>::TransformBy(const TTransform<T>& Transform) const
{
	return TransformBy(Transform.ToMatrixWithScale());
}

template <typename T>
TBox<T> TBox<T>::InverseTransformBy(const TTransform<T>& Transform) const
{
	return TransformBy(Transform.ToInverseMatrixWithScale());
}

template struct TBox<float>;
template struct TBox<double>;
}
