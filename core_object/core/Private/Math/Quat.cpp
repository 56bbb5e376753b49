#include "Math/Quat.h"

#include "Math/ComponentText.h"
#include "Math/Matrix.h"
#include "Serialization/Archive.h"

namespace UE::Math
{
template <typename T>
static TVector<T> VectorPartOf(const TQuat<T>& Quat)
{
	return {Quat.X, Quat.Y, Quat.Z};
}

template <typename T>
static TQuat<T> QuatFromParts(const TVector<T>& Vector, T Scalar)
{
	return {Vector.X, Vector.Y, Vector.Z, Scalar};
}

template <typename T>
TQuat<T>::TQuat(const TVector<T>& Axis, T Radians)
	: TQuat(QuatFromParts(Axis * FMath::Sin(Radians / 2), FMath::Cos(Radians / 2)))
{
}

template <typename T>
TQuat<T>::TQuat(const TRotator<T>& Angles)
	: TQuat(Angles.Quaternion())
{
}

template <typename T>
TQuat<T>::TQuat(const TMatrix<T>& Matrix)
	: TQuat(Matrix.ToQuat())
{
}

template <typename T>
TQuat<T> TQuat<T>::MakeFromRotationVector(const TVector<T>& RotationVector)
{
	return TQuat(RotationVector.GetSafeNormal(0), RotationVector.Size());
}

template <typename T>
TQuat<T> TQuat<T>::FindBetween(const TVector<T>& From, const TVector<T>& To)
{
	const TVector<T> Start = From.GetSafeNormal(0);
	const TVector<T> End = To.GetSafeNormal(0);
	const TVector<T> Axis = Start ^ End;
	const T Cosine = Start | End;
	if (Cosine < 0 && Axis.IsNearlyZero(T(1e-6)))
	{
		// Opposite directions have no one axis between them, and any at right angles will do.
		TVector<T> Unused;
		TVector<T> Side;
		Start.FindBestAxisVectors(Side, Unused);
		return QuatFromParts(Side, T(0));
	}
	return TQuat(Axis.GetSafeNormal(0), FMath::Atan2(Axis.Size(), Cosine + 0)); // Adding 0 turns -0 into 0.
}

template <typename T>
TQuat<T> TQuat<T>::operator*(const TQuat& First) const
{
	const TVector<T> Left = VectorPartOf(*this);
	const TVector<T> Right = VectorPartOf(First);
	return QuatFromParts(Right * W + Left * First.W + (Left ^ Right), W * First.W - (Left | Right));
}

template <typename T>
bool TQuat<T>::Equals(const TQuat& Other, T Tolerance) const
{
	const TQuat Difference = (*this | Other) < 0 ? *this + Other : *this - Other;
	return VectorPartOf(Difference).IsNearlyZero(Tolerance) && FMath::IsNearlyZero(Difference.W, Tolerance);
}

template <typename T>
bool TQuat<T>::ContainsNaN() const
{
	return TVector4<T>(X, Y, Z, W).ContainsNaN();
}

template <typename T>
TQuat<T> TQuat<T>::GetNormalized(T Tolerance) const
{
	return SizeSquared() > Tolerance ? *this / Size() : TQuat();
}

template <typename T>
TVector<T> TQuat<T>::RotateVector(const TVector<T>& Direction) const
{
	const TVector<T> Axis = VectorPartOf(*this);
	return Direction + (Axis ^ ((Axis ^ Direction) + Direction * W)) * 2;
}

template <typename T>
TRotator<T> TQuat<T>::Rotator() const
{
	return ToMatrix().Rotator();
}

template <typename T>
TMatrix<T> TQuat<T>::ToMatrix() const
{
	return {GetAxisX(), GetAxisY(), GetAxisZ(), TVector<T>()};
}

template <typename T>
T TQuat<T>::GetAngle() const
{
	return 2 * FMath::Atan2(VectorPartOf(*this).Size(), W); // Acos(W) would lose small angles.
}

template <typename T>
TVector<T> TQuat<T>::GetRotationAxis() const
{
	return VectorPartOf(*this).GetSafeNormal(0, TVector<T>::UnitX());
}

template <typename T>
TVector<T> TQuat<T>::ToRotationVector() const
{
	return GetRotationAxis() * GetAngle();
}

template <typename T>
T TQuat<T>::AngularDistance(const TQuat& Other) const
{
	return FMath::Abs(FMath::UnwindRadians((Inverse() * Other).GetAngle()));
}

template <typename T>
void TQuat<T>::ToSwingTwist(const TVector<T>& TwistAxis, TQuat& OutSwing, TQuat& OutTwist) const
{
	const TQuat Twist = QuatFromParts(VectorPartOf(*this).ProjectOnToNormal(TwistAxis), W).GetNormalized();
	OutSwing = *this * Twist.Inverse();
	OutTwist = Twist;
}

template <typename T>
T TQuat<T>::GetTwistAngle(const TVector<T>& TwistAxis) const
{
	return FMath::UnwindRadians(2 * FMath::Atan2(VectorPartOf(*this) | TwistAxis, W));
}

template <typename T>
TQuat<T> TQuat<T>::Slerp(const TQuat& A, const TQuat& B, T Alpha)
{
	return SlerpFullPath(A, (A | B) < 0 ? -B : B, Alpha);
}

template <typename T>
TQuat<T> TQuat<T>::SlerpFullPath(const TQuat& A, const TQuat& B, T Alpha)
{
	return (A * MakeFromRotationVector((A.Inverse() * B).ToRotationVector() * Alpha)).GetNormalized();
}

template <typename T>
TQuat<T> TQuat<T>::FastLerp(const TQuat& A, const TQuat& B, T Alpha)
{
	return FMath::LerpStable((A | B) < 0 ? -A : A, B, Alpha);
}

template <typename T>
FString TQuat<T>::ToString() const
{
	return FString::Printf("X=%.9f Y=%.9f Z=%.9f W=%.9f", X, Y, Z, W);
}

template <typename T>
bool TQuat<T>::InitFromString(const FString& Text)
{
	ZConstruct::Detail::FComponentReader Reader(Text);
	return Reader.Commit(*this, TQuat(FQuat(Reader.Read("X"), Reader.Read("Y"), Reader.Read("Z"), Reader.Read("W"))));
}

template <typename T>
bool TQuat<T>::NetSerialize(FArchive& Archive, UPackageMap* /*Map*/, bool& bOutSuccess)
{
	Archive << *this;
	bOutSuccess = !Archive.IsError();
	return true;
}

template <typename T>
TQuat<T> TQuat<T>::Log() const
{
	const TVector<T> Axis(X, Y, Z);
	const TVector<T> Half = Axis.GetSafeNormal(0) * FMath::Atan2(Axis.Size(), W);
	return {Half.X, Half.Y, Half.Z, 0};
}

template <typename T>
TQuat<T> TQuat<T>::Exp() const
{
	const TVector<T> Half(X, Y, Z);
	const TVector<T> Axis = Half.GetSafeNormal(0) * FMath::Sin(Half.Size());
	return {Axis.X, Axis.Y, Axis.Z, FMath::Cos(Half.Size())};
}

template struct TQuat<float>;
template struct TQuat<double>;
}
