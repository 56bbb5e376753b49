#include "GameFramework/Actor.h"

#include "Engine/World.h"
#include "EngineLogs.h"
#include "ProfilingDebugging/BootTrace.h"
#include "TimerManager.h"
#include "UObject/CollectionBlock.h"

using ZConstruct::Detail::FCollectionBlock;

AActor::AActor(const FObjectInitializer& Initializer)
	: Super(Initializer)
	, bCanImplementEvents(!GetClass()->HasAnyClassFlags(CLASS_Native))
{
	PrimaryActorTick.Target = this;
}

void AActor::BeginDestroy()
{
	PrimaryActorTick.UnRegisterTickFunction();
	Super::BeginDestroy();
}

// Each step moves the stage on before it runs user code, so none runs twice, and none runs for a destroyed actor.
bool AActor::Reach(EStage Next)
{
	const bool bDue = static_cast<int32>(Stage) + 1 == static_cast<int32>(Next) && !bIsBeingDestroyed && !IsGarbage()
		&& GetWorld() && !GetWorld()->bIsTearingDown;
	Stage = bDue ? Next : Stage;
	return bDue;
}

void AActor::FinishSpawning(const FTransform& Transform, bool /*bIsDefaultTransform*/)
{
	if (Stage != EStage::Constructing)
	{
		UE_CLOG(!bIsBeingDestroyed, LogActor, Error, TEXT("FinishSpawning: %s has finished spawning already."),
			*GetPathName());
		return;
	}
	const FCollectionBlock Block;
	if (const TUniquePtr<FPlacement> Placed = MoveTemp(DeferredPlacement); Placed && !Placed->Spawn.Equals(Transform))
	{
		SetActorTransform(Placed->Own * Transform);
	}
	if ((SpawnCollisionHandlingMethod <= ESpawnActorCollisionHandlingMethod::AlwaysSpawn || !HasAuthority()
			|| SettleAtSpawn())
		&& Reach(EStage::Constructed))
	{
		OnConstruction(Transform);
		CatchUpWithLevel();
	}
}

void AActor::CatchUpWithLevel()
{
	const ULevel::EStage Reached = GetLevel()->Stage;
	if (Reached >= ULevel::EStage::Initializing)
	{
		DispatchPreInitialize();
		DispatchInitialize();
	}
	if (Reached >= ULevel::EStage::Playing)
	{
		DispatchBeginPlay();
	}
}

void AActor::DispatchPreInitialize()
{
	if (Reach(EStage::PreInitialized))
	{
		const FBootTraceScope Span("PreInitializeComponents", this);
		RemoteRole = bReplicates && RemoteRole == ROLE_None ? ROLE_SimulatedProxy : RemoteRole.GetValue();
		bReplicates ? FlushNetDormancy() : void();
		PreInitializeComponents();
	}
}

void AActor::DispatchInitialize()
{
	if (Reach(EStage::InitializingComponents))
	{
		const FBootTraceScope Span("InitializeComponents", this);
		for (UActorComponent* Component : CopyComponents())
		{
			Component->DispatchInitialize();
		}
	}
	if (Reach(EStage::Initialized))
	{
		const FBootTraceScope Span("PostInitializeComponents", this);
		PostInitializeComponents();
	}
}

void AActor::DispatchBeginPlay()
{
	if (bAwaitsNetInit || !Reach(EStage::BeginningPlay))
	{
		return;
	}
	const FCollectionBlock Block;
	const FBootTraceScope Span("BeginPlay", this);
	bInBeginPlay = true;
	BeginPlay();
	bInBeginPlay = false;
	if (Stage == EStage::BeginningPlay)
	{
		UE_LOG(LogActor, Error,
			TEXT("%s::BeginPlay, or a parent's, does not call Super::BeginPlay, so %s will not tick."),
			*GetClass()->GetName(), *GetName());
		Stage = EStage::Playing;
	}
	if (bDestroyAfterBeginPlay)
	{
		Destroy();
	}
	else if (!OwnedComponents.IsEmpty() && GetWorld() && GetWorld()->HasCollisionBodies())
	{
		UpdateOverlaps();
	}
}

void AActor::BeginPlay()
{
	// The world may have ended during what the override did first.
	if (Stage != EStage::BeginningPlay)
	{
		return;
	}
	if (InitialLifeSpan > 0)
	{
		SetLifeSpan(InitialLifeSpan);
	}
	RegisterActorTickFunctions(true);
	for (UActorComponent* Component : CopyComponents())
	{
		Component->DispatchBeginPlay();
	}
	ReceiveBeginPlay();
	Stage = Stage == EStage::BeginningPlay ? EStage::Playing : Stage;
}

void AActor::RouteEndPlay(const EEndPlayReason::Type Reason)
{
	const FCollectionBlock Block;
	const EStage Reached = std::exchange(Stage, FMath::Min(Stage, EStage::Constructed));
	RegisterActorTickFunctions(false);
	if (Reached >= EStage::BeginningPlay)
	{
		EndPlay(Reason);
	}
	for (UActorComponent* Component : CopyComponents())
	{
		Component->DispatchEndPlay(Reason);
		Component->DispatchUninitialize();
	}
	if (UWorld* World = GetWorld())
	{
		World->GetTimerManager().ClearAllTimersForObject(this);
		if (Reason != EEndPlayReason::Destroyed)
		{
			World->GetLatentActionManager().RemoveActionsForObject(this);
		}
	}
}

void AActor::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	ReceiveEndPlay(EndPlayReason);
	OnEndPlay.Broadcast(this, EndPlayReason);
	for (UActorComponent* Component : CopyComponents())
	{
		Component->DispatchEndPlay(EndPlayReason);
	}
}

bool AActor::Destroy(bool bNetForce, bool bShouldModifyLevel)
{
	UWorld* World = GetWorld();
	UE_CLOG(!World && !IsPendingKillPending(), LogActor, Warning, TEXT("Cannot destroy %s: it is in no world."),
		*GetPathName());
	return World ? World->DestroyActor(this, bNetForce, bShouldModifyLevel) : IsPendingKillPending();
}

void AActor::Destroyed()
{
	RouteEndPlay(EEndPlayReason::Destroyed);
	ReceiveDestroyed();
	OnDestroyed.Broadcast(this);
}

void AActor::SetLifeSpan(float InLifespan)
{
	InitialLifeSpan = InLifespan;
	if (GetWorld())
	{
		GetWorldTimerManager().SetTimer(LifeSpanTimer, this, &AActor::LifeSpanExpired, InLifespan);
	}
}

float AActor::GetLifeSpan() const
{
	return GetWorld() ? FMath::Max(0.0f, GetWorldTimerManager().GetTimerRemaining(LifeSpanTimer)) : 0;
}

void AActor::RegisterActorTickFunctions(bool bRegister)
{
	if (!bRegister)
	{
		PrimaryActorTick.UnRegisterTickFunction();
	}
	else if (PrimaryActorTick.bCanEverTick)
	{
		PrimaryActorTick.RegisterTickFunction(GetLevel());
	}
}

void AActor::SetActorTickEnabled(bool bEnabled)
{
	if (PrimaryActorTick.bCanEverTick)
	{
		PrimaryActorTick.SetTickFunctionEnable(bEnabled);
	}
}

void AActor::TickActor(float DeltaTime, ELevelTick /*TickType*/, FActorTickFunction& /*ThisTickFunction*/)
{
	if (LIKELY(!IsGarbage()))
	{
		Tick(DeltaTime);
	}
}

void AActor::Tick(float DeltaSeconds)
{
	if (UNLIKELY(bCanImplementEvents))
	{
		ReceiveTick(DeltaSeconds);
	}
}
