#include "GameFramework/Actor.h"
#include "GameFramework/ProjectileMovementComponent.h"

UProjectileMovementComponent::UProjectileMovementComponent(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	Velocity = FVector::ForwardVector;
	bWantsInitializeComponent = true;
}

void UProjectileMovementComponent::InitializeComponent()
{
	Super::InitializeComponent();
	Velocity = InitialSpeed > 0 ? Velocity.GetSafeNormal() * InitialSpeed : Velocity;
	if (bInitialVelocityInLocalSpace)
	{
		SetVelocityInLocalSpace(Velocity);
	}
	if (UpdatedComponent && bRotationFollowsVelocity)
	{
		UpdatedComponent->SetWorldRotation(ComputeRotation());
	}
	UpdateComponentVelocity();
}

void UProjectileMovementComponent::SetVelocityInLocalSpace(FVector NewVelocity)
{
	Velocity = UpdatedComponent ? UpdatedComponent->GetComponentQuat().RotateVector(NewVelocity) : NewVelocity;
}

FQuat UProjectileMovementComponent::ComputeRotation() const
{
	const FVector Heading = bRotationRemainsVertical ? FVector(Velocity.X, Velocity.Y, 0) : Velocity;
	return bRotationFollowsVelocity && !Heading.IsNearlyZero() ? Heading.Rotation().Quaternion()
															   : UpdatedComponent->GetComponentQuat();
}

FVector UProjectileMovementComponent::LimitVelocity(FVector NewVelocity) const
{
	return ConstrainDirectionToPlane(GetMaxSpeed() > 0 ? NewVelocity.GetClampedToMaxSize(GetMaxSpeed()) : NewVelocity);
}

FVector UProjectileMovementComponent::ComputeHomingAcceleration(
	const FVector& /*InVelocity*/, float /*DeltaTime*/) const
{
	return (HomingTargetComponent->GetComponentLocation() - UpdatedComponent->GetComponentLocation()).GetSafeNormal()
		* HomingAccelerationMagnitude;
}

FVector UProjectileMovementComponent::ComputeAcceleration(const FVector& InVelocity, float DeltaTime) const
{
	const bool bHomes = bIsHomingProjectile && HomingTargetComponent.IsValid() && UpdatedComponent;
	return FVector(0, 0, GetGravityZ()) + PendingForce
		+ (bHomes ? ComputeHomingAcceleration(InVelocity, DeltaTime) : FVector::ZeroVector);
}

FVector UProjectileMovementComponent::ComputeVelocity(FVector InitialVelocity, float DeltaTime) const
{
	return LimitVelocity(InitialVelocity + ComputeAcceleration(InitialVelocity, DeltaTime) * DeltaTime);
}

FVector UProjectileMovementComponent::ComputeMoveDelta(const FVector& InVelocity, float DeltaTime) const
{
	return (InVelocity + ComputeVelocity(InVelocity, DeltaTime)) * (DeltaTime / 2);
}

void UProjectileMovementComponent::TickComponent(
	float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
	if (!bSimulationEnabled || ShouldSkipUpdate(DeltaTime) || (GetOwner() && !GetOwner()->CheckStillInWorld()))
	{
		return;
	}
	constexpr int32 MaxBounces = 4;
	const float LongestStep = FMath::Max(MaxSimulationTimeStep, DeltaTime / FMath::Max(MaxSimulationIterations, 1));
	float Remaining = DeltaTime;
	for (int32 Step = 0; Step < MaxSimulationIterations + MaxBounces && Remaining > UE_SMALL_NUMBER
		&& !ShouldSkipUpdate(Remaining) && IsActive();
		++Step)
	{
		Remaining -= Fly(FMath::Min(Remaining, LongestStep));
		UpdatePhysicsVolume();
	}
	PendingForce = FVector::ZeroVector;
	UpdateComponentVelocity();
}

float UProjectileMovementComponent::Fly(float DeltaTime)
{
	const FVector Before = Velocity;
	const FVector Delta = ComputeMoveDelta(Before, DeltaTime);
	FHitResult Hit;
	bShouldBounce ? SafeMoveUpdatedComponent(Delta, ComputeRotation(), bSweepCollision, Hit)
				  : MoveUpdatedComponent(Delta, ComputeRotation(), bSweepCollision, &Hit);
	if (ShouldSkipUpdate(DeltaTime))
	{
		return DeltaTime;
	}
	// A velocity that a handler has set stands.
	if (Velocity == Before)
	{
		// One that lies on a surface has not begun to move into it, but is pulled there all the same.
		const bool bRests = Hit.bBlockingHit && Before.Dot(Hit.Normal) >= 0;
		Velocity = ComputeVelocity(Before, bRests ? DeltaTime : DeltaTime * Hit.Time);
		if (bRests && bShouldBounce)
		{
			Velocity = FVector::VectorPlaneProject(Velocity, Hit.Normal);
			Velocity -= Velocity.GetClampedToMaxSize(Friction * FMath::Abs(GetGravityZ() * Hit.Normal.Z) * DeltaTime);
			SlideAlongSurface(Delta, 1 - Hit.Time, Hit.Normal, Hit);
			if (Velocity.Size() < BounceVelocityStopSimulatingThreshold && UpdatedComponent)
			{
				StopSimulating(Hit);
			}
			return DeltaTime;
		}
	}
	if (Hit.bBlockingHit)
	{
		HandleImpact(Hit, DeltaTime, Delta);
	}
	return DeltaTime * Hit.Time;
}

FVector UProjectileMovementComponent::ComputeBounceResult(
	const FHitResult& Hit, float /*TimeSlice*/, const FVector& /*MoveDelta*/)
{
	const FVector Normal = ConstrainDirectionToPlane(Hit.Normal).GetSafeNormal();
	const double Into = Velocity.Dot(Normal);
	if (Into >= 0)
	{
		return Velocity;
	}
	return LimitVelocity((Velocity - Normal * Into) * FMath::Clamp(1 - Friction, 0.0f, 1.0f)
		- Normal * (Into * FMath::Max(Bounciness, 0.0f)));
}

void UProjectileMovementComponent::HandleImpact(const FHitResult& Hit, float TimeSlice, const FVector& MoveDelta)
{
	if (bShouldBounce)
	{
		const FVector ImpactVelocity = std::exchange(Velocity, ComputeBounceResult(Hit, TimeSlice, MoveDelta));
		OnProjectileBounce.Broadcast(Hit, ImpactVelocity);
	}
	if (UpdatedComponent && (!bShouldBounce || Velocity.Size() < BounceVelocityStopSimulatingThreshold))
	{
		StopSimulating(Hit);
	}
}

void UProjectileMovementComponent::StopSimulating(const FHitResult& HitResult)
{
	StopMovementImmediately();
	SetUpdatedComponent(nullptr);
	OnProjectileStop.Broadcast(HitResult);
}
