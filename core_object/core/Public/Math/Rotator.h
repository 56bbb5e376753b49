#pragma once

#include "Math/Vector.h"

namespace UE::Math
{
/**
 * An orientation as three angles in degrees, applied as roll, then pitch, then yaw. Use it as FRotator or FRotator3f.
 * Adding rotators adds their angles; to apply one rotation after another, multiply quaternions.
 */
template <typename T>
struct CORE_API TRotator
{
	using FReal = T;

	T Pitch = 0; // Positive looks up.
	T Yaw = 0; // Positive turns right.
	T Roll = 0; // Positive lowers the right side.

	static const TRotator ZeroRotator;

	constexpr TRotator() = default;
	explicit constexpr TRotator(EForceInit) {}
	explicit constexpr TRotator(ENoInit) {}
	constexpr TRotator(T InPitch, T InYaw, T InRoll)
		: Pitch(InPitch)
		, Yaw(InYaw)
		, Roll(InRoll)
	{
	}
	explicit constexpr TRotator(T All)
		: TRotator(All, All, All)
	{
	}
	explicit TRotator(const TQuat<T>& Quat);
	template <typename U>
	explicit constexpr TRotator(const TRotator<U>& Other)
		: Pitch(static_cast<T>(Other.Pitch))
		, Yaw(static_cast<T>(Other.Yaw))
		, Roll(static_cast<T>(Other.Roll))
	{
	}

	constexpr TRotator operator+(const TRotator& Other) const
	{
		return {Pitch + Other.Pitch, Yaw + Other.Yaw, Roll + Other.Roll};
	}
	constexpr TRotator operator-(const TRotator& Other) const
	{
		return {Pitch - Other.Pitch, Yaw - Other.Yaw, Roll - Other.Roll};
	}
	constexpr TRotator operator*(T Scalar) const { return {Pitch * Scalar, Yaw * Scalar, Roll * Scalar}; }
	friend constexpr TRotator operator*(T Scalar, const TRotator& Value) { return Value * Scalar; }
	constexpr TRotator& operator+=(const TRotator& Other) { return *this = *this + Other; }
	constexpr TRotator& operator-=(const TRotator& Other) { return *this = *this - Other; }
	constexpr TRotator& operator*=(T Scalar) { return *this = *this * Scalar; }
	bool operator==(const TRotator& Other) const = default;
	friend uint32 GetTypeHash(const TRotator& Value)
	{
		return ZConstruct::Detail::HashComponents(Value.Pitch, Value.Yaw, Value.Roll);
	}
	constexpr TRotator Add(T DeltaPitch, T DeltaYaw, T DeltaRoll) { return *this += {DeltaPitch, DeltaYaw, DeltaRoll}; }

	// Unlike ==, these ignore whole turns.
	bool IsZero() const { return IsNearlyZero(0); }
	bool IsNearlyZero(T Tolerance = UE_KINDA_SMALL_NUMBER) const;
	bool Equals(const TRotator& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return (*this - Other).IsNearlyZero(Tolerance);
	}
	/** Whether the two turn a body the same way, however their angles differ. */
	bool EqualsOrientation(const TRotator& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const;
	bool ContainsNaN() const { return Euler().ContainsNaN(); }

	/** The same direction in [0, 360). */
	static T ClampAxis(T Angle);
	/** The same direction in (-180, 180]. */
	static T NormalizeAxis(T Angle);
	TRotator Clamp() const { return {ClampAxis(Pitch), ClampAxis(Yaw), ClampAxis(Roll)}; }
	TRotator GetDenormalized() const { return Clamp(); }
	TRotator GetNormalized() const { return {NormalizeAxis(Pitch), NormalizeAxis(Yaw), NormalizeAxis(Roll)}; }
	void Normalize() { *this = GetNormalized(); }
	TRotator GridSnap(const TRotator& Grid) const;
	/** The other set of angles for the same orientation. */
	constexpr TRotator GetEquivalentRotator() const { return {180 - Pitch, Yaw + 180, Roll + 180}; }

	static uint8 CompressAxisToByte(T Angle) { return static_cast<uint8>(FMath::RoundToInt64(Angle * 256.0 / 360)); }
	static uint16 CompressAxisToShort(T Angle)
	{
		return static_cast<uint16>(FMath::RoundToInt64(Angle * 65536.0 / 360));
	}
	static constexpr T DecompressAxisFromByte(uint8 Angle) { return Angle * T(360) / 256; }
	static constexpr T DecompressAxisFromShort(uint16 Angle) { return Angle * T(360) / 65536; }

	/** The forward direction. */
	TVector<T> Vector() const;
	TQuat<T> Quaternion() const;
	/** The angles about X, Y and Z: roll, pitch and yaw. */
	constexpr TVector<T> Euler() const { return {Roll, Pitch, Yaw}; }
	static constexpr TRotator MakeFromEuler(const TVector<T>& Angles) { return {Angles.Y, Angles.Z, Angles.X}; }
	T GetComponentForAxis(EAxis::Type Axis) const { return Euler().GetComponentForAxis(Axis); }
	void SetComponentForAxis(EAxis::Type Axis, T Value);

	TRotator GetInverse() const;
	TVector<T> RotateVector(const TVector<T>& Direction) const;
	TVector<T> UnrotateVector(const TVector<T>& Direction) const;

	T GetManhattanDistance(const TRotator& Other) const
	{
		return FMath::Abs(Pitch - Other.Pitch) + FMath::Abs(Yaw - Other.Yaw) + FMath::Abs(Roll - Other.Roll);
	}

	/** Replaces a rotator with its equivalent, if that is nearer to this one. */
	void SetClosestToMe(TRotator& Other) const
	{
		const TRotator Equivalent = Other.GetEquivalentRotator();
		Other = GetManhattanDistance(Equivalent) < GetManhattanDistance(Other) ? Equivalent : Other;
	}

	/** Splits it into whole turns and a normalized rest. */
	void GetWindingAndRemainder(TRotator& OutWinding, TRotator& OutRemainder) const
	{
		OutRemainder = GetNormalized();
		OutWinding = *this - OutRemainder;
	}

	/** Such as "P=0.000000 Y=90.000000 R=0.000000". */
	FString ToString() const;
	FString ToCompactString() const;
	/** Reads what ToString writes, or the same with Pitch, Yaw and Roll spelt out. */
	bool InitFromString(const FString& Text);

	/** These round each angle to one byte, or to two. NetSerialize takes two. */
	void SerializeCompressed(FArchive& Archive);
	void SerializeCompressedShort(FArchive& Archive);
	bool NetSerialize(FArchive& Archive, UPackageMap* Map, bool& bOutSuccess);
};

template <typename T>
inline constexpr TRotator<T> TRotator<T>::ZeroRotator{0, 0, 0};
}

template <typename T>
struct TCustomLerp<UE::Math::TRotator<T>>
{
	static constexpr bool Value = true;

	static UE::Math::TRotator<T> Lerp(const UE::Math::TRotator<T>& A, const UE::Math::TRotator<T>& B, T Alpha)
	{
		return A + (B - A).GetNormalized() * Alpha;
	}
};
