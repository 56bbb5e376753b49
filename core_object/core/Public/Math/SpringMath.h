#pragma once

#include "Math/Quat.h"
#include "Math/Vector.h"

/** Critically damped springs, which reach a target soonest without overshooting it. Angles are in radians. */
struct SpringMath
{
	static constexpr float SmoothingTimeToHalfLife(float SmoothingTime) { return SmoothingTime * LogOfTwo; }
	static constexpr float HalfLifeToSmoothingTime(float HalfLife) { return HalfLife / LogOfTwo; }
	static constexpr float SmoothingTimeToStrength(float SmoothingTime)
	{
		return 2 / FMath::Max(SmoothingTime, UE_SMALL_NUMBER);
	}
	static constexpr float StrengthToSmoothingTime(float Strength) { return 2 / FMath::Max(Strength, UE_SMALL_NUMBER); }

	template <class T>
	static void CriticalSpringDamper(
		T& Value, T& Velocity, std::type_identity_t<T> Target, float SmoothingTime, float DeltaTime)
	{
		FMath::CriticallyDampedSmoothing(Value, Velocity, Target, T(), DeltaTime, SmoothingTime);
	}

	// The rest turn the short way.
	static void CriticalSpringDamperAngle(
		float& Angle, float& Velocity, float Target, float SmoothingTime, float DeltaTime)
	{
		CriticalSpringDamper(
			Angle, Velocity, Angle + FMath::FindDeltaAngleRadians(Angle, Target), SmoothingTime, DeltaTime);
		Angle = FMath::UnwindRadians(Angle);
	}
	static void CriticalSpringDamperQuat(
		FQuat& Rotation, FVector& AngularVelocity, const FQuat& Target, float SmoothingTime, float DeltaTime)
	{
		FQuat Difference = Rotation * Target.Inverse();
		Difference.EnforceShortestArcWith(FQuat::Identity);
		FVector Offset = Difference.ToRotationVector();
		CriticalSpringDamper(Offset, AngularVelocity, FVector::ZeroVector, SmoothingTime, DeltaTime);
		Rotation = FQuat::MakeFromRotationVector(Offset) * Target;
	}
	static void ExponentialSmoothingApproxAngle(float& Angle, float Target, float DeltaTime, float SmoothingTime)
	{
		FMath::ExponentialSmoothingApprox(
			Angle, Angle + FMath::FindDeltaAngleRadians(Angle, Target), DeltaTime, SmoothingTime);
		Angle = FMath::UnwindRadians(Angle);
	}
	static void ExponentialSmoothingApproxQuat(
		FQuat& Rotation, const FQuat& Target, float DeltaTime, float SmoothingTime)
	{
		Rotation = SmoothingTime > 0 ? FQuat::Slerp(Target, Rotation, FMath::Exp(-DeltaTime / SmoothingTime)) : Target;
	}

	/** Springs a velocity towards a target, and moves the position by it. */
	template <class T>
	static void SpringCharacterUpdate(
		T& Position, T& Velocity, T& Acceleration, const T& TargetVelocity, float SmoothingTime, float DeltaTime)
	{
		const T OldVelocity = Velocity;
		const T OldAcceleration = Acceleration;
		CriticalSpringDamper(Velocity, Acceleration, TargetVelocity, SmoothingTime, DeltaTime);

		// The spring's own equation, integrated over the step.
		Position += TargetVelocity * DeltaTime - (Velocity - OldVelocity) * SmoothingTime
			- (Acceleration - OldAcceleration) * (SmoothingTime * SmoothingTime / 4);
	}

private:
	static constexpr float LogOfTwo = 0.69314718f;
};
