#pragma once

#include "GameFramework/MovementComponent.h"

#include "RotatingMovementComponent.generated.h"

/** Turns steadily, without sweeping. */
UCLASS(ClassGroup = Movement, meta = (BlueprintSpawnableComponent))
class ENGINE_API URotatingMovementComponent : public UMovementComponent
{
	GENERATED_BODY()

public:
	virtual void TickComponent(
		float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;

	/** In degrees per second. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = RotatingComponent)
	FRotator RotationRate{0, 180, 0};

	/** The point that it turns about, in its own space. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = RotatingComponent)
	FVector PivotTranslation;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = RotatingComponent)
	bool bRotationInLocalSpace = true;
};
