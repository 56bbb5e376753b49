#include "GameFramework/Controller.h"
#include "GameFramework/FloatingPawnMovement.h"

FVector UNavMovementComponent::GetActorFeetLocation() const
{
	return UpdatedComponent
		? UpdatedComponent->GetComponentLocation() - FVector(0, 0, UpdatedComponent->Bounds.BoxExtent.Z)
		: FVector::ZeroVector;
}

void UNavMovementComponent::StopActiveMovement()
{
	if (const auto* Pawn = GetOwner<APawn>(); Pawn && Pawn->GetController())
	{
		Pawn->GetController()->StopMovement();
	}
}

void UNavMovementComponent::StopMovementImmediately()
{
	Super::StopMovementImmediately();
	StopActiveMovement();
}

void UPawnMovementComponent::SetUpdatedComponent(USceneComponent* Component)
{
	Super::SetUpdatedComponent(Component);
	PawnOwner = GetPawnOwner();
}

APawn* UPawnMovementComponent::GetPawnOwner() const
{
	return GetOwner<APawn>();
}

void UPawnMovementComponent::AddInputVector(FVector WorldVector, bool bForce)
{
	if (APawn* Pawn = GetPawnOwner())
	{
		Pawn->AddMovementInput(WorldVector, 1, bForce);
	}
}

FVector UPawnMovementComponent::ConsumeInputVector()
{
	return GetPawnOwner() ? GetPawnOwner()->ConsumeMovementInputVector() : FVector::ZeroVector;
}

FVector UPawnMovementComponent::GetPendingInputVector() const
{
	return GetPawnOwner() ? GetPawnOwner()->GetPendingMovementInputVector() : FVector::ZeroVector;
}

FVector UPawnMovementComponent::GetLastInputVector() const
{
	return GetPawnOwner() ? GetPawnOwner()->GetLastMovementInputVector() : FVector::ZeroVector;
}

bool UPawnMovementComponent::IsMoveInputIgnored() const
{
	return !GetPawnOwner() || GetPawnOwner()->IsMoveInputIgnored();
}

void UFloatingPawnMovement::ApplyControlInputToVelocity(float DeltaTime)
{
	const FVector Input = ConstrainDirectionToPlane(ConsumeInputVector()).GetClampedToMaxSize(1);
	const double LargestChange = (Input.IsNearlyZero() ? Deceleration : Acceleration) * DeltaTime;
	Velocity += (Input * GetMaxSpeed() - Velocity).GetClampedToMaxSize(LargestChange);
}

void UFloatingPawnMovement::TickComponent(
	float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction)
{
	Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
	if (ShouldSkipUpdate(DeltaTime))
	{
		return;
	}
	if (GetOwnerRole() == ROLE_SimulatedProxy)
	{
		Velocity = UpdatedComponent->ComponentVelocity;
		return;
	}
	ApplyControlInputToVelocity(DeltaTime);
	if (!Velocity.IsZero())
	{
		MoveAndSlide(Velocity * DeltaTime, DeltaTime);
	}
	UpdatePhysicsVolume();
	UpdateComponentVelocity();
}
