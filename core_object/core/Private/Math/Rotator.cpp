#include "Math/Rotator.h"

#include "Math/ComponentText.h"
#include "Math/Quat.h"
#include "Serialization/Archive.h"

namespace UE::Math
{
template <typename T>
TRotator<T>::TRotator(const TQuat<T>& Quat)
	: TRotator(Quat.Rotator())
{
}

template <typename T>
bool TRotator<T>::IsNearlyZero(T Tolerance) const
{
	return GetNormalized().Euler().IsNearlyZero(Tolerance);
}

template <typename T>
bool TRotator<T>::EqualsOrientation(const TRotator& Other, T Tolerance) const
{
	return Quaternion().Equals(Other.Quaternion(), Tolerance);
}

template <typename T>
T TRotator<T>::ClampAxis(T Angle)
{
	const T Remainder = FMath::Fmod(Angle, 360);
	const T Positive = Remainder < 0 ? Remainder + 360 : Remainder;
	return Positive == 360 ? 0 : Positive; // A tiny negative angle rounds up to a whole turn.
}

template <typename T>
T TRotator<T>::NormalizeAxis(T Angle)
{
	const T Unwound = FMath::UnwindDegrees(Angle);
	return Unwound == -180 ? 180 : Unwound;
}

template <typename T>
TRotator<T> TRotator<T>::GridSnap(const TRotator& Grid) const
{
	return {FMath::GridSnap(Pitch, Grid.Pitch), FMath::GridSnap(Yaw, Grid.Yaw), FMath::GridSnap(Roll, Grid.Roll)};
}

template <typename T>
TVector<T> TRotator<T>::Vector() const
{
	const TVector<T> Radians = FMath::DegreesToRadians(GetNormalized().Euler());
	const T Level = FMath::Cos(Radians.Y);
	return {Level * FMath::Cos(Radians.Z), Level * FMath::Sin(Radians.Z), FMath::Sin(Radians.Y)};
}

template <typename T>
TQuat<T> TRotator<T>::Quaternion() const
{
	const auto About = [](const TVector<T>& Axis, T Degrees)
	{ return TQuat<T>(Axis, FMath::DegreesToRadians(FMath::Fmod(Degrees, 360))); };
	// Pitch and roll run against their axes, so that positive pitch lifts the nose.
	return About({0, 0, 1}, Yaw) * About({0, -1, 0}, Pitch) * About({-1, 0, 0}, Roll);
}

template <typename T>
void TRotator<T>::SetComponentForAxis(EAxis::Type Axis, T Value)
{
	TVector<T> Angles = Euler();
	Angles.SetComponentForAxis(Axis, Value);
	*this = MakeFromEuler(Angles);
}

template <typename T>
TRotator<T> TRotator<T>::GetInverse() const
{
	return Quaternion().Inverse().Rotator();
}

template <typename T>
TVector<T> TRotator<T>::RotateVector(const TVector<T>& Direction) const
{
	return Quaternion().RotateVector(Direction);
}

template <typename T>
TVector<T> TRotator<T>::UnrotateVector(const TVector<T>& Direction) const
{
	return Quaternion().UnrotateVector(Direction);
}

template <typename T>
FString TRotator<T>::ToString() const
{
	return FString::Printf("P=%f Y=%f R=%f", Pitch, Yaw, Roll);
}

template <typename T>
FString TRotator<T>::ToCompactString() const
{
	return ZConstruct::Detail::CompactComponents('R', "PYR", {Pitch, Yaw, Roll});
}

template <typename T>
bool TRotator<T>::InitFromString(const FString& Text)
{
	ZConstruct::Detail::FComponentReader Reader(Text);
	const auto Read = [&Reader](const char* Short, const char* Long)
	{ return Reader.Read(Reader.Has(Long) ? Long : Short); };
	return Reader.Commit(*this, TRotator(FRotator(Read("P", "Pitch"), Read("Y", "Yaw"), Read("R", "Roll"))));
}

/** An angle of zero takes one bit. */
template <typename T, typename TPacked>
static void SerializePackedAngles(FArchive& Archive, TRotator<T>& Rotator, TPacked (*Pack)(T), T (*Unpack)(TPacked))
{
	for (T* Angle : {&Rotator.Pitch, &Rotator.Yaw, &Rotator.Roll})
	{
		TPacked Packed = Archive.IsLoading() ? 0 : Pack(*Angle);
		uint8 bPresent = Packed != 0;
		Archive.SerializeBits(&bPresent, 1);
		if (bPresent)
		{
			Archive << Packed;
		}
		*Angle = Archive.IsLoading() ? Unpack(Packed) : *Angle;
	}
}

template <typename T>
void TRotator<T>::SerializeCompressed(FArchive& Archive)
{
	SerializePackedAngles(Archive, *this, &CompressAxisToByte, &DecompressAxisFromByte);
}

template <typename T>
void TRotator<T>::SerializeCompressedShort(FArchive& Archive)
{
	SerializePackedAngles(Archive, *this, &CompressAxisToShort, &DecompressAxisFromShort);
}

template <typename T>
bool TRotator<T>::NetSerialize(FArchive& Archive, UPackageMap* /*Map*/, bool& bOutSuccess)
{
	SerializeCompressedShort(Archive);
	bOutSuccess = !Archive.IsError();
	return true;
}

template struct TRotator<float>;
template struct TRotator<double>;
}
