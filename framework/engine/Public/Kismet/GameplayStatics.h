#pragma once

#include "Engine/LatentActionManager.h"
#include "Engine/World.h"
#include "GameFramework/SaveGame.h"
#include "Kismet/BlueprintFunctionLibrary.h"

#include "GameplayStatics.generated.h"

class APlayerState;

DECLARE_DELEGATE_ThreeParams(FAsyncSaveGameToSlotDelegate, const FString&, const int32, bool);
DECLARE_DELEGATE_ThreeParams(FAsyncLoadGameFromSlotDelegate, const FString&, const int32, USaveGame*);

/** Everyday gameplay questions. WorldContextObject is anything with a world; without one they answer null or zero. */
UCLASS()
class ENGINE_API UGameplayStatics : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	// The game and its players

	UFUNCTION(BlueprintPure, Category = Game, meta = (WorldContext = WorldContextObject))
	static UGameInstance* GetGameInstance(const UObject* WorldContextObject);

	UFUNCTION(BlueprintPure, Category = Game, meta = (WorldContext = WorldContextObject))
	static AGameModeBase* GetGameMode(const UObject* WorldContextObject);

	UFUNCTION(BlueprintPure, Category = Game, meta = (WorldContext = WorldContextObject))
	static AGameStateBase* GetGameState(const UObject* WorldContextObject);

	/** Players are numbered in the order in which they joined. */
	UFUNCTION(BlueprintPure, Category = Game, meta = (WorldContext = WorldContextObject))
	static APlayerController* GetPlayerController(const UObject* WorldContextObject, int32 PlayerIndex);

	UFUNCTION(BlueprintPure, Category = Game, meta = (WorldContext = WorldContextObject))
	static APawn* GetPlayerPawn(const UObject* WorldContextObject, int32 PlayerIndex);
	static class ACharacter* GetPlayerCharacter(const UObject* WorldContextObject, int32 PlayerIndex);

	static APlayerState* GetPlayerState(const UObject* WorldContextObject, int32 PlayerStateIndex);
	static int32 GetNumPlayerControllers(const UObject* WorldContextObject);
	static int32 GetPlayerControllerID(const APlayerController* Player);
	static APlayerController* GetPlayerControllerFromID(const UObject* WorldContextObject, int32 ControllerId);
	static int32 GetNumPlayerStates(const UObject* WorldContextObject);
	static int32 GetNumLocalPlayerControllers(const UObject* WorldContextObject);

	/** Adds a split-screen player. Null, with a logged reason, on failure. */
	static APlayerController* CreatePlayer(
		const UObject* WorldContextObject, int32 ControllerId = -1, bool bSpawnPlayerController = true);
	static void RemovePlayer(APlayerController* Player, bool bDestroyPawn);
	static FString GetCurrentLevelName(const UObject* WorldContextObject, bool bRemovePrefixString = true);

	// Maps. Each request takes effect at the start of the next frame.

	/** Options are separated by question marks. Unless bAbsolute, those of the current map are kept. */
	UFUNCTION(BlueprintCallable, Category = Game, meta = (WorldContext = WorldContextObject))
	static void OpenLevel(
		const UObject* WorldContextObject, FName LevelName, bool bAbsolute = true, const FString& Options = TEXT(""));
	static void OpenLevelBySoftObjectPtr(const UObject* WorldContextObject, const TSoftObjectPtr<UWorld>& Level,
		bool bAbsolute = true, const FString& Options = {});

	/** For the sublevels that the world lists, by path or short name. Loading always blocks. */
	static void LoadStreamLevel(const UObject* WorldContextObject, FName LevelName, bool bMakeVisibleAfterLoad,
		bool bShouldBlockOnLoad, const FLatentActionInfo& LatentInfo);
	static void UnloadStreamLevel(const UObject* WorldContextObject, FName LevelName,
		const FLatentActionInfo& LatentInfo, bool bShouldBlockOnUnload);
	static void LoadStreamLevelBySoftObjectPtr(const UObject* WorldContextObject, const TSoftObjectPtr<UWorld>& Level,
		bool bMakeVisibleAfterLoad, bool bShouldBlockOnLoad, const FLatentActionInfo& LatentInfo)
	{
		LoadStreamLevel(WorldContextObject, FName(Level.GetLongPackageName()), bMakeVisibleAfterLoad,
			bShouldBlockOnLoad, LatentInfo);
	}
	static void UnloadStreamLevelBySoftObjectPtr(const UObject* WorldContextObject, const TSoftObjectPtr<UWorld>& Level,
		const FLatentActionInfo& LatentInfo, bool bShouldBlockOnUnload)
	{
		UnloadStreamLevel(WorldContextObject, FName(Level.GetLongPackageName()), LatentInfo, bShouldBlockOnUnload);
	}
	static ULevelStreaming* GetStreamingLevel(const UObject* WorldContextObject, FName PackageName);

	/** Serves the requests for sublevels now. */
	static void FlushLevelStreaming(const UObject* WorldContextObject);

	// Actors

	static AActor* GetActorOfClass(const UObject* WorldContextObject, TSubclassOf<AActor> ActorClass);
	static void GetAllActorsOfClass(
		const UObject* WorldContextObject, TSubclassOf<AActor> ActorClass, TArray<AActor*>& OutActors);
	static void GetAllActorsWithTag(const UObject* WorldContextObject, FName Tag, TArray<AActor*>& OutActors);
	static void GetAllActorsOfClassWithTag(
		const UObject* WorldContextObject, TSubclassOf<AActor> ActorClass, FName Tag, TArray<AActor*>& OutActors);
	static void GetAllActorsWithInterface(
		const UObject* WorldContextObject, TSubclassOf<UInterface> Interface, TArray<AActor*>& OutActors);
	static AActor* FindNearestActor(FVector Origin, const TArray<AActor*>& ActorsToCheck, float& Distance);
	static FVector GetActorArrayAverageLocation(const TArray<AActor*>& Actors);
	static void GetActorArrayBounds(
		const TArray<AActor*>& Actors, bool bOnlyCollidingComponents, FVector& Center, FVector& BoxExtent);
	static UClass* GetObjectClass(const UObject* Object) { return Object ? Object->GetClass() : nullptr; }

	/** As NewObject, but null with a warning for a class that is missing, abstract or an actor's, or a wrong outer. */
	static UObject* SpawnObject(TSubclassOf<UObject> ObjectClass, UObject* Outer);

	static AActor* BeginDeferredActorSpawnFromClass(const UObject* WorldContextObject, TSubclassOf<AActor> ActorClass,
		const FTransform& SpawnTransform,
		ESpawnActorCollisionHandlingMethod Method = ESpawnActorCollisionHandlingMethod::Undefined,
		AActor* Owner = nullptr, ESpawnActorScaleMethod ScaleMethod = ESpawnActorScaleMethod::MultiplyWithRoot);
	static AActor* FinishSpawningActor(AActor* Actor, const FTransform& SpawnTransform,
		ESpawnActorScaleMethod ScaleMethod = ESpawnActorScaleMethod::MultiplyWithRoot);

	// Time

	static double GetTimeSeconds(const UObject* WorldContextObject);
	static double GetRealTimeSeconds(const UObject* WorldContextObject);
	static double GetUnpausedTimeSeconds(const UObject* WorldContextObject);
	static double GetWorldDeltaSeconds(const UObject* WorldContextObject);
	static float GetGlobalTimeDilation(const UObject* WorldContextObject);

	UFUNCTION(BlueprintCallable, Category = Time, meta = (WorldContext = WorldContextObject))
	static void SetGlobalTimeDilation(const UObject* WorldContextObject, float TimeDilation);

	/** On behalf of the first player. False if there is none, or the game mode refuses. */
	UFUNCTION(BlueprintCallable, Category = Game, meta = (WorldContext = WorldContextObject))
	static bool SetGamePaused(const UObject* WorldContextObject, bool bPaused);
	static bool IsGamePaused(const UObject* WorldContextObject);

	// Damage

	UFUNCTION(BlueprintCallable, Category = Damage)
	static float ApplyDamage(AActor* DamagedActor, float BaseDamage, AController* EventInstigator, AActor* DamageCauser,
		TSubclassOf<UDamageType> DamageTypeClass);
	static float ApplyPointDamage(AActor* DamagedActor, float BaseDamage, const FVector& HitFromDirection,
		const FHitResult& HitInfo, AController* EventInstigator, AActor* DamageCauser,
		TSubclassOf<UDamageType> DamageTypeClass);

	/** Reaches each actor in range but the causer, unless something blocks a trace to it on the channel. */
	static bool ApplyRadialDamage(const UObject* WorldContextObject, float BaseDamage, const FVector& Origin,
		float DamageRadius, TSubclassOf<UDamageType> DamageTypeClass, const TArray<AActor*>& IgnoreActors,
		AActor* DamageCauser = nullptr, AController* InstigatedByController = nullptr, bool bDoFullDamage = false,
		ECollisionChannel DamagePreventionChannel = ECC_Visibility);
	static bool ApplyRadialDamageWithFalloff(const UObject* WorldContextObject, float BaseDamage, float MinimumDamage,
		const FVector& Origin, float DamageInnerRadius, float DamageOuterRadius, float DamageFalloff,
		TSubclassOf<UDamageType> DamageTypeClass, const TArray<AActor*>& IgnoreActors, AActor* DamageCauser = nullptr,
		AController* InstigatedByController = nullptr, ECollisionChannel DamagePreventionChannel = ECC_Visibility);

	// Options, as in "?Name=Ada?listen". Keys ignore case.

	static FString ParseOption(const FString& Options, const FString& Key);
	static bool HasOption(const FString& Options, const FString& Key);

	/** Takes the first option, such as "Name=Ada", off the options. False if there is none. */
	static bool GrabOption(FString& Options, FString& OutOption);
	static void GetKeyValue(const FString& Pair, FString& Key, FString& Value);

	/** Whether the command line has -Option. */
	static bool HasLaunchOption(const FString& Option);
	static FString GetPlatformName() { return TEXT("Linux"); }

	/** DefaultValue if the option is missing, or, with a warning, no whole number. */
	static int32 GetIntOption(const FString& Options, const FString& Key, int32 DefaultValue);

	// Saved games. These need only the object system. A failure is logged with its cause, and a slot is never left half
	// written. A slot is the file Saved/SaveGames/<SlotName>.sav; as on Unreal's desktop platforms, UserIndex is
	// unused.

	static USaveGame* CreateSaveGameObject(TSubclassOf<USaveGame> SaveGameClass);
	static bool SaveGameToMemory(USaveGame* SaveGameObject, TArray<uint8>& OutSaveData);
	static USaveGame* LoadGameFromMemory(const TArray<uint8>& SaveData);
	static bool SaveGameToSlot(USaveGame* SaveGameObject, const FString& SlotName, int32 UserIndex);

	/** Null, and nothing logged, if there is no such slot. */
	static USaveGame* LoadGameFromSlot(const FString& SlotName, int32 UserIndex);
	static bool DoesSaveGameExist(const FString& SlotName, int32 UserIndex);
	static bool DeleteGameInSlot(const FString& SlotName, int32 UserIndex);
	static bool SaveDataToSlot(const TArray<uint8>& SaveData, const FString& SlotName, int32 UserIndex);
	static bool LoadDataFromSlot(TArray<uint8>& OutSaveData, const FString& SlotName, int32 UserIndex);

	/** Writes now, so that quitting loses nothing, and answers in the next frame. Loading happens in the next frame. */
	static void AsyncSaveGameToSlot(USaveGame* SaveGameObject, const FString& SlotName, int32 UserIndex,
		const FAsyncSaveGameToSlotDelegate& OnSaved = {});
	static void AsyncLoadGameFromSlot(
		const FString& SlotName, int32 UserIndex, const FAsyncLoadGameFromSlotDelegate& OnLoaded);
};
