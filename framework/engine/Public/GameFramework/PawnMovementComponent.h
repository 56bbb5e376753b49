#pragma once

#include "GameFramework/NavMovementComponent.h"

#include "PawnMovementComponent.generated.h"

class APawn;

/** A movement component that is steered by its pawn's movement input. */
UCLASS(Abstract)
class ENGINE_API UPawnMovementComponent : public UNavMovementComponent
{
	GENERATED_BODY()

public:
	APawn* GetPawnOwner() const;
	virtual void AddInputVector(FVector WorldVector, bool bForce = false);
	virtual FVector ConsumeInputVector();
	FVector GetPendingInputVector() const;
	FVector GetLastInputVector() const;
	virtual bool IsMoveInputIgnored() const;
	virtual void SetUpdatedComponent(USceneComponent* Component) override;

protected:
	UPROPERTY(Transient)
	TObjectPtr<APawn> PawnOwner;
};
