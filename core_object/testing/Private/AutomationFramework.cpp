#include "Misc/AutomationFramework.h"

#include "Misc/AutomationLatentCommands.h"
#include "Misc/AutomationTestBase.h"

DEFINE_LOG_CATEGORY_STATIC(LogAutomationTest, Log, All);

bool GIsAutomationTesting = false;

FAutomationTestFramework::FAutomationTestFramework() = default;

FAutomationTestFramework::~FAutomationTestFramework()
{
	GLog->RemoveOutputDevice(this);
}

FAutomationTestFramework& FAutomationTestFramework::Get()
{
	static FAutomationTestFramework Framework;
	return Framework;
}

bool FAutomationTestFramework::RegisterAutomationTest(const FString& Name, FAutomationTestBase* Test)
{
	checkf(Test, "The automation test %s is null", *Name);
	const bool bIsNew = !Tests.ContainsByPredicate([&](const auto& It) { return It.Value == Test && It.Key == Name; });
	if (bIsNew)
	{
		Tests.Emplace(Name, Test);
	}
	return bIsNew;
}

bool FAutomationTestFramework::UnregisterAutomationTest(const FString& Name)
{
	const int32 Index = Tests.FindLastByPredicate([&](const auto& It) { return It.Key == Name; });
	if (Index != INDEX_NONE)
	{
		Tests.RemoveAt(Index);
	}
	return Index != INDEX_NONE;
}

bool FAutomationTestFramework::ContainsTest(const FString& Name) const
{
	return Tests.ContainsByPredicate([&](const auto& It) { return It.Key == Name; });
}

void FAutomationTestFramework::ListCases(
	const FString& Name, FAutomationTestBase& Test, TArray<FAutomationTestInfo>& OutTests)
{
	TArray<FString> Names;
	TArray<FString> Parameters;
	Test.GetTests(Names, Parameters);
	checkf(Names.Num() == Parameters.Num(), "%s::GetTests gives %d names but %d commands", *Name, Names.Num(),
		Parameters.Num());
	for (int32 Index = 0; Index < Names.Num(); ++Index)
	{
		FAutomationTestInfo& Info = OutTests.AddDefaulted_GetRef();
		Info.Test = &Test;
		Info.Parameter = Parameters[Index];
		Info.TestName = Info.Parameter.IsEmpty() ? Name : Name + " " + Info.Parameter;
		Info.DisplayName = Test.GetBeautifiedTestName();
		if (!Names[Index].IsEmpty() && Names[Index] != Info.DisplayName)
		{
			Info.DisplayName += "." + Names[Index];
		}
		Info.DisplayName = Info.DisplayName.IsEmpty() ? Name : Info.DisplayName.Replace("\n", " ");
		Info.SourceFile = Test.GetTestSourceFileName(Info.TestName);
		Info.SourceLine = Test.GetTestSourceFileLine(Info.TestName);
		if (Info.SourceFile.IsEmpty())
		{
			Info.SourceFile = Test.GetTestSourceFileName();
			Info.SourceLine = Test.GetTestSourceFileLine();
		}
		Info.Flags = Test.GetTestFlags();
	}
}

void FAutomationTestFramework::GetValidTestNames(TArray<FAutomationTestInfo>& OutTests) const
{
	// Sorted, so that neither the order nor the numbering of namesakes depends on the linker.
	TArray<TPair<FString, FAutomationTestBase*>> Sorted = Tests;
	const auto GetKey = [](const auto& It) { return It.Value->GetBeautifiedTestName() + " " + It.Key; };
	Sorted.StableSort([&](const auto& A, const auto& B) { return GetKey(A) < GetKey(B); });
	OutTests.Reset();
	for (const auto& [Name, Test] : Sorted)
	{
		ListCases(Name, *Test, OutTests);
	}

	TSet<FString> Taken;
	for (FAutomationTestInfo& Info : OutTests)
	{
		const FString Wanted = Info.DisplayName;
		for (int32 Number = 2; Taken.Contains(Info.DisplayName); ++Number)
		{
			Info.DisplayName = FString::Printf("%s #%d", *Wanted, Number);
		}
		Taken.Add(Info.DisplayName);
	}
}

void FAutomationTestFramework::StartTest(const FAutomationTestInfo& Info)
{
	checkf(!CurrentTest, "%s is still running. Call StopTest first", *CurrentTest->GetTestFullName());
	CurrentTest = Info.Test;
	GIsAutomationTesting = true;
	CurrentTest->BeginRun(Info.DisplayName, Info.SourceFile, Info.SourceLine);
	GLog->AddOutputDevice(this);
	OnTestStartEvent.Broadcast(CurrentTest);
	bReturnedTrue = CurrentTest->RunTest(Info.Parameter);
}

void FAutomationTestFramework::StartTestByName(const FString& Name, int32 /*RoleIndex*/)
{
	TArray<FAutomationTestInfo> Cases;
	GetValidTestNames(Cases);
	const FAutomationTestInfo* Found =
		Cases.FindByPredicate([&](const auto& It) { return It.TestName == Name || It.DisplayName == Name; });
	UE_CLOG(!Found, LogAutomationTest, Error, TEXT("No automation test is named '%s'"), *Name);
	if (Found)
	{
		StartTest(*Found);
	}
}

bool FAutomationTestFramework::StopTest(FAutomationTestExecutionInfo& OutInfo)
{
	OutInfo = {};
	if (!CurrentTest)
	{
		return false;
	}
	if (!IsLatentCommandQueueEmpty())
	{
		CurrentTest->AddError("The test was stopped before its latent commands had finished.", 0);
		DequeueAllCommands();
	}
	OnTestEndEvent.Broadcast(CurrentTest);
	GLog->RemoveOutputDevice(this);
	std::exchange(CurrentTest, nullptr)->EndRun(bReturnedTrue, OutInfo);
	GIsAutomationTesting = false;
	return OutInfo.bSuccessful;
}

void FAutomationTestFramework::Serialize(const TCHAR* Message, ELogVerbosity::Type Verbosity, const FName& Category)
{
	if (Verbosity != ELogVerbosity::Fatal)
	{
		CurrentTest->AddLogged(Message, Verbosity, Category);
	}
}

void FAutomationTestFramework::EnqueueLatentCommand(const TSharedPtr<IAutomationLatentCommand>& Command)
{
	checkf(Command, "A latent command cannot be null");
	checkf(CurrentTest, "A latent command can only be added while an automation test is running");
	const FScopeLock Lock(&CommandsGuard);
	Commands.Add(Command);
}

TSharedPtr<IAutomationLatentCommand> FAutomationTestFramework::GetNextCommand() const
{
	const FScopeLock Lock(&CommandsGuard);
	return Commands.IsEmpty() ? nullptr : Commands[0];
}

bool FAutomationTestFramework::ExecuteLatentCommands()
{
	while (const TSharedPtr<IAutomationLatentCommand> Command = GetNextCommand())
	{
		if (!Command->Advance())
		{
			return false;
		}
		// The command may have emptied the queue.
		const FScopeLock Lock(&CommandsGuard);
		Commands.RemoveSingle(Command);
	}
	return true;
}

bool FAutomationTestFramework::IsLatentCommandQueueEmpty() const
{
	return !GetNextCommand();
}

void FAutomationTestFramework::DequeueAllCommands()
{
	const FScopeLock Lock(&CommandsGuard);
	Commands.Empty();
}
