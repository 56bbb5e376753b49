#include "Engine/ComponentReference.h"

#include "GameFramework/Actor.h"
#include "UObject/UnrealType.h"

UActorComponent* FComponentReference::GetComponent(AActor* OwningActor) const
{
	AActor* Actor = OtherActor.IsExplicitlyNull() ? OwningActor : OtherActor.Get();
	if (OverrideComponent.IsValid() || !Actor)
	{
		return OverrideComponent.Get();
	}
	if (!ComponentProperty.IsNone())
	{
		const auto* Property = FindFProperty<FObjectPropertyBase>(Actor->GetClass(), ComponentProperty);
		return Property ? Cast<UActorComponent>(Property->GetObjectPropertyValue_InContainer(Actor)) : nullptr;
	}
	return PathToComponent.IsEmpty() ? Actor->GetRootComponent() : FindObject<UActorComponent>(Actor, PathToComponent);
}
