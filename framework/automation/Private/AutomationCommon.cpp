#include "Tests/AutomationCommon.h"

#include "Engine/Engine.h"
#include "Engine/GameInstance.h"
#include "Misc/Paths.h"
#include "UObject/GarbageCollection.h"
#include "UObject/Package.h"

UWorld* AutomationCommon::GetAnyGameWorld()
{
	if (GEngine)
	{
		for (const FWorldContext& Context : GEngine->GetWorldContexts())
		{
			if (Context.World() && Context.World()->IsGameWorld())
			{
				return Context.World();
			}
		}
	}
	return nullptr;
}

static bool IsPlayingMap(const FString& MapName)
{
	const UWorld* World = AutomationCommon::GetAnyGameWorld();
	const FString Playing = World && World->HasBegunPlay() ? World->GetPackage()->GetName() : FString();
	const FString Wanted = FPaths::GetBaseFilename(FURL(*MapName).Map, false);
	return !Playing.IsEmpty() && (Playing == Wanted || Playing.EndsWith("/" + Wanted));
}

bool AutomationOpenMap(const FString& MapName, bool bForceReload)
{
	if (!bForceReload && IsPlayingMap(MapName))
	{
		return true;
	}
	const UWorld* World = AutomationCommon::GetAnyGameWorld();
	checkf(World, "Opening %s needs an engine with a game world", *MapName);
	FString Error;
	return GEngine->Browse(*GEngine->GetWorldContextFromWorld(World), FURL(*MapName), Error)
		!= EBrowseReturnVal::Failure;
}

bool FExecStringLatentCommand::Update()
{
	checkf(GEngine, "The command '%s' needs an engine", *ExecCommand);
	GEngine->ConsoleCommand(AutomationCommon::GetAnyGameWorld(), ExecCommand);
	return true;
}

bool FLoadGameMapCommand::Update()
{
	AutomationOpenMap(MapName, true);
	return true;
}

bool FWaitForMapToLoadCommand::Update()
{
	// Travel that has been asked for happens at the start of the next frame.
	const UWorld* World = AutomationCommon::GetAnyGameWorld();
	return GetElapsedFrameTime() > 0 && World && World->HasBegunPlay();
}

bool FWaitForSpecifiedMapToLoadCommand::Update()
{
	// After an error, such as that the map does not exist, it would wait for ever.
	return IsPlayingMap(MapName) || FAutomationTestFramework::Get().GetCurrentTest()->HasAnyErrors();
}

bool FExitGameCommand::Update()
{
	AutomationOpenMap("/Engine/Maps/Entry", true);
	return true;
}

FTestWorldWrapper::FTestWorldWrapper() = default;

FTestWorldWrapper::~FTestWorldWrapper()
{
	if (TestWorld)
	{
		FTestWorldWrapper::DestroyTestWorld(false);
	}
}

bool FTestWorldWrapper::CreateTestWorld(EWorldType::Type WorldType)
{
	if (TestWorld)
	{
		return ReportFailure("CreateTestWorld: there is a world already");
	}
	GameInstance.Reset(NewObject<UGameInstance>());
	TestWorld = UWorld::CreateWorld(WorldType);
	TestWorld->SetGameInstance(GameInstance.Get());
	GameInstance->Init();
	return true;
}

bool FTestWorldWrapper::DestroyTestWorld(bool bForceGarbageCollect)
{
	if (!TestWorld)
	{
		return ReportFailure("DestroyTestWorld: there is no world");
	}
	TestWorld->EndPlay(EEndPlayReason::Quit);
	GameInstance->Shutdown();
	std::exchange(TestWorld, nullptr)->DestroyWorld();
	GameInstance.Reset();
	if (bForceGarbageCollect)
	{
		CollectGarbage(RF_NoFlags);
	}
	return true;
}

bool FTestWorldWrapper::BeginPlayInTestWorld()
{
	if (!TestWorld || TestWorld->HasBegunPlay())
	{
		return ReportFailure("BeginPlayInTestWorld: there is no world, or it has begun play");
	}
	TestWorld->SetGameMode(FURL());
	TestWorld->InitializeActorsForPlay();
	TestWorld->BeginPlay();
	return true;
}

bool FTestWorldWrapper::TickTestWorld(float DeltaTime)
{
	if (!TestWorld)
	{
		return ReportFailure("TickTestWorld: there is no world");
	}
	TestWorld->Tick(LEVELTICK_All, DeltaTime);
	++GFrameCounter;
	return true;
}

bool FTestWorldWrapper::EndPlayInTestWorld()
{
	if (!TestWorld || !TestWorld->HasBegunPlay())
	{
		return ReportFailure("EndPlayInTestWorld: no world has begun play");
	}
	TestWorld->EndPlay(EEndPlayReason::Quit);
	return true;
}

bool FTestWorldWrapper::ReportFailure(const TCHAR* Message)
{
	Failures.Add(Message);
	return false;
}

void FTestWorldWrapper::ForwardErrorMessages(FAutomationTestBase* Test) const
{
	for (const FString& Failure : Failures)
	{
		Test->AddError(Failure, 0);
	}
}
