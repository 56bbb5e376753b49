#pragma once

#include "Components/BrushComponent.h"
#include "GameFramework/Actor.h"

#include "Brush.generated.h"

/** An actor whose root is a brush component, named BrushComponent0. */
UCLASS()
class ENGINE_API ABrush : public AActor
{
	GENERATED_BODY()

public:
	ABrush(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	UBrushComponent* GetBrushComponent() const { return BrushComponent; }

	/** These two are for your renderer. */
	UPROPERTY()
	FColor BrushColor;

	UPROPERTY()
	bool bColored = false;

private:
	UPROPERTY(VisibleAnywhere, Category = Collision)
	TObjectPtr<UBrushComponent> BrushComponent;
};
