#include "Async/Async.h"
#include "Async/Waiting.h"

void ZConstruct::Detail::StartAsync(EAsyncExecution Execution, TUniqueFunction<void()> Function)
{
	if (Execution == EAsyncExecution::Thread || Execution == EAsyncExecution::ThreadIfForkSafe)
	{
		GetUnlimitedPool()->AddFunction(MoveTemp(Function));
		return;
	}
	const bool bOnGameThread =
		Execution == EAsyncExecution::TaskGraphMainThread || Execution == EAsyncExecution::TaskGraphMainTick;
	AsyncTask(bOnGameThread ? ENamedThreads::GameThread : ENamedThreads::AnyThread, MoveTemp(Function));
}

void FAsyncTaskBase::StartBackgroundTask(FQueuedThreadPool* InPool, EQueuedWorkPriority Priority)
{
	CheckIdle();
	Pool = InPool;
	Running = FGraphEvent::CreateGraphEvent();
	Pool ? Pool->AddQueuedWork(this, Priority) : DoThreadedWork();
}

void FAsyncTaskBase::StartSynchronousTask()
{
	StartBackgroundTask(nullptr);
}

void FAsyncTaskBase::EnsureCompletion(bool bDoWorkOnThisThreadIfNotStarted, bool /*bIsLatencySensitive*/)
{
	if (bDoWorkOnThisThreadIfNotStarted && Cancel())
	{
		StartSynchronousTask();
	}
	if (Running)
	{
		Running->WaitFor(FTimespan::MaxValue(), false);
	}
}

bool FAsyncTaskBase::WaitCompletionWithTimeout(float Seconds)
{
	return !Running || Running->WaitFor(FTimespan::FromSeconds(Seconds < 1e9f ? Seconds : 1e9f), false);
}

bool FAsyncTaskBase::Cancel()
{
	const bool bRetracted = !IsWorkDone() && Pool && Pool->RetractQueuedWork(this);
	bRetracted ? Running.SafeRelease() : void();
	return bRetracted;
}

bool FAsyncTaskBase::TryAbandonTask()
{
	const bool bAbandoned = CanAbandonTask() && Cancel();
	bAbandoned ? AbandonTask() : void();
	return bAbandoned;
}

void FAsyncTaskBase::CheckIdle() const
{
	checkf(IsWorkDone(), "An FAsyncTask is used or destroyed while it is at work. Call EnsureCompletion first");
}

void FAsyncTaskBase::DoThreadedWork()
{
	DoTaskWork();
	Running->DispatchSubsequents();
}

void FAsyncTaskBase::Abandon()
{
	CanAbandonTask() ? AbandonTask() : DoTaskWork();
	Running->DispatchSubsequents();
}
