#pragma once

#include "GameFramework/GameMode.h"

#include "RushMode.generated.h"

/** One match on one map: it ends when the coins or the time run out, and then the next map opens. */
UCLASS()
class ARushMode : public AGameMode
{
	GENERATED_BODY()

public:
	ARushMode();

	/** "You 12  Magpie 7  Jackdaw 5" */
	FString DescribeScores() const;

	/** In seconds. */
	UPROPERTY(Config, EditAnywhere)
	int32 TimeLimit = 30;

	UPROPERTY(Config)
	TArray<FString> Rivals;

protected:
	virtual void HandleMatchHasStarted() override;
	virtual bool ReadyToEndMatch_Implementation() override;
	virtual void HandleMatchHasEnded() override;

private:
	void MoveOn();

	FTimerHandle MoveOnTimer;
};
