#include "HAL/PlatformProcess.h"
#include "LaunchEngineLoop.h"
#include "LaunchOptions.h"
#include "Misc/CommandLine.h"
#include "Misc/Paths.h"

#include <cstdio>

using ZConstruct::Detail::FLaunchOptions;

/** A game that is shipped has its project beside it. Otherwise the project is where it was built from. */
static FString LocateProjectFile(const TCHAR* BuiltFrom)
{
	const FString Beside = FPlatformProcess::BaseDir() + FPaths::GetCleanFilename(BuiltFrom);
	return FPaths::FileExists(Beside) ? Beside : FString(BuiltFrom);
}

int32 GuardedMain(int32 Count, const TCHAR* const* Arguments, const TCHAR* ProjectFile)
{
	FCommandLine::Set(Count, Arguments);
	const TResult<FLaunchOptions> Options = FLaunchOptions::Parse();
	if (!Options)
	{
		UE_LOG(LogLaunch, Error, TEXT("%s. -Help lists the options."), *Options.GetError());
		return 2;
	}
	if (Options->bHelp)
	{
		std::fputs(*FLaunchOptions::GetHelp(FPlatformProcess::ExecutableName()), stdout);
		return 0;
	}

	FApp::ClearExitRequest();
	FApp::RequestExitOnSignals();
	FEngineLoop Loop;
	Loop.bStartedByMain = true;
	FStatus Status = Loop.PreInit(LocateProjectFile(ProjectFile ? ProjectFile : ""));
	Status = Status ? Loop.Init() : Status;
	UE_CLOG(!Status, LogLaunch, Error, TEXT("The game cannot start: %s"), *Status.GetError());
	while (Status && !IsEngineExitRequested())
	{
		Loop.Tick();
	}
	Loop.Exit();
	return Status ? FApp::GetExitCode() : 1;
}
