#pragma once

#include "Math/Matrix.h"
#include "Math/Quat.h"

namespace UE::Math
{
/**
 * Scales, then rotates, then moves. Use it as FTransform or FTransform3f.
 * A * B applies A first, so Local * Parent is the world transform. A transform cannot shear: where a rotation is
 * followed by an uneven scale, products and inverses are approximate, and InverseTransformPosition is still exact.
 */
template <typename T>
struct CORE_API TTransform
{
	using FReal = T;

	static const TTransform Identity;

	constexpr TTransform() = default;
	explicit constexpr TTransform(EForceInit) {}
	explicit constexpr TTransform(ENoInit) {}
	explicit constexpr TTransform(const TVector<T>& InTranslation)
		: Translation(InTranslation)
	{
	}
	explicit constexpr TTransform(const TQuat<T>& InRotation)
		: Rotation(InRotation)
	{
	}
	explicit TTransform(const TRotator<T>& InRotation)
		: Rotation(InRotation)
	{
	}
	constexpr TTransform(
		const TQuat<T>& InRotation, const TVector<T>& InTranslation, const TVector<T>& InScale3D = TVector<T>::One())
		: Rotation(InRotation)
		, Translation(InTranslation)
		, Scale3D(InScale3D)
	{
	}
	TTransform(
		const TRotator<T>& InRotation, const TVector<T>& InTranslation, const TVector<T>& InScale3D = TVector<T>::One())
		: TTransform(InRotation.Quaternion(), InTranslation, InScale3D)
	{
	}
	explicit TTransform(const TMatrix<T>& Matrix) { SetFromMatrix(Matrix); }
	TTransform(const TVector<T>& X, const TVector<T>& Y, const TVector<T>& Z, const TVector<T>& Origin)
		: TTransform(TMatrix<T>(X, Y, Z, Origin))
	{
	}
	template <typename U>
	explicit constexpr TTransform(const TTransform<U>& Other)
		: Rotation(Other.GetRotation())
		, Translation(Other.GetTranslation())
		, Scale3D(Other.GetScale3D())
	{
	}

	constexpr TQuat<T> GetRotation() const { return Rotation; }
	constexpr TVector<T> GetTranslation() const { return Translation; }
	constexpr TVector<T> GetLocation() const { return Translation; }
	constexpr TVector<T> GetScale3D() const { return Scale3D; }
	TRotator<T> Rotator() const { return Rotation.Rotator(); }
	void SetRotation(const TQuat<T>& Value) { Rotation = Value; }
	void SetTranslation(const TVector<T>& Value) { Translation = Value; }
	void SetLocation(const TVector<T>& Value) { Translation = Value; }
	void SetScale3D(const TVector<T>& Value) { Scale3D = Value; }
	void SetComponents(const TQuat<T>& InRotation, const TVector<T>& InTranslation, const TVector<T>& InScale3D)
	{
		*this = {InRotation, InTranslation, InScale3D};
	}
	void SetIdentity() { *this = TTransform(); }
	void CopyRotation(const TTransform& Other) { Rotation = Other.Rotation; }
	void CopyTranslation(const TTransform& Other) { Translation = Other.Translation; }
	void CopyScale3D(const TTransform& Other) { Scale3D = Other.Scale3D; }
	void AddToTranslation(const TVector<T>& Offset) { Translation += Offset; }
	void ScaleTranslation(T Scale) { Translation *= Scale; }
	void ScaleTranslation(const TVector<T>& Scale) { Translation *= Scale; }
	void ConcatenateRotation(const TQuat<T>& First) { Rotation *= First; }
	void MultiplyScale3D(const TVector<T>& Scale) { Scale3D *= Scale; }
	void NormalizeRotation() { Rotation.Normalize(); }
	void RemoveScaling() { *this = {Rotation.GetNormalized(), Translation}; }
	TTransform GetScaled(T Scale) const { return {Rotation, Translation, Scale3D * Scale}; }
	TTransform GetScaled(const TVector<T>& Scale) const { return {Rotation, Translation, Scale3D * Scale}; }
	T GetMaximumAxisScale() const { return Scale3D.GetAbsMax(); }
	T GetMinimumAxisScale() const { return Scale3D.GetAbsMin(); }
	T GetDeterminant() const { return Scale3D.X * Scale3D.Y * Scale3D.Z; }
	TVector<T> GetScaledAxis(EAxis::Type Axis) const { return ToMatrixWithScale().GetScaledAxis(Axis); }
	TVector<T> GetUnitAxis(EAxis::Type Axis) const { return Rotation.ToMatrix().GetScaledAxis(Axis); }

	TTransform operator*(const TTransform& Second) const;
	TTransform operator*(const TQuat<T>& Second) const { return *this * TTransform(Second); }
	TTransform& operator*=(const TTransform& Second) { return *this = *this * Second; }
	TTransform& operator*=(const TQuat<T>& Second) { return *this = *this * Second; }
	static void Multiply(TTransform* Out, const TTransform* First, const TTransform* Second)
	{
		*Out = *First * *Second;
	}
	TTransform Inverse() const;
	/** This transform as seen from Parent: the result times Parent is this. */
	TTransform GetRelativeTransform(const TTransform& Parent) const;
	/** This times the result is Other. */
	TTransform GetRelativeTransformReverse(const TTransform& Other) const { return Inverse() * Other; }
	void SetToRelativeTransform(const TTransform& Parent) { *this = GetRelativeTransform(Parent); }
	void Blend(const TTransform& A, const TTransform& B, float Alpha);
	void BlendWith(const TTransform& Other, float Alpha) { Blend(*this, Other, Alpha); }

	// A position is moved by the translation, and a vector is not.
	TVector<T> TransformPosition(const TVector<T>& Position) const { return TransformVector(Position) + Translation; }
	TVector<T> TransformPositionNoScale(const TVector<T>& Position) const { return Rotation * Position + Translation; }
	TVector<T> TransformVector(const TVector<T>& Vector) const { return Rotation * (Vector * Scale3D); }
	TVector<T> TransformVectorNoScale(const TVector<T>& Vector) const { return Rotation * Vector; }
	TQuat<T> TransformRotation(const TQuat<T>& Quat) const { return Rotation * Quat; }
	TVector<T> InverseTransformPosition(const TVector<T>& Position) const
	{
		return InverseTransformVector(Position - Translation);
	}
	TVector<T> InverseTransformPositionNoScale(const TVector<T>& Position) const
	{
		return Rotation.UnrotateVector(Position - Translation);
	}
	TVector<T> InverseTransformVector(const TVector<T>& Vector) const
	{
		return Rotation.UnrotateVector(Vector) * GetSafeScaleReciprocal(Scale3D);
	}
	TVector<T> InverseTransformVectorNoScale(const TVector<T>& Vector) const { return Rotation.UnrotateVector(Vector); }
	TQuat<T> InverseTransformRotation(const TQuat<T>& Quat) const { return Rotation.Inverse() * Quat; }
	/** A component within Tolerance of 0 gives 0. */
	static TVector<T> GetSafeScaleReciprocal(const TVector<T>& Scale, T Tolerance = UE_SMALL_NUMBER);

	TMatrix<T> ToMatrixWithScale() const;
	TMatrix<T> ToMatrixNoScale() const { return Rotation.ToMatrix().ConcatTranslation(Translation); }
	TMatrix<T> ToInverseMatrixWithScale() const { return ToMatrixWithScale().Inverse(); }
	/** A mirror becomes a negative X scale. */
	void SetFromMatrix(const TMatrix<T>& Matrix);

	bool operator==(const TTransform& Other) const = default;
	friend uint32 GetTypeHash(const TTransform& Value)
	{
		return HashCombine(
			GetTypeHash(Value.Rotation), HashCombine(GetTypeHash(Value.Translation), GetTypeHash(Value.Scale3D)));
	}
	bool Equals(const TTransform& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const;
	bool EqualsNoScale(const TTransform& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const;
	bool ContainsNaN() const;
	bool IsRotationNormalized() const { return Rotation.IsNormalized(); }
	bool IsValid() const { return !ContainsNaN() && IsRotationNormalized(); }

	bool TranslationEquals(const TTransform& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return Translation.Equals(Other.Translation, Tolerance);
	}
	bool RotationEquals(const TTransform& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return Rotation.Equals(Other.Rotation, Tolerance);
	}
	bool Scale3DEquals(const TTransform& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return Scale3D.Equals(Other.Scale3D, Tolerance);
	}
	static TVector<T> AddTranslations(const TTransform& A, const TTransform& B)
	{
		return A.Translation + B.Translation;
	}
	static TVector<T> SubtractTranslations(const TTransform& A, const TTransform& B)
	{
		return A.Translation - B.Translation;
	}
	void SetTranslationAndScale3D(const TVector<T>& NewTranslation, const TVector<T>& NewScale)
	{
		SetComponents(Rotation, NewTranslation, NewScale);
	}

	/** Applies each part of another transform to the same part of this one. */
	void Accumulate(const TTransform& Other)
	{
		SetComponents(Other.Rotation * Rotation, Translation + Other.Translation, Scale3D * Other.Scale3D);
	}

	/** Nine numbers, as "X,Y,Z|Pitch,Yaw,Roll|ScaleX,ScaleY,ScaleZ". */
	FString ToString() const;
	FString ToHumanReadableString() const;
	bool InitFromString(const FString& Text);

private:
	friend struct ZConstruct::Detail::FIntrinsicAccess;

	TQuat<T> Rotation;
	TVector<T> Translation;
	TVector<T> Scale3D{1, 1, 1};
};

template <typename T>
inline constexpr TTransform<T> TTransform<T>::Identity{};
}
