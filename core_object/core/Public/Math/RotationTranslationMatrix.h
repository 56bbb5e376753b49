#pragma once

#include "Math/RotationMatrix.h"

namespace UE::Math
{
/** Builds a matrix that rotates and then moves: FRotationTranslationMatrix(Angles, Origin). */
template <typename T>
struct TRotationTranslationMatrix : TMatrix<T>
{
	TRotationTranslationMatrix(const TRotator<T>& Angles, const TVector<T>& Origin)
		: TMatrix<T>(Make(Angles, Origin))
	{
	}

	static TMatrix<T> Make(const TRotator<T>& Angles, const TVector<T>& Origin)
	{
		return TRotationMatrix<T>(Angles).ConcatTranslation(Origin);
	}
};
}

using FRotationTranslationMatrix = UE::Math::TRotationTranslationMatrix<double>;
using FRotationTranslationMatrix44d = UE::Math::TRotationTranslationMatrix<double>;
using FRotationTranslationMatrix44f = UE::Math::TRotationTranslationMatrix<float>;
