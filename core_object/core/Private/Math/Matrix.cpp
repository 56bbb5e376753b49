#include "Math/Matrix.h"

#include "Math/ComponentText.h"
#include "Math/Quat.h"

namespace UE::Math
{
template <typename T, typename FunctionType>
static TMatrix<T> MatrixFromCells(FunctionType CellAt)
{
	TMatrix<T> Result;
	for (int32 Row = 0; Row < 4; ++Row)
	{
		for (int32 Column = 0; Column < 4; ++Column)
		{
			Result.M[Row][Column] = CellAt(Row, Column);
		}
	}
	return Result;
}

template <typename T>
static TVector4<T> WholeRow(const TMatrix<T>& Matrix, int32 Row)
{
	return {Matrix.M[Row][0], Matrix.M[Row][1], Matrix.M[Row][2], Matrix.M[Row][3]};
}

/** The signed determinant of what is left without one row and column. In double, so that small floats survive. */
template <typename T>
static double Cofactor(const TMatrix<T>& Matrix, int32 Row, int32 Column)
{
	const auto RestOfRow = [&](int32 Step)
	{
		const T* Cells = Matrix.M[(Row + Step) % 4];
		return FVector(Cells[(Column + 1) % 4], Cells[(Column + 2) % 4], Cells[(Column + 3) % 4]);
	};
	const double Minor = FVector::Triple(RestOfRow(1), RestOfRow(2), RestOfRow(3));
	return (Row + Column) % 2 == 0 ? Minor : -Minor;
}

template <typename T>
static double PreciseDeterminant(const TMatrix<T>& Matrix)
{
	double Sum = 0;
	for (int32 Row = 0; Row < 4; ++Row)
	{
		Sum += Matrix.M[Row][3] * Cofactor(Matrix, Row, 3);
	}
	return Sum;
}

template <typename T>
TMatrix<T> TMatrix<T>::operator*(const TMatrix& Second) const
{
	const auto Row = [&](int32 Index) { return TPlane<T>(Second.TransformFVector4(WholeRow(*this, Index))); };
	return {Row(0), Row(1), Row(2), Row(3)};
}

template <typename T>
TMatrix<T> TMatrix<T>::operator*(T Scalar) const
{
	return MatrixFromCells<T>([&](int32 Row, int32 Column) { return M[Row][Column] * Scalar; });
}

template <typename T>
TMatrix<T> TMatrix<T>::operator+(const TMatrix& Other) const
{
	return MatrixFromCells<T>([&](int32 Row, int32 Column) { return M[Row][Column] + Other.M[Row][Column]; });
}

template <typename T>
bool TMatrix<T>::Equals(const TMatrix& Other, T Tolerance) const
{
	const auto Same = [&](int32 Row) { return WholeRow(*this, Row).Equals(WholeRow(Other, Row), Tolerance); };
	return Same(0) && Same(1) && Same(2) && Same(3);
}

template <typename T>
bool TMatrix<T>::ContainsNaN() const
{
	const auto Bad = [this](int32 Row) { return WholeRow(*this, Row).ContainsNaN(); };
	return Bad(0) || Bad(1) || Bad(2) || Bad(3);
}

template <typename T>
TVector4<T> TMatrix<T>::TransformFVector4(const TVector4<T>& Vector) const
{
	return WholeRow(*this, 0) * Vector.X + WholeRow(*this, 1) * Vector.Y + WholeRow(*this, 2) * Vector.Z
		+ WholeRow(*this, 3) * Vector.W;
}

template <typename T>
TMatrix<T> TMatrix<T>::GetTransposed() const
{
	return MatrixFromCells<T>([this](int32 Row, int32 Column) { return M[Column][Row]; });
}

template <typename T>
T TMatrix<T>::Determinant() const
{
	return static_cast<T>(PreciseDeterminant(*this));
}

template <typename T>
T TMatrix<T>::RotDeterminant() const
{
	return TVector<T>::Triple(GetRow(0), GetRow(1), GetRow(2));
}

template <typename T>
TMatrix<T> TMatrix<T>::Inverse() const
{
	const double Volume = PreciseDeterminant(*this);
	if (Volume == 0 || !FMath::IsFinite(Volume))
	{
		return {};
	}
	const TMatrix Transposed = GetTransposed();
	return MatrixFromCells<T>([&](int32 Row, int32 Column) { return T(Cofactor(Transposed, Row, Column) / Volume); });
}

template <typename T>
void TMatrix<T>::GetScaledAxes(TVector<T>& OutX, TVector<T>& OutY, TVector<T>& OutZ) const
{
	OutX = GetRow(0);
	OutY = GetRow(1);
	OutZ = GetRow(2);
}

template <typename T>
void TMatrix<T>::GetUnitAxes(TVector<T>& OutX, TVector<T>& OutY, TVector<T>& OutZ) const
{
	GetMatrixWithoutScale().GetScaledAxes(OutX, OutY, OutZ);
}

template <typename T>
void TMatrix<T>::SetAxis(int32 Index, const TVector<T>& Axis)
{
	check(Index >= 0 && Index < 3);
	SetRow(Index, Axis);
}

template <typename T>
void TMatrix<T>::SetRow(int32 Row, const TVector<T>& Value)
{
	M[Row][0] = Value.X;
	M[Row][1] = Value.Y;
	M[Row][2] = Value.Z;
}

template <typename T>
TVector<T> TMatrix<T>::GetColumn(int32 Index) const
{
	check(Index >= 0 && Index < 4);
	return {M[0][Index], M[1][Index], M[2][Index]};
}

template <typename T>
TMatrix<T> TMatrix<T>::ConcatTranslation(const TVector<T>& Translation) const
{
	TMatrix Result = *this;
	Result.SetOrigin(GetOrigin() + Translation);
	return Result;
}

template <typename T>
TVector<T> TMatrix<T>::GetScaleVector(T Tolerance) const
{
	const auto Length = [&](int32 Row) { return GetRow(Row).SizeSquared() > Tolerance ? GetRow(Row).Size() : 0; };
	return {Length(0), Length(1), Length(2)};
}

template <typename T>
TVector<T> TMatrix<T>::ExtractScaling(T Tolerance)
{
	const TVector<T> Scale = GetScaleVector(Tolerance);
	*this = GetMatrixWithoutScale(Tolerance);
	return Scale;
}

template <typename T>
TMatrix<T> TMatrix<T>::GetMatrixWithoutScale(T Tolerance) const
{
	TMatrix Result = *this;
	for (int32 Row = 0; Row < 3; ++Row)
	{
		Result.SetRow(Row, GetRow(Row).GetSafeNormal(Tolerance, GetRow(Row)));
	}
	return Result;
}

template <typename T>
TMatrix<T> TMatrix<T>::ApplyScale(T Scale) const
{
	return MatrixFromCells<T>([&](int32 Row, int32 Column) { return M[Row][Column] * (Row < 3 ? Scale : 1); });
}

template <typename T>
TRotator<T> TMatrix<T>::Rotator() const
{
	const TVector<T> Forward = GetRow(0).GetSafeNormal(0);
	const TVector<T> Right = GetRow(1).GetSafeNormal(0);
	const TVector<T> Up = GetRow(2).GetSafeNormal(0);

	// Gimbal lock: the heading of a vertical forward axis is only rounding noise, so the right axis gives the yaw.
	constexpr T Noise = sizeof(T) == sizeof(float) ? T(1e-5) : T(1e-6);
	if (Forward.Size2D() < Noise)
	{
		return {90 * FMath::Sign(Forward.Z), FMath::RadiansToDegrees(FMath::Atan2(0 - Right.X, Right.Y)), 0};
	}

	TRotator<T> Result = Forward.Rotation();
	const TVector<T> LevelRight(-Forward.Y, Forward.X, 0);
	Result.Roll = FMath::RadiansToDegrees(FMath::Atan2(Up | LevelRight, Right | LevelRight));
	return Result.GetNormalized() + TRotator<T>(); // Adding 0 turns -0, which would be printed, into 0.
}

template <typename T>
TQuat<T> TMatrix<T>::ToQuat() const
{
	// Each candidate is the quaternion times four of one of its own components. The longest has the least rounding.
	const TVector<T> Skew(M[1][2] - M[2][1], M[2][0] - M[0][2], M[0][1] - M[1][0]);
	const TVector<T> Sum(M[1][2] + M[2][1], M[2][0] + M[0][2], M[0][1] + M[1][0]);
	const T Trace = M[0][0] + M[1][1] + M[2][2];
	const TQuat<T> Candidates[] = {
		{1 + 2 * M[0][0] - Trace, Sum.Z, Sum.Y, Skew.X},
		{Sum.Z, 1 + 2 * M[1][1] - Trace, Sum.X, Skew.Y},
		{Sum.Y, Sum.X, 1 + 2 * M[2][2] - Trace, Skew.Z},
	};
	TQuat<T> Best(Skew.X, Skew.Y, Skew.Z, 1 + Trace);
	for (const TQuat<T>& Candidate : Candidates)
	{
		Best = Candidate.SizeSquared() > Best.SizeSquared() ? Candidate : Best;
	}
	return (Best.W < 0 ? -Best : Best).GetNormalized();
}

template <typename T>
FString TMatrix<T>::ToString() const
{
	FString Text;
	for (const auto& Row : M)
	{
		Text += FString::Printf("[%g %g %g %g] ", Row[0], Row[1], Row[2], Row[3]);
	}
	return Text;
}

template struct TMatrix<float>;
template struct TMatrix<double>;
}
