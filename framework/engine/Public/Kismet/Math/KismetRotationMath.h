#pragma once

#include "Kismet/Math/KismetVectorMath.h"

namespace ZConstruct::Detail
{
/** The part of UKismetMathLibrary for rotations and transforms. Composing applies A first. */
struct ENGINE_API FKismetRotationMath : FKismetVectorMath
{
	static FRotator MakeRotator(float Roll, float Pitch, float Yaw) { return {Pitch, Yaw, Roll}; }
	static void BreakRotator(FRotator A, float& Roll, float& Pitch, float& Yaw)
	{
		Roll = float(A.Roll);
		Pitch = float(A.Pitch);
		Yaw = float(A.Yaw);
	}
	static FRotator MakeRotFromX(const FVector& X) { return FRotationMatrix::MakeFromX(X).Rotator(); }
	static FRotator MakeRotFromY(const FVector& Y) { return FRotationMatrix::MakeFromY(Y).Rotator(); }
	static FRotator MakeRotFromZ(const FVector& Z) { return FRotationMatrix::MakeFromZ(Z).Rotator(); }
	static FRotator MakeRotFromXY(const FVector& X, const FVector& Y)
	{
		return FRotationMatrix::MakeFromXY(X, Y).Rotator();
	}
	static FRotator MakeRotFromXZ(const FVector& X, const FVector& Z)
	{
		return FRotationMatrix::MakeFromXZ(X, Z).Rotator();
	}
	static FRotator MakeRotFromYX(const FVector& Y, const FVector& X)
	{
		return FRotationMatrix::MakeFromYX(Y, X).Rotator();
	}
	static FRotator MakeRotFromYZ(const FVector& Y, const FVector& Z)
	{
		return FRotationMatrix::MakeFromYZ(Y, Z).Rotator();
	}
	static FRotator MakeRotFromZX(const FVector& Z, const FVector& X)
	{
		return FRotationMatrix::MakeFromZX(Z, X).Rotator();
	}
	static FRotator MakeRotFromZY(const FVector& Z, const FVector& Y)
	{
		return FRotationMatrix::MakeFromZY(Z, Y).Rotator();
	}
	static FRotator MakeRotationFromAxes(FVector Forward, FVector Right, FVector Up)
	{
		return FMatrix(Forward.GetSafeNormal(), Right.GetSafeNormal(), Up.GetSafeNormal(), FVector()).Rotator();
	}
	static FRotator RotatorFromAxisAndAngle(FVector Axis, float Degrees)
	{
		return FQuat(Axis.GetSafeNormal(), DegreesToRadians(Degrees)).Rotator();
	}
	static FRotator FindLookAtRotation(const FVector& Start, const FVector& Target)
	{
		return (Target - Start).Rotation();
	}
	static FRotator FindRelativeLookAtRotation(const FTransform& Start, const FVector& Target)
	{
		return NormalizedDeltaRotator(FindLookAtRotation(Start.GetLocation(), Target), Start.Rotator());
	}
	static FVector GetForwardVector(FRotator A) { return A.Vector(); }
	static FVector GetRightVector(FRotator A) { return A.RotateVector(FVector::RightVector); }
	static FVector GetUpVector(FRotator A) { return A.RotateVector(FVector::UpVector); }
	static void GetAxes(FRotator A, FVector& X, FVector& Y, FVector& Z)
	{
		X = GetForwardVector(A);
		Y = GetRightVector(A);
		Z = GetUpVector(A);
	}
	static void BreakRotIntoAxes(FRotator A, FVector& X, FVector& Y, FVector& Z) { GetAxes(A, X, Y, Z); }
	static FVector CreateVectorFromYawPitch(float Yaw, float Pitch, float Length = 1)
	{
		return FRotator(Pitch, Yaw, 0).Vector() * Length;
	}
	static void GetYawPitchFromVector(FVector A, float& Yaw, float& Pitch)
	{
		float Roll = 0;
		BreakRotator(A.Rotation(), Roll, Pitch, Yaw);
	}

	static FVector GreaterGreater_VectorRotator(FVector A, FRotator B) { return B.RotateVector(A); }
	static FVector LessLess_VectorRotator(FVector A, FRotator B) { return B.UnrotateVector(A); }
	static FRotator ComposeRotators(FRotator A, FRotator B) { return (B.Quaternion() * A.Quaternion()).Rotator(); }
	static FRotator NegateRotator(FRotator A) { return A.GetInverse(); }
	static FRotator NormalizedDeltaRotator(FRotator A, FRotator B) { return (A - B).GetNormalized(); }
	static FRotator Multiply_RotatorFloat(FRotator A, float B) { return A * B; }
	static bool EqualEqual_RotatorRotator(FRotator A, FRotator B, float Tolerance = 1e-4f)
	{
		return A.Equals(B, Tolerance);
	}
	static bool NotEqual_RotatorRotator(FRotator A, FRotator B, float Tolerance = 1e-4f)
	{
		return !A.Equals(B, Tolerance);
	}
	static FRotator RLerp(FRotator A, FRotator B, float Alpha, bool bShortestPath)
	{
		return bShortestPath ? FQuat::Slerp(A.Quaternion(), B.Quaternion(), Alpha).Rotator() : A + (B - A) * Alpha;
	}
	static FRotator REase(FRotator A, FRotator B, float Alpha, bool bShortestPath,
		TEnumAsByte<EEasingFunc::Type> Function, float BlendExp = 2, int32 Steps = 2)
	{
		return RLerp(A, B, float(Ease(0, 1, Alpha, Function, BlendExp, Steps)), bShortestPath);
	}
	static FRotator RInterpTo(FRotator Current, FRotator Target, float DeltaTime, float Speed)
	{
		return FMath::RInterpTo(Current, Target, DeltaTime, Speed);
	}
	static FRotator RInterpTo_Constant(FRotator Current, FRotator Target, float DeltaTime, float Speed)
	{
		return FMath::RInterpConstantTo(Current, Target, DeltaTime, Speed);
	}
	static FRotator RandomRotator(bool bRoll = false)
	{
		return {FMath::FRand() * 360, FMath::FRand() * 360, bRoll ? FMath::FRand() * 360 : 0};
	}
	static FVector Conv_RotatorToVector(FRotator A) { return A.Vector(); }
	static FRotator Conv_VectorToRotator(FVector A) { return A.Rotation(); }
	static FQuat Conv_VectorToQuaternion(FVector A) { return A.ToOrientationQuat(); }
	static FQuat Conv_RotatorToQuaternion(FRotator A) { return A.Quaternion(); }

	// Quaternions

	static FQuat Quat_Identity() { return FQuat::Identity; }
	static FQuat Multiply_QuatQuat(const FQuat& A, const FQuat& B) { return A * B; }
	static FQuat Quat_Inversed(const FQuat& A) { return A.Inverse(); }
	static FQuat Quat_Normalized(const FQuat& A, float Tolerance = 1e-4f) { return A.GetNormalized(Tolerance); }
	static FQuat Quat_Slerp(const FQuat& A, const FQuat& B, double Alpha) { return FQuat::Slerp(A, B, Alpha); }
	static FQuat Quat_MakeFromEuler(const FVector& Euler) { return FQuat::MakeFromEuler(Euler); }
	static FQuat Quat_FindBetweenVectors(FVector Start, FVector End) { return FQuat::FindBetween(Start, End); }
	static FRotator Quat_Rotator(const FQuat& A) { return A.Rotator(); }
	static FVector Quat_Euler(const FQuat& A) { return A.Euler(); }
	static FVector Quat_RotateVector(const FQuat& A, const FVector& B) { return A.RotateVector(B); }
	static FVector Quat_UnrotateVector(const FQuat& A, const FVector& B) { return A.UnrotateVector(B); }
	static float Quat_AngularDistance(const FQuat& A, const FQuat& B) { return float(A.AngularDistance(B)); }

	// Transforms. A direction is rotated, and not scaled.

	static FTransform MakeTransform(FVector Location, FRotator Rotation, FVector Scale = FVector::OneVector)
	{
		return {Rotation, Location, Scale};
	}
	static void BreakTransform(const FTransform& A, FVector& Location, FRotator& Rotation, FVector& Scale)
	{
		Location = A.GetLocation();
		Rotation = A.Rotator();
		Scale = A.GetScale3D();
	}
	static FTransform ComposeTransforms(const FTransform& A, const FTransform& B) { return A * B; }
	static FTransform InvertTransform(const FTransform& A) { return A.Inverse(); }
	static FTransform MakeRelativeTransform(const FTransform& A, const FTransform& RelativeTo)
	{
		return A.GetRelativeTransform(RelativeTo);
	}
	static FVector TransformLocation(const FTransform& A, FVector Location) { return A.TransformPosition(Location); }
	static FVector TransformDirection(const FTransform& A, FVector Direction)
	{
		return A.TransformVectorNoScale(Direction);
	}
	static FRotator TransformRotation(const FTransform& A, FRotator Rotation)
	{
		return A.TransformRotation(Rotation.Quaternion()).Rotator();
	}
	static FVector InverseTransformLocation(const FTransform& A, FVector Location)
	{
		return A.InverseTransformPosition(Location);
	}
	static FVector InverseTransformDirection(const FTransform& A, FVector Direction)
	{
		return A.InverseTransformVectorNoScale(Direction);
	}
	static FRotator InverseTransformRotation(const FTransform& A, FRotator Rotation)
	{
		return A.InverseTransformRotation(Rotation.Quaternion()).Rotator();
	}
	static bool EqualEqual_TransformTransform(const FTransform& A, const FTransform& B) { return A.Equals(B); }
	static FTransform TLerp(const FTransform& A, const FTransform& B, float Alpha)
	{
		FTransform Blended;
		Blended.Blend(A, B, Alpha);
		return Blended;
	}
	static FTransform TInterpTo(const FTransform& Current, const FTransform& Target, float DeltaTime, float Speed)
	{
		return Speed > 0 ? TLerp(Current, Target, FMath::Clamp(DeltaTime * Speed, 0.0f, 1.0f)) : Target;
	}
	static FTransform Conv_VectorToTransform(FVector Location) { return FTransform(Location); }
	static FTransform Conv_RotatorToTransform(const FRotator& Rotation) { return FTransform(Rotation); }
};
}
