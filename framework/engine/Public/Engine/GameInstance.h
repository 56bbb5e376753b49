#pragma once

#include "Engine/LatentActionManager.h"
#include "Engine/LocalPlayer.h"
#include "Engine/URL.h"
#include "Subsystems/GameInstanceSubsystem.h"

#include "GameInstance.generated.h"

class AController;
class AGameModeBase;
class APawn;
class FTimerManager;
class UEngine;
class UOnlineSession;
struct FWorldContext;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FOnPawnControllerChanged, APawn*, Pawn, AController*, Controller);

/**
 * One running game. It outlives maps, so it is the place for what must survive travel. Name your subclass in config.
 */
UCLASS(Config = Game, Transient, BlueprintType, Blueprintable)
class ENGINE_API UGameInstance : public UObject
{
	GENERATED_BODY()

public:
	UGameInstance();

	/** The base versions make and end the subsystems. */
	virtual void Init();
	virtual void Shutdown();

	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveInit();

	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveShutdown();

	/** For a further game in this process: gives it a world context and an empty world, and runs Init. */
	void InitializeStandalone(FName WorldName = NAME_None, UPackage* WorldPackage = nullptr);

	/** Browses to the URL on the command line, or else to the default map. Then OnStart runs. */
	virtual void StartGameInstance();
	virtual void OnStart() {}

	/** Both are null if no engine is running. */
	UEngine* GetEngine() const;
	FWorldContext* GetWorldContext() const;

	virtual UWorld* GetWorld() const override { return CurrentWorld; }

	/** Runs when a world takes this as its game instance, and with null when that world is cleaned up. */
	virtual void OnWorldChanged(UWorld* /*OldWorld*/, UWorld* /*NewWorld*/) {}

	/** Its worlds use it too, so a timer of an object that outlives a map carries on in the next. */
	FTimerManager& GetTimerManager() const { return *TimerManager; }
	FLatentActionManager& GetLatentActionManager() const { return LatentActionManager; }

	/** Keeps an object alive for as long as the game instance. */
	virtual void RegisterReferencedObject(UObject* Object) { ReferencedObjects.AddUnique(Object); }
	virtual void UnregisterReferencedObject(UObject* Object) { ReferencedObjects.Remove(Object); }

	/** Fires when a pawn in any of its worlds gets or loses a controller. */
	FOnPawnControllerChanged& GetOnPawnControllerChanged() { return OnPawnControllerChangedDelegates; }

	/** Runs before a map's package loads. */
	virtual void PreloadContentForURL(FURL /*InURL*/) {}

	/** Spawns the game mode named by ?game=, else by the world settings, else by config. */
	virtual AGameModeBase* CreateGameModeForURL(FURL InURL, UWorld* InWorld);

	/** Has the last word on that choice. */
	virtual TSubclassOf<AGameModeBase> OverrideGameModeClass(TSubclassOf<AGameModeBase> GameModeClass,
		const FString& MapName, const FString& Options, const FString& Portal) const;

	/** Init makes the online session. */
	virtual TSubclassOf<UOnlineSession> GetOnlineSessionClass();
	UOnlineSession* GetOnlineSession() const { return OnlineSession; }

	// Local players

	virtual ULocalPlayer* CreateInitialPlayer(FString& OutError) { return CreateLocalPlayer(0, OutError, false); }

	/** A ControllerId of -1 takes the first free one. Null, with the reason, on failure. */
	ULocalPlayer* CreateLocalPlayer(int32 ControllerId, FString& OutError, bool bSpawnPlayerController);

	/** Also destroys its controller. */
	virtual bool RemoveLocalPlayer(ULocalPlayer* Player);

	const TArray<ULocalPlayer*>& GetLocalPlayers() const { return ObjectPtrDecay(LocalPlayers); }
	int32 GetNumLocalPlayers() const { return LocalPlayers.Num(); }
	ULocalPlayer* GetLocalPlayerByIndex(int32 Index) const
	{
		return LocalPlayers.IsValidIndex(Index) ? LocalPlayers[Index].Get() : nullptr;
	}
	ULocalPlayer* GetFirstGamePlayer() const { return GetLocalPlayerByIndex(0); }
	ULocalPlayer* FindLocalPlayerFromControllerId(int32 ControllerId) const;
	APlayerController* GetFirstLocalPlayerController(const UWorld* World = nullptr) const;
	APlayerController* GetPrimaryPlayerController(bool /*bRequiresValidUniqueId*/ = true) const
	{
		return GetFirstLocalPlayerController();
	}
	TArray<ULocalPlayer*>::TConstIterator GetLocalPlayerIterator() const
	{
		return GetLocalPlayers().CreateConstIterator();
	}
	bool IsDedicatedServerInstance() const;

	UGameViewportClient* GetGameViewportClient() const { return ViewportClient; }

	/** The class of new local players. The engine sets it from config. */
	UPROPERTY(Transient)
	TSubclassOf<ULocalPlayer> LocalPlayerClass;

	UGameInstanceSubsystem* GetSubsystemBase(TSubclassOf<UGameInstanceSubsystem> Class) const
	{
		return static_cast<UGameInstanceSubsystem*>(Subsystems.GetSubsystem(Class));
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
	T* GetSubsystem() const
	{
		return static_cast<T*>(GetSubsystemBase(T::StaticClass()));
	}

	template <class T>
	static T* GetSubsystem(const UGameInstance* GameInstance)
	{
		return GameInstance ? GameInstance->GetSubsystem<T>() : nullptr;
	}

private:
	friend class UGameEngine;
	friend class UGameViewportClient;
	friend class UWorld;

	void SetGameViewportClient(UGameViewportClient* Client);

	FWorldContext& CreateWorldContext();
	void SetWorld(UWorld* NewWorld);

	TSharedPtr<FTimerManager> TimerManager;
	mutable FLatentActionManager LatentActionManager;

	UPROPERTY(Transient)
	TArray<TObjectPtr<UObject>> ReferencedObjects;

	UPROPERTY()
	FOnPawnControllerChanged OnPawnControllerChangedDelegates;

	UPROPERTY(Transient)
	TObjectPtr<UOnlineSession> OnlineSession;

	UPROPERTY(Transient)
	TObjectPtr<UWorld> CurrentWorld;

	UPROPERTY(Transient)
	TObjectPtr<UGameViewportClient> ViewportClient;

	UPROPERTY(Transient)
	TArray<TObjectPtr<ULocalPlayer>> LocalPlayers;

	UPROPERTY(Transient)
	FSubsystemCollectionBase Subsystems;
};
