#pragma once

#include "GameFramework/GameState.h"

#include "RushState.generated.h"

/** What every machine knows of the match. Its phase, its clock and the players' scores replicate already. */
UCLASS()
class ARushState : public AGameState
{
	GENERATED_BODY()

public:
	/** "42 s left" */
	FString DescribeMatch() const;

	/** "You 12  Magpie 7  Jackdaw 5", the best first. */
	FString DescribeScores() const;

	/** A client's copy of the scores may be a moment behind, so the result is sent whole. */
	UFUNCTION(NetMulticast, Reliable)
	void MulticastResult(const FString& Scores);

	UPROPERTY(Replicated)
	int32 TimeLimit = 0;

	UPROPERTY(Replicated)
	int32 MinPlayers = 1;
};
