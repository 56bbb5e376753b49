#pragma once

#include "Math/Rotator.h"

namespace UE::Math
{
/**
 * A rotation as a unit quaternion. Use it as FQuat or FQuat4f. Angles are in radians.
 * A * B applies B first, which is the opposite of transforms and matrices.
 */
template <typename T>
struct CORE_API TQuat
{
	using FReal = T;

	T X = 0;
	T Y = 0;
	T Z = 0;
	T W = 1;

	static const TQuat Identity;

	constexpr TQuat() = default;
	/** ForceInit gives the identity, and ForceInitToZero four zeroes. */
	explicit constexpr TQuat(EForceInit Init)
		: W(Init == ForceInitToZero ? 0 : 1)
	{
	}
	explicit constexpr TQuat(ENoInit) {}
	constexpr TQuat(T InX, T InY, T InZ, T InW)
		: X(InX)
		, Y(InY)
		, Z(InZ)
		, W(InW)
	{
	}
	/** Axis must have length 1. */
	TQuat(const TVector<T>& Axis, T Radians);
	explicit TQuat(const TRotator<T>& Angles);
	/** The matrix must have no scale. */
	explicit TQuat(const TMatrix<T>& Matrix);
	template <typename U>
	explicit constexpr TQuat(const TQuat<U>& Other)
		: X(static_cast<T>(Other.X))
		, Y(static_cast<T>(Other.Y))
		, Z(static_cast<T>(Other.Z))
		, W(static_cast<T>(Other.W))
	{
	}

	static TQuat MakeFromRotator(const TRotator<T>& Angles) { return TQuat(Angles); }
	/** From roll, pitch and yaw in degrees. */
	static TQuat MakeFromEuler(const TVector<T>& Angles) { return TQuat(TRotator<T>::MakeFromEuler(Angles)); }
	/** From an axis whose length is the angle. */
	static TQuat MakeFromRotationVector(const TVector<T>& RotationVector);
	/** The smallest rotation that turns one direction into the other. */
	static TQuat FindBetween(const TVector<T>& From, const TVector<T>& To);
	static TQuat FindBetweenVectors(const TVector<T>& From, const TVector<T>& To) { return FindBetween(From, To); }
	static TQuat FindBetweenNormals(const TVector<T>& From, const TVector<T>& To) { return FindBetween(From, To); }

	constexpr TQuat operator-() const { return {-X, -Y, -Z, -W}; }
	constexpr TQuat operator+(const TQuat& Other) const { return {X + Other.X, Y + Other.Y, Z + Other.Z, W + Other.W}; }
	constexpr TQuat operator-(const TQuat& Other) const { return {X - Other.X, Y - Other.Y, Z - Other.Z, W - Other.W}; }
	constexpr TQuat operator*(T Scalar) const { return {X * Scalar, Y * Scalar, Z * Scalar, W * Scalar}; }
	constexpr TQuat operator/(T Scalar) const { return {X / Scalar, Y / Scalar, Z / Scalar, W / Scalar}; }
	friend constexpr TQuat operator*(T Scalar, const TQuat& Value) { return Value * Scalar; }
	constexpr TQuat& operator+=(const TQuat& Other) { return *this = *this + Other; }
	constexpr TQuat& operator-=(const TQuat& Other) { return *this = *this - Other; }
	constexpr TQuat& operator*=(T Scalar) { return *this = *this * Scalar; }
	constexpr TQuat& operator/=(T Scalar) { return *this = *this / Scalar; }
	TQuat operator*(const TQuat& First) const;
	TQuat& operator*=(const TQuat& First) { return *this = *this * First; }
	TVector<T> operator*(const TVector<T>& Direction) const { return RotateVector(Direction); }
	constexpr T operator|(const TQuat& Other) const { return X * Other.X + Y * Other.Y + Z * Other.Z + W * Other.W; }
	bool operator==(const TQuat& Other) const = default;
	friend uint32 GetTypeHash(const TQuat& Value)
	{
		return ZConstruct::Detail::HashComponents(Value.X, Value.Y, Value.Z, Value.W);
	}

	/** Unlike ==, this knows that Q and -Q are one rotation. */
	bool Equals(const TQuat& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const;
	bool IsIdentity(T Tolerance = UE_SMALL_NUMBER) const { return Equals(TQuat(), Tolerance); }
	bool IsNormalized() const { return FMath::IsNearlyEqual(SizeSquared(), 1, UE_THRESH_QUAT_NORMALIZED); }
	bool ContainsNaN() const;

	constexpr T SizeSquared() const { return *this | *this; }
	T Size() const { return FMath::Sqrt(SizeSquared()); }
	/** The identity if the squared length is within Tolerance of 0. */
	TQuat GetNormalized(T Tolerance = UE_SMALL_NUMBER) const;
	void Normalize(T Tolerance = UE_SMALL_NUMBER) { *this = GetNormalized(Tolerance); }
	constexpr TQuat Inverse() const { return {-X, -Y, -Z, W}; }
	void EnforceShortestArcWith(const TQuat& Other) { *this = (*this | Other) < 0 ? -*this : *this; }

	TVector<T> RotateVector(const TVector<T>& Direction) const;
	TVector<T> UnrotateVector(const TVector<T>& Direction) const { return Inverse().RotateVector(Direction); }
	TVector<T> GetAxisX() const { return RotateVector({1, 0, 0}); }
	TVector<T> GetAxisY() const { return RotateVector({0, 1, 0}); }
	TVector<T> GetAxisZ() const { return RotateVector({0, 0, 1}); }
	TVector<T> GetForwardVector() const { return GetAxisX(); }
	TVector<T> GetRightVector() const { return GetAxisY(); }
	TVector<T> GetUpVector() const { return GetAxisZ(); }
	TVector<T> Vector() const { return GetAxisX(); }

	/** Looking straight up or down, where yaw and roll are one motion, the roll is 0. */
	TRotator<T> Rotator() const;
	TVector<T> Euler() const { return Rotator().Euler(); }
	TMatrix<T> ToMatrix() const;
	/** From 0 to two pi. */
	T GetAngle() const;
	/** The X axis if there is no rotation. */
	TVector<T> GetRotationAxis() const;
	template <typename U>
	void ToAxisAndAngle(TVector<T>& OutAxis, U& OutRadians) const
	{
		OutAxis = GetRotationAxis();
		OutRadians = static_cast<U>(GetAngle());
	}
	TVector<T> ToRotationVector() const;
	/** The smallest angle between the two orientations. */
	T AngularDistance(const TQuat& Other) const;
	/** Splits this into Swing * Twist, where Twist turns about the given unit axis. */
	void ToSwingTwist(const TVector<T>& TwistAxis, TQuat& OutSwing, TQuat& OutTwist) const;
	T GetTwistAngle(const TVector<T>& TwistAxis) const;

	/** Turns from A to B the short way, at a steady rate. */
	static TQuat Slerp(const TQuat& A, const TQuat& B, T Alpha);
	/** As Slerp, but goes the long way if the signs of A and B say so. */
	static TQuat SlerpFullPath(const TQuat& A, const TQuat& B, T Alpha);
	/** A straight blend the short way. Normalize the result. */
	static TQuat FastLerp(const TQuat& A, const TQuat& B, T Alpha);

	/** Of a unit quaternion, and of one whose W is 0. Each undoes the other. */
	TQuat Log() const;
	TQuat Exp() const;

	FString ToString() const;
	bool InitFromString(const FString& Text);
	bool NetSerialize(FArchive& Archive, UPackageMap* Map, bool& bOutSuccess);
};

template <typename T>
inline constexpr TQuat<T> TQuat<T>::Identity{0, 0, 0, 1};
}

template <typename T>
struct TCustomLerp<UE::Math::TQuat<T>>
{
	static constexpr bool Value = true;

	static UE::Math::TQuat<T> Lerp(const UE::Math::TQuat<T>& A, const UE::Math::TQuat<T>& B, T Alpha)
	{
		return UE::Math::TQuat<T>::Slerp(A, B, Alpha);
	}
};
