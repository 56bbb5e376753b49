#pragma once

#include "Math/Axis.h"
#include "Math/ComponentHash.h"
#include "Math/UnrealMathUtility.h"
#include "Misc/AssertionMacros.h"

namespace UE::Math
{
/** A point or direction in left-handed space: X is forward, Y right and Z up. Use it as FVector or FVector3f. */
template <typename T>
struct CORE_API TVector
{
	using FReal = T;

	T X = 0;
	T Y = 0;
	T Z = 0;

	static const TVector ZeroVector;
	static const TVector OneVector;
	static const TVector ForwardVector;
	static const TVector BackwardVector;
	static const TVector RightVector;
	static const TVector LeftVector;
	static const TVector UpVector;
	static const TVector DownVector;
	static const TVector XAxisVector;
	static const TVector YAxisVector;
	static const TVector ZAxisVector;

	static constexpr TVector Zero() { return {}; }
	static constexpr TVector One() { return {1, 1, 1}; }
	static constexpr TVector UnitX() { return {1, 0, 0}; }
	static constexpr TVector UnitY() { return {0, 1, 0}; }
	static constexpr TVector UnitZ() { return {0, 0, 1}; }

	constexpr TVector() = default;
	explicit constexpr TVector(EForceInit) {}
	explicit constexpr TVector(ENoInit) {}
	constexpr TVector(T InX, T InY, T InZ)
		: X(InX)
		, Y(InY)
		, Z(InZ)
	{
	}
	explicit constexpr TVector(T All)
		: TVector(All, All, All)
	{
	}
	constexpr TVector(const TVector2<T>& XY, T InZ)
		: TVector(XY.X, XY.Y, InZ)
	{
	}
	constexpr TVector(const TVector4<T>& Other)
		: TVector(Other.X, Other.Y, Other.Z)
	{
	}
	explicit TVector(const FIntPoint& Point);
	explicit TVector(const FIntVector& Vector);
	explicit TVector(const FLinearColor& Color);
	template <typename U>
	explicit constexpr TVector(const TVector<U>& Other)
		: X(static_cast<T>(Other.X))
		, Y(static_cast<T>(Other.Y))
		, Z(static_cast<T>(Other.Z))
	{
	}

	constexpr TVector operator-() const { return {-X, -Y, -Z}; }
	constexpr TVector operator+(const TVector& Other) const { return {X + Other.X, Y + Other.Y, Z + Other.Z}; }
	constexpr TVector operator-(const TVector& Other) const { return {X - Other.X, Y - Other.Y, Z - Other.Z}; }
	constexpr TVector operator*(const TVector& Other) const { return {X * Other.X, Y * Other.Y, Z * Other.Z}; }
	constexpr TVector operator/(const TVector& Other) const { return {X / Other.X, Y / Other.Y, Z / Other.Z}; }
	constexpr TVector operator+(T Scalar) const { return {X + Scalar, Y + Scalar, Z + Scalar}; }
	constexpr TVector operator-(T Scalar) const { return {X - Scalar, Y - Scalar, Z - Scalar}; }
	constexpr TVector operator*(T Scalar) const { return {X * Scalar, Y * Scalar, Z * Scalar}; }
	constexpr TVector operator/(T Scalar) const { return {X / Scalar, Y / Scalar, Z / Scalar}; }
	friend constexpr TVector operator*(T Scalar, const TVector& Value) { return Value * Scalar; }
	constexpr TVector& operator+=(const TVector& Other) { return *this = *this + Other; }
	constexpr TVector& operator-=(const TVector& Other) { return *this = *this - Other; }
	constexpr TVector& operator*=(const TVector& Other) { return *this = *this * Other; }
	constexpr TVector& operator/=(const TVector& Other) { return *this = *this / Other; }
	constexpr TVector& operator*=(T Scalar) { return *this = *this * Scalar; }
	constexpr TVector& operator/=(T Scalar) { return *this = *this / Scalar; }
	bool operator==(const TVector& Other) const = default;
	friend uint32 GetTypeHash(const TVector& Value)
	{
		return ZConstruct::Detail::HashComponents(Value.X, Value.Y, Value.Z);
	}

	T& operator[](int32 Index) { return const_cast<T&>(static_cast<const TVector&>(*this)[Index]); }
	const T& operator[](int32 Index) const
	{
		checkf(Index >= 0 && Index < 3, "No component has the index %d", Index);
		return Index == 0 ? X : (Index == 1 ? Y : Z);
	}
	T& Component(int32 Index) { return (*this)[Index]; }
	T Component(int32 Index) const { return (*this)[Index]; }
	T GetComponentForAxis(EAxis::Type Axis) const { return Axis == EAxis::None ? 0 : (*this)[Axis - EAxis::X]; }
	void SetComponentForAxis(EAxis::Type Axis, T Value);
	constexpr void Set(T InX, T InY, T InZ) { *this = {InX, InY, InZ}; }

	constexpr T Dot(const TVector& Other) const { return X * Other.X + Y * Other.Y + Z * Other.Z; }
	constexpr TVector Cross(const TVector& Other) const
	{
		return {Y * Other.Z - Z * Other.Y, Z * Other.X - X * Other.Z, X * Other.Y - Y * Other.X};
	}
	constexpr T operator|(const TVector& Other) const { return Dot(Other); }
	constexpr TVector operator^(const TVector& Other) const { return Cross(Other); }
	static constexpr T DotProduct(const TVector& A, const TVector& B) { return A.Dot(B); }
	static constexpr TVector CrossProduct(const TVector& A, const TVector& B) { return A.Cross(B); }
	static constexpr T Triple(const TVector& A, const TVector& B, const TVector& C) { return A.Dot(B.Cross(C)); }

	// The forms named 2D or XY ignore Z.
	constexpr T SizeSquared() const { return Dot(*this); }
	constexpr T SquaredLength() const { return SizeSquared(); }
	constexpr T SizeSquared2D() const { return X * X + Y * Y; }
	T Size() const { return FMath::Sqrt(SizeSquared()); }
	T Length() const { return Size(); }
	T Size2D() const { return FMath::Sqrt(SizeSquared2D()); }
	static T Dist(const TVector& A, const TVector& B) { return (B - A).Size(); }
	static T Distance(const TVector& A, const TVector& B) { return Dist(A, B); }
	static T Dist2D(const TVector& A, const TVector& B) { return (B - A).Size2D(); }
	static T DistXY(const TVector& A, const TVector& B) { return Dist2D(A, B); }
	static constexpr T DistSquared(const TVector& A, const TVector& B) { return (B - A).SizeSquared(); }
	static constexpr T DistSquared2D(const TVector& A, const TVector& B) { return (B - A).SizeSquared2D(); }
	static constexpr T DistSquaredXY(const TVector& A, const TVector& B) { return DistSquared2D(A, B); }

	constexpr bool IsZero() const { return *this == TVector(); }
	bool IsNearlyZero(T Tolerance = UE_KINDA_SMALL_NUMBER) const;
	bool Equals(const TVector& Other, T Tolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return (*this - Other).IsNearlyZero(Tolerance);
	}
	bool AllComponentsEqual(T Tolerance = UE_KINDA_SMALL_NUMBER) const { return GetMax() - GetMin() <= Tolerance; }
	bool IsUniform(T Tolerance = UE_KINDA_SMALL_NUMBER) const { return AllComponentsEqual(Tolerance); }
	bool IsUnit(T SquaredTolerance = UE_KINDA_SMALL_NUMBER) const
	{
		return FMath::IsNearlyEqual(SizeSquared(), 1, SquaredTolerance);
	}
	bool IsNormalized() const { return IsUnit(UE_THRESH_VECTOR_NORMALIZED); }
	/** Also true for an infinity. */
	bool ContainsNaN() const;

	T GetMin() const { return FMath::Min3(X, Y, Z); }
	T GetMax() const { return FMath::Max3(X, Y, Z); }
	T GetAbsMin() const { return GetAbs().GetMin(); }
	T GetAbsMax() const { return GetAbs().GetMax(); }
	TVector GetAbs() const;
	/** 1 or -1 for each component; 0 counts as positive. */
	TVector GetSignVector() const;
	/** A component that is 0 gives UE_BIG_NUMBER. */
	TVector Reciprocal() const;
	TVector ComponentMin(const TVector& Other) const;
	TVector ComponentMax(const TVector& Other) const;
	static TVector Min(const TVector& A, const TVector& B) { return A.ComponentMin(B); }
	static TVector Max(const TVector& A, const TVector& B) { return A.ComponentMax(B); }

	/** Returns false, and changes nothing, if the squared length is within Tolerance of 0. */
	bool Normalize(T Tolerance = UE_SMALL_NUMBER);
	TVector GetSafeNormal(T Tolerance = UE_SMALL_NUMBER, const TVector& ResultIfZero = ZeroVector) const;
	TVector GetSafeNormal2D(T Tolerance = UE_SMALL_NUMBER, const TVector& ResultIfZero = ZeroVector) const;
	TVector GetUnsafeNormal() const { return *this / Size(); }
	TVector GetUnsafeNormal2D() const { return TVector(X, Y, 0) / Size2D(); }
	template <typename U>
	void ToDirectionAndLength(TVector& OutDirection, U& OutLength) const
	{
		OutLength = static_cast<U>(Size());
		OutDirection = GetSafeNormal();
	}

	TVector GetClampedToSize(T MinSize, T MaxSize) const;
	TVector GetClampedToSize2D(T MinSize, T MaxSize) const;
	TVector GetClampedToMaxSize(T MaxSize) const;
	TVector GetClampedToMaxSize2D(T MaxSize) const;
	TVector BoundToBox(const TVector& Lowest, const TVector& Highest) const
	{
		return ComponentMax(Lowest).ComponentMin(Highest);
	}
	TVector BoundToCube(T Radius) const { return BoundToBox(TVector(-Radius), TVector(Radius)); }
	TVector GridSnap(T Grid) const;

	// A parameter named Normal or Axis must have length 1.
	TVector ProjectOnTo(const TVector& Other) const { return Other * (Dot(Other) / Other.SizeSquared()); }
	TVector ProjectOnToNormal(const TVector& Normal) const { return Normal * Dot(Normal); }
	TVector MirrorByVector(const TVector& Normal) const { return *this - ProjectOnToNormal(Normal) * 2; }
	TVector MirrorByPlane(const TPlane<T>& Plane) const;
	TVector RotateAngleAxis(T Degrees, const TVector& Axis) const;
	TVector RotateAngleAxisRad(T Radians, const TVector& Axis) const;
	static TVector VectorPlaneProject(const TVector& Vector, const TVector& Normal)
	{
		return Vector - Vector.ProjectOnToNormal(Normal);
	}
	static T PointPlaneDist(const TVector& Point, const TVector& PlaneBase, const TVector& Normal)
	{
		return (Point - PlaneBase).Dot(Normal);
	}
	static TVector PointPlaneProject(const TVector& Point, const TVector& PlaneBase, const TVector& Normal);
	static TVector PointPlaneProject(const TVector& Point, const TPlane<T>& Plane);
	static bool Parallel(const TVector& Normal1, const TVector& Normal2, T Cosine = UE_THRESH_NORMALS_ARE_PARALLEL);
	static bool Coincident(const TVector& Normal1, const TVector& Normal2, T Cosine = UE_THRESH_NORMALS_ARE_PARALLEL);
	static bool Orthogonal(const TVector& Normal1, const TVector& Normal2, T Cosine = UE_THRESH_NORMALS_ARE_ORTHOGONAL);
	/** Two unit vectors at right angles to this unit vector and to each other. */
	void FindBestAxisVectors(TVector& OutAxis1, TVector& OutAxis2) const;
	T CosineAngle2D(const TVector& Other) const { return GetSafeNormal2D().Dot(Other.GetSafeNormal2D()); }
	/** The yaw, in radians. */
	T HeadingAngle() const { return FMath::Atan2(Y, X); }

	/** The rotation, without roll, that faces along this vector. */
	TRotator<T> Rotation() const;
	TRotator<T> ToOrientationRotator() const { return Rotation(); }
	TQuat<T> ToOrientationQuat() const;

	/** Such as "X=1.000 Y=2.000 Z=3.000". */
	static bool PointsAreNear(const TVector& A, const TVector& B, T Distance) { return (A - B).GetAbsMax() < Distance; }
	static bool PointsAreSame(const TVector& A, const TVector& B) { return PointsAreNear(A, B, T(2e-5)); }
	static constexpr TVector RadiansToDegrees(const TVector& Radians) { return Radians * T(180 / UE_DOUBLE_PI); }
	static constexpr TVector DegreesToRadians(const TVector& Degrees) { return Degrees * T(UE_DOUBLE_PI / 180); }

	/** Turns a vector towards a direction at a steady rate, and keeps its length. */
	static TVector SlerpVectorToDirection(const TVector& Vector, const TVector& Direction, T Alpha);
	static TVector SlerpNormals(const TVector& A, const TVector& B, T Alpha)
	{
		return SlerpVectorToDirection(A, B, Alpha);
	}

	/** The angle down from Z, and the angle around it from X, in radians. */
	TVector2<T> UnitCartesianToSpherical() const;
	constexpr TVector Projection() const { return {X / Z, Y / Z, 1}; }
	void UnwindEuler() { Set(FMath::UnwindDegrees(X), FMath::UnwindDegrees(Y), FMath::UnwindDegrees(Z)); }
	void AddBounded(const TVector& Other, T Radius = 32767) { *this = (*this + Other).BoundToCube(Radius); }

	FString ToString() const;
	/** Such as "V(X=1.00, Z=3.00)", without the zeroes. */
	FString ToCompactString() const;
	/** Reads what ToString writes. Returns false, and changes nothing, if a component is missing or no number. */
	bool InitFromString(const FString& Text);
	bool NetSerialize(FArchive& Archive, UPackageMap* Map, bool& bOutSuccess);
};

template <typename T>
inline constexpr TVector<T> TVector<T>::ZeroVector{0, 0, 0};
template <typename T>
inline constexpr TVector<T> TVector<T>::OneVector{1, 1, 1};
template <typename T>
inline constexpr TVector<T> TVector<T>::ForwardVector{1, 0, 0};
template <typename T>
inline constexpr TVector<T> TVector<T>::BackwardVector{-1, 0, 0};
template <typename T>
inline constexpr TVector<T> TVector<T>::RightVector{0, 1, 0};
template <typename T>
inline constexpr TVector<T> TVector<T>::LeftVector{0, -1, 0};
template <typename T>
inline constexpr TVector<T> TVector<T>::UpVector{0, 0, 1};
template <typename T>
inline constexpr TVector<T> TVector<T>::DownVector{0, 0, -1};
template <typename T>
inline constexpr TVector<T> TVector<T>::XAxisVector{1, 0, 0};
template <typename T>
inline constexpr TVector<T> TVector<T>::YAxisVector{0, 1, 0};
template <typename T>
inline constexpr TVector<T> TVector<T>::ZAxisVector{0, 0, 1};
}
