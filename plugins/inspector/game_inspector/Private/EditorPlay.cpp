#include "Editor/EditorEngine.h"

#include "Engine/GameInstance.h"
#include "Engine/GameViewportClient.h"
#include "EngineLogs.h"
#include "EngineUtils.h"
#include "UObject/GarbageCollection.h"
#include "UObject/ObjectDuplication.h"
#include "UObject/Package.h"
#include "UObject/PropertyWalker.h"
#include "UObject/UnrealType.h"

/** Duplication leaves soft pointers alone, and through them the game would reach the edited world. */
static void RedirectSoftPointers(UObject* Object, const FString& From, const FString& To)
{
	const auto Redirect = [&](const FPropertyWalkStep& Step)
	{
		const auto* Struct = CastField<FStructProperty>(Step.Property);
		if (!Step.Property->IsA<FSoftObjectProperty>()
			&& !(Struct && Struct->Struct == TBaseStructure<FSoftObjectPath>::Get()))
		{
			return EPropertyWalk::Enter;
		}
		FString Path;
		Step.Property->ExportTextItem_Direct(Path, Step.Value);
		if (Path.RemoveFromStart(From))
		{
			Step.Property->ImportText_Direct(*(To + Path), const_cast<void*>(Step.Value));
		}
		return EPropertyWalk::Skip;
	};
	for (const FProperty* Property : TFieldRange<FProperty>(Object->GetClass()))
	{
		WalkPropertyValues(Property, Object, Redirect);
		// The visit of a holder comes before that of its keys, so sets and maps are mended in a second walk.
		WalkPropertyValues(Property, Object,
			[](const FPropertyWalkStep& Step)
			{
				const auto* Keyed = CastField<FContainerProperty>(Step.Property);
				if (Keyed && (Keyed->IsA<FSetProperty>() || Keyed->IsA<FMapProperty>()))
				{
					FScriptKeyedHelper(Keyed, Step.Value).Rehash();
				}
				return EPropertyWalk::Enter;
			});
	}
}

static UWorld* DuplicateForPlay(UWorld* World)
{
	// As in a saved map, transient actors are left out: whatever spawned them will do so again.
	for (AActor* Actor : TActorRange<AActor>(World))
	{
		Actor->SetFlags(Actor->HasAnyFlags(RF_Transient) ? RF_DuplicateTransient : RF_NoFlags);
	}
	const FString Folder = MakeUniqueObjectName(nullptr, UPackage::StaticClass(), "/Temp/Play").ToString();
	FObjectDuplicationParameters Parameters(World, CreatePackage(*(Folder + World->GetPackage()->GetName())));
	Parameters.DuplicateMode = EDuplicateMode::PIE;
	TMap<UObject*, UObject*> Copies;
	Parameters.CreatedObjects = &Copies;
	auto* Duplicate = CastChecked<UWorld>(StaticDuplicateObjectEx(Parameters));
	for (const auto& It : Copies)
	{
		RedirectSoftPointers(It.Value, World->GetPathName() + ":", Duplicate->GetPathName() + ":");
	}
	Duplicate->WorldType = EWorldType::PIE;
	return Duplicate;
}

static void BeginPlayIn(UWorld* World, FWorldContext& Context, const FURL& URL)
{
	UGameInstance* Instance = Context.OwningGameInstance;
	World->URL = Context.LastURL = URL;
	Context.SetCurrentWorld(World);
	GWorld = World;
	World->SetGameInstance(Instance);
	World->InitWorld();
	World->SetGameMode(URL);
	World->FlushLevelStreaming();
	World->InitializeActorsForPlay(URL);
	for (ULocalPlayer* Player : TArray<ULocalPlayer*>(Instance->GetLocalPlayers()))
	{
		FString LoggedError;
		Player->SpawnPlayActor(URL.ToString(), LoggedError, World);
	}
	World->BeginPlay();
	FCoreUObjectDelegates::PostLoadMapWithWorld.Broadcast(World);
	Instance->OnStart();
}

UWorld* UEditorEngine::GetPlayWorld() const
{
	return PlayInstance ? PlayInstance->GetWorld() : nullptr;
}

FStatus UEditorEngine::StartPlay()
{
	if (FStatus Status = CheckIsNotPlaying(); !Status)
	{
		return Status;
	}
	OnPlayChanged.Broadcast(true);
	{
		const FGCScopeGuard Guard;
		PlayInstance = NewObject<UGameInstance>(this, GameInstanceClass);
		PlayInstance->LocalPlayerClass = LocalPlayerClass;
		FWorldContext& Context = CreateNewWorldContext(EWorldType::PIE);
		Context.OwningGameInstance = PlayInstance;
		PlayInstance->Init();
		if (FString Error; !IsRunningDedicatedServer())
		{
			GameViewport = NewObject<UGameViewportClient>(this, GameViewportClientClass);
			GameViewport->Init(PlayInstance);
			UE_CLOG(!GameViewport->SetupInitialLocalPlayer(Error), LogEngine, Error, "There is no first player: %s",
				*Error);
		}
		PlayURL.Map = GetMapPath().IsEmpty() ? FString("/Engine/Maps/Entry") : GetMapPath();
		BeginPlayIn(DuplicateForPlay(GetEditorWorld()), Context, PlayURL);
	}
	StopPlayIfGameQuit();
	return {};
}

void UEditorEngine::StopPlay()
{
	if (!PlayInstance)
	{
		return;
	}
	if (UWorld* World = GetPlayWorld())
	{
		const FGCScopeGuard Guard;
		World->EndPlay(EEndPlayReason::EndPlayInEditor);
		GiveUpMapName(World->GetPackage());
	}
	const TWeakObjectPtr<UWorld> Ended = GetPlayWorld();
	DestroyWorldContext(Ended.Get());
	Ended.IsValid() ? Ended->MarkObjectsPendingKill() : void();
	PlayInstance = nullptr;
	GameViewport = nullptr;
	OnPlayChanged.Broadcast(false);
	CollectGarbage(RF_NoFlags);
}

void UEditorEngine::StopPlayIfGameQuit()
{
	if (PlayInstance && !GetPlayWorld())
	{
		StopPlay();
	}
	if (PlayInstance && IsEngineExitRequested() && !FApp::HasReceivedExitSignal())
	{
		StopPlay();
		FApp::ClearExitRequest();
		FApp::HasReceivedExitSignal() ? RequestEngineExit("signal") : void();
	}
}

void UEditorEngine::Tick(float DeltaSeconds, bool bIdleMode)
{
	Super::Tick(DeltaSeconds, bIdleMode);
	StopPlayIfGameQuit();
}
