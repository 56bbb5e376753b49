#pragma once

#include "Engine/GameEngine.h"
#include "Engine/GameInstance.h"
#include "Engine/GameViewportClient.h"
#include "GameFramework/GameMode.h"

#include "Voyage.generated.h"

/** What has happened, as words with a space after each. */
extern VOYAGE_API FString GVoyageEvents;

/** Runs after each event is noted. */
extern VOYAGE_API TFunction<void(const FString& Event)> GVoyageHook;
VOYAGE_API void NoteVoyage(const FString& Event);

UCLASS()
class UVoyageEngine : public UGameEngine
{
	GENERATED_BODY()

public:
	void Init(IEngineLoop* Loop) override;
};

UCLASS()
class UVoyageViewport : public UGameViewportClient
{
	GENERATED_BODY()

public:
	void Init(UGameInstance* Instance) override;
};

UCLASS()
class UVoyagePlayer : public ULocalPlayer
{
	GENERATED_BODY()

public:
	void PlayerAdded(UGameViewportClient* Viewport, int32 Id) override;
};

UCLASS()
class UVoyageInstance : public UGameInstance
{
	GENERATED_BODY()

public:
	void Init() override;
	void Shutdown() override;
	void PreloadContentForURL(FURL URL) override;

	UFUNCTION(Exec)
	void Say(const FString& Word) { NoteVoyage(Word); }

	UFUNCTION(Exec)
	void Raise(int32 Signal);

	UFUNCTION()
	void Streamed(int32 Linkage) { NoteVoyage("Streamed" + FString::FromInt(Linkage)); }

	UPROPERTY()
	TObjectPtr<UObject> Keepsake;
};

UCLASS()
class AVoyageProp : public AActor
{
	GENERATED_BODY()

public:
	AVoyageProp();
	void PostLoad() override;
	void PostInitializeComponents() override;
	void BeginPlay() override;
	void Tick(float DeltaSeconds) override;
	void EndPlay(EEndPlayReason::Type Reason) override;

	UPROPERTY()
	FString Label;

	UPROPERTY()
	TSoftObjectPtr<AActor> Friend;

	int32 NumTicks = 0;
};

/** Takes along, in seamless travel, the props that have the tag Luggage. */
UCLASS()
class AVoyageMode : public AGameMode
{
	GENERATED_BODY()

public:
	AVoyageMode();
	void InitGame(const FString& MapName, const FString& Options, FString& ErrorMessage) override;
	void PostLogin(APlayerController* NewPlayer) override;
	void GetSeamlessTravelActorList(bool bToTransition, TArray<AActor*>& ActorList) override;
};
