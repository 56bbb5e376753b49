#pragma once

#include "Math/MathConstants.h"
#include "Math/MathFwd.h"
#include "Math/PlatformMath.h"

/** Specialize with Value = true and a static Lerp(A, B, Alpha) to change how FMath blends a type. */
template <typename T>
struct TCustomLerp
{
	static constexpr bool Value = false;
};

/** Everyday arithmetic, as static functions: FMath::Clamp(Health, 0, 100.0f). Number types may be mixed freely. */
struct CORE_API FMath : FPlatformMath
{
	using FPlatformMath::Max;
	using FPlatformMath::Min;

	/** The least of an array's values, and where it is. An empty array gives a default value and INDEX_NONE. */
	template <typename ArrayType>
	static auto Min(const ArrayType& Values, int32* OutIndex = nullptr) -> std::decay_t<decltype(*Values.GetData())>
	{
		return Extreme(Values, OutIndex, false);
	}
	template <typename ArrayType>
	static auto Max(const ArrayType& Values, int32* OutIndex = nullptr) -> std::decay_t<decltype(*Values.GetData())>
	{
		return Extreme(Values, OutIndex, true);
	}

	template <typename T, typename U, typename V>
	static constexpr auto Min3(T A, U B, V C)
	{
		return Min(Min(A, B), C);
	}
	template <typename T, typename U, typename V>
	static constexpr auto Max3(T A, U B, V C)
	{
		return Max(Max(A, B), C);
	}
	template <typename T>
	static constexpr T Square(T Value)
	{
		return Value * Value;
	}
	template <typename T>
	static constexpr T Cube(T Value)
	{
		return Value * Value * Value;
	}

	/** Leaves out Highest. */
	template <typename T, typename U, typename V>
	static constexpr bool IsWithin(const T& Value, const U& Lowest, const V& Highest)
	{
		return Value >= Lowest && Value < Highest;
	}
	template <typename T, typename U, typename V>
	static constexpr bool IsWithinInclusive(const T& Value, const U& Lowest, const V& Highest)
	{
		return Value >= Lowest && Value <= Highest;
	}
	static constexpr bool IsNearlyZero(double Value, double Tolerance = UE_SMALL_NUMBER)
	{
		return Value <= Tolerance && Value >= -Tolerance;
	}
	static constexpr bool IsNearlyEqual(double A, double B, double Tolerance = UE_SMALL_NUMBER)
	{
		return IsNearlyZero(A - B, Tolerance);
	}
	template <typename T>
	static constexpr bool IsPowerOfTwo(T Value)
	{
		return (Value & (Value - 1)) == 0;
	}

	// For positive integers.
	template <typename T>
	static constexpr T DivideAndRoundUp(T Dividend, T Divisor)
	{
		return Dividend / Divisor + (Dividend % Divisor > 0);
	}
	template <typename T>
	static constexpr T DivideAndRoundDown(T Dividend, T Divisor)
	{
		return Dividend / Divisor;
	}

	template <typename T>
	static constexpr T DivideAndRoundNearest(T Dividend, T Divisor)
	{
		return (Dividend + ((Dividend < 0) == (Divisor < 0) ? Divisor : -Divisor) / 2) / Divisor;
	}
	template <typename T>
	static TRealOf<T> RoundHalfToZero(T Value)
	{
		return Sign(Value) * -RoundToFloat(-Abs(Value));
	}
	template <typename T>
	static TRealOf<T> RoundFromZero(T Value)
	{
		return Value < 0 ? FloorToFloat(Value) : CeilToFloat(Value);
	}
	template <typename T>
	static TRealOf<T> RoundToZero(T Value)
	{
		return TruncToFloat(Value);
	}

	/** The nearest multiple of Grid, or Value if Grid is 0. */
	template <typename T, typename U>
	static auto GridSnap(T Value, U Grid)
	{
		return static_cast<decltype(Value + Grid)>(Grid == 0 ? Value : RoundToDouble(double(Value) / Grid) * Grid);
	}

	/** Adds or takes away the range's size until Value is inside it. Both ends are inside. */
	template <typename T, typename U, typename V>
	static auto Wrap(T Value, U Lowest, V Highest)
	{
		return static_cast<decltype(Value + Lowest + Highest)>(WrapReal(Value, Lowest, Highest));
	}

	// Angles. Those that take any T also take vectors.

	template <typename T>
	static constexpr auto DegreesToRadians(const T& Degrees)
	{
		return static_cast<decltype(Degrees * 1.0f)>(Degrees * (UE_DOUBLE_PI / 180));
	}
	template <typename T>
	static constexpr auto RadiansToDegrees(const T& Radians)
	{
		return static_cast<decltype(Radians * 1.0f)>(Radians * (180 / UE_DOUBLE_PI));
	}
	template <typename T, typename U>
	static void SinCos(T* OutSin, T* OutCos, U Radians)
	{
		*OutSin = Sin(static_cast<T>(Radians));
		*OutCos = Cos(static_cast<T>(Radians));
	}

	/** The same direction in [-180, 180]. */
	template <typename T>
	static TRealOf<T> UnwindDegrees(T Angle)
	{
		return static_cast<TRealOf<T>>(WrapReal(Angle, -180, 180));
	}
	template <typename T>
	static TRealOf<T> UnwindRadians(T Angle)
	{
		return Wrap(Angle, -TRealOf<T>(UE_DOUBLE_PI), TRealOf<T>(UE_DOUBLE_PI));
	}
	/** The shortest turn from one angle to the other. */
	template <typename T, typename U>
	static TRealOf<T, U> FindDeltaAngleDegrees(T From, U To)
	{
		return UnwindDegrees(To - From);
	}
	template <typename T, typename U>
	static TRealOf<T, U> FindDeltaAngleRadians(T From, U To)
	{
		return UnwindRadians(To - From);
	}
	/** The nearest angle, in (-180, 180], on the arc that runs clockwise from From to To. In degrees. */
	template <typename T, typename U, typename V>
	static TRealOf<T, U, V> ClampAngle(T Angle, U From, V To)
	{
		return static_cast<TRealOf<T, U, V>>(ClampToArc(Angle, From, To));
	}

	// Blending. An Alpha of 0 gives A and 1 gives B. Rotators and quaternions take the shortest way.

	template <typename T, typename U>
	static constexpr T Lerp(const T& A, const T& B, const U& Alpha)
	{
		if constexpr (TCustomLerp<T>::Value)
		{
			return TCustomLerp<T>::Lerp(A, B, Alpha);
		}
		else if constexpr (std::is_integral_v<T>)
		{
			return static_cast<T>(Lerp<double>(A, B, Alpha)); // B - A could wrap around.
		}
		else
		{
			return static_cast<T>(A + (B - A) * Alpha);
		}
	}
	template <int&..., typename T, typename U, typename V>
		requires ZConstruct::Detail::CMixable<T, U>
	static constexpr auto Lerp(const T& A, const U& B, const V& Alpha)
	{
		return Lerp<decltype(A + B)>(A, B, Alpha);
	}

	/** Gives exactly B at 1, whatever the rounding. */
	template <typename T, typename U>
	static constexpr T LerpStable(const T& A, const T& B, U Alpha)
	{
		return static_cast<T>(A * (1 - Alpha) + B * Alpha);
	}
	template <typename T, typename U>
	static constexpr T BiLerp(const T& P00, const T& P10, const T& P01, const T& P11, const U& AlphaX, const U& AlphaY)
	{
		return Lerp(Lerp(P00, P10, AlphaX), Lerp(P01, P11, AlphaX), AlphaY);
	}

	/** The Hermite curve between two points, given the tangent at each. */
	template <typename T, typename U>
	static constexpr T CubicInterp(const T& P0, const T& T0, const T& P1, const T& T1, const U& Alpha)
	{
		const U Rest = 1 - Alpha;
		return static_cast<T>(
			P0 + (P1 - P0) * (Alpha * Alpha * (3 - 2 * Alpha)) + (T0 * Rest - T1 * Alpha) * (Alpha * Rest));
	}

	/** 0 up to A, 1 from B, and an S-curve between. */
	template <typename T, typename U, typename V>
	static constexpr TRealOf<T, U, V> SmoothStep(T A, U B, V Value)
	{
		const auto Alpha = Clamp<TRealOf<T, U, V>>(GetRangePct(A, B, Value), 0, 1);
		return Alpha * Alpha * (3 - 2 * Alpha);
	}

	template <typename T>
	static T InterpEaseIn(const T& A, const T& B, float Alpha, float Exponent)
	{
		return Lerp(A, B, EaseIn(ECurve::Power, Alpha, Exponent));
	}
	template <typename T>
	static T InterpEaseOut(const T& A, const T& B, float Alpha, float Exponent)
	{
		return Lerp(A, B, EaseOut(ECurve::Power, Alpha, Exponent));
	}
	template <typename T>
	static T InterpEaseInOut(const T& A, const T& B, float Alpha, float Exponent)
	{
		return Lerp(A, B, EaseInOut(ECurve::Power, Alpha, Exponent));
	}
	template <typename T>
	static T InterpSinIn(const T& A, const T& B, float Alpha)
	{
		return Lerp(A, B, EaseIn(ECurve::Sine, Alpha));
	}
	template <typename T>
	static T InterpSinOut(const T& A, const T& B, float Alpha)
	{
		return Lerp(A, B, EaseOut(ECurve::Sine, Alpha));
	}
	template <typename T>
	static T InterpSinInOut(const T& A, const T& B, float Alpha)
	{
		return Lerp(A, B, EaseInOut(ECurve::Sine, Alpha));
	}
	template <typename T>
	static T InterpExpoIn(const T& A, const T& B, float Alpha)
	{
		return Lerp(A, B, EaseIn(ECurve::Exponential, Alpha));
	}
	template <typename T>
	static T InterpExpoOut(const T& A, const T& B, float Alpha)
	{
		return Lerp(A, B, EaseOut(ECurve::Exponential, Alpha));
	}
	template <typename T>
	static T InterpExpoInOut(const T& A, const T& B, float Alpha)
	{
		return Lerp(A, B, EaseInOut(ECurve::Exponential, Alpha));
	}
	template <typename T>
	static T InterpCircularIn(const T& A, const T& B, float Alpha)
	{
		return Lerp(A, B, EaseIn(ECurve::Circular, Alpha));
	}
	template <typename T>
	static T InterpCircularOut(const T& A, const T& B, float Alpha)
	{
		return Lerp(A, B, EaseOut(ECurve::Circular, Alpha));
	}
	template <typename T>
	static T InterpCircularInOut(const T& A, const T& B, float Alpha)
	{
		return Lerp(A, B, EaseInOut(ECurve::Circular, Alpha));
	}

	// Ranges. As a vector, a range runs from X to Y.

	/** Where Value lies, with 0 at From and 1 at To. An empty range is a step from 0 to 1. */
	template <typename T, typename U, typename V>
	static constexpr TRealOf<T, U, V> GetRangePct(T From, U To, V Value)
	{
		const TRealOf<T, U, V> Start = From;
		return IsNearlyZero(To - Start) ? (Value >= To ? 1 : 0) : (Value - Start) / (To - Start);
	}
	template <typename T = double, typename U>
	static TRealOf<T, U> GetRangePct(const UE::Math::TVector2<T>& Range, U Value)
	{
		return GetRangePct(Range.X, Range.Y, Value);
	}
	template <typename T = double, typename U>
	static TRealOf<T, U> GetRangeValue(const UE::Math::TVector2<T>& Range, U Pct)
	{
		return Lerp<TRealOf<T, U>>(Range.X, Range.Y, Pct);
	}
	template <typename T = double, typename U>
	static TRealOf<T, U> GetMappedRangeValueUnclamped(
		const UE::Math::TVector2<T>& From, const UE::Math::TVector2<T>& To, U Value)
	{
		return GetRangeValue(To, GetRangePct(From, Value));
	}
	template <typename T = double, typename U>
	static TRealOf<T, U> GetMappedRangeValueClamped(
		const UE::Math::TVector2<T>& From, const UE::Math::TVector2<T>& To, U Value)
	{
		return GetRangeValue(To, Clamp(GetRangePct(From, Value), 0, 1));
	}

	// One frame's step towards a target, which is never passed. InterpTo covers DeltaTime * Speed of the remaining
	// distance, and arrives at once if Speed is 0. InterpConstantTo moves Speed units a second: degrees for a rotator,
	// radians for a quaternion.

	template <typename T, typename U, typename V, typename W>
	static TRealOf<T, U, V, W> FInterpTo(T Current, U Target, V DeltaTime, W Speed)
	{
		const bool bArrived = Square<double>(Target - Current) < UE_SMALL_NUMBER;
		return Approach<TRealOf<T, U, V, W>>(Current, Target, bArrived ? 1 : StepFraction(DeltaTime, Speed));
	}
	template <typename T, typename U, typename V, typename W>
	static TRealOf<T, U, V, W> FInterpConstantTo(T Current, U Target, V DeltaTime, W Speed)
	{
		const auto Step = Max<TRealOf<T, U, V, W>>(DeltaTime * Speed, 0);
		return Clamp<TRealOf<T, U, V, W>>(Target, Current - Step, Current + Step);
	}
	static FVector VInterpTo(const FVector& Current, const FVector& Target, float DeltaTime, float Speed);
	static FVector VInterpConstantTo(const FVector& Current, const FVector& Target, float DeltaTime, float Speed);
	static FVector VInterpNormalRotationTo(
		const FVector& Current, const FVector& Target, float DeltaTime, float DegreesPerSecond);
	static FVector2D Vector2DInterpTo(const FVector2D& Current, const FVector2D& Target, float DeltaTime, float Speed);
	static FVector2D Vector2DInterpConstantTo(
		const FVector2D& Current, const FVector2D& Target, float DeltaTime, float Speed);
	static FRotator RInterpTo(const FRotator& Current, const FRotator& Target, float DeltaTime, float Speed);
	static FRotator RInterpConstantTo(const FRotator& Current, const FRotator& Target, float DeltaTime, float Speed);
	static FQuat QInterpTo(const FQuat& Current, const FQuat& Target, float DeltaTime, float Speed);
	static FQuat4f QInterpTo(const FQuat4f& Current, const FQuat4f& Target, float DeltaTime, float Speed);
	static FQuat QInterpConstantTo(const FQuat& Current, const FQuat& Target, float DeltaTime, float Speed);
	static FQuat4f QInterpConstantTo(const FQuat4f& Current, const FQuat4f& Target, float DeltaTime, float Speed);
	static FLinearColor CInterpTo(
		const FLinearColor& Current, const FLinearColor& Target, float DeltaTime, float Speed);

	// Random numbers from the shared generator. FRandomStream gives a sequence of its own.

	/** From 0 to Count - 1, or 0 if Count is not positive. */
	static int32 RandHelper(int32 Count) { return Count > 0 ? RandRange(0, Count - 1) : 0; }
	/** Integers include both ends. If either end is a float or double, so is the result. */
	template <typename T, typename U>
	static auto RandRange(T Lowest, U Highest) -> decltype(Lowest + Highest)
	{
		if constexpr (std::is_integral_v<decltype(Lowest + Highest)>)
		{
			return static_cast<decltype(Lowest + Highest)>(RandInteger(Lowest, Highest));
		}
		else
		{
			return FRandRange(Lowest, Highest);
		}
	}
	template <typename T, typename U>
	static TRealOf<T, U> FRandRange(T Lowest, U Highest)
	{
		return Lerp<TRealOf<T, U>>(Lowest, Highest, FRand());
	}
	static bool RandBool() { return RandHelper(2) == 1; }
	/** A unit vector, with every direction as likely. */
	static FVector VRand();
	static FVector VRandCone(const FVector& Direction, float HalfAngleRadians);
	static FVector VRandCone(
		const FVector& Direction, float HorizontalHalfAngleRadians, float VerticalHalfAngleRadians);
	static FVector2D RandPointInCircle(float Radius);
	static FVector RandPointInBox(const FBox& Box);

	/** Smooth noise from -1 to 1, which is 0 at whole coordinates and the same in every run. */
	static float PerlinNoise1D(float Value);
	static float PerlinNoise2D(const FVector2D& Location);
	static float PerlinNoise3D(const FVector& Location);

	// More numbers, angles and curves.

	static constexpr int32 GreatestCommonDivisor(int32 A, int32 B) { return B ? GreatestCommonDivisor(B, A % B) : A; }
	static constexpr int32 LeastCommonMultiplier(int32 A, int32 B)
	{
		return A ? A / GreatestCommonDivisor(A, B) * B : 0;
	}
	static constexpr int32 Max3Index(auto A, auto B, auto C) { return A > B ? (A > C ? 0 : 2) : (B > C ? 1 : 2); }
	static constexpr int32 Min3Index(auto A, auto B, auto C) { return A < B ? (A < C ? 0 : 2) : (B < C ? 1 : 2); }
	static auto FastAsin(auto Value) { return Asin(Value); }
	static auto InvExpApprox(auto Value) { return Exp(-Value); }

	/** Whether at most that many representable numbers lie from one to the other. */
	static bool IsNearlyEqualByULP(float A, float B, int32 MaxUlps = 4);
	static bool IsNearlyEqualByULP(double A, double B, int32 MaxUlps = 4);

	/** Turns the short way by at most MaxStep. All are in degrees, and the result is in [0, 360). */
	static float FixedTurn(float Current, float Desired, float MaxStep);

	/** Adds whole turns to the second angle until it is within 180 degrees of the first. */
	template <typename T>
	static void WindRelativeAnglesDegrees(T Reference, T& Angle)
	{
		Angle = Reference + FindDeltaAngleDegrees(Reference, Angle);
	}
	template <typename T>
	static void CartesianToPolar(T X, T Y, T& OutRadius, T& OutRadians)
	{
		OutRadius = Sqrt(X * X + Y * Y);
		OutRadians = Atan2(Y, X);
	}
	template <typename T>
	static void PolarToCartesian(T Radius, T Radians, T& OutX, T& OutY)
	{
		OutX = Radius * Cos(Radians);
		OutY = Radius * Sin(Radians);
	}

	/** Swings between 0 and 1. A Phase of 1 is a whole pulse. */
	static float MakePulsatingValue(double Seconds, float PulsesPerSecond, float Phase = 0)
	{
		return static_cast<float>(0.5 + 0.5 * Cos((Phase + Seconds * PulsesPerSecond) * UE_DOUBLE_TWO_PI));
	}
	static constexpr float WeightedMovingAverage(float Current, float Previous, float Weight)
	{
		return Lerp(Previous, Current, Clamp(Weight, 0.0f, 1.0f));
	}
	static constexpr float DynamicWeightedMovingAverage(
		float Current, float Previous, float MaxDistance, float MinWeight, float MaxWeight)
	{
		const float Share = MaxDistance > 0 ? Min(Abs(Current - Previous) / MaxDistance, 1.0f) : 1;
		return WeightedMovingAverage(Current, Previous, Lerp(MinWeight, MaxWeight, Share));
	}

	/** As Lerp, but only ever one of Steps values. */
	template <typename T>
	static T InterpStep(const T& A, const T& B, float Alpha, int32 Steps)
	{
		return Steps <= 1 || Alpha <= 0 ? A : Alpha >= 1 ? B : Lerp(A, B, FloorToFloat(Alpha * Steps) / (Steps - 1));
	}
	template <typename T, typename U>
	static constexpr T CubicInterpDerivative(const T& P0, const T& T0, const T& P1, const T& T1, const U& Alpha)
	{
		return (P1 - P0) * (6 * Alpha * (1 - Alpha)) + T0 * ((3 * Alpha - 4) * Alpha + 1)
			+ T1 * ((3 * Alpha - 2) * Alpha);
	}
	template <typename T, typename U>
	static constexpr T CubicInterpSecondDerivative(const T& P0, const T& T0, const T& P1, const T& T1, const U& Alpha)
	{
		return (P1 - P0) * (6 - 12 * Alpha) + T0 * (6 * Alpha - 4) + T1 * (6 * Alpha - 2);
	}

	/** The Catmull-Rom spline through four points at four distinct times. */
	template <typename T>
	static T CubicCRSplineInterp(
		const T& P0, const T& P1, const T& P2, const T& P3, float T0, float T1, float T2, float T3, float Time)
	{
		const auto Blend = [Time](const T& A, const T& B, float From, float To)
		{ return Lerp(A, B, (Time - From) / (To - From)); };
		const T Middle = Blend(P1, P2, T1, T2);
		return Blend(
			Blend(Blend(P0, P1, T0, T1), Middle, T0, T2), Blend(Middle, Blend(P2, P3, T2, T3), T1, T3), T1, T2);
	}

	// Smoothing and springs. Each step is exact, so the frame rate does not change the path.

	template <typename T>
	static void ExponentialSmoothingApprox(T& Value, const T& Target, float DeltaTime, float SmoothingTime)
	{
		Value = SmoothingTime > 0 ? T(Target + (Value - Target) * Exp(-DeltaTime / SmoothingTime)) : Target;
	}

	/** A DampingRatio of 1 gets there soonest without overshooting. The frequency is in cycles a second. */
	template <typename T>
	static void SpringDamper(
		T& Value, T& Rate, const T& Target, const T& TargetRate, float DeltaTime, float Frequency, float DampingRatio)
	{
		const FSpringStep Step = SolveSpring(DeltaTime, Frequency, DampingRatio);
		const T Rest = Target + TargetRate * Step.Lead;
		const T Offset = Value - Rest;
		Value = Rest + Offset * Step.ValueByOffset + Rate * Step.ValueByRate;
		Rate = Offset * Step.RateByOffset + Rate * Step.RateByRate;
	}

	/** SmoothingTime is how far a critically damped value lags behind a target that moves steadily. */
	template <typename T>
	static void SpringDamperSmoothing(T& Value, T& Rate, const T& Target, const T& TargetRate, float DeltaTime,
		float SmoothingTime, float DampingRatio)
	{
		if (SmoothingTime > UE_SMALL_NUMBER)
		{
			SpringDamper(Value, Rate, Target, TargetRate, DeltaTime, UE_INV_PI / SmoothingTime, DampingRatio);
		}
		else if (DeltaTime > 0)
		{
			Rate = (Target - Value) * (1 / DeltaTime);
			Value = Target;
		}
	}
	template <typename T>
	static void CriticallyDampedSmoothing(
		T& Value, T& Rate, const T& Target, const T& TargetRate, float DeltaTime, float SmoothingTime)
	{
		SpringDamperSmoothing(Value, Rate, Target, TargetRate, DeltaTime, SmoothingTime, 1);
	}

	// Geometry.

	static FVector GetReflectionVector(const FVector& Direction, const FVector& SurfaceNormal);
	static FVector ClosestPointOnSegment(const FVector& Point, const FVector& Start, const FVector& End);
	static FVector ClosestPointOnInfiniteLine(const FVector& Start, const FVector& End, const FVector& Point);
	static float PointDistToSegment(const FVector& Point, const FVector& Start, const FVector& End);
	static float PointDistToLine(const FVector& Point, const FVector& Direction, const FVector& Origin);
	/** The line through the two points must not be parallel to the plane. */
	static FVector LinePlaneIntersection(const FVector& Point1, const FVector& Point2, const FPlane& Plane);
	static FVector LinePlaneIntersection(
		const FVector& Point1, const FVector& Point2, const FVector& PlaneOrigin, const FVector& PlaneNormal);
	static FVector RayPlaneIntersection(const FVector& Origin, const FVector& Direction, const FPlane& Plane);

	/** The closest point of the segment, despite the name. */
	static FVector ClosestPointOnLine(const FVector& Start, const FVector& End, const FVector& Point);
	static FVector2D ClosestPointOnSegment2D(const FVector2D& Point, const FVector2D& Start, const FVector2D& End);
	static FVector ClosestPointOnTriangleToPoint(
		const FVector& Point, const FVector& A, const FVector& B, const FVector& C);
	static float PointDistToSegmentSquared(const FVector& Point, const FVector& Start, const FVector& End);
	static float PointDistToLine(
		const FVector& Point, const FVector& Direction, const FVector& Origin, FVector& OutClosest);

	/** The closest points of two segments. Either may have no length. */
	static void SegmentDistToSegment(FVector A1, FVector B1, FVector A2, FVector B2, FVector& OutP1, FVector& OutP2);
	static void SegmentDistToSegmentSafe(
		FVector A1, FVector B1, FVector A2, FVector B2, FVector& OutP1, FVector& OutP2);

	/** The weights of A, B and C that give the point. The first works in the triangle's plane, the second ignores Z. */
	static FVector ComputeBaryCentric2D(const FVector& Point, const FVector& A, const FVector& B, const FVector& C);
	static FVector GetBaryCentric2D(const FVector& Point, const FVector& A, const FVector& B, const FVector& C);

	// Touching counts as intersecting. A function that returns false leaves its outputs alone.
	static float GetTForSegmentPlaneIntersect(const FVector& Start, const FVector& End, const FPlane& Plane);
	static bool SegmentPlaneIntersection(
		const FVector& Start, const FVector& End, const FPlane& Plane, FVector& OutPoint);
	static bool SegmentIntersection2D(
		const FVector& StartA, const FVector& EndA, const FVector& StartB, const FVector& EndB, FVector& OutPoint);
	static bool SegmentTriangleIntersection(const FVector& Start, const FVector& End, const FVector& A,
		const FVector& B, const FVector& C, FVector& OutPoint, FVector& OutNormal);
	static bool LineBoxIntersection(
		const FBox& Box, const FVector& Start, const FVector& End, const FVector& StartToEnd);
	static bool LineSphereIntersection(
		const FVector& Start, const FVector& Direction, double Length, const FVector& Center, double Radius);
	static bool PointBoxIntersection(const FVector& Point, const FBox& Box);
	static bool SphereAABBIntersection(const FVector& Center, double RadiusSquared, const FBox& Box);
	static bool SphereAABBIntersection(const FSphere& Sphere, const FBox& Box);
	static bool PlaneAABBIntersection(const FPlane& Plane, const FBox& Box);
	static bool IntersectPlanes2(FVector& OutPoint, FVector& OutDirection, const FPlane& A, const FPlane& B);
	static bool IntersectPlanes3(FVector& OutPoint, const FPlane& A, const FPlane& B, const FPlane& C);

private:
	/** How a spring's offset and rate after a step follow from those before it. */
	struct FSpringStep
	{
		float Lead; // The seconds by which a target's rate shifts the point of rest.
		float ValueByOffset;
		float ValueByRate;
		float RateByOffset;
		float RateByRate;
	};
	static FSpringStep SolveSpring(double DeltaTime, double Frequency, double DampingRatio);

	enum class ECurve : uint8
	{
		Power,
		Sine,
		Exponential,
		Circular
	};

	static float EaseIn(ECurve Curve, float Alpha, float Exponent = 1);
	static float EaseOut(ECurve Curve, float Alpha, float Exponent = 1);
	static float EaseInOut(ECurve Curve, float Alpha, float Exponent = 1);
	static double WrapReal(double Value, double Lowest, double Highest);
	static double ClampToArc(double Angle, double From, double To);
	static int64 RandInteger(int64 Lowest, int64 Highest);

	template <typename ArrayType>
	static auto Extreme(const ArrayType& Values, int32* OutIndex, bool bGreatest)
	{
		int32 Best = Values.Num() > 0 ? 0 : INDEX_NONE;
		for (int32 Index = 1; Index < Values.Num(); ++Index)
		{
			Best = (bGreatest ? Values[Best] < Values[Index] : Values[Index] < Values[Best]) ? Index : Best;
		}
		if (OutIndex)
		{
			*OutIndex = Best;
		}
		return Best == INDEX_NONE ? std::decay_t<decltype(Values[0])>() : Values[Best];
	}

	static double StepFraction(double DeltaTime, double Speed) { return Speed <= 0 ? 1 : DeltaTime * Speed; }
	template <typename T>
	static T Approach(const T& Current, const T& Target, double Fraction)
	{
		return Fraction >= 1 ? Target : (Fraction > 0 ? Lerp(Current, Target, Fraction) : Current);
	}
};
