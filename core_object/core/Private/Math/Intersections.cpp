#include "Math/Box.h"
#include "Math/Plane.h"
#include "Math/Sphere.h"
#include "Math/Vector2D.h"

static bool IsUnitFraction(double Value)
{
	return FMath::IsWithinInclusive(Value, -UE_DOUBLE_SMALL_NUMBER, 1 + UE_DOUBLE_SMALL_NUMBER);
}

/** False also for the NaN that a triangle with no area gives. */
static bool AreWeightsInside(const FVector& Weights)
{
	return IsUnitFraction(Weights.X) && IsUnitFraction(Weights.Y) && IsUnitFraction(Weights.Z);
}

static double FractionToPlane(const FVector& Start, const FVector& Step, const FPlane& Plane)
{
	return -Plane.PlaneDot(Start) / (Step | Plane.GetNormal());
}

FVector FMath::RayPlaneIntersection(const FVector& Origin, const FVector& Direction, const FPlane& Plane)
{
	return Origin + Direction * FractionToPlane(Origin, Direction, Plane);
}

FVector FMath::ClosestPointOnLine(const FVector& Start, const FVector& End, const FVector& Point)
{
	return ClosestPointOnSegment(Point, Start, End);
}

FVector2D FMath::ClosestPointOnSegment2D(const FVector2D& Point, const FVector2D& Start, const FVector2D& End)
{
	return FVector2D(ClosestPointOnSegment({Point, 0}, {Start, 0}, {End, 0}));
}

FVector FMath::ClosestPointOnTriangleToPoint(const FVector& Point, const FVector& A, const FVector& B, const FVector& C)
{
	if (const FVector Weights = ComputeBaryCentric2D(Point, A, B, C); AreWeightsInside(Weights))
	{
		return A * Weights.X + B * Weights.Y + C * Weights.Z;
	}
	FVector Best = ClosestPointOnSegment(Point, A, B);
	for (const FVector& Other : {ClosestPointOnSegment(Point, B, C), ClosestPointOnSegment(Point, C, A)})
	{
		Best = FVector::DistSquared(Point, Other) < FVector::DistSquared(Point, Best) ? Other : Best;
	}
	return Best;
}

float FMath::PointDistToSegmentSquared(const FVector& Point, const FVector& Start, const FVector& End)
{
	return static_cast<float>(FVector::DistSquared(Point, ClosestPointOnSegment(Point, Start, End)));
}

float FMath::PointDistToLine(const FVector& Point, const FVector& Direction, const FVector& Origin, FVector& OutClosest)
{
	OutClosest = ClosestPointOnInfiniteLine(Origin, Origin + Direction, Point);
	return static_cast<float>(FVector::Dist(Point, OutClosest));
}

void FMath::SegmentDistToSegment(FVector A1, FVector B1, FVector A2, FVector B2, FVector& OutP1, FVector& OutP2)
{
	// Start from where the infinite lines are closest. Each projection then mends what the clamp before it broke.
	const FVector Across = (B1 - A1) ^ (B2 - A2);
	const double Along = Across.IsZero() ? 0 : (((A2 - A1) ^ (B2 - A2)) | Across) / Across.SizeSquared();
	OutP2 = ClosestPointOnSegment(Lerp(A1, B1, Clamp(Along, 0, 1)), A2, B2);
	OutP1 = ClosestPointOnSegment(OutP2, A1, B1);
}

void FMath::SegmentDistToSegmentSafe(FVector A1, FVector B1, FVector A2, FVector B2, FVector& OutP1, FVector& OutP2)
{
	SegmentDistToSegment(A1, B1, A2, B2, OutP1, OutP2);
}

FVector FMath::ComputeBaryCentric2D(const FVector& Point, const FVector& A, const FVector& B, const FVector& C)
{
	const FVector Normal = (B - A) ^ (C - A);
	const double OfA = (((B - Point) ^ (C - Point)) | Normal) / Normal.SizeSquared();
	const double OfB = (((C - Point) ^ (A - Point)) | Normal) / Normal.SizeSquared();
	return {OfA, OfB, 1 - OfA - OfB};
}

FVector FMath::GetBaryCentric2D(const FVector& Point, const FVector& A, const FVector& B, const FVector& C)
{
	return ComputeBaryCentric2D(Point, {A.X, A.Y, 0}, {B.X, B.Y, 0}, {C.X, C.Y, 0});
}

float FMath::GetTForSegmentPlaneIntersect(const FVector& Start, const FVector& End, const FPlane& Plane)
{
	return static_cast<float>(FractionToPlane(Start, End - Start, Plane));
}

bool FMath::SegmentPlaneIntersection(const FVector& Start, const FVector& End, const FPlane& Plane, FVector& OutPoint)
{
	const double Fraction = FractionToPlane(Start, End - Start, Plane);
	OutPoint = IsUnitFraction(Fraction) ? Lerp(Start, End, Fraction) : OutPoint;
	return IsUnitFraction(Fraction);
}

bool FMath::SegmentIntersection2D(
	const FVector& StartA, const FVector& EndA, const FVector& StartB, const FVector& EndB, FVector& OutPoint)
{
	const double Across = ((EndA - StartA) ^ (EndB - StartB)).Z;
	const double AlongA = ((StartB - StartA) ^ (EndB - StartB)).Z / Across;
	const bool bMeet = IsUnitFraction(AlongA) && IsUnitFraction(((StartB - StartA) ^ (EndA - StartA)).Z / Across);
	OutPoint = bMeet ? Lerp(StartA, EndA, AlongA) : OutPoint;
	return bMeet;
}

bool FMath::SegmentTriangleIntersection(const FVector& Start, const FVector& End, const FVector& A, const FVector& B,
	const FVector& C, FVector& OutPoint, FVector& OutNormal)
{
	const FPlane Plane(A, ((B - A) ^ (C - A)).GetSafeNormal(0));
	FVector Point;
	if (!SegmentPlaneIntersection(Start, End, Plane, Point) || !AreWeightsInside(ComputeBaryCentric2D(Point, A, B, C)))
	{
		return false;
	}
	OutPoint = Point;
	OutNormal = Plane.GetNormal();
	return true;
}

bool FMath::LineBoxIntersection(
	const FBox& Box, const FVector& Start, const FVector& /*End*/, const FVector& StartToEnd)
{
	double Enter = 0;
	double Leave = 1;
	for (int32 Axis = 0; Axis < 3; ++Axis)
	{
		if (StartToEnd[Axis] != 0)
		{
			const double AtMin = (Box.Min[Axis] - Start[Axis]) / StartToEnd[Axis];
			const double AtMax = (Box.Max[Axis] - Start[Axis]) / StartToEnd[Axis];
			Enter = Max(Enter, Min(AtMin, AtMax));
			Leave = Min(Leave, Max(AtMin, AtMax));
		}
		else if (!IsWithinInclusive(Start[Axis], Box.Min[Axis], Box.Max[Axis]))
		{
			return false;
		}
	}
	return Enter <= Leave;
}

bool FMath::LineSphereIntersection(
	const FVector& Start, const FVector& Direction, double Length, const FVector& Center, double Radius)
{
	return FVector::Dist(Center, ClosestPointOnSegment(Center, Start, Start + Direction * Length)) <= Radius;
}

bool FMath::PointBoxIntersection(const FVector& Point, const FBox& Box)
{
	return Box.IsInsideOrOn(Point);
}

bool FMath::SphereAABBIntersection(const FVector& Center, double RadiusSquared, const FBox& Box)
{
	return Box.ComputeSquaredDistanceToPoint(Center) <= RadiusSquared;
}

bool FMath::SphereAABBIntersection(const FSphere& Sphere, const FBox& Box)
{
	return SphereAABBIntersection(Sphere.Center, Square(Sphere.W), Box);
}

bool FMath::PlaneAABBIntersection(const FPlane& Plane, const FBox& Box)
{
	return Abs(Plane.PlaneDot(Box.GetCenter())) <= (Box.GetExtent() | Plane.GetNormal().GetAbs());
}

bool FMath::IntersectPlanes2(FVector& OutPoint, FVector& OutDirection, const FPlane& A, const FPlane& B)
{
	const FVector Direction = (A.GetNormal() ^ B.GetNormal()).GetSafeNormal();
	const bool bMeet = IntersectPlanes3(OutPoint, A, B, FPlane(Direction, 0));
	OutDirection = bMeet ? Direction : OutDirection;
	return bMeet;
}

bool FMath::IntersectPlanes3(FVector& OutPoint, const FPlane& A, const FPlane& B, const FPlane& C)
{
	const double Volume = FVector::Triple(A.GetNormal(), B.GetNormal(), C.GetNormal());
	if (IsNearlyZero(Volume))
	{
		return false;
	}
	OutPoint = ((B.GetNormal() ^ C.GetNormal()) * A.W + (C.GetNormal() ^ A.GetNormal()) * B.W
				   + (A.GetNormal() ^ B.GetNormal()) * C.W)
		/ Volume;
	return true;
}
