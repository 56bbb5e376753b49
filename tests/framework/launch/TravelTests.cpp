#include "Engine/LevelStreamingDynamic.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerState.h"
#include "Kismet/GameplayStatics.h"
#include "LaunchFixture.h"
#include "UObject/SavePackage.h"

#include <malloc.h>

TEST_CASE_METHOD(FLaunchFixture, "A bad URL or map is reported, and leaves the running world as it was")
{
	const auto [URL, Cause] = GENERATE(table<const char*, const char*>({{"/Game/Maps/Nowhere", "no package"},
		{"Reef?=1", "has no name"}, {"Reef.json", "with no extension"}, {"Cellar", "Give the whole path"},
		{"/Game/Torn", "Torn.json:1:"}, {"/Game/Empty", "is no map"}, {"/Game/Maps/Reef", "Reef.json:1:"}}));
	Start("Reef");
	WriteMap("Other/Cellar", "Rat");
	Directory.Write("Content/Torn.json", "{\"objects\": {");
	Directory.Write("Content/Maps/Reef.json", "{\"objects\": {");
	Directory.Write("Content/Empty.json", "{\"objects\": {}}");
	const TWeakObjectPtr<UWorld> World = GWorld;
	int32 NumFailures = 0;
	GEngine->OnTravelFailure().AddLambda([&](auto&&...) { ++NumFailures; });

	GEngine->ConsoleCommand(GWorld, FString("open ") + URL);
	Loop.Tick(1);

	CHECK_CONTAINS(Log.Text, Cause);
	CHECK(NumFailures == 1);
	CHECK(TakeEvents() == "Tick:Coral ");
	REQUIRE(World.Get() == GWorld);
	CHECK(GWorld->GetPackage()->GetName() == "/Game/Maps/Reef");
}

TEST_CASE_METHOD(FLaunchFixture, "Travel waits for the next frame, and keeps options unless it is absolute")
{
	Start("Harbor?Name=Ada");
	const TWeakObjectPtr<UWorld> Old = GWorld;
	const char* Expected = "/Game/Maps/Reef?Name=Ada";
	SECTION("open")
	{
		GWorld->GetFirstPlayerController()->ConsoleCommand("open Reef");
	}
	SECTION("ClientTravel")
	{
		GWorld->GetFirstPlayerController()->ClientTravel("Reef", TRAVEL_Relative);
	}
	SECTION("OpenLevel")
	{
		UGameplayStatics::OpenLevel(GWorld, "Reef", true, "Tide=Low");
		Expected = "/Game/Maps/Reef?Tide=Low";
	}
	SECTION("RestartGame")
	{
		GWorld->GetAuthGameMode<AGameMode>()->RestartGame();
		Expected = "/Game/Maps/Harbor?Name=Ada";
	}
	CHECK(Old.Get() == GWorld);
	Loop.Tick(1);
	CHECK_FALSE(Old.IsValid());
	CHECK(GWorld->URL.ToString() == Expected);
	CHECK(UGameplayStatics::GetPlayerPawn(GWorld, 0)->GetWorld() == GWorld);
	CHECK(std::string(*Log.Text) == ""); // NOLINT(readability-container-size-empty): this shows the text.
}

TEST_CASE_METHOD(FLaunchFixture, "Travel from any callback is safe while the collector runs at every chance")
{
	const FString Trigger = GENERATE("Load:Buoy", "Leave:Coral", "Preload", "Load:Barrel", "InitGame", "Init:Buoy",
		"PostLogin", "Begin:Barrel", "Tick:Buoy");
	Start("Reef");
	FGarbageCollector::GetSettings().bStress = FGarbageCollector::GetSettings().bVerify = true;
	const UGameInstance* Instance = GetInstance();
	int32 NumPending = 0;
	GVoyageHook = [&](const FString& Event)
	{
		if (Event == Trigger && NumPending == 0)
		{
			NumPending += Browse("Entry", Instance) == EBrowseReturnVal::Pending ? 1 : 2;
			CollectGarbage(RF_NoFlags);
		}
	};
	Browse("Harbor");
	CHECK(GWorld->GetMapName() == "Harbor");
	Loop.Tick(1);
	Loop.Tick(1);
	CHECK(NumPending == 1);
	CHECK(GWorld->GetMapName() == "Entry");
	CHECK(Log.Text.IsEmpty());
}

TEST_CASE_METHOD(FLaunchFixture, "Reloading the running map gives a fresh world under the same name")
{
	Start("Reef");
	FindProp("Coral")->Label = "Worn";
	Browse("Reef");
	REQUIRE(FindProp("Coral"));
	CHECK(GWorld->GetPackage()->GetName() == "/Game/Maps/Reef");
	CHECK(FindProp("Coral")->Friend.Get() == FindProp("Coral"));
}

TEST_CASE_METHOD(FLaunchFixture, "Two games play one map apart")
{
	Start("Harbor");
	UWorld* First = GWorld;
	auto* Second = NewObject<UVoyageInstance>(GEngine);
	Second->InitializeStandalone();
	Browse("Harbor", Second);
	Loop.Tick(1);

	CHECK(Second->GetWorld()->GetMapName() == "Harbor");
	for (const TCHAR* Label : {"Buoy", "Barrel"})
	{
		CHECK(FindProp(Label, First) != FindProp(Label, Second->GetWorld()));
		CHECK(FindProp(Label, First)->NumTicks + FindProp(Label, Second->GetWorld())->NumTicks == 2);
	}
	TakeEvents();
	GEngine->DestroyWorldContext(Second->GetWorld());
	CHECK(TakeEvents() == "End:Buoy End:Barrel Shutdown ");
	CHECK(GWorld == First);
	CHECK(Log.Text.IsEmpty());
}

TEST_CASE_METHOD(FLaunchFixture, "An old world that is still held is reported with the chain, and let go")
{
	Start("Harbor");
	GetInstance()->Keepsake = FindProp(GENERATE("Buoy", "Barrel"));
	Browse("Harbor");
	CHECK_CONTAINS(Log.Text, "The old world Harbor is still reachable");
	CHECK_CONTAINS(Log.Text, "Keepsake -> VoyageProp");
	CHECK_FALSE(GetInstance()->Keepsake);
	CHECK(FindProp("Barrel"));
}

TEST_CASE_METHOD(FLaunchFixture, "Seamless travel carries the player and the listed actors, which play on")
{
	Start("Harbor?Name=Ada");
	FGarbageCollector::GetSettings().bStress = FGarbageCollector::GetSettings().bVerify = true;
	const TWeakObjectPtr<APlayerController> Controller = GWorld->GetFirstPlayerController();
	const TWeakObjectPtr<APawn> OldPawn = Controller->GetPawn();
	const TWeakObjectPtr<AVoyageProp> Buoy = FindProp("Buoy");
	Buoy->Tags.Add("Luggage");

	CHECK(GWorld->ServerTravel("Reef"));
	Loop.Tick(1);

	CHECK(TakeEvents() == "Load:Coral Preload Leave:Barrel Init:Coral Begin:Coral Tick:Buoy Tick:Coral ");
	CHECK(Buoy.Get() == FindProp("Buoy"));
	CHECK_FALSE(OldPawn.IsValid());
	REQUIRE(Controller.Get() == GWorld->GetFirstPlayerController());
	CHECK(Controller->GetPawn()->GetWorld() == GWorld);
	CHECK(Controller->PlayerState->GetPlayerName() == "Ada");
	CHECK(Log.Text.IsEmpty());
}

TEST_CASE_METHOD(FLaunchFixture, "A sublevel that is hidden keeps its actors, and one that is unloaded forgets them")
{
	Start("Harbor");
	FGarbageCollector::GetSettings().bStress = true;
	const TWeakObjectPtr<AVoyageProp> Barrel = FindProp("Barrel");
	UGameplayStatics::GetStreamingLevel(GWorld, "Cellar")->SetShouldBeVisible(false);
	Loop.Tick(1);
	CHECK(TakeEvents() == "End:Barrel Tick:Buoy ");
	CHECK(Barrel.IsValid());

	UGameplayStatics::UnloadStreamLevel(GWorld, "Cellar", {1, 0, "Streamed", GetInstance()}, false);
	Loop.Tick(1);
	CHECK_FALSE(Barrel.IsValid());
	UGameplayStatics::LoadStreamLevel(GWorld, "/Game/Maps/Cellar", true, false, {2, 0, "Streamed", GetInstance()});
	Loop.Tick(1);
	CHECK(TakeEvents() == "Streamed1 Tick:Buoy Load:Barrel Init:Barrel Begin:Barrel Streamed2 Tick:Buoy Tick:Barrel ");
}

TEST_CASE_METHOD(FLaunchFixture, "Any map can be added as a sublevel, many times and in other places")
{
	Start("");
	bool bFound = false;
	ULevelStreaming* Near =
		ULevelStreamingDynamic::LoadLevelInstance(GWorld, "Harbor", {10, 0, 0}, FRotator::ZeroRotator, bFound);
	ULevelStreamingDynamic::LoadLevelInstance(GWorld, "Harbor", {100, 0, 0}, FRotator::ZeroRotator, bFound);
	Loop.Tick(1);
	CHECK(GWorld->GetNumLevels() == 3);
	CHECK(FindProp("Buoy")->GetActorLocation() == FVector(11, 2, 3));

	Near->SetIsRequestingUnloadAndRemoval(true);
	Loop.Tick(1);
	CHECK(GWorld->GetStreamingLevels().Num() == 1);
	CHECK(FindProp("Buoy")->GetActorLocation() == FVector(101, 2, 3));
	CHECK_FALSE(ULevelStreamingDynamic::LoadLevelInstance(
		GWorld, "Nowhere", FVector::ZeroVector, FRotator::ZeroRotator, bFound));
	CHECK_FALSE(bFound);
}

TEST_CASE_METHOD(FLaunchFixture, "A map that is saved from code can be opened")
{
	Start("");
	UPackage* Package = CreatePackage("/Game/Maps/Built");
	UWorld* World = UWorld::CreateWorld(EWorldType::Inactive, false, NAME_None, Package);
	World->SpawnActor<AVoyageProp>(FVector(4, 5, 6), FRotator::ZeroRotator)->Label = "Raft";
	SavePackage(Package, Directory.Root / "Content/Maps/Built" + GENERATE(".zasset", ".json")).Check();
	World->DestroyWorld();

	Browse("Built");
	REQUIRE(FindProp("Raft"));
	CHECK(FindProp("Raft")->GetActorLocation() == FVector(4, 5, 6));
	CHECK(FindProp("Raft")->HasActorBegunPlay());
}

TEST_CASE_METHOD(FLaunchFixture, "After a thousand map changes the object count and memory are level")
{
	Start("Harbor");
	const auto Travel = [this](int32 Count)
	{
		for (int32 Index = 0; Index < Count; ++Index)
		{
			GWorld->ServerTravel(Index % 4 == 0 ? "Reef" : "Harbor");
			Loop.Tick(1);
			GVoyageEvents.Reset();
		}
		CollectGarbage(RF_NoFlags);
		return std::pair(FGarbageCollector::GetLastStatistics().NumSurvivors, static_cast<int64>(mallinfo2().uordblks));
	};
	const auto [ObjectsBefore, BytesBefore] = Travel(100);
	const auto [ObjectsAfter, BytesAfter] = Travel(1000);
	CHECK(ObjectsAfter == ObjectsBefore);
	CHECK(BytesAfter - BytesBefore < 16000);
	CHECK(Log.Text.IsEmpty());
}
