#include "GameFramework/Actor.h"

#include "Components/PrimitiveComponent.h"
#include "EngineLogs.h"

float AActor::GetSquaredDistanceTo(const AActor* Other) const
{
	return Other ? static_cast<float>(FVector::DistSquared(GetActorLocation(), Other->GetActorLocation())) : 0;
}

FBox AActor::GetComponentsBoundingBox(bool bNonColliding) const
{
	FBox Box(ForceInit);
	for (const UPrimitiveComponent* Primitive : TInlineComponentArray<UPrimitiveComponent*>(this))
	{
		if (Primitive->IsRegistered() && (bNonColliding || Primitive->IsCollisionEnabled()))
		{
			Box += Primitive->Bounds.GetBox();
		}
	}
	return Box;
}

void AActor::GetActorBounds(bool bOnlyCollidingComponents, FVector& OutOrigin, FVector& OutBoxExtent) const
{
	GetComponentsBoundingBox(!bOnlyCollidingComponents).GetCenterAndExtents(OutOrigin, OutBoxExtent);
}

// Calls Function on the root with the arguments, and says whether there is a root that may move.
#define MOVE_ROOT(Function, ...) \
	(RootComponent && RootComponent->MayMove(nullptr) && (RootComponent->Function(__VA_ARGS__), true))
#define MOVE_PARAMETERS bool bSweep, FHitResult *OutHit, ETeleportType Teleport

bool AActor::SetActorLocation(const FVector& Location, MOVE_PARAMETERS)
{
	return bSweep ? SetActorLocationAndRotation(Location, GetActorQuat(), true, OutHit, Teleport)
				  : MOVE_ROOT(SetWorldLocation, Location, false, OutHit, Teleport);
}

bool AActor::SetActorRotation(USceneComponent::FAnyRotation Rotation, ETeleportType Teleport)
{
	return MOVE_ROOT(SetWorldRotation, Rotation, false, nullptr, Teleport);
}

bool AActor::SetActorLocationAndRotation(
	const FVector& Location, USceneComponent::FAnyRotation Rotation, MOVE_PARAMETERS)
{
	if (bSweep && RootComponent)
	{
		return RootComponent->MoveComponent(
			Location - GetActorLocation(), Rotation, true, OutHit, MOVECOMP_NoFlags, Teleport);
	}
	return MOVE_ROOT(SetWorldLocationAndRotation, Location, Rotation, bSweep, OutHit, Teleport);
}

bool AActor::SetActorTransform(const FTransform& Transform, MOVE_PARAMETERS)
{
	return MOVE_ROOT(SetWorldTransform, Transform, bSweep, OutHit, Teleport);
}

void AActor::SetActorScale3D(const FVector& Scale)
{
	(void)MOVE_ROOT(SetWorldScale3D, Scale);
}

void AActor::AddActorWorldOffset(const FVector& Delta, MOVE_PARAMETERS)
{
	(void)MOVE_ROOT(AddWorldOffset, Delta, bSweep, OutHit, Teleport);
}

void AActor::AddActorWorldRotation(USceneComponent::FAnyRotation Delta, MOVE_PARAMETERS)
{
	(void)MOVE_ROOT(AddWorldRotation, Delta, bSweep, OutHit, Teleport);
}

void AActor::AddActorLocalOffset(const FVector& Delta, MOVE_PARAMETERS)
{
	(void)MOVE_ROOT(AddLocalOffset, Delta, bSweep, OutHit, Teleport);
}

void AActor::AddActorLocalRotation(USceneComponent::FAnyRotation Delta, MOVE_PARAMETERS)
{
	(void)MOVE_ROOT(AddLocalRotation, Delta, bSweep, OutHit, Teleport);
}

void AActor::SetActorRelativeLocation(const FVector& Location, MOVE_PARAMETERS)
{
	(void)MOVE_ROOT(SetRelativeLocation, Location, bSweep, OutHit, Teleport);
}

void AActor::SetActorRelativeRotation(USceneComponent::FAnyRotation Rotation, MOVE_PARAMETERS)
{
	(void)MOVE_ROOT(SetRelativeRotation, Rotation.Quat, bSweep, OutHit, Teleport);
}

void AActor::SetActorRelativeTransform(const FTransform& Transform, MOVE_PARAMETERS)
{
	(void)MOVE_ROOT(SetRelativeTransform, Transform, bSweep, OutHit, Teleport);
}

#undef MOVE_PARAMETERS
#undef MOVE_ROOT

bool AActor::AttachToActor(AActor* Parent, const FAttachmentTransformRules& Rules, FName SocketName)
{
	return AttachToComponent(Parent ? Parent->GetDefaultAttachComponent() : nullptr, Rules, SocketName);
}

bool AActor::AttachToComponent(USceneComponent* Parent, const FAttachmentTransformRules& Rules, FName SocketName)
{
	UE_CLOG(!RootComponent, LogActor, Warning, TEXT("Cannot attach %s: it has no root component."), *GetPathName());
	return RootComponent && RootComponent->AttachToComponent(Parent, Rules, SocketName);
}

void AActor::DetachFromActor(const FDetachmentTransformRules& Rules)
{
	if (RootComponent)
	{
		RootComponent->DetachFromComponent(Rules);
	}
}

bool AActor::IsAttachedTo(const AActor* Other) const
{
	const AActor* Above = GetAttachParentActor();
	while (Above && Above != Other && Above != this)
	{
		Above = Above->GetAttachParentActor();
	}
	return Above && Above == Other;
}

void AActor::GetAttachedActors(TArray<AActor*>& OutActors, bool bResetArray, bool bRecursive) const
{
	if (bResetArray)
	{
		OutActors.Reset();
	}
	TArray<USceneComponent*> Below;
	if (RootComponent)
	{
		RootComponent->GetChildrenComponents(true, Below);
	}
	for (const USceneComponent* Component : Below)
	{
		AActor* Actor = Component->GetOwner();
		if (Actor && Actor->GetRootComponent() == Component && (bRecursive || Actor->GetAttachParentActor() == this))
		{
			OutActors.Add(Actor);
		}
	}
}
