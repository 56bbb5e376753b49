#include "Math/Box2D.h"

#include "Math/ComponentText.h"

namespace UE::Math
{
template <typename T>
TBox2<T>::TBox2(const TVector2<T>* Points, int32 Count)
{
	for (int32 Index = 0; Index < Count; ++Index)
	{
		*this += Points[Index];
	}
}

template <typename T>
TBox2<T>& TBox2<T>::operator+=(const TBox2& Other)
{
	if (Other.bIsValid)
	{
		*this = bIsValid ? TBox2(TVector2<T>::Min(Min, Other.Min), TVector2<T>::Max(Max, Other.Max)) : Other;
	}
	return *this;
}

template <typename T>
void TBox2<T>::GetCenterAndExtents(TVector2<T>& OutCenter, TVector2<T>& OutExtent) const
{
	OutCenter = GetCenter();
	OutExtent = GetExtent();
}

template <typename T>
bool TBox2<T>::Intersect(const TBox2& Other) const
{
	return (Other.Max - Min).GetMin() >= 0 && (Max - Other.Min).GetMin() >= 0;
}

template <typename T>
TBox2<T> TBox2<T>::Overlap(const TBox2& Other) const
{
	return Intersect(Other) ? TBox2(TVector2<T>::Max(Min, Other.Min), TVector2<T>::Min(Max, Other.Max)) : TBox2();
}

template <typename T>
bool TBox2<T>::IsInside(const TVector2<T>& Point) const
{
	return !Point.ContainsNaN() && (Point - Min).GetMin() > 0 && (Max - Point).GetMin() > 0;
}

template <typename T>
FString TBox2<T>::ToString() const
{
	return FString::Printf(
		"bIsValid=%s, Min=(%s), Max=(%s)", bIsValid ? "true" : "false", *Min.ToString(), *Max.ToString());
}

template struct TBox2<float>;
template struct TBox2<double>;
}
