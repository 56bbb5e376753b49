#include "Misc/App.h"

#include "HAL/ExitSignals.h"
#include "HAL/PlatformTime.h"
#include "Logging/LogMacros.h"
#include "Misc/CommandLine.h"
#include "Misc/CoreDelegates.h"
#include "Misc/Parse.h"
#include "Misc/Paths.h"
#include "Misc/ScopeLock.h"

#include <atomic>

uint64 GFrameCounter = 0;
bool GAreScreenMessagesEnabled = true;

FSimpleMulticastDelegate FCoreDelegates::OnPostEngineInit;
FSimpleMulticastDelegate FCoreDelegates::OnFEngineLoopInitComplete;
FSimpleMulticastDelegate FCoreDelegates::OnBeginFrame;
FSimpleMulticastDelegate FCoreDelegates::OnEndFrame;
FSimpleMulticastDelegate FCoreDelegates::OnEnginePreExit;
FSimpleMulticastDelegate FCoreDelegates::OnPreExit;
FSimpleMulticastDelegate FCoreDelegates::OnAllModuleLoadingPhasesComplete;
FSimpleMulticastDelegate FCoreDelegates::OnExit;

static constexpr int32 NoExitRequest = -1;
static constinit std::atomic<int32> GRequestedExitCode = NoExitRequest;
static constinit std::atomic<bool> GbReceivedExitSignal = false;
static constinit double GAppDeltaTime = 0;
static constinit double GAppStartTime = 0;
static constinit double GAppCurrentTime = 0;

// The priority puts it before the other initializers when the runtime is linked statically.
[[gnu::constructor(101)]] static void NoteAppStartTime()
{
	GAppStartTime = FPlatformTime::Seconds();
	GAppCurrentTime = GAppStartTime;
}

/** Safe in a signal handler. */
static void RaiseExitCode(int32 Code)
{
	for (int32 Old = GRequestedExitCode; Old < Code && !GRequestedExitCode.compare_exchange_weak(Old, Code);)
	{
	}
}

void RequestEngineExit(FStringView Reason, int32 ExitCode)
{
	UE_LOG(LogCore, Verbose, "Exit requested: %s", *FString(Reason));
	RaiseExitCode(ExitCode < 0 ? 1 : ExitCode);
}

bool IsEngineExitRequested()
{
	return GRequestedExitCode != NoExitRequest;
}

bool IsRunningDedicatedServer()
{
	return FParse::Param(FCommandLine::Get(), "Server");
}

FGuid FApp::GetInstanceId()
{
	static const FGuid Id = FGuid::NewGuid();
	return Id;
}

double FApp::GetCurrentTime()
{
	return GAppCurrentTime;
}

void FApp::SetCurrentTime(double Seconds)
{
	GAppCurrentTime = Seconds;
}

const TCHAR* FApp::GetProjectName()
{
	// Every name that has been handed out is kept, since callers hold the pointer.
	static constinit FCriticalSection Guard;
	static auto* const Names = new TArray<FString>;
	const FString Name = FPaths::GetBaseFilename(FPaths::GetProjectFilePath());
	const FScopeLock Lock(&Guard);
	const FString* Known = Names->FindByPredicate([&Name](const FString& Old) { return Old.Equals(Name); });
	return Known ? **Known : *Names->Add_GetRef(Name);
}

double FApp::GetDeltaTime()
{
	return GAppDeltaTime;
}

void FApp::SetDeltaTime(double Seconds)
{
	GAppDeltaTime = Seconds;
}

double FApp::GetStartTime()
{
	return GAppStartTime;
}

int32 FApp::GetExitCode()
{
	return IsEngineExitRequested() ? GRequestedExitCode.load() : 0;
}

void FApp::ClearExitRequest()
{
	GRequestedExitCode = NoExitRequest;
}

void FApp::RequestExitOnSignals()
{
	GbReceivedExitSignal = false;
	ZConstruct::Detail::HandleExitSignalsOnce(
		[](int /*Signal*/)
		{
			GbReceivedExitSignal = true;
			RaiseExitCode(0);
		});
}

bool FApp::HasReceivedExitSignal()
{
	return GbReceivedExitSignal;
}
