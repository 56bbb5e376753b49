// Further ways to move, attach and ask a scene component, each in terms of the basic ones.

#include "GameFramework/Actor.h"

void USceneComponent::AddWorldTransformKeepScale(
	const FTransform& Delta, bool bSweep, FHitResult* OutHit, ETeleportType Teleport)
{
	SetWorldLocationAndRotation(GetComponentLocation() + Delta.GetLocation(), Delta.GetRotation() * GetComponentQuat(),
		bSweep, OutHit, Teleport);
}

void USceneComponent::AddWorldTransform(
	const FTransform& Delta, bool bSweep, FHitResult* OutHit, ETeleportType Teleport)
{
	SetWorldTransform({Delta.GetRotation() * GetComponentQuat(), GetComponentLocation() + Delta.GetLocation()}, bSweep,
		OutHit, Teleport);
}

void USceneComponent::AddLocalTransform(
	const FTransform& Delta, bool bSweep, FHitResult* OutHit, ETeleportType Teleport)
{
	const FTransform Moved = Delta * FTransform(RelativeRotation, RelativeLocation);
	SetRelativeLocationAndRotation(Moved.GetLocation(), Moved.GetRotation(), bSweep, OutHit, Teleport);
}

void USceneComponent::ConvertAttachLocation(EAttachLocation::Type Location, EAttachmentRule& OutLocationRule,
	EAttachmentRule& OutRotationRule, EAttachmentRule& OutScaleRule)
{
	OutLocationRule = Location == EAttachLocation::KeepRelativeOffset ? EAttachmentRule::KeepRelative
		: Location == EAttachLocation::KeepWorldPosition              ? EAttachmentRule::KeepWorld
																	  : EAttachmentRule::SnapToTarget;
	OutRotationRule = OutLocationRule;
	OutScaleRule = Location == EAttachLocation::SnapToTarget ? EAttachmentRule::KeepWorld : OutLocationRule;
}

bool USceneComponent::K2_AttachTo(USceneComponent* Parent, FName SocketName, EAttachLocation::Type Location, bool bWeld)
{
	FAttachmentTransformRules Rules(EAttachmentRule::KeepRelative, bWeld);
	ConvertAttachLocation(Location, Rules.LocationRule, Rules.RotationRule, Rules.ScaleRule);
	return AttachToComponent(Parent, Rules, SocketName);
}

void USceneComponent::GetParentComponents(TArray<USceneComponent*>& OutParents) const
{
	OutParents.Reset();
	for (USceneComponent* Parent = AttachParent; Parent; Parent = Parent->AttachParent)
	{
		OutParents.Add(Parent);
	}
}

FTransform USceneComponent::FromWorldSpace(const FTransform& InWorld, ERelativeTransformSpace Space) const
{
	if (Space == RTS_Component)
	{
		return InWorld.GetRelativeTransform(ComponentToWorld);
	}
	return Space == RTS_Actor && GetOwner() ? InWorld.GetRelativeTransform(GetOwner()->GetActorTransform()) : InWorld;
}
