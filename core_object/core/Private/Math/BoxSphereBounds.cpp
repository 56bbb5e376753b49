#include "Math/BoxSphereBounds.h"

#include "Math/ComponentText.h"
#include "Math/Transform.h"

namespace UE::Math
{
template <typename T>
TBoxSphereBounds<T>::TBoxSphereBounds(const TBox<T>& Box, const TSphere<T>& Sphere)
	: TBoxSphereBounds(Box)
{
	SphereRadius = FMath::Min(SphereRadius, TVector<T>::Dist(Origin, Sphere.Center) + Sphere.W);
}

template <typename T>
TBoxSphereBounds<T>::TBoxSphereBounds(const TVector<T>* Points, uint32 Count)
	: TBoxSphereBounds(TBox<T>(Points, static_cast<int32>(Count)), TSphere<T>(Points, static_cast<int32>(Count)))
{
}

template <typename T>
TBoxSphereBounds<T> TBoxSphereBounds<T>::operator+(const TBoxSphereBounds& Other) const
{
	const TBox<T> Box = GetBox() + Other.GetBox();
	const auto Reach = [&Box](const TBoxSphereBounds& Part)
	{ return TVector<T>::Dist(Box.GetCenter(), Part.Origin) + Part.SphereRadius; };
	return {Box, TSphere<T>(Box.GetCenter(), FMath::Max(Reach(*this), Reach(Other)))};
}

template <typename T>
TBoxSphereBounds<T> TBoxSphereBounds<T>::TransformBy(const TMatrix<T>& Matrix) const
{
	return {GetBox().TransformBy(Matrix), GetSphere().TransformBy(Matrix)};
}

template <typename T>
TBoxSphereBounds<T> TBoxSphereBounds<T>::TransformBy(const TTransform<T>& Transform) const
{
	return TransformBy(Transform.ToMatrixWithScale());
}

template <typename T>
FString TBoxSphereBounds<T>::ToString() const
{
	return FString::Printf(
		"Origin=%s, BoxExtent=(%s), SphereRadius=(%f)", *Origin.ToString(), *BoxExtent.ToString(), SphereRadius);
}

template struct TBoxSphereBounds<float>;
template struct TBoxSphereBounds<double>;
}
