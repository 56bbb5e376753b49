#include "GameFramework/MovementComponent.h"

#include "Engine/World.h"
#include "GameFramework/DefaultPhysicsVolume.h"

UMovementComponent::UMovementComponent(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	PrimaryComponentTick.bCanEverTick = true;
	PrimaryComponentTick.TickGroup = TG_PrePhysics;
	bAutoActivate = true;
}

void UMovementComponent::OnRegister()
{
	Super::OnRegister();
	SetUpdatedComponent(UpdatedComponent || !GetOwner() ? UpdatedComponent.Get() : GetOwner()->GetRootComponent());
	if (bSnapToPlaneAtStart)
	{
		SnapUpdatedComponentToPlane();
	}
}

void UMovementComponent::SetUpdatedComponent(USceneComponent* Component)
{
	UpdatedComponent = Component;
	UpdatedPrimitive = Cast<UPrimitiveComponent>(Component);
}

bool UMovementComponent::ShouldSkipUpdate(float /*DeltaTime*/) const
{
	return !IsValid(UpdatedComponent) || UpdatedComponent->Mobility != EComponentMobility::Movable;
}

void UMovementComponent::StopMovementImmediately()
{
	Velocity = FVector::ZeroVector;
	UpdateComponentVelocity();
}

void UMovementComponent::UpdateComponentVelocity()
{
	if (UpdatedComponent)
	{
		UpdatedComponent->ComponentVelocity = Velocity;
	}
}

APhysicsVolume* UMovementComponent::GetPhysicsVolume() const
{
	if (LastPhysicsVolume.IsValid())
	{
		return LastPhysicsVolume.Get();
	}
	return GetWorld() ? GetWorld()->GetDefaultPhysicsVolume() : GetMutableDefault<ADefaultPhysicsVolume>();
}

float UMovementComponent::GetGravityZ() const
{
	return GetPhysicsVolume()->GetGravityZ();
}

bool UMovementComponent::IsInWater() const
{
	return LastPhysicsVolume.IsValid() && LastPhysicsVolume->bWaterVolume;
}

void UMovementComponent::PhysicsVolumeChanged(APhysicsVolume* /*NewVolume*/) {}

void UMovementComponent::UpdatePhysicsVolume()
{
	if (!IsValid(UpdatedComponent) || !GetWorld())
	{
		return;
	}
	APhysicsVolume* Entered = GetWorld()->FindPhysicsVolume(UpdatedComponent->GetComponentLocation());
	APhysicsVolume* Left = LastPhysicsVolume.Get();
	if (Entered == Left && bWasInPlacedVolume == (Entered != nullptr))
	{
		return;
	}
	LastPhysicsVolume = Entered;
	bWasInPlacedVolume = Entered != nullptr;
	if (Left)
	{
		Left->ActorLeavingVolume(GetOwner());
	}
	PhysicsVolumeChanged(GetPhysicsVolume());
	if (IsValid(Entered) && IsValid(GetOwner()))
	{
		Entered->ActorEnteredVolume(GetOwner());
	}
}

bool UMovementComponent::MoveUpdatedComponent(const FVector& Delta, USceneComponent::FAnyRotation NewRotation,
	bool bSweep, FHitResult* OutHit, ETeleportType Teleport)
{
	return MoveUpdatedComponentImpl(Delta, NewRotation.Quat, bSweep, OutHit, Teleport);
}

bool UMovementComponent::MoveUpdatedComponentImpl(
	const FVector& Delta, const FQuat& NewRotation, bool bSweep, FHitResult* OutHit, ETeleportType Teleport)
{
	if (OutHit)
	{
		*OutHit = FHitResult();
	}
	return IsValid(UpdatedComponent)
		&& UpdatedComponent->MoveComponent(
			ConstrainDirectionToPlane(Delta), NewRotation, bSweep, OutHit, MoveComponentFlags, Teleport);
}

bool UMovementComponent::SafeMoveUpdatedComponent(const FVector& Delta, USceneComponent::FAnyRotation NewRotation,
	bool bSweep, FHitResult& OutHit, ETeleportType Teleport)
{
	bool bMoved = false;
	{
		const TGuardValue<EMoveComponentFlags> Flags(MoveComponentFlags,
			MoveComponentFlags | MOVECOMP_NeverIgnoreBlockingOverlaps | MOVECOMP_DisableBlockingOverlapDispatch);
		bMoved = MoveUpdatedComponent(Delta, NewRotation, bSweep, &OutHit, Teleport);
	}
	if (OutHit.bStartPenetrating)
	{
		ResolvePenetration(GetPenetrationAdjustment(OutHit), OutHit, NewRotation);
		bMoved = MoveUpdatedComponent(Delta, NewRotation, bSweep, &OutHit, Teleport);
	}
	return bMoved;
}

FVector UMovementComponent::GetPenetrationAdjustment(const FHitResult& Hit) const
{
	constexpr double Clearance = 0.125;
	return Hit.bStartPenetrating ? ConstrainDirectionToPlane(Hit.Normal * (Hit.PenetrationDepth + Clearance))
								 : FVector::ZeroVector;
}

bool UMovementComponent::ResolvePenetration(
	const FVector& Adjustment, const FHitResult& Hit, USceneComponent::FAnyRotation NewRotation)
{
	return ResolvePenetrationImpl(Adjustment, Hit, NewRotation.Quat);
}

// The way out is swept too, so that being squeezed never pushes anything through a wall.
bool UMovementComponent::ResolvePenetrationImpl(
	const FVector& Adjustment, const FHitResult& /*Hit*/, const FQuat& NewRotation)
{
	constexpr int32 MaxTries = 3;
	const TGuardValue<EMoveComponentFlags> Flags(MoveComponentFlags, MOVECOMP_DisableBlockingOverlapDispatch);
	FVector Push = Adjustment;
	bool bMoved = false;
	for (int32 Try = 0; Try < MaxTries && !Push.IsNearlyZero(); ++Try)
	{
		FHitResult Obstacle;
		bMoved |= MoveUpdatedComponent(Push, NewRotation, true, &Obstacle);
		Push = Obstacle.bStartPenetrating
			? FVector::VectorPlaneProject(Push, Obstacle.Normal) + GetPenetrationAdjustment(Obstacle)
			: FVector::VectorPlaneProject(Push * (1 - Obstacle.Time), Obstacle.Normal);
	}
	return bMoved;
}

void UMovementComponent::HandleImpact(const FHitResult& /*Hit*/, float /*TimeSlice*/, const FVector& /*MoveDelta*/) {}

FVector UMovementComponent::ComputeSlideVector(
	const FVector& Delta, const float Time, const FVector& Normal, const FHitResult& /*Hit*/) const
{
	return FVector::VectorPlaneProject(Delta, ConstrainDirectionToPlane(Normal).GetSafeNormal()) * Time;
}

void UMovementComponent::TwoWallAdjust(FVector& Delta, const FHitResult& Hit, const FVector& OldHitNormal) const
{
	const FVector Along = ComputeSlideVector(Delta, 1 - Hit.Time, Hit.Normal, Hit);
	Delta = Along.Dot(OldHitNormal) >= -UE_KINDA_SMALL_NUMBER
		? Along
		: Along.ProjectOnToNormal(Hit.Normal.Cross(OldHitNormal).GetSafeNormal());
}

float UMovementComponent::SlideAlongSurface(
	const FVector& Delta, float Time, const FVector& Normal, FHitResult& Hit, bool bHandleImpact)
{
	// Normal is often a part of Hit, which the moves overwrite.
	const FVector FirstNormal = Normal;
	FVector Slide = Hit.bBlockingHit ? ComputeSlideVector(Delta, Time, FirstNormal, Hit) : FVector::ZeroVector;
	float Made = 0;
	for (int32 Surface = 0; Surface < 2 && Slide.Dot(Delta) > 0 && IsValid(UpdatedComponent); ++Surface)
	{
		SafeMoveUpdatedComponent(Slide, UpdatedComponent->GetComponentQuat(), true, Hit);
		Made += (1 - Made) * Hit.Time;
		if (!Hit.IsValidBlockingHit())
		{
			break;
		}
		if (bHandleImpact)
		{
			HandleImpact(Hit, Made * Time, Slide);
		}
		TwoWallAdjust(Slide, Hit, FirstNormal);
	}
	return Made;
}

bool UMovementComponent::MoveAndSlide(const FVector& Delta, float DeltaTime)
{
	FHitResult Hit;
	SafeMoveUpdatedComponent(Delta, UpdatedComponent->GetComponentQuat(), true, Hit);
	if (!Hit.bBlockingHit)
	{
		return false;
	}
	HandleImpact(Hit, DeltaTime, Delta);
	Velocity -= Hit.Normal * FMath::Min(0.0, Velocity.Dot(Hit.Normal));
	const FVector FirstNormal = Hit.Normal;
	SlideAlongSurface(Delta, 1 - Hit.Time, FirstNormal, Hit, true);
	if (Hit.bBlockingHit && Velocity.Dot(Hit.Normal) < -UE_KINDA_SMALL_NUMBER)
	{
		Hit.Time = 0;
		TwoWallAdjust(Velocity, Hit, FirstNormal);
	}
	return true;
}

void UMovementComponent::SetPlaneConstraintNormal(FVector PlaneNormal)
{
	PlaneConstraintNormal = PlaneNormal.GetSafeNormal();
	PlaneConstraintAxisSetting = EPlaneConstraintAxisSetting::Custom;
}

FVector UMovementComponent::GetPlaneConstraintNormal() const
{
	switch (PlaneConstraintAxisSetting)
	{
	case EPlaneConstraintAxisSetting::X: return FVector::XAxisVector;
	case EPlaneConstraintAxisSetting::Y: return FVector::YAxisVector;
	case EPlaneConstraintAxisSetting::Z: return FVector::ZAxisVector;
	default: return PlaneConstraintNormal.GetSafeNormal();
	}
}

FVector UMovementComponent::ConstrainDirectionToPlane(FVector Direction) const
{
	return bConstrainToPlane ? FVector::VectorPlaneProject(Direction, GetPlaneConstraintNormal()) : Direction;
}

FVector UMovementComponent::ConstrainLocationToPlane(FVector Location) const
{
	return PlaneConstraintOrigin + ConstrainDirectionToPlane(Location - PlaneConstraintOrigin);
}

void UMovementComponent::SnapUpdatedComponentToPlane()
{
	if (UpdatedComponent && bConstrainToPlane)
	{
		UpdatedComponent->SetWorldLocation(ConstrainLocationToPlane(UpdatedComponent->GetComponentLocation()));
	}
}
