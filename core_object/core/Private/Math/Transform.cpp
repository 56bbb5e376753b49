#include "Math/Transform.h"

#include "Math/ComponentText.h"
#include "Math/RotationMatrix.h"

namespace UE::Math
{
/**
 * A rotation followed by a mirror equals the mirror followed by this rotation. That lets a negative scale move to the
 * front of a product, where a transform keeps it.
 */
template <typename T>
static TQuat<T> SeenInMirror(const TQuat<T>& Rotation, const TVector<T>& Scale)
{
	const TVector<T> Sign = Scale.GetSignVector();
	return {Rotation.X * Sign.Y * Sign.Z, Rotation.Y * Sign.X * Sign.Z, Rotation.Z * Sign.X * Sign.Y, Rotation.W};
}

template <typename T>
TTransform<T> TTransform<T>::operator*(const TTransform& Second) const
{
	return {Second.Rotation * SeenInMirror(Rotation, Second.Scale3D), Second.TransformPosition(Translation),
		Scale3D * Second.Scale3D};
}

template <typename T>
TTransform<T> TTransform<T>::Inverse() const
{
	TTransform Result(SeenInMirror(Rotation.Inverse(), Scale3D), TVector<T>(), GetSafeScaleReciprocal(Scale3D));
	Result.Translation -= Result.TransformVector(Translation);
	return Result;
}

template <typename T>
TTransform<T> TTransform<T>::GetRelativeTransform(const TTransform& Parent) const
{
	return {SeenInMirror(Parent.InverseTransformRotation(Rotation), Parent.Scale3D),
		Parent.InverseTransformPosition(Translation), Scale3D * GetSafeScaleReciprocal(Parent.Scale3D)};
}

template <typename T>
void TTransform<T>::Blend(const TTransform& A, const TTransform& B, float Alpha)
{
	const T Weight = FMath::Clamp<T>(Alpha, 0, 1);
	SetComponents(TQuat<T>::FastLerp(A.Rotation, B.Rotation, Weight).GetNormalized(),
		FMath::LerpStable(A.Translation, B.Translation, Weight), FMath::LerpStable(A.Scale3D, B.Scale3D, Weight));
}

template <typename T>
TVector<T> TTransform<T>::GetSafeScaleReciprocal(const TVector<T>& Scale, T Tolerance)
{
	const auto Invert = [Tolerance](T Value) { return FMath::Abs(Value) <= Tolerance ? 0 : 1 / Value; };
	return {Invert(Scale.X), Invert(Scale.Y), Invert(Scale.Z)};
}

template <typename T>
TMatrix<T> TTransform<T>::ToMatrixWithScale() const
{
	return {
		Rotation.GetAxisX() * Scale3D.X, Rotation.GetAxisY() * Scale3D.Y, Rotation.GetAxisZ() * Scale3D.Z, Translation};
}

template <typename T>
void TTransform<T>::SetFromMatrix(const TMatrix<T>& Matrix)
{
	TVector<T> X;
	TVector<T> Y;
	TVector<T> Z;
	Matrix.GetScaledAxes(X, Y, Z);
	Translation = Matrix.GetOrigin();
	Scale3D = Matrix.GetScaleVector(0);
	if (Matrix.RotDeterminant() < 0)
	{
		Scale3D.X = -Scale3D.X;
		X = -X;
	}

	// Two axes fix the rotation, so it survives a scale of 0 along the third.
	using FBasis = TRotationMatrix<T>;
	Rotation =
		(X.IsZero() ? FBasis::MakeFromYZ(Y, Z) : (Y.IsZero() ? FBasis::MakeFromXZ(X, Z) : FBasis::MakeFromXY(X, Y)))
			.ToQuat();
}

template <typename T>
bool TTransform<T>::Equals(const TTransform& Other, T Tolerance) const
{
	return EqualsNoScale(Other, Tolerance) && Scale3D.Equals(Other.Scale3D, Tolerance);
}

template <typename T>
bool TTransform<T>::EqualsNoScale(const TTransform& Other, T Tolerance) const
{
	return Rotation.Equals(Other.Rotation, Tolerance) && Translation.Equals(Other.Translation, Tolerance);
}

template <typename T>
bool TTransform<T>::ContainsNaN() const
{
	return Rotation.ContainsNaN() || Translation.ContainsNaN() || Scale3D.ContainsNaN();
}

template <typename T>
FString TTransform<T>::ToString() const
{
	const TRotator<T> Angles = Rotator();
	return FString::Printf("%f,%f,%f|%f,%f,%f|%f,%f,%f", Translation.X, Translation.Y, Translation.Z, Angles.Pitch,
		Angles.Yaw, Angles.Roll, Scale3D.X, Scale3D.Y, Scale3D.Z);
}

template <typename T>
FString TTransform<T>::ToHumanReadableString() const
{
	return FString::Printf("Rotation: %s\nTranslation: %s\nScale3D: %s\n", *Rotator().ToString(),
		*Translation.ToString(), *Scale3D.ToString());
}

template <typename T>
bool TTransform<T>::InitFromString(const FString& Text)
{
	constexpr std::string_view Separators = ",,|,,|,,";
	std::string_view Rest(*Text, Text.Len());
	T Numbers[9] = {};
	for (size_t Index = 0; Index < 9; ++Index)
	{
		const std::optional<double> Number = ZConstruct::Detail::TakeNumber(Rest);
		const std::string_view Next = Rest.substr(0, 1);
		if (!Number || !FMath::IsFinite(static_cast<T>(*Number)) || Next != Separators.substr(Index, 1))
		{
			return false;
		}
		Numbers[Index] = static_cast<T>(*Number);
		Rest.remove_prefix(Next.size());
	}
	*this = {TRotator<T>(Numbers[3], Numbers[4], Numbers[5]), {Numbers[0], Numbers[1], Numbers[2]},
		{Numbers[6], Numbers[7], Numbers[8]}};
	return true;
}

template struct TTransform<float>;
template struct TTransform<double>;
}
