#include "Math/Plane.h"

#include "Math/ComponentText.h"
#include "Math/Matrix.h"

namespace UE::Math
{
template <typename T>
bool TPlane<T>::Equals(const TPlane& Other, T Tolerance) const
{
	return GetNormal().Equals(Other.GetNormal(), Tolerance) && FMath::IsNearlyEqual(W, Other.W, Tolerance);
}

template <typename T>
bool TPlane<T>::Normalize(T Tolerance)
{
	const bool bLongEnough = GetNormal().SizeSquared() > Tolerance;
	*this /= bLongEnough ? GetNormal().Size() : 1;
	return bLongEnough;
}

template <typename T>
TPlane<T> TPlane<T>::TransformBy(const TMatrix<T>& Matrix) const
{
	// Only the inverse transpose keeps a normal at right angles to its plane under an uneven scale.
	const TVector4<T> Moved = Matrix.Inverse().GetTransposed().TransformFVector4({X, Y, Z, -W});
	TPlane Result(Moved.X, Moved.Y, Moved.Z, -Moved.W);
	Result.Normalize(0);
	return Result;
}

template <typename T>
FString TPlane<T>::ToString() const
{
	return TVector4<T>(X, Y, Z, W).ToString();
}

template struct TPlane<float>;
template struct TPlane<double>;
}
