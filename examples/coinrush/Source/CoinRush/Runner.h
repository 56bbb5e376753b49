#pragma once

#include "AIController.h"
#include "GameFramework/Character.h"
#include "GlyphComponent.h"

#include "Runner.generated.h"

/** The body of each player and rival. It runs where its input points, and takes the coins that it touches. */
UCLASS()
class ARunner : public ACharacter
{
	GENERATED_BODY()

public:
	ARunner();

	/** Effort is from 0 to 1. */
	void ChaseNearestCoin(float Effort);

	virtual void PossessedBy(AController* NewController) override;
	virtual void NotifyActorBeginOverlap(AActor* Other) override;
	virtual bool IsMoveInputIgnored() const override;
	virtual void Tick(float DeltaSeconds) override;

	/** Try -ExecCmds="Speed 30". A client has no say in it. */
	UFUNCTION(Exec)
	void Speed(float NewCellsPerSecond) { CellsPerSecond = HasAuthority() ? NewCellsPerSecond : CellsPerSecond; }

	/** Replicated, because a client that predicted with another speed would be corrected at every step. */
	UPROPERTY(Config, Replicated, EditAnywhere, meta = (ClampMin = 0, UIMax = 30))
	float CellsPerSecond = 8;

	UPROPERTY(VisibleAnywhere)
	TObjectPtr<UGlyphComponent> Look;

protected:
	virtual void SetupPlayerInputComponent(UInputComponent* Input) override;

private:
	void MoveRight(float Value) { AddMovementInput(FVector(1, 0, 0), Value); }
	void MoveDown(float Value) { AddMovementInput(FVector(0, 1, 0), Value); }
	void TakeCoins();
};

/** Drives a rival. Wanting a player state is what puts it on the scoreboard. */
UCLASS(Config = Game)
class ARivalController : public AAIController
{
	GENERATED_BODY()

public:
	ARivalController() { bWantsPlayerState = true; }
	virtual void Tick(float DeltaSeconds) override;

	UPROPERTY(Config, EditAnywhere, meta = (ClampMin = 0, ClampMax = 1))
	float Effort = 0.5f;
};
