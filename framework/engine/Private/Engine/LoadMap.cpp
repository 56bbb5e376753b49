#include "Engine/Engine.h"
#include "Engine/GameInstance.h"
#include "Engine/LevelStreaming.h"
#include "Engine/MapPackages.h"
#include "EngineLogs.h"
#include "EngineUtils.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/WorldSettings.h"
#include "NetSession.h"
#include "ProfilingDebugging/BootTrace.h"
#include "UObject/CollectionBlock.h"
#include "UObject/CoreUObjectDelegates.h"
#include "UObject/ReferenceChainSearch.h"
#include "UObject/StrongObjectPtr.h"
#include "UObject/UObjectHash.h"

using namespace ZConstruct::Detail;

static TArray<ULocalPlayer*> CopyLocalPlayers(const UWorld* World)
{
	return World->GetGameInstance() ? World->GetGameInstance()->GetLocalPlayers() : TArray<ULocalPlayer*>();
}

/** On a client, Travellers are those that the server takes along. */
static void MoveTravellers(UWorld* OldWorld, UWorld* NewWorld, TArray<AActor*> Travellers)
{
	if (AGameModeBase* GameMode = OldWorld->GetAuthGameMode())
	{
		GameMode->GetSeamlessTravelActorList(false, Travellers);
	}
	for (const ULocalPlayer* Player : CopyLocalPlayers(OldWorld))
	{
		if (OldWorld->IsNetMode(NM_Client) && IsValid(Player->PlayerController))
		{
			Player->PlayerController->GetSeamlessTravelActorList(false, Travellers);
		}
	}
	// Each world has its own settings and game mode.
	Travellers.RemoveAll([&](const AActor* Actor)
		{ return !IsValid(Actor) || Actor->IsA<AGameModeBase>() || Actor == Actor->GetLevel()->GetWorldSettings(); });
	for (AActor* Actor : Travellers)
	{
		if (auto* Controller = Cast<AController>(Actor); Controller && !Travellers.Contains(Controller->GetPawn()))
		{
			Controller->UnPossess();
		}
		if (Actor->GetAttachParentActor() && !Travellers.Contains(Actor->GetAttachParentActor()))
		{
			Actor->DetachFromActor(FDetachmentTransformRules::KeepWorldTransform);
		}
	}
	for (AActor* Actor : Travellers)
	{
		if (IsValid(Actor) && Actor->GetWorld() == OldWorld)
		{
			NewWorld->AdoptActor(Actor);
			if (auto* Controller = Cast<AController>(Actor))
			{
				OldWorld->RemoveController(Controller);
				NewWorld->AddController(Controller);
			}
		}
	}
}

/** Returns it and its sublevels' worlds, which should all be garbage now. */
static TArray<TWeakObjectPtr<UWorld>> EndOldWorld(UWorld* World)
{
	const FBootTraceScope Span("EndWorld", World);
	World->EndPlay(EEndPlayReason::LevelTransition);
	for (ULocalPlayer* Player : CopyLocalPlayers(World))
	{
		if (Player->PlayerController && Player->PlayerController->GetWorld() == World)
		{
			Player->PlayerController = nullptr;
		}
	}
	World->DestroyWorld();

	TArray<TWeakObjectPtr<UWorld>> Ended{World};
	for (const ULevelStreaming* Streaming : World->GetStreamingLevels())
	{
		if (const ULevel* Level = Streaming ? Streaming->GetLoadedLevel() : nullptr)
		{
			Ended.Add(Level->GetTypedOuter<UWorld>());
		}
	}
	for (const TWeakObjectPtr<UWorld>& It : Ended)
	{
		ReleaseMapName(It.Get());
	}
	return Ended;
}

static void CollectOldWorlds(const TArray<TWeakObjectPtr<UWorld>>& Worlds, bool bSeamless)
{
	const FBootTraceScope Span("CollectGarbage");
	const auto ForEachSurvivor = [&](TFunctionRef<void(UWorld*)> Visit)
	{
		for (const TWeakObjectPtr<UWorld>& World : Worlds)
		{
			World.IsValid() ? Visit(World.Get()) : void();
		}
	};
	if (bSeamless)
	{
		// It is no fault that travellers refer to what stayed behind.
		ForEachSurvivor([](UWorld* World)
			{ ForEachObjectWithOuter(World, [](UObject* It) { It->IsRooted() ? void() : It->MarkAsGarbage(); }); });
	}
	CollectGarbage(RF_NoFlags);
	if (Worlds[0].IsValid())
	{
		UE_LOG(LogEngine, Warning,
			TEXT("The old world %s is still reachable, so it is marked as garbage. It is held by:\n%s"),
			*Worlds[0]->GetMapName(), *FindReferenceChain(Worlds[0].Get()).ToString());
		ForEachSurvivor([](UWorld* World) { World->MarkObjectsPendingKill(); });
		CollectGarbage(RF_NoFlags);
	}
}

static void EnterWorld(FWorldContext& Context, UWorld* World, const FURL& URL)
{
	const FCollectionBlock Block;
	World->URL = URL;
	World->AddToRoot();
	Context.LastURL = URL;
	Context.SetCurrentWorld(World);
	GWorld = World;
	World->SetGameInstance(Context.OwningGameInstance);
	World->InitWorld();
}

static void StartPlayIn(UWorld* World, const FURL& URL, bool bSeamless)
{
	const FCollectionBlock Block;
	World->SetGameMode(URL);
	World->FlushLevelStreaming();
	World->InitializeActorsForPlay(URL);
	if (AGameModeBase* GameMode = World->GetAuthGameMode(); bSeamless && IsValid(GameMode))
	{
		GameMode->PostSeamlessTravel();
	}
	for (ULocalPlayer* Player : CopyLocalPlayers(World))
	{
		// A refusal is logged, and the map plays on without that player.
		if (FString Error; !IsValid(Player->PlayerController) && CopyLocalPlayers(World).Contains(Player))
		{
			Player->SpawnPlayActor(URL.ToString(), Error, World);
		}
	}
	World->BeginPlay();
}

/** Null for a standalone game. A server keeps its driver, and so its clients. */
TResult<UNetDriver*> UEngine::ChooseNetDriver(FWorldContext& Context, const FURL& URL)
{
	if (Context.PendingNetDriver || !(IsRunningDedicatedServer() || URL.HasOption(TEXT("listen"))))
	{
		return Context.PendingNetDriver.Get();
	}
	UNetDriver* Current = Context.World() ? Context.World()->GetNetDriver() : nullptr;
	if (Current && Current->IsServer())
	{
		return Current;
	}
	TResult<UNetDriver*> Driver =
		UNetDriver::Listen(URL, !Context.OwningGameInstance || Context.OwningGameInstance->GetNumLocalPlayers() == 0);
	if (!Driver)
	{
		NetworkFailureEvent.Broadcast(
			Context.World(), nullptr, ENetworkFailure::NetDriverListenFailure, Driver.GetError());
	}
	return Driver;
}

FStatus UEngine::LoadMap(FWorldContext& Context, const FURL& URL, bool bSeamless)
{
	const FBootTraceScope Span("LoadMap", URL.Map);
	TStrongObjectPtr<UWorld> NewWorld;
	TStrongObjectPtr<UNetDriver> Driver;
	const auto LoadNewWorld = [&]
	{
		const TResult<UWorld*> Loaded = LoadFreshWorld(URL.Map, Context.WorldType, Context.World());
		const TResult<UNetDriver*> Chosen = Loaded ? ChooseNetDriver(Context, URL) : Loaded.GetStatus();
		if (Chosen)
		{
			NewWorld.Reset(*Loaded);
			Driver.Reset(*Chosen);
			NewWorld->NetMode = Driver ? Driver->GetNetMode() : NM_Standalone;
		}
		return Chosen.GetStatus();
	};
	const auto Preload = [&]
	{
		const FBootTraceScope PreloadSpan("PreloadContentForURL");
		Context.OwningGameInstance ? Context.OwningGameInstance->PreloadContentForURL(URL) : void();
	};

	// A running world is not touched until its successor has loaded.
	const bool bHasOldWorld = Context.World() != nullptr;
	if (FStatus Status = bHasOldWorld ? LoadNewWorld() : FStatus::Ok(); !Status)
	{
		return Status;
	}
	{
		const FBootTraceScope DelegateSpan("PreLoadMap");
		FCoreUObjectDelegates::PreLoadMap.Broadcast(URL.Map);
	}
	bSeamless &= Context.World() != nullptr;
	if (UWorld* OldWorld = Context.World())
	{
		TArray<TWeakObjectPtr<UWorld>> Ended;
		{
			const FCollectionBlock Block;
			if (AGameModeBase* GameMode = OldWorld->GetAuthGameMode(); IsValid(GameMode))
			{
				GameMode->StartToLeaveMap();
			}
			TArray<AActor*> Travellers;
			if (Driver && Driver->GetWorld())
			{
				Driver->Session->GetTravellers(Travellers);
				Driver->Session->LeaveWorld(bSeamless);
				Driver->SetWorld(nullptr);
			}
			if (bSeamless)
			{
				FWorldDelegates::OnSeamlessTravelStart.Broadcast(OldWorld, URL.Map);
				Preload();
				EnterWorld(Context, NewWorld.Get(), URL);
				FWorldDelegates::OnSeamlessTravelTransition.Broadcast(OldWorld);
				MoveTravellers(OldWorld, NewWorld.Get(), MoveTemp(Travellers));
			}
			Ended = EndOldWorld(OldWorld);
			Context.SetCurrentWorld(bSeamless ? NewWorld.Get() : nullptr);
		}
		ClaimMapName(NewWorld.Get(), URL.Map);
		CollectOldWorlds(Ended, bSeamless);
	}
	if (!bSeamless)
	{
		Preload();
		if (FStatus Status = bHasOldWorld ? FStatus::Ok() : LoadNewWorld(); !Status)
		{
			return Status;
		}
		EnterWorld(Context, NewWorld.Get(), URL);
	}
	if (Driver)
	{
		const FCollectionBlock Block;
		Context.PendingNetDriver = nullptr;
		Driver->SetWorld(NewWorld.Get());
		Driver->Session->EnterWorld();
	}
	StartPlayIn(NewWorld.Get(), URL, bSeamless);

	const FBootTraceScope DelegateSpan("PostLoadMap");
	FCoreUObjectDelegates::PostLoadMapWithWorld.Broadcast(NewWorld.Get());
	return {};
}
