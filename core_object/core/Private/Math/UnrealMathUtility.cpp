#include "Math/UnrealMathUtility.h"

#include "Math/Color.h"
#include "Math/Plane.h"
#include "Math/Quat.h"
#include "Math/Vector2D.h"

double FMath::WrapReal(double Value, double Lowest, double Highest)
{
	if (IsWithinInclusive(Value, Lowest, Highest))
	{
		return Value;
	}
	const double Size = Highest - Lowest;
	const double Remainder = Fmod(Value - Lowest, Size);
	const bool bFromTop = Remainder < 0 || (Remainder == 0 && Value > Highest);
	return Lowest + Remainder + (bFromTop ? Size : 0);
}

double FMath::ClampToArc(double Angle, double From, double To)
{
	const double Length = FRotator::ClampAxis(To - From);
	const double Along = FRotator::ClampAxis(Angle - From);
	const double NearestEnd = Along - Length <= 360 - Along ? To : From;
	return FRotator::NormalizeAxis(Along <= Length ? Angle : NearestEnd);
}

float FMath::EaseIn(ECurve Curve, float Alpha, float Exponent)
{
	switch (Curve)
	{
	case ECurve::Sine: return 1 - Sin((1 - Alpha) * UE_HALF_PI);
	case ECurve::Exponential: return Alpha == 0 ? 0 : Exp2(10 * (Alpha - 1));
	case ECurve::Circular: return 1 - Sqrt(Max(1 - Alpha * Alpha, 0));
	case ECurve::Power: break;
	}
	return Pow(Alpha, Exponent);
}

float FMath::EaseOut(ECurve Curve, float Alpha, float Exponent)
{
	return 1 - EaseIn(Curve, 1 - Alpha, Exponent);
}

float FMath::EaseInOut(ECurve Curve, float Alpha, float Exponent)
{
	return (Alpha < 0.5f ? EaseIn(Curve, 2 * Alpha, Exponent) : 1 + EaseOut(Curve, 2 * Alpha - 1, Exponent)) / 2;
}

/** How much of Distance one frame covers at a constant speed. */
static double ConstantStepFraction(double Distance, double DeltaTime, double Speed)
{
	return Distance > 0 ? DeltaTime * Speed / Distance : 1;
}

FVector FMath::VInterpTo(const FVector& Current, const FVector& Target, float DeltaTime, float Speed)
{
	const bool bArrived = FVector::DistSquared(Current, Target) < UE_KINDA_SMALL_NUMBER;
	return Approach(Current, Target, bArrived ? 1 : StepFraction(DeltaTime, Speed));
}

FVector FMath::VInterpConstantTo(const FVector& Current, const FVector& Target, float DeltaTime, float Speed)
{
	return Approach(Current, Target, ConstantStepFraction(FVector::Dist(Current, Target), DeltaTime, Speed));
}

FVector FMath::VInterpNormalRotationTo(
	const FVector& Current, const FVector& Target, float DeltaTime, float DegreesPerSecond)
{
	const FQuat Turn = FQuat::FindBetween(Current, Target);
	const double Fraction = ConstantStepFraction(RadiansToDegrees(Turn.GetAngle()), DeltaTime, DegreesPerSecond);
	return Fraction >= 1 ? Target : Approach(FQuat::Identity, Turn, Fraction) * Current;
}

FVector2D FMath::Vector2DInterpTo(const FVector2D& Current, const FVector2D& Target, float DeltaTime, float Speed)
{
	return FVector2D(VInterpTo({Current, 0}, {Target, 0}, DeltaTime, Speed));
}

FVector2D FMath::Vector2DInterpConstantTo(
	const FVector2D& Current, const FVector2D& Target, float DeltaTime, float Speed)
{
	return FVector2D(VInterpConstantTo({Current, 0}, {Target, 0}, DeltaTime, Speed));
}

FRotator FMath::RInterpTo(const FRotator& Current, const FRotator& Target, float DeltaTime, float Speed)
{
	if (DeltaTime == 0)
	{
		return Current;
	}
	const double Fraction = Current.Equals(Target) ? 1 : StepFraction(DeltaTime, Speed);
	return Approach(Current, Target, Fraction).GetNormalized();
}

FRotator FMath::RInterpConstantTo(const FRotator& Current, const FRotator& Target, float DeltaTime, float Speed)
{
	if (DeltaTime == 0)
	{
		return Current;
	}
	if (Speed <= 0)
	{
		return Target;
	}
	const FVector Step = (Target - Current).GetNormalized().Euler().BoundToCube(Max(DeltaTime * Speed, 0));
	return (Current + FRotator::MakeFromEuler(Step)).GetNormalized();
}

FQuat FMath::QInterpTo(const FQuat& Current, const FQuat& Target, float DeltaTime, float Speed)
{
	return Approach(Current, Target, Current.Equals(Target) ? 1 : StepFraction(DeltaTime, Speed));
}

FQuat4f FMath::QInterpTo(const FQuat4f& Current, const FQuat4f& Target, float DeltaTime, float Speed)
{
	return FQuat4f(QInterpTo(FQuat(Current), FQuat(Target), DeltaTime, Speed));
}

FQuat FMath::QInterpConstantTo(const FQuat& Current, const FQuat& Target, float DeltaTime, float Speed)
{
	return Approach(
		Current, Target, Speed <= 0 ? 1 : ConstantStepFraction(Current.AngularDistance(Target), DeltaTime, Speed));
}

FQuat4f FMath::QInterpConstantTo(const FQuat4f& Current, const FQuat4f& Target, float DeltaTime, float Speed)
{
	return FQuat4f(QInterpConstantTo(FQuat(Current), FQuat(Target), DeltaTime, Speed));
}

FLinearColor FMath::CInterpTo(const FLinearColor& Current, const FLinearColor& Target, float DeltaTime, float Speed)
{
	return Approach(Current, Target, Current.Equals(Target) ? 1 : StepFraction(DeltaTime, Speed));
}

FVector FMath::GetReflectionVector(const FVector& Direction, const FVector& SurfaceNormal)
{
	return Direction.MirrorByVector(SurfaceNormal.GetSafeNormal());
}

/** Where the nearest point to Point lies on a line, with 0 at Start and 1 at End. */
static double NearestFractionOfLine(const FVector& Point, const FVector& Start, const FVector& End)
{
	const double LengthSquared = FVector::DistSquared(Start, End);
	return LengthSquared > 0 ? ((Point - Start) | (End - Start)) / LengthSquared : 0;
}

FVector FMath::ClosestPointOnSegment(const FVector& Point, const FVector& Start, const FVector& End)
{
	return Approach(Start, End, NearestFractionOfLine(Point, Start, End));
}

FVector FMath::ClosestPointOnInfiniteLine(const FVector& Start, const FVector& End, const FVector& Point)
{
	return Lerp(Start, End, NearestFractionOfLine(Point, Start, End));
}

float FMath::PointDistToSegment(const FVector& Point, const FVector& Start, const FVector& End)
{
	return static_cast<float>(FVector::Dist(Point, ClosestPointOnSegment(Point, Start, End)));
}

float FMath::PointDistToLine(const FVector& Point, const FVector& Direction, const FVector& Origin)
{
	return static_cast<float>(FVector::VectorPlaneProject(Point - Origin, Direction.GetSafeNormal()).Size());
}

FVector FMath::LinePlaneIntersection(const FVector& Point1, const FVector& Point2, const FPlane& Plane)
{
	return Lerp(Point1, Point2, Plane.PlaneDot(Point1) / ((Point1 - Point2) | Plane.GetNormal()));
}

FVector FMath::LinePlaneIntersection(
	const FVector& Point1, const FVector& Point2, const FVector& PlaneOrigin, const FVector& PlaneNormal)
{
	return LinePlaneIntersection(Point1, Point2, FPlane(PlaneOrigin, PlaneNormal));
}
