// Moving with what a character stands on.

#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/Controller.h"

UPrimitiveComponent* UCharacterMovementComponent::GetMovementBase() const
{
	return CharacterOwner ? CharacterOwner->GetMovementBase() : nullptr;
}

/** Has the tick wait for all that may move the base, or no longer. Pawns may stand on each other, so are left out. */
static void WaitForBase(FTickFunction& Tick, const UPrimitiveComponent* Base, bool bWait)
{
	AActor* Actor = Base && Base->Mobility == EComponentMobility::Movable ? Base->GetOwner() : nullptr;
	if (!Actor || Actor->IsA<APawn>())
	{
		return;
	}
	const auto Set = [&](auto* Object, const FTickFunction& Theirs)
	{
		if (Theirs.bCanEverTick && Theirs.TickGroup <= Tick.TickGroup)
		{
			bWait ? Tick.AddPrerequisite(Object) : Tick.RemovePrerequisite(Object);
		}
	};
	Set(Actor, Actor->PrimaryActorTick);
	for (UActorComponent* Component : TInlineComponentArray<UActorComponent*>(Actor))
	{
		Set(Component, Component->PrimaryComponentTick);
	}
}

void UCharacterMovementComponent::OnBaseChanged(UPrimitiveComponent* OldBase)
{
	const UPrimitiveComponent* Base = GetMovementBase();
	WaitForBase(PrimaryComponentTick, OldBase, false);
	WaitForBase(PrimaryComponentTick, Base, true);
	BaseVelocity = Base ? Base->GetComponentVelocity() : FVector::ZeroVector;
	if (Base)
	{
		LastBaseTransform = Base->GetComponentTransform();
		LastBaseTime = Base->GetWorld() ? Base->GetWorld()->GetTimeSeconds() : 0;
	}
}

TOptional<FVector> UCharacterMovementComponent::GetLocationOnBase() const
{
	const UPrimitiveComponent* Base = GetMovementBase();
	return Base && Base->Mobility == EComponentMobility::Movable && Base->GetOwner()
			&& Base->GetOwner()->GetIsReplicated()
		? LastBaseTransform.InverseTransformPositionNoScale(GetLocation())
		: TOptional<FVector>();
}

FVector UCharacterMovementComponent::GetImpartedMovementBaseVelocity() const
{
	return GetMovementBase() ? BaseVelocity * FVector(bImpartBaseVelocityX, bImpartBaseVelocityY, bImpartBaseVelocityZ)
							 : FVector::ZeroVector;
}

void UCharacterMovementComponent::UpdateBasedMovement(float /*DeltaSeconds*/)
{
	UPrimitiveComponent* Base = GetMovementBase();
	if (!Base || !HasValidData())
	{
		return;
	}
	const FTransform Now = Base->GetComponentTransform();
	const FTransform Before = std::exchange(LastBaseTransform, Now);
	const double Elapsed = GetWorld()->GetTimeSeconds() - std::exchange(LastBaseTime, GetWorld()->GetTimeSeconds());
	if (Now == Before)
	{
		BaseVelocity = Elapsed > 0 ? FVector::ZeroVector : BaseVelocity;
		return;
	}
	const FVector Feet = GetActorFeetLocation();
	const FVector Delta = Now.TransformPositionNoScale(Before.InverseTransformPositionNoScale(Feet)) - Feet;
	BaseVelocity = Elapsed > 0 ? Delta / Elapsed : BaseVelocity;
	const FRotator Turn(
		0, bIgnoreBaseRotation ? 0 : (Now.GetRotation() * Before.GetRotation().Inverse()).Rotator().Yaw, 0);

	// The base has moved already, and may be where the capsule still is.
	const bool bWasIgnored = UpdatedPrimitive->MoveIgnoreComponents.Contains(Base);
	UPrimitiveComponent* Capsule = UpdatedPrimitive;
	Capsule->IgnoreComponentWhenMoving(Base, true);
	MoveUpdatedComponent(Delta, Turn.Quaternion() * GetQuat(), true);
	Capsule->IgnoreComponentWhenMoving(Base, bWasIgnored);
	if (AController* Controller = CharacterOwner->GetController(); Controller && Turn.Yaw != 0)
	{
		Controller->SetControlRotation(Controller->GetControlRotation() + Turn);
	}
}
