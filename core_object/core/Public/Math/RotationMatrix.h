#pragma once

#include "Math/Matrix.h"
#include "Math/Quat.h"

namespace UE::Math
{
/** Builds a matrix that only rotates: FRotationMatrix::MakeFromXZ(Forward, Up).Rotator(). */
template <typename T>
struct CORE_API TRotationMatrix : TMatrix<T>
{
	TRotationMatrix(const TRotator<T>& Angles)
		: TMatrix<T>(Make(Angles))
	{
	}

	static TMatrix<T> Make(const TRotator<T>& Angles) { return Angles.Quaternion().ToMatrix(); }
	static TMatrix<T> Make(const TQuat<T>& Rotation) { return Rotation.ToMatrix(); }

	// From one axis, of any length. The first two keep Z as near to up as they can, and the last X to forward.
	static TMatrix<T> MakeFromX(const TVector<T>& X);
	static TMatrix<T> MakeFromY(const TVector<T>& Y);
	static TMatrix<T> MakeFromZ(const TVector<T>& Z);

	// From two axes. The first is kept, and the second is bent to a right angle with it.
	static TMatrix<T> MakeFromXY(const TVector<T>& X, const TVector<T>& Y);
	static TMatrix<T> MakeFromXZ(const TVector<T>& X, const TVector<T>& Z);
	static TMatrix<T> MakeFromYX(const TVector<T>& Y, const TVector<T>& X);
	static TMatrix<T> MakeFromYZ(const TVector<T>& Y, const TVector<T>& Z);
	static TMatrix<T> MakeFromZX(const TVector<T>& Z, const TVector<T>& X);
	static TMatrix<T> MakeFromZY(const TVector<T>& Z, const TVector<T>& Y);
};
}

using FRotationMatrix = UE::Math::TRotationMatrix<double>;
using FRotationMatrix44d = UE::Math::TRotationMatrix<double>;
using FRotationMatrix44f = UE::Math::TRotationMatrix<float>;
