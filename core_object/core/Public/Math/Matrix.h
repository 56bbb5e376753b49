#pragma once

#include "Math/Plane.h"

namespace UE::Math
{
/**
 * A 4 x 4 matrix for row vectors, so A * B applies A first. Use it as FMatrix or FMatrix44f.
 * M[Row][Column] holds the X, Y and Z axes in rows 0 to 2 and the origin in row 3.
 */
template <typename T>
struct CORE_API TMatrix
{
	using FReal = T;

	T M[4][4] = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}};

	static const TMatrix Identity;

	constexpr TMatrix() = default;
	/** All zeroes. */
	explicit constexpr TMatrix(EForceInit)
		: M{}
	{
	}
	explicit constexpr TMatrix(ENoInit) {}
	constexpr TMatrix(const TVector<T>& X, const TVector<T>& Y, const TVector<T>& Z, const TVector<T>& Origin)
		: M{{X.X, X.Y, X.Z, 0}, {Y.X, Y.Y, Y.Z, 0}, {Z.X, Z.Y, Z.Z, 0}, {Origin.X, Origin.Y, Origin.Z, 1}}
	{
	}
	/** From four whole rows. */
	constexpr TMatrix(const TPlane<T>& X, const TPlane<T>& Y, const TPlane<T>& Z, const TPlane<T>& W)
		: M{{X.X, X.Y, X.Z, X.W}, {Y.X, Y.Y, Y.Z, Y.W}, {Z.X, Z.Y, Z.Z, Z.W}, {W.X, W.Y, W.Z, W.W}}
	{
	}
	template <typename U>
	explicit constexpr TMatrix(const TMatrix<U>& Other)
	{
		for (int32 Cell = 0; Cell < 16; ++Cell)
		{
			M[Cell / 4][Cell % 4] = static_cast<T>(Other.M[Cell / 4][Cell % 4]);
		}
	}

	TMatrix operator*(const TMatrix& Second) const;
	TMatrix operator*(T Scalar) const;
	TMatrix operator+(const TMatrix& Other) const;
	TMatrix& operator*=(const TMatrix& Second) { return *this = *this * Second; }
	TMatrix& operator*=(T Scalar) { return *this = *this * Scalar; }
	TMatrix& operator+=(const TMatrix& Other) { return *this = *this + Other; }
	bool operator==(const TMatrix& Other) const = default;
	bool Equals(const TMatrix& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const;
	bool ContainsNaN() const;
	void SetIdentity() { *this = TMatrix(); }

	// A position is moved by the origin, and a vector is not.
	TVector4<T> TransformFVector4(const TVector4<T>& Vector) const;
	TVector4<T> TransformPosition(const TVector<T>& Position) const { return TransformFVector4({Position, 1}); }
	TVector4<T> TransformVector(const TVector<T>& Vector) const { return TransformFVector4({Vector, 0}); }
	TVector<T> InverseTransformPosition(const TVector<T>& Position) const
	{
		return Inverse().TransformPosition(Position);
	}
	TVector<T> InverseTransformVector(const TVector<T>& Vector) const { return Inverse().TransformVector(Vector); }

	TMatrix GetTransposed() const;
	T Determinant() const;
	/** The determinant of the three axes alone. Negative for a mirror. */
	T RotDeterminant() const;
	/** The identity if there is no inverse. */
	TMatrix Inverse() const;
	TMatrix InverseFast() const { return Inverse(); }

	TVector<T> GetOrigin() const { return GetRow(3); }
	void SetOrigin(const TVector<T>& Origin) { SetRow(3, Origin); }
	TVector<T> GetScaledAxis(EAxis::Type Axis) const
	{
		return Axis == EAxis::None ? TVector<T>() : GetRow(Axis - EAxis::X);
	}
	TVector<T> GetUnitAxis(EAxis::Type Axis) const { return GetScaledAxis(Axis).GetSafeNormal(); }
	void GetScaledAxes(TVector<T>& OutX, TVector<T>& OutY, TVector<T>& OutZ) const;
	void GetUnitAxes(TVector<T>& OutX, TVector<T>& OutY, TVector<T>& OutZ) const;
	void SetAxis(int32 Index, const TVector<T>& Axis);
	TVector<T> GetColumn(int32 Index) const;
	TMatrix RemoveTranslation() const { return ConcatTranslation(-GetOrigin()); }
	TMatrix ConcatTranslation(const TVector<T>& Translation) const;

	/** The lengths of the axes. */
	TVector<T> GetScaleVector(T Tolerance = UE_SMALL_NUMBER) const;
	T GetMaximumAxisScale() const { return GetScaleVector(0).GetMax(); }
	/** Gives each axis length 1, and returns the lengths that they had. */
	TVector<T> ExtractScaling(T Tolerance = UE_SMALL_NUMBER);
	void RemoveScaling(T Tolerance = UE_SMALL_NUMBER) { ExtractScaling(Tolerance); }
	TMatrix GetMatrixWithoutScale(T Tolerance = UE_SMALL_NUMBER) const;
	TMatrix ApplyScale(T Scale) const;

	TRotator<T> Rotator() const;
	/** The matrix must have no scale. */
	TQuat<T> ToQuat() const;

	FString ToString() const;

private:
	TVector<T> GetRow(int32 Row) const { return {M[Row][0], M[Row][1], M[Row][2]}; }
	void SetRow(int32 Row, const TVector<T>& Value);
};

template <typename T>
inline constexpr TMatrix<T> TMatrix<T>::Identity{};
}
