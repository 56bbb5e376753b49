#pragma once

#include "Misc/AutomationEvent.h"
#include "Misc/AutomationTestFlags.h"
#include "Misc/AutomationValues.h"

class IAutomationLatentCommand;

/**
 * A test, or a family of them. Make one with IMPLEMENT_SIMPLE_AUTOMATION_TEST and its kin.
 * It fails if RunTest returns false, or if an error is added or logged that it did not expect. Any thread may report.
 * Each Test function adds an error, with its caller's place and the values, if it returns false.
 */
class COREUOBJECT_API FAutomationTestBase
{
	using FPlacedText = ZConstruct::Detail::FPlacedText;
	using EMatch = EAutomationExpectedMessageFlags::MatchType;

public:
	UE_NONCOPYABLE(FAutomationTestBase)

	/** Registers the test for as long as it exists. */
	FAutomationTestBase(const FString& InName, bool bInComplexTask);
	virtual ~FAutomationTestBase();

	virtual EAutomationTestFlags GetTestFlags() const = 0;
	virtual uint32 GetRequiredDeviceNum() const { return 1; }
	virtual FString GetTestSourceFileName() const { return {}; }
	virtual int32 GetTestSourceFileLine() const { return 0; }
	virtual FString GetTestSourceFileName(const FString& /*InTestName*/) const { return GetTestSourceFileName(); }
	virtual int32 GetTestSourceFileLine(const FString& /*InTestName*/) const { return GetTestSourceFileLine(); }

	FString GetTestName() const { return TestName; }
	bool IsComplexTask() const { return bComplexTask; }

	/** The name of the case that is running, as CTest lists it. */
	FString GetTestFullName() const;

	/** Queues a latent command that was made with new, and takes it over. */
	void AddCommand(IAutomationLatentCommand* Command);

	// Events. There is no stack to walk: the forms with a StackOffset give the test's own place.

	void AddError(const FPlacedText& Message);
	void AddWarning(const FPlacedText& Message);
	void AddInfo(const FPlacedText& Message);
	virtual void AddError(const FString& Message, int32 StackOffset);
	virtual void AddWarning(const FString& Message, int32 StackOffset);
	virtual void AddInfo(const FString& Message, int32 StackOffset, bool bCaptureStack = false);
	void AddErrorS(const FString& Message, const FString& Filename, int32 LineNumber);
	void AddWarningS(const FString& Message, const FString& Filename, int32 LineNumber);
	void AddEvent(const FAutomationEvent& Event, int32 StackOffset = 0, bool bCaptureStack = false);

	/** Returns the condition. */
	bool AddErrorIfFalse(bool bCondition, const FPlacedText& Message, int32 StackOffset = 0);

	/** The innermost context is shown with each event. */
	void PushContext(const FString& Context);
	void PopContext();

	bool HasAnyErrors() const;
	void ClearExecutionInfo();
	void GetExecutionInfo(FAutomationTestExecutionInfo& OutInfo) const;

	// Expected messages, which are not recorded. Patterns ignore case. The test fails unless a message comes exactly
	// Occurrences times; 0 means at least once, and a negative number any number of times.

	/** Matches messages of that verbosity, and those more severe. */
	void AddExpectedMessage(const FPlacedText& Pattern, ELogVerbosity::Type Verbosity, EMatch Match = EMatch::Contains,
		int32 Occurrences = 1, bool bIsRegex = true);
	void AddExpectedMessage(
		const FPlacedText& Pattern, EMatch Match = EMatch::Contains, int32 Occurrences = 1, bool bIsRegex = true);
	void AddExpectedMessagePlain(
		const FPlacedText& Text, ELogVerbosity::Type Verbosity, EMatch Match = EMatch::Contains, int32 Occurrences = 1);
	void AddExpectedMessagePlain(const FPlacedText& Text, EMatch Match = EMatch::Contains, int32 Occurrences = 1);

	/** Matches warnings too. */
	void AddExpectedError(
		const FPlacedText& Pattern, EMatch Match = EMatch::Contains, int32 Occurrences = 1, bool bIsRegex = true);
	void AddExpectedErrorPlain(const FPlacedText& Text, EMatch Match = EMatch::Contains, int32 Occurrences = 1);

	bool HasMetExpectedMessages(ELogVerbosity::Type Verbosity = ELogVerbosity::All) const;
	bool HasMetExpectedErrors() const { return HasMetExpectedMessages(ELogVerbosity::Warning); }

	// What the log means to the test

	virtual bool SuppressLogs() { return bSuppressLogs; }
	virtual bool SuppressLogErrors() { return bSuppressLogErrors; }
	virtual bool SuppressLogWarnings() { return bSuppressLogWarnings; }
	virtual bool ElevateLogWarningsToErrors() { return bElevateLogWarningsToErrors; }
	virtual TArray<FString> GetSuppressedLogCategories() { return SuppressedLogCategories; }

	static bool bSuppressLogErrors;
	static bool bSuppressLogWarnings;
	static bool bElevateLogWarningsToErrors;
	static TArray<FString> SuppressedLogCategories;

	// Comparisons. Text ignores case. Real numbers and the math types are equal within the tolerance.

	bool TestTrue(const FPlacedText& What, bool bValue);
	bool TestFalse(const FPlacedText& What, bool bValue);

#define ZC_AUTOMATION_COMPARISON(Name, Relation, Condition) \
	template <class A, class B = A> \
	bool Name(const FPlacedText& What, const A& Actual, const B& Expected, double Tolerance = UE_KINDA_SMALL_NUMBER) \
	{ \
		using namespace ZConstruct::Detail; \
		return (Condition) || Fail(What, Relation + DescribeValue(Expected), DescribeValue(Actual)); \
	}
	ZC_AUTOMATION_COMPARISON(TestEqual, "", AreEqualForTest(Actual, Expected, Tolerance))
	ZC_AUTOMATION_COMPARISON(TestNearlyEqual, "close to ", AreEqualForTest(Actual, Expected, Tolerance))
	ZC_AUTOMATION_COMPARISON(TestNotEqual, "other than ", !AreEqualForTest(Actual, Expected, Tolerance))
	ZC_AUTOMATION_COMPARISON(TestLessThan, "less than ", IsLessForTest(Actual, Expected, Tolerance))
	ZC_AUTOMATION_COMPARISON(TestGreaterThan, "greater than ", IsLessForTest(Expected, Actual, Tolerance))
	ZC_AUTOMATION_COMPARISON(TestLessEqual, "at most ",
		IsLessForTest(Actual, Expected, Tolerance) || AreEqualForTest(Actual, Expected, Tolerance))
	ZC_AUTOMATION_COMPARISON(TestGreaterEqual, "at least ",
		IsLessForTest(Expected, Actual, Tolerance) || AreEqualForTest(Actual, Expected, Tolerance))
#undef ZC_AUTOMATION_COMPARISON

	bool TestEqualSensitive(const FPlacedText& What, FStringView Actual, FStringView Expected);
	bool TestNotEqualSensitive(const FPlacedText& What, FStringView Actual, FStringView Expected);
	bool TestEqualInsensitive(const FPlacedText& What, FStringView Actual, FStringView Expected);
	bool TestNotEqualInsensitive(const FPlacedText& What, FStringView Actual, FStringView Expected);

	template <class T>
	bool TestNull(const FPlacedText& What, const T& Pointer)
	{
		return Pointer == nullptr || Fail(What, "null", ZConstruct::Detail::DescribeValue(Pointer));
	}

	template <class T>
	bool TestNotNull(const FPlacedText& What, const T& Pointer)
	{
		return !(Pointer == nullptr) || Fail(What, "other than null", "null");
	}

	/** For whatever has IsValid, and for object pointers. */
	template <class T>
	bool TestValid(const FPlacedText& What, const T& Value)
	{
		return IsValidForTest(Value) || Fail(What, "valid", "invalid");
	}

	template <class T>
	bool TestInvalid(const FPlacedText& What, const T& Value)
	{
		return !IsValidForTest(Value) || Fail(What, "invalid", "valid");
	}

	/** Whether the two are one object in memory. */
	template <class A, class B>
	bool TestSame(const FPlacedText& What, const A& Actual, const B& Expected)
	{
		return TestSamePtr(What, &Actual, &Expected);
	}

	template <class A, class B>
	bool TestNotSame(const FPlacedText& What, const A& Actual, const B& Expected)
	{
		return TestNotSamePtr(What, &Actual, &Expected);
	}

	template <class A, class B>
	bool TestSamePtr(const FPlacedText& What, const A* Actual, const B* Expected)
	{
		return Actual == Expected || Fail(What, DescribeAddress(Expected), DescribeAddress(Actual));
	}

	template <class A, class B>
	bool TestNotSamePtr(const FPlacedText& What, const A* Actual, const B* Expected)
	{
		return Actual != Expected || Fail(What, "other than " + DescribeAddress(Expected), DescribeAddress(Actual));
	}

protected:
	/** Lists the cases: what each adds to the test's name, and the Parameters that RunTest gets for it. */
	virtual void GetTests(TArray<FString>& OutBeautifiedNames, TArray<FString>& OutTestCommands) const = 0;
	virtual bool RunTest(const FString& Parameters) = 0;
	virtual FString GetBeautifiedTestName() const = 0;

	bool bComplexTask;
	bool bSuppressLogs = false;
	FString TestName;

private:
	friend class FAutomationTestFramework;
	struct FRun;

	template <class T>
	static bool IsValidForTest(const T& Value)
	{
		if constexpr (requires { Value.IsValid(); })
		{
			return Value.IsValid();
		}
		else
		{
			return IsValid(Value);
		}
	}

	static FString DescribeAddress(const void* Address);

	/** Returns false. */
	bool Fail(const FPlacedText& What, const FString& Expected, const FString& Actual);
	void BeginRun(const FString& FullName, const FString& Filename, int32 LineNumber);
	void EndRun(bool bReturnedTrue, FAutomationTestExecutionInfo& OutInfo);
	void AddLogged(const TCHAR* Message, ELogVerbosity::Type Verbosity, FName Category);
	bool CountIfExpected(const FString& Message, ELogVerbosity::Type Verbosity, const FString& Prefix = {});
	void Report(EAutomationEventType Type, const FString& Message, const FString& Filename, int32 LineNumber);
	void Record(FAutomationExecutionEntry Entry);

	TUniquePtr<FRun> Run;
};
