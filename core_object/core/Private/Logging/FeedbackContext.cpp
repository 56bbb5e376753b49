#include "Misc/FeedbackContext.h"

#include "Misc/ScopeLock.h"
#include "Misc/SlowTask.h"

#include <algorithm>

namespace
{
/** Never destroyed, so that static destructors can still report. */
template <typename DeviceType>
union TLastingDevice
{
	constexpr TLastingDevice()
		: Device()
	{
	}

	~TLastingDevice() {}

	DeviceType Device;
};

constinit TLastingDevice<FFeedbackContext> LastingWarn;
constinit TLastingDevice<FOutputDeviceError> LastingError;

void Remember(TArray<FString>& History, const FString& Message)
{
	if (History.Num() == FFeedbackContext::MaxHistory)
	{
		History.RemoveAt(0);
	}
	History.Add(Message);
}
}

constinit FFeedbackContext* GWarn = &LastingWarn.Device;
constinit FOutputDeviceError* GError = &LastingError.Device;

void FOutputDeviceError::Serialize(const TCHAR* Message, ELogVerbosity::Type, const FName&)
{
	ZConstruct::Detail::FatalError("Fatal: %s", Message);
}

void FFeedbackContext::Serialize(const TCHAR* Message, ELogVerbosity::Type Verbosity, const FName& Category)
{
	Verbosity = Verbosity == ELogVerbosity::Warning && TreatWarningsAsErrors ? ELogVerbosity::Error : Verbosity;
	if (Verbosity <= ELogVerbosity::Warning)
	{
		Verbosity == ELogVerbosity::Warning ? AddWarning(Message) : AddError(Message);
	}
	if (!GLog->IsRedirectingTo(this))
	{
		GLog->Serialize(Message, Verbosity, Category);
	}
}

void FFeedbackContext::AddWarning(const FString& Warning)
{
	const FScopeLock Lock(&Guard);
	Remember(Warnings, Warning);
}

void FFeedbackContext::AddError(const FString& Error)
{
	const FScopeLock Lock(&Guard);
	Remember(Errors, Error);
}

void FFeedbackContext::GetWarnings(TArray<FString>& OutWarnings) const
{
	const FScopeLock Lock(&Guard);
	OutWarnings = Warnings;
}

void FFeedbackContext::GetErrors(TArray<FString>& OutErrors) const
{
	const FScopeLock Lock(&Guard);
	OutErrors = Errors;
}

int32 FFeedbackContext::GetNumWarnings() const
{
	const FScopeLock Lock(&Guard);
	return Warnings.Num();
}

int32 FFeedbackContext::GetNumErrors() const
{
	const FScopeLock Lock(&Guard);
	return Errors.Num();
}

void FFeedbackContext::GetErrorsAndWarningsAndEmpty(TArray<FString>& OutMessages)
{
	const FScopeLock Lock(&Guard);
	OutMessages = Errors;
	OutMessages.Append(Warnings);
	ClearWarningsAndErrors();
}

void FFeedbackContext::ClearWarningsAndErrors()
{
	const FScopeLock Lock(&Guard);
	Errors.Empty();
	Warnings.Empty();
}

bool FFeedbackContext::YesNof(const FText& Question)
{
	Log(ELogVerbosity::Display, Question.ToString() + " (answered no)");
	return false;
}

void FFeedbackContext::BeginSlowTask(const FText& Task, bool, bool)
{
	BegunTasks.Add_GetRef(new FSlowTask(1, Task, true, *this))->Initialize();
}

void FFeedbackContext::UpdateProgress(int32 Numerator, int32 Denominator)
{
	if (!ScopeStack.IsEmpty())
	{
		ScopeStack.Last()->TotalAmountOfWork = static_cast<float>(Denominator);
		ScopeStack.Last()->CompletedWork = static_cast<float>(Numerator);
		ScopeStack.Last()->CurrentFrameScope = 1;
		ReportProgress();
	}
}

void FFeedbackContext::StatusUpdate(int32 Numerator, int32 Denominator, const FText& Status)
{
	if (!ScopeStack.IsEmpty())
	{
		ScopeStack.Last()->FrameMessage = Status;
	}
	UpdateProgress(Numerator, Denominator);
}

void FFeedbackContext::EndSlowTask()
{
	checkf(!BegunTasks.IsEmpty(), "EndSlowTask has no BeginSlowTask before it");
	FSlowTask* Task = BegunTasks.Pop();
	Task->Destroy();
	delete Task;
}

void FFeedbackContext::ReportProgress()
{
	float Progress = 0;
	FText Message;
	for (int32 Index = ScopeStack.Num() - 1; Index >= 0; --Index)
	{
		const FSlowTask& Task = *ScopeStack[Index];
		const float Done = Task.CompletedWork + Task.CurrentFrameScope * Progress;
		Progress = Task.TotalAmountOfWork > 0 ? std::clamp(Done / Task.TotalAmountOfWork, 0.0f, 1.0f) : 0;
		Message = Message.IsEmpty() ? Task.GetCurrentMessage() : Message;
	}
	ProgressReported(Progress, Message);
}

FSlowTask::FSlowTask(float InAmountOfWork, const FText& InDefaultMessage, bool bInEnabled, FFeedbackContext& InContext)
	: DefaultMessage(InDefaultMessage)
	, TotalAmountOfWork(InAmountOfWork)
	, bEnabled(bInEnabled && IsInGameThread())
	, Context(InContext)
{
}

void FSlowTask::Initialize()
{
	if (bEnabled && Context.ScopeStack.Add(this) == 0)
	{
		Context.StartSlowTask(DefaultMessage);
	}
}

void FSlowTask::Destroy()
{
	if (bEnabled && Context.ScopeStack.Remove(this) > 0 && Context.ScopeStack.IsEmpty())
	{
		Context.FinalizeSlowTask();
	}
}

void FSlowTask::EnterProgressFrame(float ExpectedWorkThisFrame, const FText& Text)
{
	CompletedWork += CurrentFrameScope;
	CurrentFrameScope = ExpectedWorkThisFrame;
	FrameMessage = Text;
	TickProgress();
}

void FSlowTask::TickProgress()
{
	if (bEnabled)
	{
		Context.ReportProgress();
	}
}
