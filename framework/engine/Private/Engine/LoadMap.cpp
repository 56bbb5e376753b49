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

static void MoveTravellers(UWorld* OldWorld, UWorld* NewWorld)
{
	TArray<AActor*> Travellers;
	if (AGameModeBase* GameMode = OldWorld->GetAuthGameMode())
	{
		GameMode->GetSeamlessTravelActorList(false, Travellers);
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

FStatus UEngine::LoadMap(FWorldContext& Context, const FURL& URL, bool bSeamless)
{
	const FBootTraceScope Span("LoadMap", URL.Map);
	TStrongObjectPtr<UWorld> NewWorld;
	const auto LoadNewWorld = [&]
	{
		const TResult<UWorld*> Loaded = LoadFreshWorld(URL.Map, Context.WorldType, Context.World());
		if (Loaded)
		{
			NewWorld.Reset(*Loaded);
			NewWorld->NetMode = IsRunningDedicatedServer() ? NM_DedicatedServer : NM_Standalone;
		}
		return Loaded.GetStatus();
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
			if (bSeamless)
			{
				FWorldDelegates::OnSeamlessTravelStart.Broadcast(OldWorld, URL.Map);
				Preload();
				EnterWorld(Context, NewWorld.Get(), URL);
				FWorldDelegates::OnSeamlessTravelTransition.Broadcast(OldWorld);
				MoveTravellers(OldWorld, NewWorld.Get());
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
	StartPlayIn(NewWorld.Get(), URL, bSeamless);

	const FBootTraceScope DelegateSpan("PostLoadMap");
	FCoreUObjectDelegates::PostLoadMapWithWorld.Broadcast(NewWorld.Get());
	return {};
}
