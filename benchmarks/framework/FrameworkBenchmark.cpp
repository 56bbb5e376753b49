#include "BenchActors.h"
#include "Benchmark.h"
#include "Engine/GameEngine.h"
#include "Engine/GameInstance.h"
#include "HAL/FileManager.h"
#include "LaunchEngineLoop.h"
#include "Misc/PackageName.h"
#include "Misc/Paths.h"
#include "UObject/GarbageCollection.h"
#include "UObject/SavePackage.h"

#include <filesystem>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

static constexpr int32 Few = 10'000;
static constexpr int32 Many = 100'000;

static Bench::FTrial RunProcess(const char* Program)
{
	return [Program]
	{
		const char* Arguments[] = {Program, "-Frames=0", nullptr};
		pid_t Child = 0;
		int Status = 0;
		const double Seconds = Bench::SecondsOf(
			[&]
			{
				verify(posix_spawn(&Child, Program, nullptr, nullptr, const_cast<char**>(Arguments), environ) == 0);
				waitpid(Child, &Status, 0);
			});
		checkf(Status == 0, "%s failed", Program);
		return Seconds * 1e3;
	};
}

static void MeasureStartUp()
{
	const std::vector<double> Cost = Bench::BestOfEach({RunProcess(EMPTY_GAME), RunProcess(EMPTY_PROGRAM)}, 100);
	Bench::PrintRow(
		{"whole process to BeginPlay and out, empty map", "an empty C++ program", Cost[0], Cost[1], 10, "ms"});
}

template <class T>
static UWorld* PlayingWorldOf(int32 Count, TArray<AActor*>& OutActors)
{
	UWorld* World = UWorld::CreateWorld(EWorldType::Game);
	World->BeginPlay();
	for (int32 Index = 0; Index < Count; ++Index)
	{
		OutActors.Add(World->SpawnActor<T>());
	}
	return World;
}

static void EndWorld(UWorld* World)
{
	World->DestroyWorld();
	CollectGarbage(RF_NoFlags);
}

static void MeasureTicking()
{
	TArray<AActor*> Actors;
	UWorld* World = PlayingWorldOf<ABenchTicker>(Many, Actors);
	const auto PlainLoop = [&]
	{
		for (AActor* Actor : Actors)
		{
			Actor->Tick(0.016f);
		}
	};
	const std::vector<double> Cost =
		Bench::BestOfEach({Bench::Loop([&] { World->Tick(LEVELTICK_All, 0.016f); }, 5), Bench::Loop(PlainLoop, 5)});
	Bench::PrintRow({"a frame of 100,000 ticking actors", "a plain loop of the same virtual calls", Cost[0] / 1e6,
		Cost[1] / 1e6, 2, "ms"});
	EndWorld(World);
}

// The world keeps its size: each round destroys actors chosen at random, and spawns as many.
static double CostOfSpawning(int32 Population)
{
	constexpr int32 Turnover = 5'000;
	TArray<AActor*> Actors;
	UWorld* World = PlayingWorldOf<ABenchProp>(Population, Actors);
	const FRandomStream Random(1);
	const auto Replace = [&]
	{
		AActor*& Actor = Actors[Random.RandHelper(Population)];
		Actor->Destroy();
		Actor = World->SpawnActor<ABenchProp>();
	};
	const auto Round = [&]
	{
		const double Cost = Bench::Loop(Replace, Turnover)();
		World->Tick(LEVELTICK_All, 0.016f);
		CollectGarbage(RF_NoFlags);
		return Cost;
	};
	const double Best = Bench::BestOf(Round, 10);
	EndWorld(World);
	return Best;
}

static void SaveMap(const FString& Name, int32 Count)
{
	UPackage* Package = CreatePackage(*Name);
	UWorld* World = UWorld::CreateWorld(EWorldType::Inactive, false, NAME_None, Package);
	for (int32 Index = 0; Index < Count; ++Index)
	{
		World->SpawnActor<ABenchProp>(FVector(Index, Index % 100, 0), FRotator(0, Index % 360, 0));
	}
	SavePackage(Package).Check();
	EndWorld(World);
}

static Bench::FTrial LoadMap(const FString& Name, int32 Count)
{
	SaveMap(Name, Count);
	return [Name, Count]
	{
		const auto Browse = [](const TCHAR* Map)
		{
			FString Error;
			FWorldContext& Context = *CastChecked<UGameEngine>(GEngine)->GameInstance->GetWorldContext();
			verifyf(GEngine->Browse(Context, FURL(Map), Error) == EBrowseReturnVal::Success, "%s", *Error);
		};
		const double Seconds = Bench::SecondsOf([&] { Browse(*Name); });
		check(CastChecked<UGameEngine>(GEngine)->GetGameWorld()->GetActorCount() > Count);
		Browse(TEXT("/Engine/Maps/Entry"));
		return Seconds * 1e9 / Count;
	};
}

int main()
{
	MeasureStartUp();

	FEngineLoop Loop;
	Loop.PreInit(TEXT(""), TEXT("")).Check();
	Loop.Init().Check();
	MeasureTicking();

	const std::vector<double> Spawn =
		Bench::BestOfEach({[] { return CostOfSpawning(Many); }, [] { return CostOfSpawning(Few); }}, 2);
	Bench::PrintRow(
		{"spawn and destroy, per actor, in a world of 100,000", "ours in a world of 10,000", Spawn[0], Spawn[1], 1.5});

	const FString Content =
		FPaths::CreateTempFilename(std::filesystem::temp_directory_path().c_str(), "zconstruct-maps-", "");
	FPaths::SetProjectContentDir(Content);
	const std::vector<double> Load =
		Bench::BestOfEach({LoadMap(TEXT("/Game/Many"), Many), LoadMap(TEXT("/Game/Few"), Few)}, 5);
	Bench::PrintRow({"load a map, per actor, at 100,000", "ours at 10,000", Load[0], Load[1], 1.5});
	IFileManager::Get().DeleteDirectory(*Content, false, true);
	return 0;
}
