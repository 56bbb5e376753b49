#pragma once

#include "Math/Matrix.h"

namespace UE::Math
{
/** Builds a matrix that only scales: FScaleMatrix(2.0). */
template <typename T>
struct TScaleMatrix : TMatrix<T>
{
	TScaleMatrix(T Scale)
		: TScaleMatrix(TVector<T>(Scale))
	{
	}
	TScaleMatrix(const TVector<T>& Scale)
	{
		this->M[0][0] = Scale.X;
		this->M[1][1] = Scale.Y;
		this->M[2][2] = Scale.Z;
	}

	static TMatrix<T> Make(T Scale) { return TScaleMatrix(Scale); }
	static TMatrix<T> Make(const TVector<T>& Scale) { return TScaleMatrix(Scale); }
};
}

using FScaleMatrix = UE::Math::TScaleMatrix<double>;
using FScaleMatrix44d = UE::Math::TScaleMatrix<double>;
using FScaleMatrix44f = UE::Math::TScaleMatrix<float>;
