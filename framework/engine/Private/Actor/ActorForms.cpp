// Further ways to move and ask an actor, each in terms of the basic ones.

#include "GameFramework/Actor.h"

float AActor::GetSquaredHorizontalDistanceTo(const AActor* Other) const
{
	return Other ? static_cast<float>(FVector::DistSquared2D(GetActorLocation(), Other->GetActorLocation())) : 0;
}

float AActor::GetVerticalDistanceTo(const AActor* Other) const
{
	return Other ? static_cast<float>(FMath::Abs(GetActorLocation().Z - Other->GetActorLocation().Z)) : 0;
}

float AActor::GetDotProductTo(const AActor* Other) const
{
	return Other
		? static_cast<float>(GetActorForwardVector() | (Other->GetActorLocation() - GetActorLocation()).GetSafeNormal())
		: -2;
}

float AActor::GetHorizontalDotProductTo(const AActor* Other) const
{
	return Other ? static_cast<float>(
					   GetActorForwardVector() | (Other->GetActorLocation() - GetActorLocation()).GetSafeNormal2D())
				 : -2;
}

void AActor::GetActorEyesViewPoint(FVector& OutLocation, FRotator& OutRotation) const
{
	OutLocation = GetActorLocation();
	OutRotation = GetActorRotation();
}

void AActor::SetActorRelativeScale3D(const FVector& Scale)
{
	if (RootComponent)
	{
		RootComponent->SetRelativeScale3D(Scale);
	}
}

void AActor::AddActorWorldTransform(const FTransform& Delta, bool bSweep, FHitResult* OutHit, ETeleportType Teleport)
{
	if (RootComponent)
	{
		RootComponent->AddWorldTransform(Delta, bSweep, OutHit, Teleport);
	}
}

void AActor::AddActorWorldTransformKeepScale(
	const FTransform& Delta, bool bSweep, FHitResult* OutHit, ETeleportType Teleport)
{
	if (RootComponent)
	{
		RootComponent->AddWorldTransformKeepScale(Delta, bSweep, OutHit, Teleport);
	}
}

void AActor::AddActorLocalTransform(const FTransform& Delta, bool bSweep, FHitResult* OutHit, ETeleportType Teleport)
{
	if (RootComponent)
	{
		RootComponent->AddLocalTransform(Delta, bSweep, OutHit, Teleport);
	}
}

void AActor::ForEachAttachedActors(TFunctionRef<bool(AActor*)> Visit) const
{
	TArray<AActor*> Attached;
	GetAttachedActors(Attached);
	for (AActor* Actor : Attached)
	{
		if (!Visit(Actor))
		{
			return;
		}
	}
}

TArray<UActorComponent*> AActor::K2_GetComponentsByClass(TSubclassOf<UActorComponent> Class) const
{
	TArray<UActorComponent*> Found;
	GetComponents(Class, Found);
	return Found;
}

TArray<UActorComponent*> AActor::GetComponentsByInterface(TSubclassOf<UInterface> Interface) const
{
	TArray<UActorComponent*> Found;
	GetComponents(Found);
	Found.RemoveAll([&](const UActorComponent* It) { return !It->GetClass()->ImplementsInterface(Interface); });
	return Found;
}

void AActor::ReregisterAllComponents()
{
	UnregisterAllComponents();
	RegisterAllComponents();
}
