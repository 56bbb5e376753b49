#pragma once

#include "Components/ShapeComponent.h"
#include "GameFramework/Actor.h"

#include "TriggerBase.generated.h"

/** An actor that is one shape, named CollisionComp, with the profile Trigger. */
UCLASS(Abstract)
class ENGINE_API ATriggerBase : public AActor
{
	GENERATED_BODY()

public:
	UShapeComponent* GetCollisionComponent() const { return CollisionComponent; }

protected:
	/** For a subclass's constructor. */
	void SetCollisionComponent(UShapeComponent* Shape);

private:
	UPROPERTY(VisibleAnywhere, Category = TriggerBase)
	TObjectPtr<UShapeComponent> CollisionComponent;
};
