#pragma once

#include "Kismet/Math/KismetScalarMath.h"

namespace ZConstruct::Detail
{
/** The part of UKismetMathLibrary for vectors, planes and boxes. */
struct ENGINE_API FKismetVectorMath : FKismetScalarMath
{
	static FVector MakeVector(double X, double Y, double Z) { return {X, Y, Z}; }
	static void BreakVector(FVector A, double& X, double& Y, double& Z)
	{
		X = A.X;
		Y = A.Y;
		Z = A.Z;
	}
	static FVector Vector_Zero() { return FVector::ZeroVector; }
	static FVector Vector_One() { return FVector::OneVector; }
	static FVector Vector_Forward() { return FVector::ForwardVector; }
	static FVector Vector_Backward() { return FVector::BackwardVector; }
	static FVector Vector_Up() { return FVector::UpVector; }
	static FVector Vector_Down() { return FVector::DownVector; }
	static FVector Vector_Right() { return FVector::RightVector; }
	static FVector Vector_Left() { return FVector::LeftVector; }

	static FVector Add_VectorVector(FVector A, FVector B) { return A + B; }
	static FVector Subtract_VectorVector(FVector A, FVector B) { return A - B; }
	static FVector Multiply_VectorVector(FVector A, FVector B) { return A * B; }
	static FVector Add_VectorFloat(FVector A, double B) { return A + B; }
	static FVector Subtract_VectorFloat(FVector A, double B) { return A - B; }
	static FVector Multiply_VectorFloat(FVector A, double B) { return A * B; }
	static FVector Multiply_VectorInt(FVector A, int32 B) { return A * B; }
	static FVector Divide_VectorFloat(FVector A, double B = 1)
	{
		return CanDivide(B, "Divide_VectorFloat") ? A / B : FVector();
	}
	static FVector Divide_VectorVector(FVector A, FVector B = FVector::OneVector)
	{
		return CanDivide(B.GetAbsMin(), "Divide_VectorVector") ? A / B : FVector();
	}
	static FVector NegateVector(FVector A) { return -A; }
	static bool EqualExactly_VectorVector(FVector A, FVector B) { return A == B; }
	static bool EqualEqual_VectorVector(FVector A, FVector B, float Tolerance = 1e-4f)
	{
		return A.Equals(B, Tolerance);
	}
	static bool NotEqual_VectorVector(FVector A, FVector B, float Tolerance = 1e-4f) { return !A.Equals(B, Tolerance); }
	static double Dot_VectorVector(FVector A, FVector B) { return A | B; }
	static FVector Cross_VectorVector(FVector A, FVector B) { return A ^ B; }

	static double VSize(FVector A) { return A.Size(); }
	static double VSizeSquared(FVector A) { return A.SizeSquared(); }
	static double VSizeXY(FVector A) { return A.Size2D(); }
	static double VSizeXYSquared(FVector A) { return A.SizeSquared2D(); }
	static double Vector_Distance(FVector A, FVector B) { return FVector::Dist(A, B); }
	static double Vector_DistanceSquared(FVector A, FVector B) { return FVector::DistSquared(A, B); }
	static double Vector_Distance2D(FVector A, FVector B) { return FVector::Dist2D(A, B); }
	static double Vector_Distance2DSquared(FVector A, FVector B) { return FVector::DistSquared2D(A, B); }
	static bool Vector_IsZero(FVector A) { return A.IsZero(); }
	static bool Vector_IsNearlyZero(FVector A, float Tolerance = 1e-4f) { return A.IsNearlyZero(Tolerance); }
	static bool Vector_IsNormal(FVector A) { return A.IsNormalized(); }
	static bool Vector_IsNAN(FVector A) { return A.ContainsNaN(); }
	static FVector Normal(FVector A, float Tolerance = 1e-4f) { return A.GetSafeNormal(Tolerance); }
	static FVector Vector_Normal2D(FVector A, float Tolerance = 1e-4f) { return A.GetSafeNormal2D(Tolerance); }
	static void Vector_Normalize(FVector& A, float Tolerance = 1e-8f) { A = A.GetSafeNormal(Tolerance); }
	static FVector GetDirectionUnitVector(FVector From, FVector To) { return (To - From).GetSafeNormal(); }
	static FVector ClampVectorSize(FVector A, double Min, double Max) { return A.GetClampedToSize(Min, Max); }
	static FVector Vector_ClampSize2D(FVector A, double Min, double Max) { return A.GetClampedToSize2D(Min, Max); }
	static FVector Vector_ClampSizeMax(FVector A, double Max) { return A.GetClampedToMaxSize(Max); }
	static FVector Vector_BoundedToBox(FVector A, FVector Min, FVector Max) { return A.BoundToBox(Min, Max); }
	static FVector Vector_SnappedToGrid(FVector A, double GridSize) { return A.GridSnap(GridSize); }
	static FVector Vector_GetAbs(FVector A) { return A.GetAbs(); }
	static FVector Vector_ComponentMin(FVector A, FVector B) { return A.ComponentMin(B); }
	static FVector Vector_ComponentMax(FVector A, FVector B) { return A.ComponentMax(B); }
	static double GetMinElement(FVector A) { return A.GetMin(); }
	static double GetMaxElement(FVector A) { return A.GetMax(); }
	static double Vector_CosineAngle2D(FVector A, FVector B) { return A.CosineAngle2D(B); }
	static double Vector_HeadingAngle(FVector A) { return A.HeadingAngle(); }
	static FVector GetVectorArrayAverage(const TArray<FVector>& Vectors);

	static FVector RotateAngleAxis(FVector A, float Degrees, FVector Axis)
	{
		return A.RotateAngleAxis(Degrees, Axis.GetSafeNormal());
	}
	static FVector GetReflectionVector(FVector Direction, FVector SurfaceNormal)
	{
		return Direction.MirrorByVector(SurfaceNormal.GetSafeNormal());
	}
	static FVector MirrorVectorByNormal(FVector A, FVector SurfaceNormal)
	{
		return GetReflectionVector(A, SurfaceNormal);
	}
	static FVector ProjectVectorOnToVector(FVector A, FVector Target)
	{
		return CanDivide(Target.SizeSquared(), "ProjectVectorOnToVector") ? A.ProjectOnTo(Target) : FVector();
	}
	static FVector ProjectVectorOnToPlane(FVector A, FVector PlaneNormal)
	{
		return FVector::VectorPlaneProject(A, PlaneNormal);
	}
	static FVector ProjectPointOnToPlane(FVector Point, FVector PlaneBase, FVector PlaneNormal)
	{
		return FVector::PointPlaneProject(Point, PlaneBase, PlaneNormal);
	}
	static FVector FindClosestPointOnSegment(FVector Point, FVector Start, FVector End)
	{
		return FMath::ClosestPointOnSegment(Point, Start, End);
	}
	static FVector FindClosestPointOnLine(FVector Point, FVector Origin, FVector Direction)
	{
		return FMath::ClosestPointOnInfiniteLine(Origin, Origin + Direction, Point);
	}
	static float GetPointDistanceToSegment(FVector Point, FVector Start, FVector End)
	{
		return FMath::PointDistToSegment(Point, Start, End);
	}
	static float GetPointDistanceToLine(FVector Point, FVector Origin, FVector Direction)
	{
		return FMath::PointDistToLine(Point, Direction, Origin);
	}
	static FPlane MakePlaneFromPointAndNormal(FVector Point, FVector PlaneNormal)
	{
		return {Point, PlaneNormal.GetSafeNormal()};
	}

	/** Whether the segment meets the plane. Time runs from 0 at Start to 1 at End, and is -1 for a miss. */
	static bool LinePlaneIntersection(
		const FVector& Start, const FVector& End, const FPlane& Plane, float& Time, FVector& Intersection);
	static bool LinePlaneIntersection_OriginNormal(
		FVector Start, FVector End, FVector PlaneOrigin, FVector PlaneNormal, float& Time, FVector& Intersection)
	{
		return LinePlaneIntersection(Start, End, FPlane(PlaneOrigin, PlaneNormal), Time, Intersection);
	}

	static FBox MakeBox(FVector Min, FVector Max) { return {Min, Max}; }
	static FBox MakeBoxWithOrigin(FVector Origin, FVector Extent) { return FBox::BuildAABB(Origin, Extent); }
	static bool IsPointInBox(FVector Point, FVector Origin, FVector Extent)
	{
		return FBox::BuildAABB(Origin, Extent).IsInsideOrOn(Point);
	}
	static bool IsPointInBoxWithTransform(FVector Point, const FTransform& BoxTransform, FVector Extent)
	{
		return IsPointInBox(BoxTransform.InverseTransformPosition(Point), {}, Extent);
	}

	static FVector VLerp(FVector A, FVector B, float Alpha) { return FMath::Lerp(A, B, Alpha); }
	static FVector VEase(
		FVector A, FVector B, float Alpha, TEnumAsByte<EEasingFunc::Type> Function, float BlendExp = 2, int32 Steps = 2)
	{
		return FMath::Lerp(A, B, Ease(0, 1, Alpha, Function, BlendExp, Steps));
	}
	static FVector VInterpTo(FVector Current, FVector Target, float DeltaTime, float Speed)
	{
		return FMath::VInterpTo(Current, Target, DeltaTime, Speed);
	}
	static FVector VInterpTo_Constant(FVector Current, FVector Target, float DeltaTime, float Speed)
	{
		return FMath::VInterpConstantTo(Current, Target, DeltaTime, Speed);
	}

	static FVector RandomUnitVector() { return FMath::VRand(); }
	static FVector RandomUnitVectorFromStream(const FRandomStream& Stream) { return Stream.VRand(); }
	static FVector RandomUnitVectorInConeInRadians(FVector Direction, float HalfAngle)
	{
		return FMath::VRandCone(Direction, HalfAngle);
	}
	static FVector RandomUnitVectorInConeInDegrees(FVector Direction, float HalfAngle)
	{
		return FMath::VRandCone(Direction, FMath::DegreesToRadians(HalfAngle));
	}
	static FVector RandomPointInBoundingBox(FVector Center, FVector HalfSize)
	{
		return FMath::RandPointInBox(FBox::BuildAABB(Center, HalfSize));
	}

	// In two dimensions

	static FVector2D MakeVector2D(double X, double Y) { return {X, Y}; }
	static void BreakVector2D(FVector2D A, double& X, double& Y)
	{
		X = A.X;
		Y = A.Y;
	}
	static FVector2D Add_Vector2DVector2D(FVector2D A, FVector2D B) { return A + B; }
	static FVector2D Subtract_Vector2DVector2D(FVector2D A, FVector2D B) { return A - B; }
	static FVector2D Multiply_Vector2DVector2D(FVector2D A, FVector2D B) { return A * B; }
	static FVector2D Multiply_Vector2DFloat(FVector2D A, double B) { return A * B; }
	static double DotProduct2D(FVector2D A, FVector2D B) { return A | B; }
	static double CrossProduct2D(FVector2D A, FVector2D B) { return A ^ B; }
	static double VSize2D(FVector2D A) { return A.Size(); }
	static double VSize2DSquared(FVector2D A) { return A.SizeSquared(); }
	static double Distance2D(FVector2D A, FVector2D B) { return FVector2D::Distance(A, B); }
	static double DistanceSquared2D(FVector2D A, FVector2D B) { return FVector2D::DistSquared(A, B); }
	static FVector2D Normal2D(FVector2D A) { return A.GetSafeNormal(); }
	static FVector2D NormalSafe2D(FVector2D A, float Tolerance = 1e-8f) { return A.GetSafeNormal(Tolerance); }
	static FVector2D GetRotated2D(FVector2D A, float Degrees) { return A.GetRotated(Degrees); }
	static FVector2D Vector2DInterpTo(FVector2D Current, FVector2D Target, float DeltaTime, float Speed)
	{
		return FMath::Vector2DInterpTo(Current, Target, DeltaTime, Speed);
	}
	static FVector2D Conv_VectorToVector2D(FVector A) { return FVector2D(A); }
	static FVector Conv_Vector2DToVector(FVector2D A, float Z = 0) { return {A, Z}; }
	static FVector Conv_DoubleToVector(double A) { return FVector(A); }
};
}
