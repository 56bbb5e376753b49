#pragma once

#include "CoreMinimal.h"

/** How serious an FAutomationEvent is. An Error fails the test. */
enum class EAutomationEventType : uint8
{
	Info,
	Warning,
	Error,
};

/** Something that a test reported or logged. */
struct FAutomationEvent
{
	EAutomationEventType Type = EAutomationEventType::Info;
	FString Message;
	FString Context;
};

/** An event and where it arose. For a logged one, that is the test's own place. */
struct FAutomationExecutionEntry
{
	/** "file:line: error: message", as a compiler would write it. */
	[[nodiscard]] COREUOBJECT_API FString ToString() const;

	FAutomationEvent Event;
	FString Filename;
	int32 LineNumber = 0;
};

/** The outcome of one run of a test. */
class COREUOBJECT_API FAutomationTestExecutionInfo
{
public:
	[[nodiscard]] const TArray<FAutomationExecutionEntry>& GetEntries() const { return Entries; }
	[[nodiscard]] int32 GetErrorTotal() const { return Count(EAutomationEventType::Error); }
	[[nodiscard]] int32 GetWarningTotal() const { return Count(EAutomationEventType::Warning); }

	bool bSuccessful = false;

	/** In seconds of real time. */
	double Duration = 0;

private:
	friend class FAutomationTestBase;

	[[nodiscard]] int32 Count(EAutomationEventType Type) const;

	TArray<FAutomationExecutionEntry> Entries;
};
