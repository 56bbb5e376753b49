#pragma once

#include "ComponentReference.generated.h"

class AActor;
class UActorComponent;

/** Chooses a component in a map or a class's defaults, where a pointer to it cannot be had yet. */
USTRUCT(BlueprintType)
struct ENGINE_API FComponentReference
{
	GENERATED_BODY()

	/**
	 * The first of these that is set decides: OverrideComponent, ComponentProperty, PathToComponent. With none it is
	 * the root component. Null if what is named is not there.
	 */
	UActorComponent* GetComponent(AActor* OwningActor) const;

	bool operator==(const FComponentReference& Other) const = default;

	/** Where to look, if not in the owning actor. */
	UPROPERTY(EditInstanceOnly, BlueprintReadWrite, Category = Component)
	TWeakObjectPtr<AActor> OtherActor;

	/** A property of the actor that points to the component. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Component)
	FName ComponentProperty;

	/** The component's path from the actor, which is usually its name. */
	UPROPERTY(EditAnywhere, Category = Component)
	FString PathToComponent;

	TWeakObjectPtr<UActorComponent> OverrideComponent;
};
