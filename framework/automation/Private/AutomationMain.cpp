#include "Tests/AutomationMain.h"

#include "AutomationOptions.h"
#include "LaunchEngineLoop.h"
#include "Misc/AutomationTestBase.h"
#include "Misc/CommandLine.h"
#include "Misc/FileHelper.h"
#include "UObject/GarbageCollection.h"

#include <cstdio>

using ZConstruct::Detail::FAutomationOptions;

/** At once, so that a crash loses nothing. */
static void PrintLine(const FString& Line)
{
	std::printf("%s\n", *Line);
	std::fflush(stdout);
}

static int32 Refuse(const FStatus& Status, int32 ExitCode)
{
	std::fprintf(stderr, "%s: error: %s.\n", FPlatformProcess::ExecutableName(), *Status.GetError());
	return ExitCode;
}

static bool IsDisabled(const FAutomationTestInfo& Case)
{
	return EnumHasAnyFlags(Case.GetTestFlags(), EAutomationTestFlags::Disabled);
}

static FString QuoteForCMake(const FString& Text)
{
	return "\"" + Text.Replace("\\", "\\\\").Replace("\"", "\\\"").Replace("$", "\\$") + "\"";
}

static FString MakeCTestScript(const TArray<FAutomationTestInfo>& Cases)
{
	FString Script;
	for (const FAutomationTestInfo& Case : Cases)
	{
		const FString Name = QuoteForCMake(Case.GetDisplayName());
		Script += "add_test(" + Name + " " + QuoteForCMake(FPlatformProcess::ExecutablePath()) + " "
			+ QuoteForCMake("-Test=" + Case.GetDisplayName()) + ")\n";
		Script += "set_tests_properties(" + Name + " PROPERTIES LABELS "
			+ QuoteForCMake(FPlatformProcess::ExecutableName()) + (IsDisabled(Case) ? " DISABLED ON)\n" : ")\n");
	}
	return Script;
}

static void RunLatentCommands(FEngineLoop& Loop, const FAutomationOptions& Options)
{
	FAutomationTestFramework& Framework = FAutomationTestFramework::Get();
	const float FrameTime = Options.FixedDelta.Get(1.f / 60);
	const double Deadline = FPlatformTime::Seconds() + Options.Timeout;
	for (double Start = FPlatformTime::Seconds(); !Framework.ExecuteLatentCommands(); Start = FPlatformTime::Seconds())
	{
		if (Start > Deadline)
		{
			Framework.DequeueAllCommands();
			Framework.GetCurrentTest()->AddError(
				FString::Printf("A latent command had not finished after %g seconds.", Options.Timeout), 0);
			return;
		}
		Loop.Tick(FrameTime);
		// A test may be waiting for a thread, or reading the clock, so a frame takes no less than it counts for.
		const double Left = Options.FixedDelta.IsSet() ? 0 : Start + FrameTime - FPlatformTime::Seconds();
		FPlatformProcess::Sleep(static_cast<float>(FMath::Max(Left, 0.0)));
	}
}

static bool RunCase(const FAutomationTestInfo& Case, FEngineLoop& Loop, const FAutomationOptions& Options)
{
	FAutomationTestFramework& Framework = FAutomationTestFramework::Get();
	PrintLine("Running " + Case.GetDisplayName());

	// What is logged is printed as the test's events, so that an expected error is not.
	const ELogVerbosity::Type Verbosity = GLog->GetTerminalVerbosity();
	GLog->SetTerminalVerbosity(ELogVerbosity::NoLogging);
	Framework.StartTest(Case);
	RunLatentCommands(Loop, Options);
	FAutomationTestExecutionInfo Info;
	const bool bPassed = Framework.StopTest(Info);
	GLog->SetTerminalVerbosity(Verbosity);

	PrintLine(FString::Printf(
		"%s  %s (%.1f ms)", bPassed ? "Passed" : "FAILED", *Case.GetDisplayName(), Info.Duration * 1000));
	CollectGarbage(RF_NoFlags);
	return bPassed;
}

static int32 RunCases(const TArray<FAutomationTestInfo>& Cases, FEngineLoop& Loop, const FAutomationOptions& Options)
{
	const TGuardValue<TFunction<void(const FAutomationExecutionEntry&)>> Listener(
		FAutomationTestFramework::Get().OnEntryAdded, [](const auto& Entry) { PrintLine(Entry.ToString()); });
	TArray<FString> Failed;
	int32 NumDisabled = 0;
	for (const FAutomationTestInfo& Case : Cases)
	{
		if (IsDisabled(Case) && !Options.ExactNames.Contains(Case.GetDisplayName()))
		{
			++NumDisabled;
		}
		else if (!RunCase(Case, Loop, Options))
		{
			Failed.Add(Case.GetDisplayName());
		}
	}
	PrintLine(FString::Printf(
		"\n%d passed, %d failed, %d disabled", Cases.Num() - Failed.Num() - NumDisabled, Failed.Num(), NumDisabled));
	for (const FString& Name : Failed)
	{
		PrintLine("  " + Name);
	}
	return Failed.IsEmpty() ? 0 : 1;
}

int32 AutomationMain(int32 Count, const TCHAR* const* Arguments, const TCHAR* ProjectFile)
{
	TResult<FAutomationOptions> Options = FAutomationOptions::Parse(MakeArrayView(Arguments, Count).RightChop(1));
	if (!Options)
	{
		return Refuse(Options.GetStatus(), 2);
	}
	if (Options->bHelp)
	{
		std::fputs(*FAutomationOptions::GetHelp(FPlatformProcess::ExecutableName()), stdout);
		return 0;
	}

	Options->Others.Insert(FPlatformProcess::ExecutablePath(), 0);
	FCommandLine::Set(Options->Others.Num(), Options->Others.GetData());
	if (Options->bList)
	{
		GLog->SetTerminalVerbosity(ELogVerbosity::Warning);
	}
	FEngineLoop Loop;
	FStatus Status = Loop.PreInit(ProjectFile ? ProjectFile : "");
	if (Status = Status ? Loop.Init() : Status; !Status)
	{
		return Refuse(Status.WithContext("The engine cannot start"), 1);
	}

	TArray<FAutomationTestInfo> All;
	FAutomationTestFramework::Get().GetValidTestNames(All);
	const TResult<TArray<FAutomationTestInfo>> Cases = Options->Select(All);
	if (!Cases)
	{
		return Refuse(Cases.GetStatus(), 2);
	}
	if (!Options->CTestFile.IsEmpty())
	{
		Status = FFileHelper::SaveTextAtomically(Options->CTestFile, MakeCTestScript(*Cases));
		return Status ? 0 : Refuse(Status, 1);
	}
	if (!Options->bList)
	{
		return RunCases(*Cases, Loop, *Options);
	}
	for (const FAutomationTestInfo& Case : *Cases)
	{
		PrintLine(Case.GetDisplayName());
	}
	return 0;
}
