#pragma once

#include "Components/SceneComponent.h"

#include "MovementComponent.generated.h"

/** The base of components that move a scene component, by default their actor's root, each tick. */
UCLASS(Abstract, BlueprintType)
class ENGINE_API UMovementComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UMovementComponent(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	virtual void SetUpdatedComponent(USceneComponent* Component) { UpdatedComponent = Component; }
	virtual float GetMaxSpeed() const { return 0; }
	virtual void StopMovementImmediately();

	/** Copies Velocity to the updated component. */
	virtual void UpdateComponentVelocity();

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Velocity)
	FVector Velocity;

	UPROPERTY(Transient, BlueprintReadOnly, Category = MovementComponent)
	TObjectPtr<USceneComponent> UpdatedComponent;

protected:
	virtual void OnRegister() override;
};
