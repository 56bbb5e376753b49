// The course of one move, modes, speed, rotation and crouching.

#include "Components/CapsuleComponent.h"
#include "Engine/ScopedMovementUpdate.h"
#include "EngineLogs.h"
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/Controller.h"

UCharacterMovementComponent::UCharacterMovementComponent(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	NavAgentProps.bCanJump = NavAgentProps.bCanWalk = NavAgentProps.bCanSwim = true;
}

UCharacterMovementComponent::~UCharacterMovementComponent()
{
	delete ClientPredictionData;
}

void UCharacterMovementComponent::SetUpdatedComponent(USceneComponent* Component)
{
	Super::SetUpdatedComponent(Component);
	CharacterOwner = GetOwner<ACharacter>();
	UE_CLOG(Component && !(CharacterOwner && Component->IsA<UCapsuleComponent>()), LogActor, Error,
		TEXT("%s moves nothing: it needs an ACharacter's capsule. For other pawns there is UFloatingPawnMovement."),
		*GetPathName());
}

bool UCharacterMovementComponent::HasValidData() const
{
	return IsValid(CharacterOwner) && IsValid(UpdatedComponent) && UpdatedComponent->IsA<UCapsuleComponent>()
		&& UpdatedComponent->IsRegistered();
}

void UCharacterMovementComponent::TickComponent(
	float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
	FVector Input = ConsumeInputVector();
	if (!HasValidData() || ShouldSkipUpdate(DeltaTime)
		|| (CharacterOwner->HasAuthority() && !CharacterOwner->CheckStillInWorld()))
	{
		return;
	}
	if (Input.ContainsNaN())
	{
		UE_LOG(LogActor, Warning, TEXT("The movement input of %s is not finite, so it is ignored."), *GetPathName());
		Input = FVector::ZeroVector;
	}
	const FVector Wanted = ScaleInputAcceleration(ConstrainInputAcceleration(Input));
	const bool bHasController = CharacterOwner->GetController() != nullptr;
	if (!CharacterOwner->HasAuthority())
	{
		if (GetOwnerRole() == ROLE_SimulatedProxy)
		{
			SimulateMovement(DeltaTime);
		}
		else if (CharacterOwner->IsLocallyControlled())
		{
			PredictMove(DeltaTime, Wanted);
		}
		SmoothClientPosition(DeltaTime);
	}
	else if (bHasController && !CharacterOwner->IsLocallyControlled() && !IsNetMode(NM_Standalone))
	{
		ServeClient(DeltaTime);
	}
	else if (bHasController || bRunPhysicsWithNoController)
	{
		MoveWithInput(DeltaTime, Wanted);
	}
	else
	{
		StopMovementKeepPathing();
		UE_CLOG(!Input.IsZero() && !std::exchange(bWarnedOfNoController, true), LogActor, Warning,
			TEXT("%s has movement input but no controller, so it stays where it is. Call SpawnDefaultController, or "
				 "set bRunPhysicsWithNoController."),
			*CharacterOwner->GetPathName());
	}
}

FVector UCharacterMovementComponent::ConstrainInputAcceleration(const FVector& InputAcceleration) const
{
	return ConstrainDirectionToPlane(InputAcceleration * FVector(1, 1, IsMovingOnGround() || IsFalling() ? 0 : 1));
}

FVector UCharacterMovementComponent::ScaleInputAcceleration(const FVector& InputAcceleration) const
{
	return InputAcceleration.GetClampedToMaxSize(1) * GetMaxAcceleration();
}

void UCharacterMovementComponent::MoveWithInput(float DeltaTime, const FVector& NewAcceleration)
{
	CharacterOwner->CheckJumpInput(DeltaTime);
	const float Greatest = GetMaxAcceleration();
	Acceleration = ConstrainInputAcceleration(NewAcceleration).GetClampedToMaxSize(Greatest);
	AnalogInputModifier = Greatest > 0 ? static_cast<float>(Acceleration.Size()) / Greatest : 0;
	PerformMovement(DeltaTime);
}

void UCharacterMovementComponent::PerformMovement(float DeltaTime)
{
	if (!HasValidData())
	{
		return;
	}
	// An attached character is carried, as in a vehicle.
	if (MovementMode == MOVE_None || UpdatedComponent->GetAttachParent())
	{
		ClearAccumulatedForces();
		CharacterOwner->ClearJumpInput(DeltaTime);
		return;
	}
	const FVector OldLocation = GetLocation();
	const FVector OldVelocity = Velocity;
	{
		const FScopedMovementUpdate Scope(UpdatedComponent);
		UpdateBasedMovement(DeltaTime);
		UpdatePhysicsVolume();
		UpdateCharacterStateBeforeMovement(DeltaTime);
		ApplyAccumulatedForces(DeltaTime);
		HandlePendingLaunch();
		if (Velocity.ContainsNaN())
		{
			UE_LOG(LogActor, Warning, TEXT("The velocity of %s is not finite, so it stops."), *GetPathName());
			Velocity = FVector::ZeroVector;
		}
		StartNewPhysics(DeltaTime, 0);
		if (!HasValidData())
		{
			return;
		}
		CharacterOwner->ClearJumpInput(DeltaTime);
		UpdateCharacterStateAfterMovement(DeltaTime);
		PhysicsRotation(DeltaTime);
		OnMovementUpdated(DeltaTime, OldLocation, OldVelocity);
	}
	if (HasValidData())
	{
		UpdateComponentVelocity();
		LastUpdateLocation = GetLocation();
		LastUpdateVelocity = Velocity;
		CharacterOwner->OnCharacterMovementUpdated.Broadcast(DeltaTime, OldLocation, OldVelocity);
	}
}

void UCharacterMovementComponent::OnMovementUpdated(
	float /*DeltaSeconds*/, const FVector& /*OldLocation*/, const FVector& /*OldVelocity*/)
{
}

void UCharacterMovementComponent::StartNewPhysics(float DeltaTime, int32 Iterations)
{
	if (DeltaTime < MIN_TICK_TIME || Iterations >= FMath::Max(MaxSimulationIterations, 1) || !HasValidData())
	{
		return;
	}
	switch (MovementMode)
	{
	case MOVE_Walking:
	case MOVE_NavWalking: PhysWalking(DeltaTime, Iterations); break;
	case MOVE_Falling: PhysFalling(DeltaTime, Iterations); break;
	case MOVE_Swimming: PhysSwimming(DeltaTime, Iterations); break;
	case MOVE_Flying: PhysFlying(DeltaTime, Iterations); break;
	case MOVE_Custom: PhysCustom(DeltaTime, Iterations); break;
	default: break;
	}
}

void UCharacterMovementComponent::RunSteps(float DeltaTime, int32 Iterations, TFunctionRef<float(float, int32)> Step)
{
	const EMovementMode Mode = MovementMode;
	const int32 MaxSteps = FMath::Max(MaxSimulationIterations, 1);
	while (DeltaTime >= MIN_TICK_TIME && Iterations < MaxSteps && HasValidData())
	{
		if (MovementMode != Mode)
		{
			StartNewPhysics(DeltaTime, Iterations);
			return;
		}
		const float NumSteps = FMath::CeilToFloat(DeltaTime / FMath::Max(MaxSimulationTimeStep, 0.001f) - 0.001f);
		const float Time = DeltaTime / FMath::Clamp(NumSteps, 1.0f, static_cast<float>(MaxSteps - Iterations));
		DeltaTime -= Time - Step(Time, ++Iterations);
		UpdatePhysicsVolume();
	}
}

void UCharacterMovementComponent::PhysCustom(float DeltaTime, int32 /*Iterations*/)
{
	CharacterOwner->K2_UpdateCustomMovement(DeltaTime);
}

void UCharacterMovementComponent::HandleImpact(const FHitResult& Hit, float /*TimeSlice*/, const FVector& /*MoveDelta*/)
{
	CharacterOwner->MoveBlockedBy(Hit);
}

void UCharacterMovementComponent::SetMovementMode(EMovementMode NewMovementMode, uint8 NewCustomMode)
{
	NewCustomMode = NewMovementMode == MOVE_Custom ? NewCustomMode : 0;
	if (MovementMode == NewMovementMode && CustomMovementMode == NewCustomMode)
	{
		return;
	}
	const EMovementMode PreviousMode = std::exchange(MovementMode, NewMovementMode);
	const uint8 PreviousCustomMode = std::exchange(CustomMovementMode, NewCustomMode);
	if (HasValidData())
	{
		OnMovementModeChanged(PreviousMode, PreviousCustomMode);
	}
}

void UCharacterMovementComponent::OnMovementModeChanged(EMovementMode PreviousMovementMode, uint8 PreviousCustomMode)
{
	if (IsMovingOnGround())
	{
		Velocity.Z = 0;
		SettleOnFloor();
	}
	else
	{
		Velocity += IsFalling() ? GetImpartedMovementBaseVelocity() : FVector::ZeroVector;
		CurrentFloor.Clear();
		CharacterOwner->SetBase(nullptr);
	}
	if (MovementMode == MOVE_None)
	{
		StopMovementKeepPathing();
		ClearAccumulatedForces();
	}
	else if (IsFalling())
	{
		CharacterOwner->Falling();
	}
	CharacterOwner->OnMovementModeChanged(PreviousMovementMode, PreviousCustomMode);
}

void UCharacterMovementComponent::SetDefaultMovementMode()
{
	if (!HasValidData())
	{
		return;
	}
	EMovementMode Mode = CanEverSwim() && IsInWater() ? DefaultWaterMovementMode : DefaultLandMovementMode;
	if (Mode == MOVE_Walking || Mode == MOVE_NavWalking)
	{
		FFindFloorResult Floor;
		FindFloor(GetLocation(), Floor);
		Mode = Floor.IsWalkableFloor() ? Mode : MOVE_Falling;
	}
	SetMovementMode(Mode);
}

FString UCharacterMovementComponent::GetMovementName() const
{
	return StaticEnum<EMovementMode>()->GetNameStringByValue(MovementMode).RightChop(FCString::Strlen(TEXT("MOVE_")));
}

void UCharacterMovementComponent::OnTeleported()
{
	if (HasValidData() && IsMovingOnGround())
	{
		CharacterOwner->SetBase(nullptr);
		SettleOnFloor();
		SetMovementMode(CurrentFloor.IsWalkableFloor() ? MovementMode.GetValue() : MOVE_Falling);
	}
	UpdatePhysicsVolume();
}

float UCharacterMovementComponent::GetMaxSpeed() const
{
	switch (MovementMode)
	{
	case MOVE_Walking:
	case MOVE_NavWalking: return IsCrouching() ? MaxWalkSpeedCrouched : MaxWalkSpeed;
	case MOVE_Falling: return MaxWalkSpeed;
	case MOVE_Swimming: return MaxSwimSpeed;
	case MOVE_Flying: return MaxFlySpeed;
	case MOVE_Custom: return MaxCustomMovementSpeed;
	default: return 0;
	}
}

float UCharacterMovementComponent::GetMaxBrakingDeceleration() const
{
	switch (MovementMode)
	{
	case MOVE_Walking:
	case MOVE_NavWalking: return BrakingDecelerationWalking;
	case MOVE_Falling: return BrakingDecelerationFalling;
	case MOVE_Swimming: return BrakingDecelerationSwimming;
	case MOVE_Flying: return BrakingDecelerationFlying;
	default: return 0;
	}
}

void UCharacterMovementComponent::CalcVelocity(float DeltaTime, float Friction, bool bFluid, float BrakingDeceleration)
{
	const double Kept = FMath::Exp(-FMath::Max(Friction, 0.0f) * DeltaTime);
	const double TopSpeed = FMath::Max(GetMaxSpeed() * AnalogInputModifier, GetMinAnalogSpeed());
	if (Acceleration.IsZero() || Velocity.Size() > TopSpeed + UE_KINDA_SMALL_NUMBER)
	{
		ApplyVelocityBraking(DeltaTime, bUseSeparateBrakingFriction ? BrakingFriction : Friction, BrakingDeceleration);
	}
	// Friction turns the velocity towards the input. In a fluid it also drags.
	if (!Acceleration.IsZero())
	{
		Velocity = FMath::Lerp(Acceleration.GetSafeNormal() * Velocity.Size(), Velocity, Kept);
	}
	Velocity *= bFluid ? Kept : 1;
	Velocity = (Velocity + Acceleration * DeltaTime).GetClampedToMaxSize(FMath::Max(TopSpeed, Velocity.Size()));
}

void UCharacterMovementComponent::ApplyVelocityBraking(float DeltaTime, float Friction, float BrakingDeceleration)
{
	const double Speed = Velocity.Size() * FMath::Exp(-FMath::Max(Friction * BrakingFrictionFactor, 0.0f) * DeltaTime)
		- FMath::Max(BrakingDeceleration, 0.0f) * DeltaTime;
	const double Least = Acceleration.IsZero() ? 0 : GetMaxSpeed() * AnalogInputModifier;
	Velocity = Velocity.GetClampedToMaxSize(FMath::Max(Speed > 0.01 ? Speed : 0, Least));
}

void UCharacterMovementComponent::AddImpulse(FVector Impulse, bool bVelocityChange)
{
	PendingImpulseToApply += bVelocityChange ? Impulse : Impulse / FMath::Max(Mass, UE_KINDA_SMALL_NUMBER);
}

void UCharacterMovementComponent::AddForce(FVector Force)
{
	PendingForceToApply += Force / FMath::Max(Mass, UE_KINDA_SMALL_NUMBER);
}

void UCharacterMovementComponent::ClearAccumulatedForces()
{
	PendingImpulseToApply = PendingForceToApply = PendingLaunchVelocity = FVector::ZeroVector;
}

void UCharacterMovementComponent::ApplyAccumulatedForces(float DeltaSeconds)
{
	const FVector Change =
		std::exchange(PendingImpulseToApply, {}) + std::exchange(PendingForceToApply, {}) * DeltaSeconds;
	if (IsMovingOnGround() && Change.Z > 0 && Change.Z + GetGravityZ() * DeltaSeconds > 0)
	{
		SetMovementMode(MOVE_Falling);
	}
	Velocity += Change;
}

bool UCharacterMovementComponent::HandlePendingLaunch()
{
	if (PendingLaunchVelocity.IsZero())
	{
		return false;
	}
	Velocity = std::exchange(PendingLaunchVelocity, {});
	SetMovementMode(MOVE_Falling);
	return true;
}

FRotator UCharacterMovementComponent::ComputeOrientToMovementRotation(
	const FRotator& CurrentRotation, float /*DeltaTime*/, FRotator& /*DeltaRotation*/) const
{
	return Acceleration.IsNearlyZero() ? CurrentRotation : Acceleration.Rotation();
}

void UCharacterMovementComponent::PhysicsRotation(float DeltaTime)
{
	const AController* Controller = CharacterOwner->GetController();
	if (!bOrientRotationToMovement && !(bUseControllerDesiredRotation && Controller))
	{
		return;
	}
	const FRotator Current = UpdatedComponent->GetComponentRotation();
	FRotator Most = RotationRate * DeltaTime;
	FRotator Desired = bOrientRotationToMovement ? ComputeOrientToMovementRotation(Current, DeltaTime, Most)
												 : Controller->GetDesiredRotation();
	if (IsMovingOnGround() || IsFalling())
	{
		Desired.Pitch = Desired.Roll = 0;
	}
	const FRotator Wanted = (Desired - Current).GetNormalized();
	const auto Limit = [](double Angle, double Limit)
	{ return Limit < 0 ? Angle : FMath::Clamp(Angle, -Limit, Limit); };
	const FRotator Turn(Limit(Wanted.Pitch, Most.Pitch), Limit(Wanted.Yaw, Most.Yaw), Limit(Wanted.Roll, Most.Roll));
	if (!Turn.IsNearlyZero())
	{
		MoveUpdatedComponent(FVector::ZeroVector, Current + Turn, false);
	}
}
