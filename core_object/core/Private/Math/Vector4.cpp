#include "Math/Vector4.h"

#include "Math/Color.h"
#include "Math/ComponentText.h"
#include "Math/Vector2D.h"

namespace UE::Math
{
template <typename T>
TVector4<T>::TVector4(const FLinearColor& Color)
	: TVector4(Color.R, Color.G, Color.B, Color.A)
{
}

template <typename T>
bool TVector4<T>::Equals(const TVector4& Other, T Tolerance) const
{
	return (*this - Other).IsNearlyZero3(Tolerance) && FMath::IsNearlyEqual(W, Other.W, Tolerance);
}

template <typename T>
bool TVector4<T>::ContainsNaN() const
{
	return TVector<T>(*this).ContainsNaN() || !FMath::IsFinite(W);
}

template <typename T>
FString TVector4<T>::ToString() const
{
	return FString::Printf("X=%.3f Y=%.3f Z=%.3f W=%.3f", X, Y, Z, W);
}

template <typename T>
bool TVector4<T>::InitFromString(const FString& Text)
{
	ZConstruct::Detail::FComponentReader Reader(Text);
	const FVector4 Value(Reader.Read("X"), Reader.Read("Y"), Reader.Read("Z"), Reader.ReadOr("W", 1));
	return Reader.Commit(*this, TVector4(Value));
}

template struct TVector4<float>;
template struct TVector4<double>;
}
