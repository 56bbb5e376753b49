#pragma once

#include "Components/PrimitiveComponent.h"

#include "ShapeComponent.generated.h"

/** A simple shape that is there to collide. It starts hidden in game, with the profile OverlapAllDynamic. */
UCLASS(Abstract)
class ENGINE_API UShapeComponent : public UPrimitiveComponent
{
	GENERATED_BODY()

public:
	UShapeComponent(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	virtual bool HasCollisionShape() const override { return true; }
	virtual FVector GetCollisionCenter() const override { return GetComponentLocation(); }

	/** It has a proxy only while it is not hidden in game. */
	virtual FPrimitiveSceneProxy* CreateSceneProxy() override;

	/** For your renderer. */
	UPROPERTY(EditAnywhere, Category = Shape)
	FColor ShapeColor{223, 149, 157, 255};

protected:
	void OnShapeChanged(bool bUpdateOverlaps);
};
