#pragma once

#include "CoreGlobals.h"
#include "Internationalization/Text.h"
#include "Misc/OutputDeviceError.h"

struct FSlowTask;

/**
 * The type of GWarn. It passes messages on to GLog, and remembers the latest warnings and errors that it was sent.
 * Derive from it, and override ProgressReported, to show the progress of slow tasks, which are for the game thread.
 */
class CORE_API FFeedbackContext : public FOutputDevice
{
public:
	/** Of each kind. Older ones are forgotten. */
	static constexpr int32 MaxHistory = 1000;

	constexpr FFeedbackContext() = default;
	UE_NONCOPYABLE(FFeedbackContext)

	void Serialize(const TCHAR* Message, ELogVerbosity::Type Verbosity, const FName& Category) override;

	void AddWarning(const FString& Warning);
	void AddError(const FString& Error);
	void GetWarnings(TArray<FString>& OutWarnings) const;
	void GetErrors(TArray<FString>& OutErrors) const;
	[[nodiscard]] int32 GetNumWarnings() const;
	[[nodiscard]] int32 GetNumErrors() const;
	void GetErrorsAndWarningsAndEmpty(TArray<FString>& OutMessages);
	void ClearWarningsAndErrors();

	/** Nobody can be asked, so the question is logged and the answer is no. */
	virtual bool YesNof(const FText& Question);
	virtual bool ReceivedUserCancel() { return false; }

	/** The same as the life of an FScopedSlowTask. The updates apply to the innermost task. */
	void BeginSlowTask(const FText& Task, bool bShowProgressDialog, bool bShowCancelButton = false);
	void UpdateProgress(int32 Numerator, int32 Denominator);
	void StatusUpdate(int32 Numerator, int32 Denominator, const FText& Status);
	void StatusForceUpdate(int32 Numerator, int32 Denominator, const FText& Status)
	{
		StatusUpdate(Numerator, Denominator, Status);
	}
	void EndSlowTask();

	/** The running tasks, outermost first. */
	[[nodiscard]] const TArray<FSlowTask*>& GetScopeStack() const { return ScopeStack; }

	bool TreatWarningsAsErrors = false;

protected:
	friend struct FSlowTask;

	/** The start and finish are those of the outermost task. Progress runs from 0 to 1 over all of it. */
	virtual void StartSlowTask(const FText& /*Task*/, bool /*bShowCancelButton*/ = false) {}
	// NOLINTNEXTLINE(performance-unnecessary-value-param)
	virtual void ProgressReported(float /*TotalProgress*/, FText /*Message*/) {}
	virtual void FinalizeSlowTask() {}

private:
	void ReportProgress();

	mutable FCriticalSection Guard;
	TArray<FString> Warnings;
	TArray<FString> Errors;
	TArray<FSlowTask*> ScopeStack;
	TArray<FSlowTask*> BegunTasks;
};
