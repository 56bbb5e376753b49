#pragma once

#include "Engine/LatentActionManager.h"
#include "GameFramework/Actor.h"
#include "GameFramework/OnlineReplStructs.h"
#include "Subsystems/WorldSubsystem.h"
#include "WorldCollision.h"

#include "World.generated.h"

class AGameModeBase;
class AGameNetworkManager;
class AGameStateBase;
class FScene;
class UGameViewportClient;
class ULocalPlayer;
class ULevelStreaming;
class UPlayer;

/** Whether the scale that an actor is spawned with replaces its root component's, or multiplies it. */
enum class ESpawnActorScaleMethod : uint8
{
	OverrideRootScale,
	MultiplyWithRoot,
	SelectDefaultAtRuntime, // Multiplies.
};

namespace ZConstruct::Detail
{
class FWorldCollision;
}

/** The less common choices for UWorld::SpawnActor. */
struct FActorSpawnParameters
{
	/** What to do if Name is taken. */
	enum class ESpawnActorNameMode : uint8
	{
		Required_Fatal,
		Required_ErrorAndReturnNull,
		Required_ReturnNull,
		Requested, // Adds a number.
	};

	FName Name;

	/** An actor of the same class to copy values from, in place of the class's defaults. */
	AActor* Template = nullptr;
	AActor* Owner = nullptr;
	APawn* Instigator = nullptr;

	/** If null, the owner's level, or else the persistent one. */
	ULevel* OverrideLevel = nullptr;
	UChildActorComponent* OverrideParentComponent = nullptr;
	ESpawnActorCollisionHandlingMethod SpawnCollisionHandlingOverride = ESpawnActorCollisionHandlingMethod::Undefined;
	ESpawnActorScaleMethod TransformScaleMethod = ESpawnActorScaleMethod::MultiplyWithRoot;
	ESpawnActorNameMode NameMode = ESpawnActorNameMode::Required_ErrorAndReturnNull;
	EObjectFlags ObjectFlags = RF_NoFlags;

	/** Stops after the components have registered, until AActor::FinishSpawning. */
	bool bDeferConstruction = false;

	/** Returns the actor even if it destroyed itself while spawning. */
	bool bNoFail = false;

	/** Runs after the constructor, before anything else. */
	TFunction<void(AActor*)> CustomPreSpawnInitalization;
};

DECLARE_MULTICAST_DELEGATE_OneParam(FOnActorSpawned, AActor*);
using FOnActorDestroyed = FOnActorSpawned;

using FConstControllerIterator = TArray<TWeakObjectPtr<AController>>::TConstIterator;
using FConstPlayerControllerIterator = TArray<TWeakObjectPtr<APlayerController>>::TConstIterator;

/**
 * A map in memory, and all that plays in it. The engine makes one for each map that it loads. To have one without an
 * engine: CreateWorld, InitializeActorsForPlay, BeginPlay, Tick, and at last DestroyWorld.
 */
UCLASS(Config = Engine)
class ENGINE_API UWorld : public UObject
{
	GENERATED_BODY()

public:
	/** Empty: there is one way to initialize a world. It is here for the signatures of FWorldDelegates. */
	struct InitializationValues
	{
	};

	UWorld();
	virtual ~UWorld() override;

	/** An empty, initialized world in Package, or else in a new package. */
	static UWorld* CreateWorld(EWorldType::Type Type, bool bInformEngineOfWorld = false, FName Name = NAME_None,
		UPackage* Package = nullptr, bool bAddToRoot = true);
	static UWorld* FindWorldInPackage(const UPackage* Package);

	// Its life

	/** Takes in the persistent level's actors, and makes the subsystems. */
	void InitWorld();

	/** Registers the components of every actor. */
	void UpdateWorldComponents();

	/** Registers components, has the game mode run InitGame with the URL's options, and initializes every actor. */
	void InitializeActorsForPlay(const FURL& InURL = {});
	void BeginPlay();
	void Tick(ELevelTick TickType, float DeltaSeconds);

	/** Ends play for every actor. Nothing can be spawned afterwards. */
	void EndPlay(EEndPlayReason::Type Reason);
	void BeginTearingDown() { EndPlay(EEndPlayReason::Quit); }

	/** Whether the engine ticks it. */
	bool ShouldTick() const { return bShouldTick; }
	void SetShouldTick(bool bInShouldTick) { bShouldTick = bInShouldTick; }

	/** Ends play, unregisters every component, and deinitializes the subsystems. */
	void CleanupWorld();

	/** CleanupWorld, and then lets the collector have it. */
	void DestroyWorld(bool bInformEngineOfWorld = false);

	/** Marks the world and all in it as garbage, so that references to them are nulled. */
	void MarkObjectsPendingKill();

	bool IsInitialized() const { return bIsWorldInitialized; }
	bool AreActorsInitialized() const;
	bool HasBegunPlay() const;
	bool GetBegunPlay() const { return HasBegunPlay(); }
	bool IsGameWorld() const
	{
		return WorldType == EWorldType::Game || WorldType == EWorldType::PIE || WorldType == EWorldType::GamePreview
			|| WorldType == EWorldType::GameRPC;
	}
	bool IsPlayInEditor() const { return WorldType == EWorldType::PIE; }
	bool IsPreviewWorld() const
	{
		return WorldType == EWorldType::EditorPreview || WorldType == EWorldType::GamePreview;
	}
	bool IsEditorWorld() const
	{
		return WorldType == EWorldType::Editor || WorldType == EWorldType::EditorPreview
			|| WorldType == EWorldType::PIE;
	}
	ENetMode GetNetMode() const { return NetMode; }
	bool IsNetMode(ENetMode Mode) const { return GetNetMode() == Mode; }
	virtual UWorld* GetWorld() const override { return const_cast<UWorld*>(this); }

	/** The last part of its package's name. */
	FString GetMapName() const;

	/** Takes "UEDPIE_0_" out of a name that Unreal's editor made. No map gets such a prefix here. */
	static FString RemovePIEPrefix(const FString& Name, int32* OutPIEInstance = nullptr);

	/** Runs a command of the engine's. False if there is no engine or no such command. */
	bool Exec(UWorld* InWorld, const TCHAR* Command, FOutputDevice& Output = *GLog);

	// The game and its players

	/** From then on it shares the game instance's timers. */
	void SetGameInstance(UGameInstance* GameInstance);

	/** Has the game instance choose and spawn the game mode. Call it before InitializeActorsForPlay. */
	bool SetGameMode(const FURL& InURL);
	void SetGameState(AGameStateBase* NewGameState);
	void CopyGameState(AGameModeBase* FromGameMode, AGameStateBase* FromGameState);

	UGameInstance* GetGameInstance() const { return OwningGameInstance; }
	AGameModeBase* GetAuthGameMode() const { return AuthorityGameMode; }
	AGameStateBase* GetGameState() const { return GameState; }

	template <class T>
	T* GetGameInstance() const
	{
		return Cast<T>(GetGameInstance());
	}

	template <class T>
	T* GetAuthGameMode() const
	{
		return Cast<T>(GetAuthGameMode());
	}

	template <class T>
	T* GetGameState() const
	{
		return Cast<T>(GetGameState());
	}

	/** Logs a player in: Login, SetPlayer, PostLogin. Null, with the reason, if that is refused. */
	APlayerController* SpawnPlayActor(
		UPlayer* Player, ENetRole RemoteRole, const FURL& InURL, const FUniqueNetIdRepl& UniqueId, FString& Error);

	/** In the order in which they joined. Controllers add and remove themselves. */
	FConstControllerIterator GetControllerIterator() const { return Controllers.CreateConstIterator(); }
	FConstPlayerControllerIterator GetPlayerControllerIterator() const
	{
		return PlayerControllers.CreateConstIterator();
	}
	int32 GetNumControllers() const { return Controllers.Num(); }
	int32 GetNumPlayerControllers() const { return PlayerControllers.Num(); }
	void AddController(AController* Controller);
	void RemoveController(AController* Controller);
	APlayerController* GetFirstPlayerController() const;
	ULocalPlayer* GetFirstLocalPlayerFromController() const;
	UGameViewportClient* GetGameViewport() const;

	template <class T>
	T* GetFirstPlayerController() const
	{
		return Cast<T>(GetFirstPlayerController());
	}

	template <class T>
	T* GetGameInstanceChecked() const
	{
		return CastChecked<T>(GetGameInstance());
	}

	// Networking

	/** Null in a standalone game. */
	UNetDriver* GetNetDriver() const { return NetDriver; }

	/** Starts to accept clients, and sets InURL's port to the one in use. False, with a logged reason, on failure. */
	bool Listen(FURL& InURL);

	// Levels

	const TArray<ULevel*>& GetLevels() const { return ObjectPtrDecay(Levels); }
	int32 GetNumLevels() const { return Levels.Num(); }
	ULevel* GetLevel(int32 Index) const { return Levels[Index]; }
	ULevel* GetCurrentLevel() const { return PersistentLevel; }
	bool ContainsLevel(const ULevel* Level) const { return Level && Level->OwningWorld == this; }
	bool ContainsActor(const AActor* Actor) const { return IsValid(Actor) && Actor->GetWorld() == this; }
	AWorldSettings* GetWorldSettings() const { return PersistentLevel->GetWorldSettings(); }
	ALevelScriptActor* GetLevelScriptActor(const ULevel* Level = nullptr) const;

	/** Shows another map's level here. Its actors catch up on every step that this world has passed. */
	void AddToWorld(ULevel* Level);

	/** Its actors end play with RemovedFromWorld, and stay as they are for a later AddToWorld. */
	void RemoveFromWorld(ULevel* Level);

	const TArray<ULevelStreaming*>& GetStreamingLevels() const;
	void AddStreamingLevel(ULevelStreaming* Streaming);

	/** Loads, shows, hides and unloads sublevels now. Every tick begins with this. */
	void FlushLevelStreaming();

	/** Goes to another map at the start of the next frame, seamlessly if the game mode says so. False for a bad URL. */
	bool ServerTravel(const FString& InURL, bool bAbsolute = false, bool bShouldSkipGameNotify = false);

	/** Travels seamlessly, whatever the game mode says. */
	void SeamlessTravel(const FString& InURL, bool bAbsolute = false);

	/**
	 * Moves an actor from another world into the persistent level, as seamless travel does. Call it before the other
	 * world ends. One that has begun play carries on, and does not end or begin again.
	 */
	void AdoptActor(AActor* Actor);

	// Actors. A spawn that cannot be done returns null and logs why.

	AActor* SpawnActor(UClass* Class, const FTransform* Transform, const FActorSpawnParameters& Parameters = {});
	AActor* SpawnActor(UClass* Class, const FVector* Location = nullptr, const FRotator* Rotation = nullptr,
		const FActorSpawnParameters& Parameters = {});

	template <class T>
	T* SpawnActor(UClass* Class, const FTransform& Transform, const FActorSpawnParameters& Parameters = {})
	{
		return static_cast<T*>(
			CanSpawnAs(Class, T::StaticClass()) ? SpawnActor(Class, &Transform, Parameters) : nullptr);
	}

	template <class T>
	T* SpawnActor(
		UClass* Class, const FVector& Location, const FRotator& Rotation, const FActorSpawnParameters& Parameters = {})
	{
		return SpawnActor<T>(Class, FTransform(Rotation, Location), Parameters);
	}

	template <class T>
	T* SpawnActor(UClass* Class, const FActorSpawnParameters& Parameters = {})
	{
		return SpawnActor<T>(Class, FTransform::Identity, Parameters);
	}

	template <class T>
	T* SpawnActor(const FVector& Location, const FRotator& Rotation, const FActorSpawnParameters& Parameters = {})
	{
		return SpawnActor<T>(T::StaticClass(), Location, Rotation, Parameters);
	}

	template <class T>
	T* SpawnActor(const FActorSpawnParameters& Parameters = {})
	{
		return SpawnActor<T>(T::StaticClass(), Parameters);
	}

	/** Puts the actor exactly there, whatever transform its class gives the root component. */
	AActor* SpawnActorAbsolute(
		UClass* Class, const FTransform& Transform, const FActorSpawnParameters& Parameters = {});

	template <class T>
	T* SpawnActorAbsolute(UClass* Class, const FTransform& Transform, const FActorSpawnParameters& Parameters = {})
	{
		return static_cast<T*>(
			CanSpawnAs(Class, T::StaticClass()) ? SpawnActorAbsolute(Class, Transform, Parameters) : nullptr);
	}

	template <class T>
	T* SpawnActorAbsolute(
		const FVector& Location, const FRotator& Rotation, const FActorSpawnParameters& Parameters = {})
	{
		return SpawnActorAbsolute<T>(T::StaticClass(), FTransform(Rotation, Location), Parameters);
	}

	/** Spawns as far as registering the components. Set what you need, then call FinishSpawning on it. */
	template <class T>
	T* SpawnActorDeferred(UClass* Class, const FTransform& Transform, AActor* Owner = nullptr,
		APawn* Instigator = nullptr,
		ESpawnActorCollisionHandlingMethod Method = ESpawnActorCollisionHandlingMethod::Undefined,
		ESpawnActorScaleMethod ScaleMethod = ESpawnActorScaleMethod::MultiplyWithRoot)
	{
		FActorSpawnParameters Parameters;
		Parameters.Instigator = Instigator;
		Parameters.SpawnCollisionHandlingOverride = Method;
		Parameters.Owner = Owner;
		Parameters.TransformScaleMethod = ScaleMethod;
		Parameters.bDeferConstruction = true;
		return SpawnActor<T>(Class, Transform, Parameters);
	}

	/** As AActor::Destroy. */
	bool DestroyActor(AActor* Actor, bool bNetForce = false, bool bShouldModifyLevel = true);
	int32 GetActorCount() const;

	FDelegateHandle AddOnActorSpawnedHandler(const FOnActorSpawned::FDelegate& Handler)
	{
		return OnActorSpawned.Add(Handler);
	}
	void RemoveOnActorSpawnedHandler(FDelegateHandle Handle) { OnActorSpawned.Remove(Handle); }
	FDelegateHandle AddOnActorDestroyedHandler(const FOnActorDestroyed::FDelegate& Handler)
	{
		return OnActorDestroyed.Add(Handler);
	}
	void RemoveOnActorDestroyedHandler(FDelegateHandle Handle) { OnActorDestroyed.Remove(Handle); }

	// Collision. A query says whether anything blocks it; AnyTest, whether it meets anything. Multi gives what the
	// shape passes into, nearest first, up to the first that blocks. By object type, all of those types block and are
	// given.

#define ZC_QUERY_PARAMS const FCollisionQueryParams& Params = FCollisionQueryParams::DefaultQueryParam
#define ZC_RESPONSE_PARAMS const FCollisionResponseParams& Responses = FCollisionResponseParams::DefaultResponseParam

	bool LineTraceTestByChannel(
		const FVector& Start, const FVector& End, ECollisionChannel Channel, ZC_QUERY_PARAMS, ZC_RESPONSE_PARAMS) const;
	bool LineTraceSingleByChannel(FHitResult& OutHit, const FVector& Start, const FVector& End,
		ECollisionChannel Channel, ZC_QUERY_PARAMS, ZC_RESPONSE_PARAMS) const;
	bool LineTraceMultiByChannel(TArray<FHitResult>& OutHits, const FVector& Start, const FVector& End,
		ECollisionChannel Channel, ZC_QUERY_PARAMS, ZC_RESPONSE_PARAMS) const;
	bool SweepTestByChannel(const FVector& Start, const FVector& End, const FQuat& Rotation, ECollisionChannel Channel,
		const FCollisionShape& Shape, ZC_QUERY_PARAMS, ZC_RESPONSE_PARAMS) const;
	bool SweepSingleByChannel(FHitResult& OutHit, const FVector& Start, const FVector& End, const FQuat& Rotation,
		ECollisionChannel Channel, const FCollisionShape& Shape, ZC_QUERY_PARAMS, ZC_RESPONSE_PARAMS) const;
	bool SweepMultiByChannel(TArray<FHitResult>& OutHits, const FVector& Start, const FVector& End,
		const FQuat& Rotation, ECollisionChannel Channel, const FCollisionShape& Shape, ZC_QUERY_PARAMS,
		ZC_RESPONSE_PARAMS) const;
	bool OverlapAnyTestByChannel(const FVector& Position, const FQuat& Rotation, ECollisionChannel Channel,
		const FCollisionShape& Shape, ZC_QUERY_PARAMS, ZC_RESPONSE_PARAMS) const;
	bool OverlapBlockingTestByChannel(const FVector& Position, const FQuat& Rotation, ECollisionChannel Channel,
		const FCollisionShape& Shape, ZC_QUERY_PARAMS, ZC_RESPONSE_PARAMS) const;
	bool OverlapMultiByChannel(TArray<FOverlapResult>& OutOverlaps, const FVector& Position, const FQuat& Rotation,
		ECollisionChannel Channel, const FCollisionShape& Shape, ZC_QUERY_PARAMS, ZC_RESPONSE_PARAMS) const;

	bool LineTraceTestByObjectType(
		const FVector& Start, const FVector& End, const FCollisionObjectQueryParams& Objects, ZC_QUERY_PARAMS) const;
	bool LineTraceSingleByObjectType(FHitResult& OutHit, const FVector& Start, const FVector& End,
		const FCollisionObjectQueryParams& Objects, ZC_QUERY_PARAMS) const;
	bool LineTraceMultiByObjectType(TArray<FHitResult>& OutHits, const FVector& Start, const FVector& End,
		const FCollisionObjectQueryParams& Objects, ZC_QUERY_PARAMS) const;
	bool SweepTestByObjectType(const FVector& Start, const FVector& End, const FQuat& Rotation,
		const FCollisionObjectQueryParams& Objects, const FCollisionShape& Shape, ZC_QUERY_PARAMS) const;
	bool SweepSingleByObjectType(FHitResult& OutHit, const FVector& Start, const FVector& End, const FQuat& Rotation,
		const FCollisionObjectQueryParams& Objects, const FCollisionShape& Shape, ZC_QUERY_PARAMS) const;
	bool SweepMultiByObjectType(TArray<FHitResult>& OutHits, const FVector& Start, const FVector& End,
		const FQuat& Rotation, const FCollisionObjectQueryParams& Objects, const FCollisionShape& Shape,
		ZC_QUERY_PARAMS) const;
	bool OverlapAnyTestByObjectType(const FVector& Position, const FQuat& Rotation,
		const FCollisionObjectQueryParams& Objects, const FCollisionShape& Shape, ZC_QUERY_PARAMS) const;
	bool OverlapMultiByObjectType(TArray<FOverlapResult>& OutOverlaps, const FVector& Position, const FQuat& Rotation,
		const FCollisionObjectQueryParams& Objects, const FCollisionShape& Shape, ZC_QUERY_PARAMS) const;

	bool LineTraceTestByProfile(const FVector& Start, const FVector& End, FName ProfileName, ZC_QUERY_PARAMS) const;
	bool LineTraceSingleByProfile(
		FHitResult& OutHit, const FVector& Start, const FVector& End, FName ProfileName, ZC_QUERY_PARAMS) const;
	bool LineTraceMultiByProfile(TArray<FHitResult>& OutHits, const FVector& Start, const FVector& End,
		FName ProfileName, ZC_QUERY_PARAMS) const;
	bool SweepTestByProfile(const FVector& Start, const FVector& End, const FQuat& Rotation, FName ProfileName,
		const FCollisionShape& Shape, ZC_QUERY_PARAMS) const;
	bool SweepSingleByProfile(FHitResult& OutHit, const FVector& Start, const FVector& End, const FQuat& Rotation,
		FName ProfileName, const FCollisionShape& Shape, ZC_QUERY_PARAMS) const;
	bool SweepMultiByProfile(TArray<FHitResult>& OutHits, const FVector& Start, const FVector& End,
		const FQuat& Rotation, FName ProfileName, const FCollisionShape& Shape, ZC_QUERY_PARAMS) const;
	bool OverlapAnyTestByProfile(const FVector& Position, const FQuat& Rotation, FName ProfileName,
		const FCollisionShape& Shape, ZC_QUERY_PARAMS) const;
	bool OverlapBlockingTestByProfile(const FVector& Position, const FQuat& Rotation, FName ProfileName,
		const FCollisionShape& Shape, ZC_QUERY_PARAMS) const;
	bool OverlapMultiByProfile(TArray<FOverlapResult>& OutOverlaps, const FVector& Position, const FQuat& Rotation,
		FName ProfileName, const FCollisionShape& Shape, ZC_QUERY_PARAMS) const;

#undef ZC_QUERY_PARAMS
#undef ZC_RESPONSE_PARAMS

	/** These two use a component's shape and responses. */
	bool ComponentOverlapMulti(TArray<FOverlapResult>& OutOverlaps, const UPrimitiveComponent* Component,
		const FVector& Position, USceneComponent::FAnyRotation Rotation, const FComponentQueryParams& Params = {},
		const FCollisionObjectQueryParams& Objects = {}) const;
	bool ComponentSweepMulti(TArray<FHitResult>& OutHits, const UPrimitiveComponent* Component, const FVector& Start,
		const FVector& End, USceneComponent::FAnyRotation Rotation, const FComponentQueryParams& Params = {}) const;

	/** Whether the actor, placed so, would be inside something that blocks it. */
	bool EncroachingBlockingGeometry(const AActor* TestActor, FVector TestLocation, FRotator TestRotation,
		FVector* ProposedAdjustment = nullptr) const;

	/** Moves PlaceLocation to a spot nearby where the actor would not be. False, leaving it alone, if there is none. */
	bool FindTeleportSpot(const AActor* TestActor, FVector& PlaceLocation, FRotator PlaceRotation) const;

	float GetGravityZ() const;
	float GetDefaultGravityZ() const;
	APhysicsVolume* GetDefaultPhysicsVolume() const;

	/** The placed one of highest priority that holds the location, or null. */
	APhysicsVolume* FindPhysicsVolume(const FVector& Location) const;

	/** False until something has collided or asked to, and always in a build without Bullet. */
	bool HasCollisionBodies() const;

	// Time

	/** Game time: it stops while paused, and follows time dilation. */
	double GetTimeSeconds() const { return TimeSeconds; }
	double GetUnpausedTimeSeconds() const { return UnpausedTimeSeconds; }
	double GetRealTimeSeconds() const { return RealTimeSeconds; }
	/** It stops while paused, but ignores time dilation. */
	double GetAudioTimeSeconds() const { return AudioTimeSeconds; }
	float GetDeltaSeconds() const { return DeltaTimeSeconds; }
	double TimeSince(double Time) const { return TimeSeconds - Time; }
	bool IsPaused() const;
	FTimerManager& GetTimerManager() const { return *TimerManager; }

	/** The game instance's, if there is one. */
	FLatentActionManager& GetLatentActionManager();

	UWorldSubsystem* GetSubsystemBase(TSubclassOf<UWorldSubsystem> Class) const
	{
		return static_cast<UWorldSubsystem*>(Subsystems.GetSubsystem(Class));
	}

	template <class T>
	T* GetSubsystem() const
	{
		return static_cast<T*>(GetSubsystemBase(T::StaticClass()));
	}

	template <class T>
	static T* GetSubsystem(const UWorld* World)
	{
		return World ? World->GetSubsystem<T>() : nullptr;
	}

	template <class T>
	T* GetSubsystemChecked() const
	{
		return CastChecked<T>(GetSubsystemBase(T::StaticClass()));
	}

	template <class T>
	TArray<T*> GetSubsystemArrayCopy() const
	{
		return Subsystems.GetSubsystemArrayCopy<T>();
	}

	template <class T>
	TArray<T*> GetSubsystemArray() const
	{
		return Subsystems.GetSubsystemArrayCopy<T>();
	}

	template <class T>
	bool HasSubsystem() const
	{
		return GetSubsystem<T>() != nullptr;
	}

	UPROPERTY()
	TObjectPtr<ULevel> PersistentLevel;

	UPROPERTY(Transient)
	TObjectPtr<AGameNetworkManager> NetworkManager;

	/** What InitializeActorsForPlay was given. */
	FURL URL;

	/** Empty: only the editor gives maps a prefix. */
	const FString StreamingLevelsPrefix;

	/** What a renderer reads. Never null. */
	FScene* const Scene;

	TEnumAsByte<EWorldType::Type> WorldType = EWorldType::Inactive;
	bool bIsWorldInitialized = false;
	bool bIsTearingDown = false;
	bool bInTick = false;

	/** Pauses the world with no player behind it. */
	bool bDebugPauseExecution = false;

	double TimeSeconds = 0;
	double UnpausedTimeSeconds = 0;
	double RealTimeSeconds = 0;
	double AudioTimeSeconds = 0;
	float DeltaTimeSeconds = 0;
	float DeltaRealTimeSeconds = 0;

	FSimpleMulticastDelegate OnWorldBeginPlay;

private:
	friend class AWorldSettings;
	friend class FActorIterator;
	friend class UEngine;
	friend class ULevel;
	friend class UNetDriver;
	friend class ZConstruct::Detail::FWorldCollision;
	friend struct FTickFunction;
	friend struct ZConstruct::Detail::FNetAccess;

	ZConstruct::Detail::FWorldCollision& GetCollision() const;

	ZConstruct::Detail::FTickScheduler& GetTickScheduler() const { return *TickScheduler; }
	static bool CanSpawnAs(const UClass* Class, const UClass* Base);
	bool ChooseSpawnName(
		const UClass* Class, const ULevel* Level, const FActorSpawnParameters& Parameters, FName& OutName) const;
	void ForEachLevel(TFunctionRef<void(ULevel*)> Visit);
	void RegisterComponentsOf(ULevel* Level);
	void PreInitializeActorsOf(ULevel* Level);
	void InitializeActorsOf(ULevel* Level);
	void BeginPlayIn(ULevel* Level);
	void BeginPlayForActors();
	void LeaveGameInstance();

	ENetMode NetMode = NM_Standalone;

	/** While any loop over actors is running, their lists only grow. */
	int32 NumActorLoops = 0;
	bool bIsUpdatingStreaming = false;
	bool bShouldTick = true;
	FLatentActionManager LatentActionManager;
	TUniquePtr<ZConstruct::Detail::FTickScheduler> TickScheduler;
	TSharedPtr<FTimerManager> TimerManager;
	mutable TSharedPtr<ZConstruct::Detail::FWorldCollision> Collision;
	FOnActorSpawned OnActorSpawned;
	FOnActorDestroyed OnActorDestroyed;
	TArray<TWeakObjectPtr<AController>> Controllers;
	TArray<TWeakObjectPtr<APlayerController>> PlayerControllers;

	UPROPERTY(Transient)
	TObjectPtr<UGameInstance> OwningGameInstance;

	UPROPERTY(Transient)
	TObjectPtr<UNetDriver> NetDriver;

	UPROPERTY(Transient)
	TObjectPtr<AGameModeBase> AuthorityGameMode;

	UPROPERTY(Transient)
	TObjectPtr<AGameStateBase> GameState;

	UPROPERTY(Instanced)
	TArray<TObjectPtr<ULevelStreaming>> StreamingLevels;

	UPROPERTY(Transient)
	TArray<TObjectPtr<ULevel>> Levels;

	UPROPERTY(Transient)
	FSubsystemCollectionBase Subsystems;
};

/** What FWorldDelegates::OnWorldInitializedActors passes. */
struct FActorsInitializedParams
{
	UWorld* World;
};

/** Events of every world. */
struct ENGINE_API FWorldDelegates
{
	static TMulticastDelegate<void(UWorld*, const UWorld::InitializationValues)> OnPreWorldInitialization;
	static TMulticastDelegate<void(UWorld*, const UWorld::InitializationValues)> OnPostWorldInitialization;
	static TMulticastDelegate<void(const FActorsInitializedParams&)> OnWorldInitializedActors;
	static TMulticastDelegate<void(UGameInstance*)> OnStartGameInstance;
	static TMulticastDelegate<void(UWorld*, ELevelTick, float)> OnWorldTickStart;
	static TMulticastDelegate<void(UWorld*, ELevelTick, float)> OnWorldPreActorTick;
	static TMulticastDelegate<void(UWorld*, ELevelTick, float)> OnWorldPostActorTick;
	static TMulticastDelegate<void(UWorld*, ELevelTick, float)> OnWorldTickEnd;
	/** With the old world and the next map's name, and then just before actors move from the old world to the new. */
	static TMulticastDelegate<void(UWorld*, const FString&)> OnSeamlessTravelStart;
	static TMulticastDelegate<void(UWorld*)> OnSeamlessTravelTransition;
	static TMulticastDelegate<void(UWorld*)> OnWorldBeginTearDown;

	/** The flags are always true: the session has ended, and resources are released. */
	static TMulticastDelegate<void(UWorld*, bool, bool)> OnWorldCleanup;
	static TMulticastDelegate<void(UWorld*, bool, bool)> OnPostWorldCleanup;
	static TMulticastDelegate<void(ULevel*, UWorld*)> LevelAddedToWorld;
	static TMulticastDelegate<void(ULevel*, UWorld*)> PreLevelRemovedFromWorld;
	static TMulticastDelegate<void(ULevel*, UWorld*)> LevelRemovedFromWorld;
};
