#pragma once

#include "GameFramework/MovementComponent.h"

#include "PawnMovementComponent.generated.h"

class APawn;

/** A movement component that is steered by its pawn's movement input. */
UCLASS(Abstract)
class ENGINE_API UPawnMovementComponent : public UMovementComponent
{
	GENERATED_BODY()

public:
	APawn* GetPawnOwner() const;
	virtual void AddInputVector(FVector WorldVector, bool bForce = false);
	virtual FVector ConsumeInputVector();
};
