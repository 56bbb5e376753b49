// Jumping, falling, swimming and flying.

#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/PhysicsVolume.h"

bool UCharacterMovementComponent::CanAttemptJump() const
{
	return CanEverJump() && !bWantsToCrouch && (IsMovingOnGround() || IsFalling());
}

bool UCharacterMovementComponent::DoJump(bool bReplayingMoves, float /*DeltaTime*/)
{
	return DoJump(bReplayingMoves);
}

bool UCharacterMovementComponent::DoJump(bool /*bReplayingMoves*/)
{
	if (!HasValidData() || !CharacterOwner->CanJump() || ConstrainDirectionToPlane(FVector::UpVector).IsNearlyZero())
	{
		return false;
	}
	Velocity.Z = FMath::Max<double>(Velocity.Z, JumpZVelocity);
	SetMovementMode(MOVE_Falling);
	return true;
}

float UCharacterMovementComponent::GetMaxJumpHeight() const
{
	return GetGravityZ() < 0 ? FMath::Square(JumpZVelocity) / (-2 * GetGravityZ()) : 0;
}

void UCharacterMovementComponent::NotifyJumpApex()
{
	CharacterOwner->NotifyJumpApex();
}

FVector UCharacterMovementComponent::NewFallVelocity(
	const FVector& InitialVelocity, const FVector& Gravity, float DeltaTime) const
{
	const FVector Down = Gravity.GetSafeNormal();
	const FVector Result = InitialVelocity + Gravity * DeltaTime;
	return Result - Down * FMath::Max(0.0, Result.Dot(Down) - FMath::Abs(GetPhysicsVolume()->TerminalVelocity));
}

FVector UCharacterMovementComponent::GetFallingLateralAcceleration(float /*DeltaTime*/)
{
	const bool bBoosted = AirControlBoostMultiplier > 0 && Velocity.Size2D() < AirControlBoostVelocityThreshold;
	return FVector(Acceleration.X, Acceleration.Y, 0)
		* FMath::Min(1.0f, AirControl * (bBoosted ? AirControlBoostMultiplier : 1));
}

bool UCharacterMovementComponent::IsValidLandingSpot(const FVector& CapsuleLocation, const FHitResult& Hit) const
{
	// One that brushes an edge on its way up goes on rising.
	if (!Hit.bBlockingHit || Hit.Normal.Z <= UE_KINDA_SMALL_NUMBER
		|| (Velocity.Z > 0 && Hit.Normal.Z < GetWalkableFloorZ()))
	{
		return false;
	}
	FFindFloorResult Floor;
	FindFloor(CapsuleLocation, Floor);
	return Floor.IsWalkableFloor();
}

void UCharacterMovementComponent::ProcessLanded(const FHitResult& Hit, float RemainingTime, int32 Iterations)
{
	CharacterOwner->Landed(Hit);
	if (IsFalling())
	{
		SetPostLandedPhysics(Hit);
	}
	StartNewPhysics(RemainingTime, Iterations);
}

void UCharacterMovementComponent::SetPostLandedPhysics(const FHitResult& /*Hit*/)
{
	SetMovementMode(CanEverSwim() && IsInWater() ? MOVE_Swimming : MOVE_Walking);
}

float UCharacterMovementComponent::FallStep(float DeltaTime, int32 Iterations)
{
	const FVector Before = Velocity;
	{
		const TGuardValue<FVector> Lateral(Acceleration, GetFallingLateralAcceleration(DeltaTime));
		Velocity.Z = 0;
		CalcVelocity(DeltaTime, FallingLateralFriction, false, GetMaxBrakingDeceleration());
		Velocity.Z = Before.Z;
	}
	const float HeldTime =
		bApplyGravityWhileJumping ? 0 : FMath::Min(CharacterOwner->JumpForceTimeRemaining, DeltaTime);
	Velocity = NewFallVelocity(Velocity, FVector(0, 0, GetGravityZ()), DeltaTime - HeldTime);
	FVector Delta = (Before + Velocity) * (DeltaTime / 2);
	if (bNotifyApex && Velocity.Z < 0)
	{
		bNotifyApex = false;
		NotifyJumpApex();
	}

	constexpr int32 MaxSurfaces = 3;
	float Remaining = DeltaTime;
	FVector LastNormal;
	for (int32 Surface = 0; Surface < MaxSurfaces && HasValidData() && IsFalling(); ++Surface)
	{
		FHitResult Hit;
		SafeMoveUpdatedComponent(Delta, GetQuat(), true, Hit);
		Remaining *= 1 - Hit.Time;
		if (!Hit.bBlockingHit || !HasValidData())
		{
			break;
		}
		if (IsValidLandingSpot(GetLocation(), Hit))
		{
			ProcessLanded(Hit, Remaining, Iterations);
			break;
		}
		HandleImpact(Hit, DeltaTime, Delta);
		const auto Deflect = [&](const FVector& Vector)
		{
			FVector Along = Vector - Hit.Normal * FMath::Min(0.0, Vector.Dot(Hit.Normal));
			// Pressing into a steep slope must not carry it higher than it was going.
			if (const FVector Wall = Hit.Normal.GetSafeNormal2D();
				Along.Z > FMath::Max(Vector.Z, 0.0) && !Wall.IsZero())
			{
				Along = Vector - Wall * FMath::Min(0.0, Vector.Dot(Wall));
				Along -= Hit.Normal * FMath::Min(0.0, Along.Dot(Hit.Normal));
			}
			return Along.Dot(LastNormal) < -UE_KINDA_SMALL_NUMBER
				? Along.ProjectOnToNormal(Hit.Normal.Cross(LastNormal).GetSafeNormal())
				: Along;
		};
		Delta = Deflect(Delta * (1 - Hit.Time));
		Velocity = Deflect(Velocity);
		LastNormal = Hit.Normal;
	}
	return 0;
}

void UCharacterMovementComponent::PhysFalling(float DeltaTime, int32 Iterations)
{
	RunSteps(DeltaTime, Iterations, [this](float Time, int32 Iteration) { return FallStep(Time, Iteration); });
}

void UCharacterMovementComponent::DriftStep(float DeltaTime)
{
	CalcVelocity(DeltaTime, GetPhysicsVolume()->FluidFriction / 2, true, GetMaxBrakingDeceleration());
	MoveAndSlide(Velocity * DeltaTime, DeltaTime);
}

void UCharacterMovementComponent::PhysFlying(float DeltaTime, int32 Iterations)
{
	RunSteps(DeltaTime, Iterations,
		[this](float Time, int32)
		{
			DriftStep(Time);
			return 0.0f;
		});
}

void UCharacterMovementComponent::PhysSwimming(float DeltaTime, int32 Iterations)
{
	RunSteps(DeltaTime, Iterations,
		[this](float Time, int32)
		{
			Velocity.Z += GetGravityZ() * (1 - Buoyancy) * Time;
			Velocity = Velocity.GetClampedToMaxSize(GetMaxSpeed());
			DriftStep(Time);
			return 0.0f;
		});
}

float UCharacterMovementComponent::ImmersionDepth() const
{
	if (!HasValidData() || !IsInWater())
	{
		return 0;
	}
	const double Depth = GetPhysicsVolume()->GetBounds().GetBox().Max.Z - GetActorFeetLocation().Z;
	return static_cast<float>(
		FMath::Clamp(Depth / FMath::Max(2 * UpdatedComponent->Bounds.BoxExtent.Z, 1.0), 0.0, 1.0));
}

void UCharacterMovementComponent::PhysicsVolumeChanged(APhysicsVolume* NewVolume)
{
	if (!HasValidData() || MovementMode == MOVE_None || GetOwnerRole() == ROLE_SimulatedProxy)
	{
		return;
	}
	if (NewVolume && NewVolume->bWaterVolume)
	{
		SetMovementMode(CanEverSwim() ? DefaultWaterMovementMode : MovementMode, CustomMovementMode);
	}
	else if (IsSwimming())
	{
		const FCollisionShape Shape = UpdatedPrimitive->GetCollisionShape();
		FHitResult Bank;
		if (Acceleration.Z > 0
			&& Probe(Bank, GetLocation(), Acceleration.GetSafeNormal2D() * Shape.GetCapsuleRadius(), Shape))
		{
			Velocity.Z = OutofWaterZ;
		}
		SetMovementMode(MOVE_Falling);
	}
}
