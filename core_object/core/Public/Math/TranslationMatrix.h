#pragma once

#include "Math/Matrix.h"

namespace UE::Math
{
/** Builds a matrix that only moves: FTranslationMatrix(Offset). */
template <typename T>
struct TTranslationMatrix : TMatrix<T>
{
	TTranslationMatrix(const TVector<T>& Offset) { this->SetOrigin(Offset); }

	static TMatrix<T> Make(const TVector<T>& Offset) { return TTranslationMatrix(Offset); }
};
}

using FTranslationMatrix = UE::Math::TTranslationMatrix<double>;
using FTranslationMatrix44d = UE::Math::TTranslationMatrix<double>;
using FTranslationMatrix44f = UE::Math::TTranslationMatrix<float>;
