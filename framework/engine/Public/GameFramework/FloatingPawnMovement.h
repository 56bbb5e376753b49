#pragma once

#include "GameFramework/PawnMovementComponent.h"

#include "FloatingPawnMovement.generated.h"

/** Flies a pawn where its input points, with no gravity, sliding along what blocks it. */
UCLASS()
class ENGINE_API UFloatingPawnMovement : public UPawnMovementComponent
{
	GENERATED_BODY()

public:
	virtual float GetMaxSpeed() const override { return MaxSpeed; }
	virtual void TickComponent(
		float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = FloatingPawnMovement)
	float MaxSpeed = 1200;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = FloatingPawnMovement)
	float Acceleration = 4000;

	/** With no input. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = FloatingPawnMovement)
	float Deceleration = 8000;

protected:
	/** Consumes the pawn's input. */
	virtual void ApplyControlInputToVelocity(float DeltaTime);
};
