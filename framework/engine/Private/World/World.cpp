#include "Engine/World.h"

#include "Engine/LoadQueue.h"
#include "Engine/NetDriver.h"
#include "EngineLogs.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/WorldSettings.h"
#include "Misc/ScopeExit.h"
#include "ProfilingDebugging/BootTrace.h"
#include "Scene.h"
#include "Tick/TickScheduler.h"
#include "TimerManager.h"
#include "UObject/CollectionBlock.h"
#include "UObject/Package.h"
#include "UObject/UObjectHash.h"

using ZConstruct::Detail::FCollectionBlock;

DEFINE_LOG_CATEGORY(LogWorld);

decltype(FWorldDelegates::OnPreWorldInitialization) FWorldDelegates::OnPreWorldInitialization;
decltype(FWorldDelegates::OnPostWorldInitialization) FWorldDelegates::OnPostWorldInitialization;
decltype(FWorldDelegates::OnWorldTickStart) FWorldDelegates::OnWorldTickStart;
decltype(FWorldDelegates::OnWorldPostActorTick) FWorldDelegates::OnWorldPostActorTick;
decltype(FWorldDelegates::OnWorldBeginTearDown) FWorldDelegates::OnWorldBeginTearDown;
decltype(FWorldDelegates::OnWorldCleanup) FWorldDelegates::OnWorldCleanup;
decltype(FWorldDelegates::OnPostWorldCleanup) FWorldDelegates::OnPostWorldCleanup;
decltype(FWorldDelegates::LevelAddedToWorld) FWorldDelegates::LevelAddedToWorld;
decltype(FWorldDelegates::LevelRemovedFromWorld) FWorldDelegates::LevelRemovedFromWorld;
decltype(FWorldDelegates::PreLevelRemovedFromWorld) FWorldDelegates::PreLevelRemovedFromWorld;
decltype(FWorldDelegates::OnWorldInitializedActors) FWorldDelegates::OnWorldInitializedActors;
decltype(FWorldDelegates::OnStartGameInstance) FWorldDelegates::OnStartGameInstance;
decltype(FWorldDelegates::OnWorldPreActorTick) FWorldDelegates::OnWorldPreActorTick;
decltype(FWorldDelegates::OnWorldTickEnd) FWorldDelegates::OnWorldTickEnd;
decltype(FWorldDelegates::OnSeamlessTravelStart) FWorldDelegates::OnSeamlessTravelStart;
decltype(FWorldDelegates::OnSeamlessTravelTransition) FWorldDelegates::OnSeamlessTravelTransition;

UWorld::UWorld()
	: PersistentLevel(CreateDefaultSubobject<ULevel>(TEXT("PersistentLevel")))
	, Scene(new FScene())
	, TickScheduler(MakeUnique<ZConstruct::Detail::FTickScheduler>())
	, TimerManager(MakeShared<FTimerManager>())
{
}

UWorld::~UWorld()
{
	delete Scene;
}

UWorld* UWorld::CreateWorld(
	EWorldType::Type Type, bool /*bInformEngineOfWorld*/, FName Name, UPackage* Package, bool bAddToRoot)
{
	const FCollectionBlock Block;
	if (!Package)
	{
		Package =
			CreatePackage(*MakeUniqueObjectName(nullptr, UPackage::StaticClass(), TEXT("/Temp/Untitled")).ToString());
	}
	if (Name.IsNone())
	{
		Name = FName(Package->GetName().RightChop(
			Package->GetName().Find(TEXT("/"), ESearchCase::CaseSensitive, ESearchDir::FromEnd) + 1));
	}
	UWorld* World = NewObject<UWorld>(Package, Name, RF_Public | (bAddToRoot ? RF_MarkAsRootSet : RF_NoFlags));
	World->WorldType = Type;
	World->InitWorld();
	return World;
}

UWorld* UWorld::FindWorldInPackage(const UPackage* Package)
{
	TArray<UObject*> Objects;
	GetObjectsWithOuter(Package, Objects, false);
	UObject* const* Found = Objects.FindByPredicate([](const UObject* Object) { return Object->IsA<UWorld>(); });
	return Found ? static_cast<UWorld*>(*Found) : nullptr;
}

FString UWorld::GetMapName() const
{
	const FString Path = GetPackage()->GetName();
	return Path.RightChop(Path.Find(TEXT("/"), ESearchCase::CaseSensitive, ESearchDir::FromEnd) + 1);
}

void UWorld::InitWorld()
{
	if (std::exchange(bIsWorldInitialized, true))
	{
		return;
	}
	const FCollectionBlock Block;
	const FBootTraceScope Span("InitWorld", this);
	// Whatever a file says, this is the level that was made with the world.
	PersistentLevel = CastChecked<ULevel>(GetDefaultSubobjectByName(TEXT("PersistentLevel")));
	PersistentLevel->JoinWorld(this);
	Levels.Insert(PersistentLevel, 0);

	FWorldDelegates::OnPreWorldInitialization.Broadcast(this, {});
	Subsystems.Initialize(this, UWorldSubsystem::StaticClass());
	for (UWorldSubsystem* Subsystem : Subsystems.GetSubsystemArrayCopy<UWorldSubsystem>())
	{
		Subsystem->PostInitialize();
	}
	FWorldDelegates::OnPostWorldInitialization.Broadcast(this, {});
}

bool UWorld::AreActorsInitialized() const
{
	return PersistentLevel->Stage >= ULevel::EStage::Initializing;
}

bool UWorld::HasBegunPlay() const
{
	return PersistentLevel->Stage == ULevel::EStage::Playing;
}

void UWorld::UpdateWorldComponents()
{
	const FCollectionBlock Block;
	const FBootTraceScope Span("RegisterComponents");
	ForEachLevel([this](ULevel* Level) { RegisterComponentsOf(Level); });
	for (UWorldSubsystem* Subsystem : Subsystems.GetSubsystemArrayCopy<UWorldSubsystem>())
	{
		Subsystem->OnWorldComponentsUpdated(*this);
	}
}

void UWorld::InitializeActorsForPlay(const FURL& InURL)
{
	if (AreActorsInitialized() || bIsTearingDown)
	{
		return;
	}
	const FCollectionBlock Block;
	const FBootTraceScope Span("InitializeActorsForPlay");
	InitWorld();
	URL = InURL;
	UpdateWorldComponents();
	if (IsValid(AuthorityGameMode))
	{
		FString Error;
		{
			const FBootTraceScope InitGameSpan("InitGame", AuthorityGameMode.Get());
			AuthorityGameMode->InitGame(GetMapName(), URL.GetOptionString(), Error);
		}
		UE_CLOG(!Error.IsEmpty(), LogGameMode, Error, TEXT("%s::InitGame: %s"),
			*AuthorityGameMode->GetClass()->GetName(), *Error);
		// First of all, so that every other actor finds the game state.
		PersistentLevel->Stage = bIsTearingDown ? PersistentLevel->Stage : ULevel::EStage::Initializing;
		AuthorityGameMode->DispatchPreInitialize();
	}
	ForEachLevel([this](ULevel* Level) { PreInitializeActorsOf(Level); });
	ForEachLevel([this](ULevel* Level) { InitializeActorsOf(Level); });
	FWorldDelegates::OnWorldInitializedActors.Broadcast({this});
}

void UWorld::BeginPlay()
{
	InitializeActorsForPlay();
	if (HasBegunPlay() || bIsTearingDown)
	{
		return;
	}
	const FCollectionBlock Block;
	const FBootTraceScope Span("BeginPlay", this);
	for (UWorldSubsystem* Subsystem : Subsystems.GetSubsystemArrayCopy<UWorldSubsystem>())
	{
		Subsystem->OnWorldBeginPlay(*this);
	}
	if (IsValid(AuthorityGameMode))
	{
		const FBootTraceScope StartPlaySpan("StartPlay", AuthorityGameMode.Get());
		AuthorityGameMode->StartPlay();
	}
	else if (!IsNetMode(NM_Client)) // A client begins when its game state says that the server has.
	{
		GetWorldSettings()->NotifyBeginPlay();
	}
	OnWorldBeginPlay.Broadcast();
}

bool UWorld::IsPaused() const
{
	return bDebugPauseExecution || (GetWorldSettings() && GetWorldSettings()->GetPauserPlayerState());
}

void UWorld::Tick(ELevelTick TickType, float DeltaSeconds)
{
	checkf(!bInTick, "%s is ticked from inside its own tick", *GetPathName());
	checkf(bIsWorldInitialized || bIsTearingDown, "%s is ticked before InitWorld", *GetPathName());
	if (bIsTearingDown)
	{
		return;
	}
	const FCollectionBlock Block;
	const TGuardValue<bool> Ticking(bInTick, true);
	FWorldDelegates::OnWorldTickStart.Broadcast(this, TickType, DeltaSeconds);
	if (NetDriver)
	{
		NetDriver->TickDispatch(DeltaSeconds);
	}
	ON_SCOPE_EXIT
	{
		NetDriver ? NetDriver->TickFlush() : void();
	};
	ZConstruct::Detail::RunQueuedLoads();
	FlushLevelStreaming();

	const bool bPaused = IsPaused() || TickType == LEVELTICK_PauseTick;
	const float Delta = DeltaSeconds * GetWorldSettings()->GetEffectiveTimeDilation();
	DeltaTimeSeconds = Delta;
	DeltaRealTimeSeconds = DeltaSeconds;
	RealTimeSeconds += DeltaSeconds;
	AudioTimeSeconds += bPaused ? 0 : DeltaSeconds;
	UnpausedTimeSeconds += Delta;
	TimeSeconds += bPaused ? 0 : Delta;
	if (TickType == LEVELTICK_TimeOnly)
	{
		return;
	}

	// Held here, since a callback may give the world another.
	const TSharedPtr<FTimerManager> Timers = bPaused ? nullptr : TimerManager;
	if (Timers)
	{
		Timers->Advance(Delta);
		GetLatentActionManager().BeginFrame();
	}
	FWorldDelegates::OnWorldPreActorTick.Broadcast(this, TickType, Delta);
	TickScheduler->BeginFrame(Delta, bPaused ? LEVELTICK_PauseTick : TickType);
	TickScheduler->RunThrough(TG_PostPhysics);
	if (Timers)
	{
		GetLatentActionManager().ProcessLatentActions(nullptr, Delta);
		Timers->FireDueTimers();
	}
	FTickableGameObject::TickObjects(this, TickType, bPaused, Delta);
	TickScheduler->RunThrough(TG_LastDemotable);
	FWorldDelegates::OnWorldPostActorTick.Broadcast(this, TickType, Delta);
	FWorldDelegates::OnWorldTickEnd.Broadcast(this, TickType, Delta);
}

void UWorld::EndPlay(EEndPlayReason::Type Reason)
{
	if (std::exchange(bIsTearingDown, true))
	{
		return;
	}
	const FCollectionBlock Block;
	FWorldDelegates::OnWorldBeginTearDown.Broadcast(this);
	ForEachLevel(
		[Reason](ULevel* Level) { Level->ForEachActor([Reason](AActor* Actor) { Actor->RouteEndPlay(Reason); }); });
	ForEachLevel([](ULevel* Level) { Level->Stage = ULevel::EStage::Loaded; });
}

void UWorld::CleanupWorld()
{
	const FCollectionBlock Block;
	EndPlay(EEndPlayReason::Quit);
	if (!std::exchange(bIsWorldInitialized, false))
	{
		return;
	}
	if (NetDriver)
	{
		NetDriver->Shutdown();
	}
	FWorldDelegates::OnWorldCleanup.Broadcast(this, true, true);
	ForEachLevel([](ULevel* Level) { Level->ForEachActor([](AActor* Actor) { Actor->UnregisterAllComponents(); }); });
	Subsystems.Deinitialize();
	LeaveGameInstance();
	FWorldDelegates::OnPostWorldCleanup.Broadcast(this, true, true);
}

void UWorld::DestroyWorld(bool /*bInformEngineOfWorld*/)
{
	CleanupWorld();
	RemoveFromRoot();
	ClearFlags(RF_Standalone);
}

void UWorld::MarkObjectsPendingKill()
{
	TArray<UObject*> Objects{this};
	GetObjectsWithOuter(this, Objects);
	for (UObject* Object : Objects)
	{
		Object->RemoveFromRoot();
		Object->MarkAsGarbage();
	}
}
