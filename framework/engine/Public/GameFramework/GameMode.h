#pragma once

#include "GameFramework/GameModeBase.h"
#include "GameFramework/GameState.h"

#include "GameMode.generated.h"

/**
 * A game mode with a match. Actors begin play while it waits to start; players get their pawns when it starts, which is
 * as soon as there is a player unless bDelayedStart is set. Its GameStateClass must be an AGameState.
 */
UCLASS()
class ENGINE_API AGameMode : public AGameModeBase
{
	GENERATED_BODY()

public:
	AGameMode(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	FName GetMatchState() const { return MatchState; }
	virtual bool IsMatchInProgress() const { return MatchState == ::MatchState::InProgress; }

	UFUNCTION(BlueprintCallable, Category = Game)
	virtual void StartMatch();

	UFUNCTION(BlueprintCallable, Category = Game)
	virtual void EndMatch();

	UFUNCTION(BlueprintCallable, Category = Game)
	virtual void AbortMatch() { SetMatchState(::MatchState::Aborted); }

	/** Loads the map again, with the same options, at the start of the next frame. */
	UFUNCTION(BlueprintCallable, Category = Game)
	virtual void RestartGame();

	virtual void InitGame(const FString& MapName, const FString& Options, FString& ErrorMessage) override;
	virtual void StartPlay() override;
	virtual void StartToLeaveMap() override { SetMatchState(::MatchState::LeavingMap); }
	virtual void Tick(float DeltaSeconds) override;
	virtual void HandleStartingNewPlayer_Implementation(APlayerController* NewPlayer) override;
	virtual bool PlayerCanRestart_Implementation(APlayerController* Player) override;

	/** Waits for StartMatch. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = GameMode)
	bool bDelayedStart = false;

protected:
	/** Both are asked every tick. */
	UFUNCTION(BlueprintNativeEvent, Category = Game)
	bool ReadyToStartMatch();

	UFUNCTION(BlueprintNativeEvent, Category = Game)
	bool ReadyToEndMatch();

	virtual void SetMatchState(FName NewState);

	/** Calls the handler below for the new state. Override it for states of your own. */
	virtual void OnMatchStateSet();
	virtual void HandleMatchIsWaitingToStart();
	virtual void HandleMatchHasStarted();
	virtual void HandleMatchHasEnded();
	virtual void HandleLeavingMap() {}
	virtual void HandleMatchAborted() {}

	UPROPERTY(Transient)
	FName MatchState = ::MatchState::EnteringMap;
};
