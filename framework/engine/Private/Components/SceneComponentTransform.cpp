#include "Components/SceneComponent.h"

#include "Engine/HitResult.h"
#include "EngineLogs.h"
#include "UObject/CollectionBlock.h"

FTransform USceneComponent::ToWorld(const FTransform& Relative) const
{
	if (!AttachParent)
	{
		return Relative;
	}
	const FTransform Composed = Relative * AttachParent->GetSocketTransform(AttachSocketName);
	return {(bAbsoluteRotation ? Relative : Composed).GetRotation(),
		(bAbsoluteLocation ? Relative : Composed).GetLocation(), (bAbsoluteScale ? Relative : Composed).GetScale3D()};
}

FTransform USceneComponent::ToRelative(const FTransform& World) const
{
	if (!AttachParent)
	{
		return World;
	}
	const FTransform Local = World.GetRelativeTransform(AttachParent->GetSocketTransform(AttachSocketName));
	return {(bAbsoluteRotation ? World : Local).GetRotation(), (bAbsoluteLocation ? World : Local).GetLocation(),
		(bAbsoluteScale ? World : Local).GetScale3D()};
}

void USceneComponent::UpdateComponentToWorld(EUpdateTransformFlags Flags, ETeleportType Teleport)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	// A list and not recursion, since a chain of attachments can be as long as a user likes.
	TArray<USceneComponent*, TInlineAllocator<16>> Pending{this};
	bool bMovedBody = false;
	while (!Pending.IsEmpty())
	{
		USceneComponent* Component = Pending.Pop(EAllowShrinking::No);
		Component->ComponentToWorld = Component->ToWorld(Component->GetRelativeTransform());
		Component->UpdateBounds();
		if (Component->IsRegistered())
		{
			Component->SendRenderTransform();
			bMovedBody |= Component->bHasCollisionBody;
			const EUpdateTransformFlags Cause = Component == this ? Flags : EUpdateTransformFlags::PropagateFromParent;
			if (Component->bWantsOnUpdateTransform)
			{
				Component->OnUpdateTransform(Cause, Teleport);
			}
			Component->TransformUpdated.Broadcast(Component, Cause, Teleport);
		}
		for (USceneComponent* Child : Component->AttachChildren)
		{
			if (Child)
			{
				Pending.Add(Child);
			}
		}
	}
	if (bMovedBody && !IsDeferringMovementUpdates())
	{
		UpdateOverlaps();
	}
}

FBoxSphereBounds USceneComponent::CalcBounds(const FTransform& LocalToWorld) const
{
	return {LocalToWorld.GetLocation(), FVector::ZeroVector, 0};
}

bool USceneComponent::MayMove(FHitResult* OutHit) const
{
	if (OutHit)
	{
		*OutHit = FHitResult();
	}
	const bool bMayMove = Mobility == EComponentMobility::Movable || !HasBegunPlay();
	UE_CLOG(
		!bMayMove, LogActor, Warning, TEXT("%s cannot move during play: its Mobility is not Movable."), *GetPathName());
	return bMayMove;
}

void USceneComponent::SetRelative(const FVector& Location, const FRotator& Rotation, const FVector& Scale, bool bSweep,
	FHitResult* OutHit, ETeleportType Teleport)
{
	if (!MayMove(OutHit))
	{
		return;
	}
	RelativeScale3D = Scale;
	if (bSweep && IsRegistered() && Location != RelativeLocation)
	{
		const FTransform Target = ToWorld({Rotation, Location, Scale});
		MoveComponent(Target.GetLocation() - GetComponentLocation(), Target.GetRotation(), true, OutHit,
			MOVECOMP_NoFlags, Teleport);
		return;
	}
	RelativeLocation = Location;
	RelativeRotation = Rotation;
	UpdateComponentToWorld(EUpdateTransformFlags::None, Teleport);
}

#define MOVE_PARAMETERS bool bSweep, FHitResult *OutHit, ETeleportType Teleport

void USceneComponent::SetRelativeLocation(const FVector& Location, MOVE_PARAMETERS)
{
	SetRelative(Location, RelativeRotation, RelativeScale3D, bSweep, OutHit, Teleport);
}

void USceneComponent::SetRelativeRotation(const FRotator& Rotation, MOVE_PARAMETERS)
{
	SetRelative(RelativeLocation, Rotation, RelativeScale3D, bSweep, OutHit, Teleport);
}

void USceneComponent::SetRelativeRotation(const FQuat& Rotation, MOVE_PARAMETERS)
{
	SetRelativeRotation(Rotation.Rotator(), bSweep, OutHit, Teleport);
}

void USceneComponent::SetRelativeLocationAndRotation(const FVector& Location, FAnyRotation Rotation, MOVE_PARAMETERS)
{
	SetRelative(Location, Rotation.Quat.Rotator(), RelativeScale3D, bSweep, OutHit, Teleport);
}

void USceneComponent::SetRelativeTransform(const FTransform& Transform, MOVE_PARAMETERS)
{
	SetRelative(Transform.GetLocation(), Transform.Rotator(), Transform.GetScale3D(), bSweep, OutHit, Teleport);
}

void USceneComponent::SetRelativeScale3D(const FVector& Scale)
{
	SetRelative(RelativeLocation, RelativeRotation, Scale, false, nullptr, ETeleportType::None);
}

void USceneComponent::AddRelativeLocation(const FVector& Delta, MOVE_PARAMETERS)
{
	SetRelativeLocation(RelativeLocation + Delta, bSweep, OutHit, Teleport);
}

void USceneComponent::AddRelativeRotation(FAnyRotation Delta, MOVE_PARAMETERS)
{
	SetRelativeRotation(Delta.Quat * RelativeRotation.Quaternion(), bSweep, OutHit, Teleport);
}

void USceneComponent::AddLocalOffset(const FVector& Delta, MOVE_PARAMETERS)
{
	AddRelativeLocation(RelativeRotation.RotateVector(Delta), bSweep, OutHit, Teleport);
}

void USceneComponent::AddLocalRotation(FAnyRotation Delta, MOVE_PARAMETERS)
{
	SetRelativeRotation(RelativeRotation.Quaternion() * Delta.Quat, bSweep, OutHit, Teleport);
}

void USceneComponent::SetWorldLocation(const FVector& Location, MOVE_PARAMETERS)
{
	SetRelativeLocation(ToRelative(FTransform(Location)).GetLocation(), bSweep, OutHit, Teleport);
}

void USceneComponent::SetWorldRotation(FAnyRotation Rotation, MOVE_PARAMETERS)
{
	SetRelativeRotation(ToRelative(FTransform(Rotation.Quat)).GetRotation(), bSweep, OutHit, Teleport);
}

void USceneComponent::SetWorldLocationAndRotation(const FVector& Location, FAnyRotation Rotation, MOVE_PARAMETERS)
{
	const FTransform Relative = ToRelative(FTransform(Rotation.Quat, Location));
	SetRelativeLocationAndRotation(Relative.GetLocation(), Relative.GetRotation(), bSweep, OutHit, Teleport);
}

void USceneComponent::SetWorldTransform(const FTransform& Transform, MOVE_PARAMETERS)
{
	SetRelativeTransform(ToRelative(Transform), bSweep, OutHit, Teleport);
}

void USceneComponent::SetWorldScale3D(const FVector& Scale)
{
	SetRelativeScale3D(ToRelative(FTransform(FQuat::Identity, FVector::ZeroVector, Scale)).GetScale3D());
}

void USceneComponent::AddWorldOffset(const FVector& Delta, MOVE_PARAMETERS)
{
	SetWorldLocation(GetComponentLocation() + Delta, bSweep, OutHit, Teleport);
}

void USceneComponent::AddWorldRotation(FAnyRotation Delta, MOVE_PARAMETERS)
{
	SetWorldRotation(Delta.Quat * GetComponentQuat(), bSweep, OutHit, Teleport);
}

#undef MOVE_PARAMETERS

bool USceneComponent::MoveComponentImpl(const FVector& Delta, const FQuat& NewRotation, bool /*bSweep*/,
	FHitResult* OutHit, EMoveComponentFlags /*MoveFlags*/, ETeleportType Teleport)
{
	if (!MayMove(OutHit))
	{
		return false;
	}
	// What does not change is not converted there and back, which would wear it away.
	const FTransform Relative = ToRelative(FTransform(NewRotation, GetComponentLocation() + Delta));
	SetRelative(Delta.IsZero() ? RelativeLocation : Relative.GetLocation(),
		NewRotation == GetComponentQuat() ? RelativeRotation : Relative.Rotator(), RelativeScale3D, false, OutHit,
		Teleport);
	return true;
}

bool USceneComponent::IsDeferringMovementUpdates() const
{
	const USceneComponent* Above = this;
	while (Above && !Above->MovementScope)
	{
		Above = Above->bLinkedToParent ? Above->AttachParent.Get() : nullptr;
	}
	return Above != nullptr;
}

void USceneComponent::SetAbsolute(bool bLocation, bool bRotation, bool bScale)
{
	bAbsoluteLocation = bLocation;
	bAbsoluteRotation = bRotation;
	bAbsoluteScale = bScale;
	UpdateComponentToWorld();
}
