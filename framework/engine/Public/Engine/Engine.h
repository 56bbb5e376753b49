#pragma once

#include "Containers/IndirectArray.h"
#include "Engine/WorldContext.h"
#include "Misc/App.h"
#include "Misc/Result.h"
#include "Subsystems/EngineSubsystem.h"

#include "Engine.generated.h"

class APlayerController;
class FEngineLoop;
class UEngine;
class ULocalPlayer;
using IEngineLoop = FEngineLoop;

/** Null until FEngineLoop::Init, and after Exit. */
extern ENGINE_API UEngine* GEngine;

/** What UEngine::Browse returns. After a Failure its Error parameter has the cause. */
namespace EBrowseReturnVal
{
enum Type
{
	Success,
	Failure,
	Pending, // It was asked for from a callback and happens before the next frame, or it waits for a server.
};
}

/** What UEngine::OnTravelFailure reports, beside the cause as text. */
namespace ETravelFailure
{
enum Type
{
	InvalidURL,
	LoadMapFailure,
};
}

/** What UEngine::GetWorldFromContextObject does if there is no world. */
enum class EGetWorldErrorMode : uint8
{
	ReturnNull,
	LogAndReturnNull,
	Assert,
};

/** Owns the world contexts, ticks their worlds, and takes them from map to map. GEngine is the one instance. */
UCLASS(Abstract, Transient, Config = Engine, DefaultConfig)
class ENGINE_API UEngine : public UObject
{
	GENERATED_BODY()

public:
	static void AddReferencedObjects(UObject* This, FReferenceCollector& Collector);

	/** The base version makes the engine subsystems. */
	virtual void Init(IEngineLoop* InEngineLoop);

	/** Loads the first map. */
	virtual void Start() {}

	/** One frame: travel, viewports and worlds, tickable objects with no world, and then the collector. */
	virtual void Tick(float DeltaSeconds, bool bIdleMode);

	/** Ends every world and game instance, and then the subsystems. */
	virtual void PreExit();

	// World contexts

	FWorldContext& CreateNewWorldContext(EWorldType::Type WorldType);

	/** Ends the world and shuts its game instance down. From a callback, that happens before the next frame. */
	void DestroyWorldContext(UWorld* World);
	const TIndirectArray<FWorldContext>& GetWorldContexts() const { return WorldContexts; }
	FWorldContext* GetWorldContextFromWorld(const UWorld* World);
	FWorldContext* GetWorldContextFromGameInstance(const UGameInstance* GameInstance);
	FWorldContext& GetWorldContextFromWorldChecked(const UWorld* World);

	/** The only world that plays, or of several the one that is ticking. */
	UWorld* GetCurrentPlayWorld() const { return GWorld && GWorld->IsGameWorld() ? GWorld : nullptr; }

	/** For whoever makes or ends a world by hand to announce it. */
	using FWorldEvent = TMulticastDelegate<void(UWorld*)>;
	FWorldEvent& OnWorldAdded() { return WorldAddedEvent; }
	FWorldEvent& OnWorldDestroyed() { return WorldDestroyedEvent; }
	virtual void WorldAdded(UWorld* World) { WorldAddedEvent.Broadcast(World); }
	virtual void WorldDestroyed(UWorld* World) { WorldDestroyedEvent.Broadcast(World); }

	UWorld* GetWorldFromContextObject(const UObject* Object, EGetWorldErrorMode ErrorMode) const;
	UWorld* GetWorldFromContextObjectChecked(const UObject* Object) const
	{
		return GetWorldFromContextObject(Object, EGetWorldErrorMode::Assert);
	}
	APlayerController* GetFirstLocalPlayerController(const UWorld* World) const;
	ULocalPlayer* GetFirstGamePlayer(const UWorld* World) const;

	// Travel. A failure is logged and broadcast, and leaves the running world as it was.

	/** Travels now, unless it is called from a callback. A URL with no map means the default map. */
	virtual EBrowseReturnVal::Type Browse(FWorldContext& Context, FURL URL, FString& Error);

	/** Travels at the start of the next frame. Of several requests in a frame, the last counts. */
	bool SetClientTravel(UWorld* World, const TCHAR* URL, ETravelType TravelType, bool bSeamless = false);

	using FOnTravelFailure = TMulticastDelegate<void(UWorld*, ETravelFailure::Type, const FString&)>;
	FOnTravelFailure& OnTravelFailure() { return TravelFailureEvent; }

	// Networking. A failure is logged and broadcast, and a client that loses its server goes to the default map.

	/** Closes the world's connections, and makes it standalone. */
	void ShutdownWorldNetDriver(UWorld* World);

	/** Forgets travel that has been asked for, and gives up on a server whose map has not loaded. */
	void CancelPending(FWorldContext& Context);
	void CancelPending(UWorld* World);
	ENetMode GetNetMode(const UWorld* World) const { return World ? World->GetNetMode() : NM_Standalone; }

	using FOnNetworkFailure = TMulticastDelegate<void(UWorld*, UNetDriver*, ENetworkFailure::Type, const FString&)>;
	FOnNetworkFailure& OnNetworkFailure() { return NetworkFailureEvent; }
	void BroadcastNetworkFailure(UWorld* World, UNetDriver* Driver, ENetworkFailure::Type Type, const FString& Cause);

	// Commands

	/** Runs one of the engine's own commands, or an Exec function of this class. False if it is neither. */
	virtual bool Exec(UWorld* World, const TCHAR* Command, FOutputDevice& Output = *GLog);

	/** Runs commands as the world's first player would type them, also with no player. Returns what they printed. */
	FString ConsoleCommand(UWorld* World, const FString& Commands);

	/** There is no screen, so the message is logged, and none stays to be removed. */
	void AddOnScreenDebugMessage(int64 Key, float Seconds, FColor Color, const FString& Message,
		bool bNewerOnTop = true, const FVector2D& TextScale = FVector2D::UnitVector) const;
	void ClearOnScreenDebugMessages() const {}
	void RemoveOnScreenDebugMessage(int64 /*Key*/) const {}

	/** Collects at the end of this frame. */
	void ForceGarbageCollection(bool bFullPurge = false) const;

	UEngineSubsystem* GetEngineSubsystemBase(TSubclassOf<UEngineSubsystem> Class) const
	{
		return static_cast<UEngineSubsystem*>(Subsystems.GetSubsystem(Class));
	}

	template <class T>
	TArray<T*> GetEngineSubsystemArrayCopy() const
	{
		return Subsystems.GetSubsystemArrayCopy<T>();
	}

	bool IsEditor() const { return GIsEditor; }

	template <class T>
	T* GetEngineSubsystem() const
	{
		return static_cast<T*>(GetEngineSubsystemBase(T::StaticClass()));
	}

	UPROPERTY(Config)
	FSoftClassPath GameEngine{TEXT("/Script/Engine.GameEngine")};

	UPROPERTY(Config)
	FSoftClassPath GameViewportClientClassName{TEXT("/Script/Engine.GameViewportClient")};

	UPROPERTY(Config)
	FSoftClassPath LocalPlayerClassName{TEXT("/Script/Engine.LocalPlayer")};

	/** A subclass of UAssetManager, which is then made as the engine starts. */
	UPROPERTY(Config)
	FSoftClassPath AssetManagerClassName;

	/** The loop sleeps to keep to this many frames a second. 0 is no limit. */
	UPROPERTY(Config)
	float MaxFrameRate = 60;

	/** A frame that took longer counts as this many seconds. 0 is no limit. */
	UPROPERTY(Config)
	float MaxDeltaTime = 0.4f;

	/** The seconds of frame time between collections. With 0 there are only those that are asked for. */
	UPROPERTY(Config)
	float TimeBetweenPurgingPendingKillObjects = 60;

	UPROPERTY(Transient)
	TSubclassOf<UGameInstance> GameInstanceClass;

	UPROPERTY(Transient)
	TSubclassOf<UGameViewportClient> GameViewportClientClass;

	UPROPERTY(Transient)
	TSubclassOf<ULocalPlayer> LocalPlayerClass;

	/** Null on a dedicated server. */
	UPROPERTY(Transient)
	TObjectPtr<UGameViewportClient> GameViewport;

protected:
	/** Replaces the context's world. Browse calls it between frames, with the map's full name in the URL. */
	virtual FStatus LoadMap(FWorldContext& Context, const FURL& URL, bool bSeamless);

private:
	friend class FEngineLoop;
	friend class UNetDriver;

	/** Makes an engine of the class named in config. An error names the config line of a class that is missing. */
	static TResult<UEngine*> Create();

	bool IsInCallback() const;
	FStatus Connect(FWorldContext& Context, const FURL& URL);
	TResult<UNetDriver*> ChooseNetDriver(FWorldContext& Context, const FURL& URL);
	EBrowseReturnVal::Type Travel(FWorldContext& Context, FURL URL, bool bSeamless, FString& Error);
	void BroadcastTravelFailure(UWorld* World, ETravelFailure::Type Type, const FURL& URL, const FString& Cause);
	void RunPendingRequests();
	void TickWorlds(float DeltaSeconds);
	void EndWorldContext(FWorldContext& Context);

	TIndirectArray<FWorldContext> WorldContexts;
	FOnTravelFailure TravelFailureEvent;
	FWorldEvent WorldAddedEvent;
	FWorldEvent WorldDestroyedEvent;
	FOnNetworkFailure NetworkFailureEvent;
	FDelegateHandle ModulesChangedHandle;
	double TimeSinceCollection = 0;

	/** Set while a world is being replaced or ended. */
	bool bChangingWorld = false;

	UPROPERTY(Transient)
	FSubsystemCollectionBase Subsystems;
};
