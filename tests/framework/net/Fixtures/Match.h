#pragma once

#include "GameFramework/Character.h"
#include "GameFramework/GameMode.h"
#include "GameFramework/PlayerController.h"

#include "Match.generated.h"

// A match for separate processes, which print what happens. Each player counts to 40, and the server echoes it.

UCLASS()
class AMatchState : public AGameState
{
	GENERATED_BODY()

public:
	virtual void Tick(float DeltaSeconds) override;
	AMatchState() { PrimaryActorTick.bCanEverTick = true; }

	UPROPERTY(Replicated)
	TMap<FString, int32> Scores;

private:
	FString Printed;
};

UCLASS()
class AMatchPlayer : public APlayerController
{
	GENERATED_BODY()

public:
	virtual void PlayerTick(float DeltaTime) override;

	UFUNCTION(Server, Reliable)
	void ServerCount(int32 Number);

	UFUNCTION(Client, Reliable)
	void ClientEcho(int32 Number);

private:
	int32 Sent = 0;
	int32 Heard = 0;
};

UCLASS()
class AMatchMode : public AGameMode
{
	GENERATED_BODY()

public:
	AMatchMode();
	virtual void StartPlay() override;
	virtual void Tick(float DeltaSeconds) override;
	virtual void Logout(AController* Exiting) override;
	virtual bool ReadyToStartMatch_Implementation() override { return GetNumPlayers() == 2; }
	virtual bool ReadyToEndMatch_Implementation() override;

private:
	TArray<TWeakObjectPtr<UObject>> Leaving;
};

/** Runs in circles and jumps. At each landing its client prints how often it has been corrected. */
UCLASS()
class AJogger : public ACharacter
{
	GENERATED_BODY()

public:
	virtual void Tick(float DeltaSeconds) override;
	virtual void Landed(const FHitResult& Hit) override;
	virtual void PostInitializeComponents() override;

private:
	int32 NumLandings = 0;
};

UCLASS()
class AJoggingMode : public AMatchMode
{
	GENERATED_BODY()

public:
	AJoggingMode();
	virtual bool ReadyToStartMatch_Implementation() override { return true; }
};
