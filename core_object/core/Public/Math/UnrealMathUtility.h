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
	static FVector2D RandPointInCircle(float Radius);
	static FVector RandPointInBox(const FBox& Box);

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

private:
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
