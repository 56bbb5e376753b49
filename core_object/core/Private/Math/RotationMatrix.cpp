#include "Math/RotationMatrix.h"

namespace UE::Math
{
/** Keeps the direction of Main as row MainRow, and puts row HintRow as near to Hint as a right angle allows. */
template <typename T>
static TMatrix<T> BasisFrom(int32 MainRow, const TVector<T>& Main, int32 HintRow, const TVector<T>& Hint)
{
	TVector<T> Axes[3];
	TVector<T> DefaultMain;
	DefaultMain[MainRow] = 1;
	Axes[MainRow] = Main.GetSafeNormal(0, DefaultMain);

	// Cross products stay at right angles when the two are nearly parallel, which a projection would not.
	const TVector<T> Side = (Axes[MainRow] ^ Hint.GetSafeNormal(0)).GetSafeNormal();
	Axes[HintRow] = (Side ^ Axes[MainRow]).GetSafeNormal();
	const int32 LastRow = 3 - MainRow - HintRow;
	if (Side.IsZero())
	{
		Axes[MainRow].FindBestAxisVectors(Axes[HintRow], Axes[LastRow]);
	}
	Axes[LastRow] = Axes[(LastRow + 1) % 3] ^ Axes[(LastRow + 2) % 3];
	return {Axes[0], Axes[1], Axes[2], TVector<T>()};
}

template <typename T>
TMatrix<T> TRotationMatrix<T>::MakeFromX(const TVector<T>& X)
{
	return MakeFromXZ(X, TVector<T>::UnitZ());
}

template <typename T>
TMatrix<T> TRotationMatrix<T>::MakeFromY(const TVector<T>& Y)
{
	return MakeFromYZ(Y, TVector<T>::UnitZ());
}

template <typename T>
TMatrix<T> TRotationMatrix<T>::MakeFromZ(const TVector<T>& Z)
{
	return MakeFromZX(Z, TVector<T>::UnitX());
}

template <typename T>
TMatrix<T> TRotationMatrix<T>::MakeFromXY(const TVector<T>& X, const TVector<T>& Y)
{
	return BasisFrom(0, X, 1, Y);
}

template <typename T>
TMatrix<T> TRotationMatrix<T>::MakeFromXZ(const TVector<T>& X, const TVector<T>& Z)
{
	return BasisFrom(0, X, 2, Z);
}

template <typename T>
TMatrix<T> TRotationMatrix<T>::MakeFromYX(const TVector<T>& Y, const TVector<T>& X)
{
	return BasisFrom(1, Y, 0, X);
}

template <typename T>
TMatrix<T> TRotationMatrix<T>::MakeFromYZ(const TVector<T>& Y, const TVector<T>& Z)
{
	return BasisFrom(1, Y, 2, Z);
}

template <typename T>
TMatrix<T> TRotationMatrix<T>::MakeFromZX(const TVector<T>& Z, const TVector<T>& X)
{
	return BasisFrom(2, Z, 0, X);
}

template <typename T>
TMatrix<T> TRotationMatrix<T>::MakeFromZY(const TVector<T>& Z, const TVector<T>& Y)
{
	return BasisFrom(2, Z, 1, Y);
}

template struct TRotationMatrix<float>;
template struct TRotationMatrix<double>;
}
