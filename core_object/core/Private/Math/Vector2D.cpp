#include "Math/Vector2D.h"

#include "Math/ComponentText.h"
#include "Math/Vector4.h"

namespace UE::Math
{
template <typename T>
bool TVector2<T>::Normalize(T Tolerance)
{
	*this = GetSafeNormal(Tolerance);
	return !IsZero();
}

template <typename T>
TVector2<T> TVector2<T>::GetSafeNormal(T Tolerance) const
{
	return SizeSquared() > Tolerance ? *this / Size() : TVector2();
}

template <typename T>
TVector2<T> TVector2<T>::GetRotated(T Degrees) const
{
	const T Radians = FMath::DegreesToRadians(Degrees);
	return *this * FMath::Cos(Radians) + TVector2(-Y, X) * FMath::Sin(Radians);
}

template <typename T>
FString TVector2<T>::ToString() const
{
	return FString::Printf("X=%.3f Y=%.3f", X, Y);
}

template <typename T>
bool TVector2<T>::InitFromString(const FString& Text)
{
	ZConstruct::Detail::FComponentReader Reader(Text);
	return Reader.Commit(*this, TVector2(FVector2D(Reader.Read("X"), Reader.Read("Y"))));
}

template struct TVector2<float>;
template struct TVector2<double>;
}
