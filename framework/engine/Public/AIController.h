#pragma once

#include "GameFramework/Controller.h"

#include "AIController.generated.h"

/** A controller that code drives. Override Tick to decide, and steer the pawn with AddMovementInput. */
UCLASS(BlueprintType, Blueprintable)
class ENGINE_API AAIController : public AController
{
	GENERATED_BODY()

public:
	/** What its control rotation turns to, each tick. */
	virtual void SetFocus(AActor* NewFocus);
	virtual void SetFocalPoint(FVector NewFocus);
	virtual void ClearFocus();
	AActor* GetFocusActor() const { return FocusActor.Get(); }
	FVector GetFocalPoint() const;
	virtual void UpdateControlRotation(float DeltaTime, bool bUpdatePawn = true);

	virtual void PostInitializeComponents() override;
	virtual void Tick(float DeltaSeconds) override;

	/** Makes it a bot: it has a player state, and outlives its pawn. */
	UPROPERTY(EditAnywhere, Category = AI)
	bool bWantsPlayerState = false;

private:
	TWeakObjectPtr<AActor> FocusActor;
	TOptional<FVector> FocalPoint;
};
