#include "Misc/AutomationLatentCommands.h"

#include "Async/Async.h"
#include "Misc/App.h"
#include "Misc/AutomationFramework.h"
#include "Misc/AutomationTestBase.h"

void FAutomationTestBase::AddCommand(IAutomationLatentCommand* Command)
{
	FAutomationTestFramework::Get().EnqueueLatentCommand(TSharedPtr<IAutomationLatentCommand>(Command));
}

double IAutomationLatentCommand::GetCurrentRunTime() const
{
	return StartTime == 0 ? 0 : FPlatformTime::Seconds() - StartTime;
}

bool IAutomationLatentCommand::Advance()
{
	// A command that has finished may be queued again.
	StartTime = bIsRunning ? StartTime : FPlatformTime::Seconds();
	ElapsedFrameTime = bIsRunning ? ElapsedFrameTime + FApp::GetDeltaTime() : 0;
	bIsRunning = !Update();
	return !bIsRunning;
}

FUntilCommand::FUntilCommand(TFunction<bool()> InPredicate, TFunction<bool()> InOnTimeout, float InTimeout)
	: Predicate(MoveTemp(InPredicate))
	, OnTimeout(MoveTemp(InOnTimeout))
	, Timeout(InTimeout)
{
}

bool FUntilCommand::Update()
{
	return Predicate() || (GetElapsedFrameTime() >= Timeout && OnTimeout());
}

FDelayedFunctionLatentCommand::FDelayedFunctionLatentCommand(TFunction<void()> InCallback, float InDelay)
	: Callback(MoveTemp(InCallback))
	, Delay(InDelay)
{
}

bool FDelayedFunctionLatentCommand::Update()
{
	// The margin keeps rounding from adding a frame.
	const bool bIsDue = GetElapsedFrameTime() + 1e-6 >= Delay;
	if (bIsDue && Callback)
	{
		Callback();
	}
	return bIsDue;
}

FThreadedAutomationLatentCommand::FThreadedAutomationLatentCommand(TUniqueFunction<void()> InFunction)
	: Function(MoveTemp(InFunction))
{
}

bool FThreadedAutomationLatentCommand::Update()
{
	if (!Future.IsValid())
	{
		Future = Async(EAsyncExecution::Thread, MoveTemp(Function));
	}
	return Future.IsReady();
}
