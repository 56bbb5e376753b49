#pragma once

#include "Misc/AutomationEvent.h"
#include "Misc/AutomationTestFlags.h"

class FAutomationTestBase;
class IAutomationLatentCommand;

/** Whether an automation test is running. */
extern COREUOBJECT_API bool GIsAutomationTesting;

/** One case of a test. */
class FAutomationTestInfo
{
public:
	/** Its name in CTest, which no other case has. */
	const FString& GetDisplayName() const { return DisplayName; }
	const FString& GetFullTestPath() const { return DisplayName; }

	/** The name of the test's class, and the case's parameter after a space. */
	const FString& GetTestName() const { return TestName; }
	const FString& GetTestParameter() const { return Parameter; }
	const FString& GetSourceFile() const { return SourceFile; }
	int32 GetSourceFileLine() const { return SourceLine; }
	EAutomationTestFlags GetTestFlags() const { return Flags; }

private:
	friend class FAutomationTestFramework;

	FAutomationTestBase* Test = nullptr;
	FString DisplayName;
	FString TestName;
	FString Parameter;
	FString SourceFile;
	int32 SourceLine = 0;
	EAutomationTestFlags Flags = EAutomationTestFlags::None;
};

/**
 * Knows every test in the program, and runs one at a time on the game thread. To run one from a loop of your own:
 * StartTest, then ExecuteLatentCommands each frame until it returns true, then StopTest.
 */
class COREUOBJECT_API FAutomationTestFramework : private FOutputDevice
{
public:
	UE_NONCOPYABLE(FAutomationTestFramework)
	static FAutomationTestFramework& Get();
	static FAutomationTestFramework& GetInstance() { return Get(); }

	/** False if that test has that name already. Two tests may share a name. */
	bool RegisterAutomationTest(const FString& Name, FAutomationTestBase* Test);

	/** Removes the latest test of that name. */
	bool UnregisterAutomationTest(const FString& Name);
	bool ContainsTest(const FString& Name) const;

	/** Every case of every test, in order of test name. The cases of one test keep their own order. */
	void GetValidTestNames(TArray<FAutomationTestInfo>& OutTests) const;

	/** Calls RunTest. From now until StopTest, what is logged belongs to the test. */
	void StartTest(const FAutomationTestInfo& Info);

	/** Takes either of a case's names. Logs an error if there is no such case. */
	void StartTestByName(const FString& Name, int32 RoleIndex = 0);

	/** Whether the test passed. Commands that have not finished are dropped, and that is an error. */
	bool StopTest(FAutomationTestExecutionInfo& OutInfo);
	FAutomationTestBase* GetCurrentTest() const { return CurrentTest; }

	/** Any thread. It runs after those that are queued. */
	void EnqueueLatentCommand(const TSharedPtr<IAutomationLatentCommand>& Command);

	/** Updates commands until one is not done. True if none is left. */
	bool ExecuteLatentCommands();
	bool IsLatentCommandQueueEmpty() const;
	void DequeueAllCommands();

	TMulticastDelegate<void(FAutomationTestBase*)> OnTestStartEvent;
	TMulticastDelegate<void(FAutomationTestBase*)> OnTestEndEvent;

	/** Hears of each event as it is recorded, on the thread that reports it. Set it while no test runs. */
	TFunction<void(const FAutomationExecutionEntry&)> OnEntryAdded;

private:
	friend class FAutomationTestBase;

	FAutomationTestFramework();
	~FAutomationTestFramework() override;
	void Serialize(const TCHAR* Message, ELogVerbosity::Type Verbosity, const FName& Category) override;
	static void ListCases(const FString& Name, FAutomationTestBase& Test, TArray<FAutomationTestInfo>& OutTests);
	TSharedPtr<IAutomationLatentCommand> GetNextCommand() const;

	TArray<TPair<FString, FAutomationTestBase*>> Tests;
	FAutomationTestBase* CurrentTest = nullptr;
	bool bReturnedTrue = false;

	mutable FCriticalSection CommandsGuard;
	TArray<TSharedPtr<IAutomationLatentCommand>> Commands;
};
