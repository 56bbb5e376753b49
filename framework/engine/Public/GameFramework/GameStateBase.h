#pragma once

#include "GameFramework/Info.h"
#include "GameFramework/PlayerState.h"

#include "GameStateBase.generated.h"

class AGameModeBase;
class ASpectatorPawn;

/** What every player may know of the game. The game mode spawns it; get it with World->GetGameState<T>(). */
UCLASS(Config = Game, BlueprintType, Blueprintable)
class ENGINE_API AGameStateBase : public AInfo
{
	GENERATED_BODY()

public:
	AGameStateBase(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	virtual void AddPlayerState(APlayerState* PlayerState) { PlayerArray.AddUnique(PlayerState); }
	virtual void RemovePlayerState(APlayerState* PlayerState) { PlayerArray.Remove(PlayerState); }

	/** Has the world settings begin play for every actor. */
	virtual void HandleBeginPlay();
	virtual bool HasBegunPlay() const;
	virtual bool HasMatchStarted() const { return HasBegunPlay(); }
	virtual bool HasMatchEnded() const { return false; }
	virtual double GetServerWorldTimeSeconds() const;
	const AGameModeBase* GetDefaultGameMode() const;

	template <class T>
	const T* GetDefaultGameMode() const
	{
		return Cast<T>(GetDefaultGameMode());
	}

	virtual void PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker) override;
	virtual void PostInitializeComponents() override;

	UPROPERTY(Transient, BlueprintReadOnly, Category = GameState)
	TArray<TObjectPtr<APlayerState>> PlayerArray;

	UPROPERTY(Transient, BlueprintReadOnly, ReplicatedUsing = OnRep_GameModeClass, Category = GameState)
	TSubclassOf<AGameModeBase> GameModeClass;

	UPROPERTY(Transient, BlueprintReadOnly, Category = GameState)
	TObjectPtr<AGameModeBase> AuthorityGameMode;

	UPROPERTY(Transient, BlueprintReadOnly, ReplicatedUsing = OnRep_SpectatorClass, Category = GameState)
	TSubclassOf<ASpectatorPawn> SpectatorClass;

protected:
	UFUNCTION()
	virtual void OnRep_GameModeClass() {}

	UFUNCTION()
	virtual void OnRep_SpectatorClass();

	UFUNCTION()
	virtual void OnRep_ReplicatedHasBegunPlay();

	UFUNCTION()
	virtual void OnRep_ReplicatedWorldTimeSecondsDouble();

	UPROPERTY(Transient, ReplicatedUsing = OnRep_ReplicatedWorldTimeSecondsDouble)
	double ReplicatedWorldTimeSecondsDouble = 0;

	UPROPERTY(Transient, ReplicatedUsing = OnRep_ReplicatedHasBegunPlay)
	bool bReplicatedHasBegunPlay = false;

	/** The seconds between sendings of the server's time. */
	UPROPERTY(EditDefaultsOnly, Category = GameState)
	float ServerWorldTimeSecondsUpdateFrequency = 0.1f;

	/** How far the server's time is ahead of this machine's. */
	double ServerWorldTimeSecondsDelta = 0;
};
