#pragma once

#include "AIController.h"
#include "Engine/GameInstance.h"
#include "GameFramework/GameMode.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/SaveGame.h"
#include "Probes.h"

#include "Rules.generated.h"

UCLASS()
class AHero : public APawn
{
	GENERATED_BODY()

public:
	AHero() { RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root")); }

	virtual void PossessedBy(AController* NewController) override
	{
		Note(GetClass(), TEXT("Possessed"));
		Super::PossessedBy(NewController);
	}

	virtual void BeginPlay() override
	{
		Note(GetClass(), TEXT("BeginPlay"));
		Super::BeginPlay();
	}

	virtual void SetupPlayerInputComponent(UInputComponent* Input) override
	{
		Input->BindAction("Jump", IE_Pressed, this, &AHero::Jump);
		Input->BindAction("Jump", IE_Released, this, &AHero::Land);
		Input->BindAxis("Walk", this, &AHero::Walk);
	}

	void Jump() { Moves += TEXT("Jump "); }
	void Land(FKey Key) { Moves += TEXT("Land:") + Key.ToString() + TEXT(" "); }
	void Walk(float Value) { Walked += Value; }

	UFUNCTION(Exec)
	void Heal(float Amount = 10) { Health += Amount; }

	UFUNCTION()
	void Hurt(
		AActor* /*Actor*/, float Damage, const UDamageType* Type, AController* /*InstigatedBy*/, AActor* /*Causer*/)
	{
		Health -= Type ? Damage : 0;
	}

	FString Moves;
	float Walked = 0;
	float Health = 100;
};

UCLASS()
class AHeroController : public APlayerController
{
	GENERATED_BODY()

public:
	virtual void InitInputSystem() override
	{
		Note(GetClass(), TEXT("InitInputSystem"));
		Super::InitInputSystem();
	}
	virtual void ReceivedPlayer() override { Note(GetClass(), TEXT("ReceivedPlayer")); }
};

/** Overrides the steps of both kinds of game mode to note them. */
#define NOTED_STEP(Function, Parameters, Arguments) \
	virtual void Function Parameters override \
	{ \
		Note(GetClass(), TEXT(#Function)); \
		Super::Function Arguments; \
	}

UCLASS()
class APlainRules : public AGameModeBase
{
	GENERATED_BODY()

public:
	APlainRules()
	{
		DefaultPawnClass = AHero::StaticClass();
		PlayerControllerClass = AHeroController::StaticClass();
	}

	NOTED_STEP(InitGame, (const FString& Map, const FString& Options, FString& Error), (Map, Options, Error))
	NOTED_STEP(InitGameState, (), ())
	NOTED_STEP(PostLogin, (APlayerController * Player), (Player))
	NOTED_STEP(RestartPlayer, (AController * Player), (Player))
	NOTED_STEP(FinishRestartPlayer, (AController * Player, const FRotator& Rotation), (Player, Rotation))
	NOTED_STEP(StartPlay, (), ())
	NOTED_STEP(Logout, (AController * Player), (Player))
};

UCLASS()
class AMatchRules : public AGameMode
{
	GENERATED_BODY()

public:
	AMatchRules()
	{
		DefaultPawnClass = AHero::StaticClass();
		bDelayedStart = true;
	}

	virtual bool ReadyToEndMatch_Implementation() override { return GetGameState<AGameState>()->ElapsedTime >= 2; }

	NOTED_STEP(HandleMatchIsWaitingToStart, (), ())
	NOTED_STEP(HandleMatchHasStarted, (), ())
	NOTED_STEP(HandleMatchHasEnded, (), ())
};

UCLASS()
class UScoreboard : public UGameInstanceSubsystem
{
	GENERATED_BODY()
};

UCLASS()
class UPreferences : public ULocalPlayerSubsystem
{
	GENERATED_BODY()

public:
	virtual void PlayerControllerChanged(APlayerController* NewController) override { Controller = NewController; }

	TWeakObjectPtr<APlayerController> Controller;
};

UCLASS()
class UProgress : public USaveGame
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TMap<FName, int32> Stars;

	UPROPERTY(Transient)
	int32 Combo = 0;
};
