#include "LaunchEngineLoop.h"

#include "Async/TaskPump.h"
#include "BootTraceReport.h"
#include "Containers/Ticker.h"
#include "Engine/GameEngine.h"
#include "HAL/IConsoleManager.h"
#include "HAL/PlatformProcess.h"
#include "HAL/PlatformTime.h"
#include "LaunchOptions.h"
#include "Misc/CommandLine.h"
#include "Misc/ConfigCacheIni.h"
#include "Misc/CoreDelegates.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "Modules/ModuleManager.h"
#include "StartupSettings.h"
#include "UObject/CollectionBlock.h"
#include "UObject/ObjectConfig.h"
#include "UObject/ObjectSystem.h"

#include <cstdio>

using namespace ZConstruct::Detail;

static TOptional<FInspectionRequest> GInspectionRequest;

struct FEngineLoop::FState
{
	FLaunchOptions Options;
	FProject Project;
	TUniquePtr<FObjectSystem> System;
	bool bSetProjectFile = false;
	bool bHasPreInitialized = false;
	bool bIsTracing = false;
	double PreInitTime = FPlatformTime::Seconds();

	/** Unset until a frame has been timed. */
	TOptional<double> LastFrameTime;
};

static void ApplyConsoleConfig()
{
	for (const TCHAR* Name : {"SystemSettings", "ConsoleVariables"})
	{
		const FConfigSection* Section = GConfig->GetSection(Name, false, GEngineIni);
		for (const auto& [Key, Line] : Section ? *Section : FConfigSection())
		{
			IConsoleManager::Get().SetVariableWhenRegistered(Key.ToString(),
				FString(Line.Entry.GetValueWithoutComment()), ECVF_SetBySystemSettingsIni, Line.Entry.GetPlace());
		}
	}
}

FEngineLoop::FEngineLoop() = default;

FEngineLoop::~FEngineLoop()
{
	Exit();
}

const FProject& FEngineLoop::GetProject() const
{
	checkf(State, "GetProject needs PreInit first");
	return State->Project;
}

const FInspectionRequest* FEngineLoop::GetInspectionRequest()
{
	return GInspectionRequest.GetPtrOrNull();
}

FStatus FEngineLoop::PreInit(FStringView ProjectFile, const TCHAR* CommandLine)
{
	checkf(!State, "PreInit is called again before Exit");
	if (CommandLine)
	{
		FCommandLine::Set(CommandLine);
	}
	const TResult<FLaunchOptions> Options = FLaunchOptions::Parse();
	if (!Options)
	{
		return Options.GetStatus();
	}
	for (const FString& Warning : Options->Warnings)
	{
		UE_LOG(LogLaunch, Warning, TEXT("%s"), *Warning);
	}
	if (!bStartedByMain)
	{
		FApp::ClearExitRequest();
	}
	GFrameCounter = 0;
	State = MakeUnique<FState>();
	State->Options = *Options;
	if (Options->bInspect)
	{
		GInspectionRequest = FInspectionRequest{Options->InspectorPort, Options->bEditor, {}};
	}
	State->bIsTracing = Options->bTraceBoot || Options->bInspect;
	if (State->bIsTracing)
	{
		FBootTrace::Start();
	}
	const FBootTraceScope Span("PreInit");
	FStatus Status = StartProject(Options->ProjectFile.IsEmpty() ? ProjectFile : FStringView(Options->ProjectFile));
	State->bHasPreInitialized = Status.IsOk();
	return Status;
}

FStatus FEngineLoop::StartProject(FStringView ProjectFile)
{
	State->bSetProjectFile = !ProjectFile.IsEmpty();
	if (State->bSetProjectFile)
	{
		FPaths::SetProjectFilePath(ProjectFile);
	}
	State->System = MakeUnique<FObjectSystem>(EModuleLoading::OnDemand);
	ApplyConsoleConfig();
	FStatus Status = State->Project.Open(ProjectFile);
	Status = Status ? ApplyStartupSettings() : Status;
	Status = Status ? FModuleManager::Get().TryLoadModule("Engine").GetStatus() : Status;
	for (int32 Phase = 0; Status && Phase < ELoadingPhase::PostEngineInit; ++Phase)
	{
		Status = State->Project.LoadModules(static_cast<ELoadingPhase::Type>(Phase));
	}
	if (Status && GInspectionRequest && !FModuleManager::Get().IsModuleLoaded("GameInspector"))
	{
		Status = FStatus::Error("-Inspect and -Editor need the inspector, which this program does not link. Build "
								"ZConstruct with Node and cpp-httplib installed, and the game without NO_INSPECTOR");
	}
	if (Status)
	{
		State->System->FinishStartup();
	}
	return Status;
}

FStatus FEngineLoop::StartEngine()
{
	const FBootTraceScope Span("Init");
	{
		const FBootTraceScope CreateSpan("CreateEngine");
		const TResult<UEngine*> Engine = UEngine::Create();
		if (!Engine)
		{
			return Engine.GetStatus();
		}
		GEngine = *Engine;
		GEngine->AddToRoot();
	}
	GEngine->Init(this);
	{
		const FBootTraceScope DelegateSpan("PostEngineInit");
		FCoreDelegates::OnPostEngineInit.Broadcast();
	}
	if (FStatus Status = State->Project.LoadModules(ELoadingPhase::PostEngineInit); !Status)
	{
		return Status;
	}
	FCoreDelegates::OnAllModuleLoadingPhasesComplete.Broadcast();
	ResolveConfigReferences();

	FStatus Status;
	const FDelegateHandle Handle = GEngine->OnTravelFailure().AddLambda(
		[&Status](UWorld* World, ETravelFailure::Type /*Type*/, const FString& Cause)
		{ Status = World ? Status : FStatus::Error(Cause); });
	GEngine->Start();
	GEngine->OnTravelFailure().Remove(Handle);
	return GWorld ? FStatus::Ok() : Status;
}

FStatus FEngineLoop::FinishBootTrace()
{
	if (!std::exchange(State->bIsTracing, false))
	{
		return {};
	}
	// Not copied: freeing thousands of small strings here leaves holes that slow the game's later allocations.
	TArray<FBootTraceSpan> Unkept;
	TArray<FBootTraceSpan>& Spans = GInspectionRequest ? GInspectionRequest->BootTrace : Unkept;
	Spans = FBootTrace::Stop();
	if (bStartedByMain)
	{
		Spans.Insert({"StaticInitialization", {}, 0, FApp::GetStartTime(), State->PreInitTime}, 0);
	}
	if (!State->Options.bTraceBoot)
	{
		return {};
	}
	if (!State->Options.TraceFile.IsEmpty())
	{
		return FFileHelper::SaveTextAtomically(State->Options.TraceFile, FormatChromeTrace(Spans))
			.WithContext("-TraceBoot");
	}
	std::fputs(*FormatBootTree(Spans), stdout);
	return {};
}

FStatus FEngineLoop::Init()
{
	checkf(State && State->bHasPreInitialized && !GEngine, "Init runs once, after PreInit has succeeded");
	FStatus Status = StartEngine();
	Status = Status ? FinishBootTrace() : Status;
	if (!Status)
	{
		return Status;
	}
	FCoreDelegates::OnFEngineLoopInitComplete.Broadcast();
	for (const FString& Command : State->Options.Commands)
	{
		GEngine->ConsoleCommand(GWorld, Command);
	}
	if (State->Options.Frames.Get(1) == 0)
	{
		RequestEngineExit("-Frames");
	}
	return {};
}

float FEngineLoop::WaitForNextFrame()
{
	// In short naps, so that an exit is not kept waiting by a low frame rate.
	constexpr double LongestNap = 0.05;
	const double Period = GEngine->MaxFrameRate > 0 ? 1.0 / GEngine->MaxFrameRate : 0;
	double Now = FPlatformTime::Seconds();
	const double Last = State->LastFrameTime.Get(Now - Period);
	for (; Now < Last + Period && !IsEngineExitRequested(); Now = FPlatformTime::Seconds())
	{
		FPlatformProcess::Sleep(static_cast<float>(FMath::Min(Last + Period - Now, LongestNap)));
	}
	State->LastFrameTime = Now;
	const auto Elapsed = static_cast<float>(Now - Last);
	return GEngine->MaxDeltaTime > 0 ? FMath::Min(Elapsed, GEngine->MaxDeltaTime) : Elapsed;
}

void FEngineLoop::Tick()
{
	checkf(State && GEngine, "Tick needs Init first");
	Tick(State->Options.FixedDelta.IsSet() ? *State->Options.FixedDelta : WaitForNextFrame());
}

void FEngineLoop::Tick(float DeltaSeconds)
{
	checkf(State && GEngine, "Tick needs Init first");
	checkf(DeltaSeconds >= 0, "A frame cannot last %g seconds", DeltaSeconds);
	FApp::SetDeltaTime(DeltaSeconds);
	FApp::SetCurrentTime(FApp::GetCurrentTime() + DeltaSeconds);
	IConsoleManager::Get().CallAllConsoleVariableSinks();
	FCoreDelegates::OnBeginFrame.Broadcast();
	RunQueuedGameThreadTasks();
	GEngine->Tick(DeltaSeconds, false);
	FTSTicker::GetCoreTicker().Tick(DeltaSeconds);
	FCoreDelegates::OnEndFrame.Broadcast();
	if (static_cast<int64>(++GFrameCounter) == State->Options.Frames.Get(0))
	{
		RequestEngineExit("-Frames");
	}
}

void FEngineLoop::Exit()
{
	if (!State)
	{
		return;
	}
	checkf(GCollectionBlockDepth == 0, "Exit is called from a callback. Call RequestEngineExit there");
	// After a failed start, the trace shows how far it got.
	const FStatus Traced = FinishBootTrace();
	UE_CLOG(!Traced, LogLaunch, Error, TEXT("%s"), *Traced.GetError());
	if (GEngine)
	{
		RunQueuedGameThreadTasks();
		FCoreDelegates::OnEnginePreExit.Broadcast();
		GEngine->PreExit();
		std::exchange(GEngine, nullptr)->RemoveFromRoot();
		GWorld = nullptr;
	}
	FCoreDelegates::OnPreExit.Broadcast();
	FCoreDelegates::OnExit.Broadcast();
	State->System.Reset();
	if (State->bSetProjectFile)
	{
		FPaths::SetProjectFilePath({});
	}
	GInspectionRequest.Reset();
	State.Reset();
}
