#include "EngineUtils.h"
#include "GameFramework/WorldSettings.h"
#include "UObject/GarbageCollection.h"
#include "UObject/Package.h"
#include "UObject/UObjectHash.h"
#include "WorldFixture.h"

TEST_CASE_METHOD(FPlayingWorld, "A spawned actor catches up on every step, and is destroyed in order", "[actor]")
{
	AProbe* Actor = Spawn<AProbe>("A");
	CHECK(TakeEvents()
		== "Part.Created Part.Register A.Created A.Construct A.PreInitialize Part.Activate Part.Initialize "
		   "A.PostInitialize A.BeginPlay Part.BeginPlay");
	CHECK(Actor->GetRootComponent() == Actor->Part.Get());
	CHECK(Frame() == "A.Tick Part.Tick");

	const TWeakObjectPtr<UObject> Part = Actor->Part;
	GEvents.Reset();
	CHECK(Actor->Destroy());
	CHECK(TakeEvents() == "A.Destroyed A.EndPlay Part.EndPlay Part.Uninitialize Part.Unregister Part.Destroyed");
	CHECK(Actor->LastReason == EEndPlayReason::Destroyed);
	CHECK_FALSE(IsValid(Actor));
	CHECK(Frame().IsEmpty());
	CollectGarbage(RF_NoFlags);
	CHECK_FALSE(Part.IsValid(true));
}

TEST_CASE_METHOD(FPlayingWorld, "Placed actors take each step together, and end with their world", "[actor]")
{
	UWorld* Map = NewObject<UWorld>(CreatePackage("/Game/Map"), "Map");
	const AProbe* A = NewObject<AProbe>(Map->PersistentLevel, "A");
	NewObject<AProbe>(Map->PersistentLevel, "B");
	Map->WorldType = EWorldType::Game;

	Map->InitializeActorsForPlay();
	CHECK(TakeEvents()
		== "Part.Created Part.Register Part.Created Part.Register A.PreInitialize B.PreInitialize "
		   "Part.Activate Part.Initialize A.PostInitialize Part.Activate Part.Initialize B.PostInitialize");
	Map->BeginPlay();
	CHECK(TakeEvents() == "A.BeginPlay Part.BeginPlay B.BeginPlay Part.BeginPlay");
	CHECK(Frame().IsEmpty());

	Map->DestroyWorld();
	CHECK(TakeEvents()
		== "A.EndPlay Part.EndPlay Part.Uninitialize B.EndPlay Part.EndPlay Part.Uninitialize Part.Unregister "
		   "Part.Unregister");
	CHECK(A->LastReason == EEndPlayReason::Quit);
}

TEST_CASE_METHOD(FPlayingWorld, "A deferred spawn waits for FinishSpawning, and takes its transform", "[actor]")
{
	AProbe* Actor = World->SpawnActorDeferred<AProbe>(AProbe::StaticClass(), FTransform(FVector(1, 2, 3)));
	CHECK_FALSE(TakeEvents().Contains("Construct"));
	CHECK(Actor->GetActorLocation() == FVector(1, 2, 3));
	CHECK(Frame().IsEmpty());

	Actor->FinishSpawning(FTransform(FVector(4, 5, 6)));
	CHECK(Actor->HasActorBegunPlay());
	CHECK(Actor->GetActorLocation() == FVector(4, 5, 6));
}

TEST_CASE_METHOD(FPlayingWorld, "A component added during play catches up, and can be destroyed alone", "[actor]")
{
	AActor* Actor = Spawn<ACrate>("Crate");
	auto* Late = NewObject<UProbeComponent>(Actor, "Late");
	Late->ComponentTags.Add("Fragile");
	Late->RegisterComponent();
	CHECK(TakeEvents() == "Late.Created Late.Register Late.Activate Late.Initialize Late.BeginPlay");
	CHECK(Actor->FindComponentByTag<USceneComponent>("Fragile") == Late);
	Late->Deactivate();
	CHECK(Frame().IsEmpty());

	Late->DestroyComponent();
	CHECK(TakeEvents() == "Late.EndPlay Late.Uninitialize Late.Unregister Late.Destroyed");
	CHECK_FALSE(Actor->FindComponentByClass<UProbeComponent>());
}

TEST_CASE_METHOD(FPlayingWorld, "A spawn that cannot be done gives null and a reason", "[actor]")
{
	const FLogCapture Log;
	Spawn<ATicker>("Taken");
	CHECK_FALSE(Spawn<ATicker>("Taken"));
	CHECK_CONTAINS(Log.Text, "Taken has that name");
	CHECK_FALSE(World->SpawnActor<AInfo>());
	CHECK_CONTAINS(Log.Text, "abstract");
	CHECK_FALSE(World->SpawnActor<ACrate>(ATicker::StaticClass()));
	CHECK_CONTAINS(Log.Text, "must be Crate");
	CHECK_FALSE(World->SpawnActor(nullptr));
	CHECK_FALSE(World->GetWorldSettings()->Destroy());

	World->SpawnActor<AForgetful>();
	CHECK_CONTAINS(Log.Text, "does not call Super::BeginPlay");
}

TEST_CASE_METHOD(FPlayingWorld, "Owners form no cycle, and are forgotten when destroyed", "[actor]")
{
	AActor* Parent = Spawn<ATicker>("Parent");
	FActorSpawnParameters Parameters;
	Parameters.Owner = Parent;
	AActor* Child = World->SpawnActor<ATicker>(Parameters);
	CHECK(Child->IsOwnedBy(Parent));
	CHECK(Parent->Children.Num() == 1);

	Parent->SetOwner(Child);
	CHECK(Parent->GetOwner() == nullptr);
	Parent->Destroy();
	CHECK(Child->GetOwner() == nullptr);
}

TEST_CASE_METHOD(
	FPlayingWorld, "An iterator sees new actors and skips destroyed ones, and the list stays short", "[actor]")
{
	TArray<AActor*> Tickers;
	for (int32 Index = 0; Index < 100; ++Index)
	{
		Tickers.Add(World->SpawnActor<ATicker>());
	}
	int32 Visited = 0;
	for (const ATicker* Actor : TActorRange<ATicker>(World))
	{
		if (Visited++ == 0)
		{
			for (AActor* Other : Tickers)
			{
				CHECK((Other == Actor || Other->Destroy()));
			}
			World->SpawnActor<ATicker>();
			CollectGarbage(RF_NoFlags);
		}
	}
	CHECK(Visited == 2);

	for (int32 Index = 0; Index < 1000; ++Index)
	{
		World->SpawnActor<ATicker>()->Destroy();
	}
	CHECK(World->GetActorCount() == 3);
	CHECK(World->PersistentLevel->Actors.Num() < 10);
}

TEST_CASE_METHOD(FPlayingWorld, "A sublevel's actors catch up when it is shown, and end when it is hidden", "[actor]")
{
	UWorld* Map = NewObject<UWorld>(CreatePackage("/Game/Cellar"), "Cellar");
	ULevel* Level = Map->PersistentLevel;
	const AProbe* Actor = NewObject<AProbe>(Level, "A");
	AProbeScript* Script = NewObject<AProbeScript>(Level, "Script");

	for (int32 Time = 0; Time < 2; ++Time)
	{
		World->AddToWorld(Level);
		CHECK(TakeEvents().EndsWith("Part.Initialize A.PostInitialize A.BeginPlay Part.BeginPlay"));
		CHECK(Actor->GetWorld() == World);
		CHECK(World->GetLevelScriptActor(Level) == Script);
		CHECK(Script->RemoteEvent("OpenGates"));
		CHECK(TakeEvents() == "Script.OpenGates");
		CHECK(Frame() == "A.Tick Part.Tick");

		World->RemoveFromWorld(Level);
		CHECK(Actor->LastReason == EEndPlayReason::RemovedFromWorld);
		CHECK(Frame().IsEmpty());
	}
}

TEST_CASE_METHOD(FPlayingWorld, "An adopted actor carries on in its new world", "[actor]")
{
	UWorld* Old = UWorld::CreateWorld(EWorldType::Game);
	Old->BeginPlay();
	AProbe* Actor = Old->SpawnActor<AProbe>();
	GEvents.Reset();
	World->AdoptActor(Actor);
	Old->DestroyWorld();
	CHECK(TakeEvents() == "Part.Unregister Part.Register");
	CHECK(Frame().EndsWith(".Tick Part.Tick"));
}

TEST_CASE_METHOD(
	FPlayingWorld, "Subsystems start after those they depend on, tick, and stop before them", "[subsystem]")
{
	const TGuardValue<bool> Wanted(UWeather::bWanted, true);
	UWorld* Farm = UWorld::CreateWorld(EWorldType::Game);
	Farm->BeginPlay();
	Farm->Tick(LEVELTICK_All, 0.1f);
	CHECK(Farm->GetSubsystem<UCrops>()->GetWorld() == Farm);
	CHECK_FALSE(World->HasSubsystem<UCrops>());
	World->Tick(LEVELTICK_All, 0.1f);
	Farm->DestroyWorld();
	CHECK(TakeEvents()
		== "Weather.Initialize Crops.Initialize Crops.BeginPlay Crops.Tick Crops.Deinitialize Weather.Deinitialize");
}

TEST_CASE("Any callback may spawn, destroy, end the world or collect", "[actor]")
{
	const FObjectSystem System;
	const FLogCapture Log;
	const TFunction<void(UObject*, UWorld*)> Deeds[] = {
		[](UObject*, UWorld* World) { World->SpawnActor<AProbe>(); },
		[](UObject* Object, UWorld*)
		{ (Object->IsA<AActor>() ? Cast<AActor>(Object) : Object->GetTypedOuter<AActor>())->Destroy(); },
		[](UObject* Object, UWorld*)
		{
			(Object->IsA<AProbe>() ? Cast<AProbe>(Object)->Part.Get() : Cast<UProbeComponent>(Object))
				->DestroyComponent();
		},
		[](UObject*, UWorld* World) { World->CleanupWorld(); },
	};
	for (const auto& Deed : Deeds)
	{
		// An actor's whole life has fewer callbacks than this.
		for (int32 When = 0; When < 22; ++When)
		{
			UWorld* World = UWorld::CreateWorld(EWorldType::Game);
			World->BeginPlay();
			TMap<FString, int32> Balance;
			int32 Count = 0;
			GOnEvent = [&](UObject* Object, FStringView Event)
			{
				int32& Open = Balance.FindOrAdd(Object->GetPathName());
				Open += Event == "BeginPlay" || Event == "Initialize" || Event == "Register" ? 1 : 0;
				Open -= Event == "EndPlay" || Event == "Uninitialize" || Event == "Unregister" ? 1 : 0;
				if (Count++ == When)
				{
					Deed(Object, World);
				}
				CollectGarbage(RF_NoFlags);
			};
			const TWeakObjectPtr<AActor> Actor = World->SpawnActor<AProbe>();
			World->Tick(LEVELTICK_All, 0.1f);
			CHECK((!Actor.IsValid() || Actor->Destroy()));
			World->Tick(LEVELTICK_All, 0.1f);
			World->DestroyWorld();
			GOnEvent = nullptr;

			INFO(GEvents);
			for (const auto& [Path, Open] : Balance)
			{
				REQUIRE(Open == 0);
			}
			GEvents.Reset();
		}
	}
	CollectGarbage(RF_NoFlags);
	TArray<UObject*> Left;
	GetObjectsOfClass(AActor::StaticClass(), Left);
	CHECK(Left.IsEmpty());
}
