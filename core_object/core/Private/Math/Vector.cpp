#include "Math/Vector.h"

#include "Math/Quat.h"
#include "Math/Vector2D.h"

#include "Math/Color.h"
#include "Math/ComponentText.h"
#include "Math/IntPoint.h"
#include "Math/IntVector.h"
#include "Math/Plane.h"
#include "Math/Quat.h"
#include "Math/Vector2D.h"
#include "Serialization/Archive.h"

namespace UE::Math
{
template <typename T>
TVector<T>::TVector(const FIntPoint& Point)
	: TVector(T(Point.X), T(Point.Y), 0)
{
}

template <typename T>
TVector<T>::TVector(const FIntVector& Vector)
	: TVector(T(Vector.X), T(Vector.Y), T(Vector.Z))
{
}

template <typename T>
TVector<T>::TVector(const FLinearColor& Color)
	: TVector(Color.R, Color.G, Color.B)
{
}

template <typename T>
void TVector<T>::SetComponentForAxis(EAxis::Type Axis, T Value)
{
	if (Axis != EAxis::None)
	{
		(*this)[Axis - EAxis::X] = Value;
	}
}

template <typename T>
bool TVector<T>::IsNearlyZero(T Tolerance) const
{
	return FMath::Abs(X) <= Tolerance && FMath::Abs(Y) <= Tolerance && FMath::Abs(Z) <= Tolerance;
}

template <typename T>
bool TVector<T>::ContainsNaN() const
{
	return !FMath::IsFinite(X) || !FMath::IsFinite(Y) || !FMath::IsFinite(Z);
}

template <typename T>
TVector<T> TVector<T>::GetAbs() const
{
	return {FMath::Abs(X), FMath::Abs(Y), FMath::Abs(Z)};
}

template <typename T>
TVector<T> TVector<T>::GetSignVector() const
{
	const auto SignOf = [](T Value) -> T { return Value >= 0 ? 1 : -1; };
	return {SignOf(X), SignOf(Y), SignOf(Z)};
}

template <typename T>
TVector<T> TVector<T>::Reciprocal() const
{
	const auto Invert = [](T Value) -> T { return Value == 0 ? UE_BIG_NUMBER : 1 / Value; };
	return {Invert(X), Invert(Y), Invert(Z)};
}

template <typename T>
TVector<T> TVector<T>::ComponentMin(const TVector& Other) const
{
	return {FMath::Min(X, Other.X), FMath::Min(Y, Other.Y), FMath::Min(Z, Other.Z)};
}

template <typename T>
TVector<T> TVector<T>::ComponentMax(const TVector& Other) const
{
	return {FMath::Max(X, Other.X), FMath::Max(Y, Other.Y), FMath::Max(Z, Other.Z)};
}

template <typename T>
bool TVector<T>::Normalize(T Tolerance)
{
	const bool bLongEnough = SizeSquared() > Tolerance;
	*this = GetSafeNormal(Tolerance, *this);
	return bLongEnough;
}

template <typename T>
TVector<T> TVector<T>::GetSafeNormal(T Tolerance, const TVector& ResultIfZero) const
{
	return SizeSquared() > Tolerance ? GetUnsafeNormal() : ResultIfZero;
}

template <typename T>
TVector<T> TVector<T>::GetSafeNormal2D(T Tolerance, const TVector& ResultIfZero) const
{
	return TVector(X, Y, 0).GetSafeNormal(Tolerance, ResultIfZero);
}

template <typename T>
TVector<T> TVector<T>::GetClampedToSize(T MinSize, T MaxSize) const
{
	const T Current = Size();
	return Current > UE_SMALL_NUMBER ? *this * (FMath::Clamp(Current, MinSize, MaxSize) / Current) : TVector();
}

template <typename T>
TVector<T> TVector<T>::GetClampedToSize2D(T MinSize, T MaxSize) const
{
	return TVector(X, Y, 0).GetClampedToSize(MinSize, MaxSize) + TVector(0, 0, Z);
}

template <typename T>
TVector<T> TVector<T>::GetClampedToMaxSize(T MaxSize) const
{
	return GetClampedToSize(0, FMath::Max(MaxSize, 0));
}

template <typename T>
TVector<T> TVector<T>::GetClampedToMaxSize2D(T MaxSize) const
{
	return GetClampedToSize2D(0, FMath::Max(MaxSize, 0));
}

template <typename T>
TVector<T> TVector<T>::GridSnap(T Grid) const
{
	return {FMath::GridSnap(X, Grid), FMath::GridSnap(Y, Grid), FMath::GridSnap(Z, Grid)};
}

template <typename T>
TVector<T> TVector<T>::MirrorByPlane(const TPlane<T>& Plane) const
{
	return *this - Plane.GetNormal() * (2 * Plane.PlaneDot(*this));
}

template <typename T>
TVector<T> TVector<T>::RotateAngleAxis(T Degrees, const TVector& Axis) const
{
	return RotateAngleAxisRad(FMath::DegreesToRadians(Degrees), Axis);
}

template <typename T>
TVector<T> TVector<T>::RotateAngleAxisRad(T Radians, const TVector& Axis) const
{
	return TQuat<T>(Axis, Radians).RotateVector(*this);
}

template <typename T>
TVector<T> TVector<T>::PointPlaneProject(const TVector& Point, const TVector& PlaneBase, const TVector& Normal)
{
	return Point - Normal * PointPlaneDist(Point, PlaneBase, Normal);
}

template <typename T>
TVector<T> TVector<T>::PointPlaneProject(const TVector& Point, const TPlane<T>& Plane)
{
	return Point - Plane.GetNormal() * Plane.PlaneDot(Point);
}

template <typename T>
bool TVector<T>::Parallel(const TVector& Normal1, const TVector& Normal2, T Cosine)
{
	return FMath::Abs(Normal1 | Normal2) >= Cosine;
}

template <typename T>
bool TVector<T>::Coincident(const TVector& Normal1, const TVector& Normal2, T Cosine)
{
	return (Normal1 | Normal2) >= Cosine;
}

template <typename T>
bool TVector<T>::Orthogonal(const TVector& Normal1, const TVector& Normal2, T Cosine)
{
	return FMath::Abs(Normal1 | Normal2) <= Cosine;
}

template <typename T>
void TVector<T>::FindBestAxisVectors(TVector& OutAxis1, TVector& OutAxis2) const
{
	const TVector Normal = *this; // An output may be this vector.
	const bool bMostlyVertical = FMath::Abs(Z) > FMath::Max(FMath::Abs(X), FMath::Abs(Y));
	OutAxis1 = VectorPlaneProject(bMostlyVertical ? UnitX() : UnitZ(), Normal).GetSafeNormal();
	OutAxis2 = OutAxis1 ^ Normal;
}

template <typename T>
TRotator<T> TVector<T>::Rotation() const
{
	return {FMath::RadiansToDegrees(FMath::Atan2(Z, Size2D())), FMath::RadiansToDegrees(HeadingAngle()), 0};
}

template <typename T>
TQuat<T> TVector<T>::ToOrientationQuat() const
{
	return Rotation().Quaternion();
}

template <typename T>
FString TVector<T>::ToString() const
{
	return FString::Printf("X=%.3f Y=%.3f Z=%.3f", X, Y, Z);
}

template <typename T>
FString TVector<T>::ToCompactString() const
{
	return ZConstruct::Detail::CompactComponents('V', "XYZ", {X, Y, Z});
}

template <typename T>
bool TVector<T>::InitFromString(const FString& Text)
{
	ZConstruct::Detail::FComponentReader Reader(Text);
	return Reader.Commit(*this, TVector(FVector(Reader.Read("X"), Reader.Read("Y"), Reader.Read("Z"))));
}

template <typename T>
bool TVector<T>::NetSerialize(FArchive& Archive, UPackageMap* /*Map*/, bool& bOutSuccess)
{
	Archive << *this;
	bOutSuccess = !Archive.IsError();
	return true;
}

template <typename T>
TVector<T> TVector<T>::SlerpVectorToDirection(const TVector& Vector, const TVector& Direction, T Alpha)
{
	return TQuat<T>::Slerp(TQuat<T>::Identity, TQuat<T>::FindBetween(Vector, Direction), Alpha).RotateVector(Vector);
}

template <typename T>
TVector2<T> TVector<T>::UnitCartesianToSpherical() const
{
	return {FMath::Atan2(Size2D(), Z), FMath::Atan2(Y, X)};
}

template struct TVector<float>;
template struct TVector<double>;
}
