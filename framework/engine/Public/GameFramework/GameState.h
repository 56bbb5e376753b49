#pragma once

#include "GameFramework/GameStateBase.h"

#include "GameState.generated.h"

/** The states of a match, in order. A game may add names of its own. */
namespace MatchState
{
extern ENGINE_API const FName EnteringMap;
extern ENGINE_API const FName WaitingToStart;
extern ENGINE_API const FName InProgress;
extern ENGINE_API const FName WaitingPostMatch;
extern ENGINE_API const FName LeavingMap;
extern ENGINE_API const FName Aborted;
}

/** The game state of an AGameMode: it adds the match's state. */
UCLASS()
class ENGINE_API AGameState : public AGameStateBase
{
	GENERATED_BODY()

public:
	FName GetMatchState() const { return MatchState; }
	virtual bool HasMatchStarted() const override;
	virtual bool HasMatchEnded() const override;
	virtual bool IsMatchInProgress() const { return MatchState == ::MatchState::InProgress; }

	/** The game mode calls this. */
	void SetMatchState(FName NewState);

	UFUNCTION()
	virtual void OnRep_MatchState();

	/** Whole seconds of match so far. */
	UPROPERTY(BlueprintReadOnly, Replicated, Category = GameState)
	int32 ElapsedTime = 0;

protected:
	virtual void HandleMatchIsWaitingToStart() {}
	virtual void HandleMatchHasStarted() {}
	virtual void HandleMatchHasEnded() {}
	virtual void HandleLeavingMap() {}

	UPROPERTY(BlueprintReadOnly, VisibleInstanceOnly, ReplicatedUsing = OnRep_MatchState, Category = GameState)
	FName MatchState = ::MatchState::EnteringMap;

	UPROPERTY(BlueprintReadOnly, VisibleInstanceOnly, Category = GameState)
	FName PreviousMatchState = ::MatchState::EnteringMap;

private:
	FTimerHandle SecondsTimer;
};
