#include "Engine/World.h"

#include "EngineLogs.h"
#include "ProfilingDebugging/BootTrace.h"
#include "UObject/CollectionBlock.h"

using ZConstruct::Detail::FCollectionBlock;

ALevelScriptActor* UWorld::GetLevelScriptActor(const ULevel* Level) const
{
	return (Level ? Level : PersistentLevel.Get())->GetLevelScriptActor();
}

// A level added meanwhile has caught up by itself, and one removed meanwhile is skipped.
void UWorld::ForEachLevel(TFunctionRef<void(ULevel*)> Visit)
{
	for (ULevel* Level : TArray<ULevel*>(GetLevels()))
	{
		if (Level && Level->OwningWorld == this)
		{
			Visit(Level);
		}
	}
}

void UWorld::RegisterComponentsOf(ULevel* Level)
{
	Level->ForEachActor(
		[](AActor* Actor)
		{
			if (!Actor->bHasRegisteredComponents)
			{
				Actor->RegisterAllComponents();
			}
		});
}

void UWorld::PreInitializeActorsOf(ULevel* Level)
{
	const FBootTraceScope Span("PreInitializeActors", Level->GetOuter());
	Level->Stage = bIsTearingDown ? Level->Stage : FMath::Max(Level->Stage, ULevel::EStage::Initializing);
	Level->ForEachActor([](AActor* Actor) { Actor->DispatchPreInitialize(); });
}

void UWorld::InitializeActorsOf(ULevel* Level)
{
	const FBootTraceScope Span("InitializeActors", Level->GetOuter());
	Level->ForEachActor([](AActor* Actor) { Actor->DispatchInitialize(); });
}

void UWorld::BeginPlayIn(ULevel* Level)
{
	Level->Stage = bIsTearingDown ? Level->Stage : ULevel::EStage::Playing;
	Level->ForEachActor([](AActor* Actor) { Actor->DispatchBeginPlay(); });
}

void UWorld::BeginPlayForActors()
{
	const FCollectionBlock Block;
	ForEachLevel([this](ULevel* Level) { BeginPlayIn(Level); });
}

void UWorld::AddToWorld(ULevel* Level)
{
	if (Level->OwningWorld || bIsTearingDown)
	{
		UE_CLOG(Level->OwningWorld != this, LogWorld, Error,
			TEXT("Cannot show %s in %s: it is in another world, or this one has ended."), *Level->GetPathName(),
			*GetPathName());
		return;
	}
	const FCollectionBlock Block;
	Level->JoinWorld(this);
	Levels.Add(Level);

	// Any of these may take the level out again.
	const auto IsHere = [&] { return Level->OwningWorld == this && !bIsTearingDown; };
	if (AreActorsInitialized())
	{
		RegisterComponentsOf(Level);
	}
	if (IsHere() && AreActorsInitialized())
	{
		PreInitializeActorsOf(Level);
		InitializeActorsOf(Level);
	}
	if (IsHere() && HasBegunPlay())
	{
		BeginPlayIn(Level);
	}
	if (IsHere())
	{
		FWorldDelegates::LevelAddedToWorld.Broadcast(Level, this);
	}
}

void UWorld::RemoveFromWorld(ULevel* Level)
{
	checkf(Level != PersistentLevel, "A world cannot lose its persistent level");
	if (!Levels.Contains(Level) || Level->bIsBeingRemoved)
	{
		return;
	}
	const FCollectionBlock Block;
	const TGuardValue<bool> Removing(Level->bIsBeingRemoved, true);
	FWorldDelegates::PreLevelRemovedFromWorld.Broadcast(Level, this);
	Levels.Remove(Level);
	Level->Stage = ULevel::EStage::Loaded;
	Level->ForEachActor([](AActor* Actor) { Actor->RouteEndPlay(EEndPlayReason::RemovedFromWorld); });
	Level->ForEachActor([](AActor* Actor) { Actor->UnregisterAllComponents(); });
	Level->OwningWorld = nullptr;
	FWorldDelegates::LevelRemovedFromWorld.Broadcast(Level, this);
}

void UWorld::AdoptActor(AActor* Actor)
{
	const FCollectionBlock Block;
	Actor->RegisterActorTickFunctions(false);
	Actor->UnregisterAllComponents();
	if (!IsValid(Actor))
	{
		return;
	}
	Actor->GetLevel()->RemoveActor(Actor);
	Actor->Rename(nullptr, PersistentLevel);
	Actor->bWasSpawned = true; // It is in this world, but not in its map.
	PersistentLevel->AddActor(Actor);
	Actor->RegisterAllComponents();
	if (Actor->HasActorBegunPlay())
	{
		Actor->RegisterActorTickFunctions(true);
	}
}
