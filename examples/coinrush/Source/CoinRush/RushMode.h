#pragma once

#include "GameFramework/GameMode.h"

#include "RushMode.generated.h"

/**
 * One match on one map. It starts when there are ?MinPlayers=, and ends when the coins or the time run out. Then the
 * next map opens. Only the server has a game mode, so what clients need is in ARushState.
 */
UCLASS()
class ARushMode : public AGameMode
{
	GENERATED_BODY()

public:
	ARushMode();

	virtual void InitGameState() override;
	virtual void ChangeName(AController* Controller, const FString& NewName, bool bNameChange) override;

	/** In seconds. */
	UPROPERTY(Config, EditAnywhere)
	int32 TimeLimit = 30;

	/** From the end of the match to the next map. */
	UPROPERTY(Config, EditAnywhere)
	float BreakSeconds = 2;

	/** Company for one who plays alone. */
	UPROPERTY(Config)
	TArray<FString> Rivals;

protected:
	virtual bool ReadyToStartMatch_Implementation() override;
	virtual void HandleMatchHasStarted() override;
	virtual bool ReadyToEndMatch_Implementation() override;
	virtual void HandleMatchHasEnded() override;

private:
	void MoveOn();
	void FinishGame();

	FTimerHandle MoveOnTimer;
};
