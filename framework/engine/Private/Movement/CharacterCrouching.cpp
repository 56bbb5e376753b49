#include "Components/CapsuleComponent.h"
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"

bool UCharacterMovementComponent::IsCrouching() const
{
	return CharacterOwner && CharacterOwner->bIsCrouched;
}

void UCharacterMovementComponent::UpdateCharacterStateBeforeMovement(float /*DeltaSeconds*/)
{
	const bool bShouldCrouch = bWantsToCrouch && CanCrouchInCurrentState();
	if (bShouldCrouch != IsCrouching())
	{
		bShouldCrouch ? Crouch() : UnCrouch();
	}
}

void UCharacterMovementComponent::UpdateCharacterStateAfterMovement(float /*DeltaSeconds*/)
{
	if (IsCrouching() && !CanCrouchInCurrentState())
	{
		UnCrouch();
	}
}

void UCharacterMovementComponent::ResizeCapsule(float HalfHeight, bool bKeepFeet)
{
	auto* Capsule = CastChecked<UCapsuleComponent>(UpdatedComponent);
	const float Before = Capsule->GetUnscaledCapsuleHalfHeight();
	const float ScaledBefore = Capsule->GetScaledCapsuleHalfHeight();
	Capsule->SetCapsuleHalfHeight(HalfHeight, false);
	const float Growth = Capsule->GetUnscaledCapsuleHalfHeight() - Before;
	const float ScaledGrowth = Capsule->GetScaledCapsuleHalfHeight() - ScaledBefore;
	Capsule->AddWorldOffset(FVector(0, 0, bKeepFeet ? ScaledGrowth : 0));

	CharacterOwner->bIsCrouched = bCapsuleIsCrouched = !bCapsuleIsCrouched;
	bCapsuleIsCrouched ? CharacterOwner->OnStartCrouch(-Growth, -ScaledGrowth)
					   : CharacterOwner->OnEndCrouch(Growth, ScaledGrowth);
}

void UCharacterMovementComponent::Crouch(bool bClientSimulation)
{
	if (HasValidData() && !bCapsuleIsCrouched && (bClientSimulation || CanCrouchInCurrentState()))
	{
		StandingHalfHeight = CastChecked<UCapsuleComponent>(UpdatedComponent)->GetUnscaledCapsuleHalfHeight();
		ResizeCapsule(FMath::Min(CrouchedHalfHeight, StandingHalfHeight), !bClientSimulation && IsMovingOnGround());
	}
}

void UCharacterMovementComponent::UnCrouch(bool bClientSimulation)
{
	if (!HasValidData() || !bCapsuleIsCrouched)
	{
		return;
	}
	if (bClientSimulation)
	{
		ResizeCapsule(StandingHalfHeight, false);
		return;
	}
	const FCollisionShape Shape = UpdatedPrimitive->GetCollisionShape();
	const double Growth =
		StandingHalfHeight * FMath::Abs(UpdatedComponent->GetComponentScale().Z) - Shape.GetCapsuleHalfHeight();
	const auto HasRoom = [&](double Height)
	{
		FHitResult Hit;
		return !Probe(Hit, GetLocation(), FVector(0, 0, Height), Shape);
	};
	// In the air it grows about its middle if it can.
	if (!IsMovingOnGround() && HasRoom(Growth) && HasRoom(-Growth))
	{
		ResizeCapsule(StandingHalfHeight, false);
	}
	else if (HasRoom(2 * Growth))
	{
		ResizeCapsule(StandingHalfHeight, true);
	}
}
