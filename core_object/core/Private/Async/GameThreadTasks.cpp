#include "Async/TaskGraphInterfaces.h"
#include "Async/TaskPump.h"
#include "Async/Waiting.h"
#include "HAL/PlatformProcess.h"
#include "Misc/QueuedThreadPool.h"
#include "Misc/ScopeLock.h"

#include <deque>

using namespace ZConstruct::Detail;

namespace
{
constexpr std::chrono::seconds TaskPatience(5);

struct FGameThreadQueue
{
	static FGameThreadQueue& Get()
	{
		static auto* const Queue = new FGameThreadQueue; // Other threads may outlast static destructors.
		return *Queue;
	}

	SIZE_T Num()
	{
		const std::lock_guard Lock(Guard);
		return Tasks.size();
	}

	/** One at a time, since a task may itself run the queue. */
	bool RunOne()
	{
		std::unique_lock Lock(Guard);
		if (Tasks.empty())
		{
			return false;
		}
		TUniqueFunction<void()> Task = MoveTemp(Tasks.front());
		Tasks.pop_front();
		Lock.unlock();
		Task();
		return true;
	}

	std::mutex Guard;

	/** Also notified when an event that somebody waits for completes, so that a waiter can watch for both. */
	std::condition_variable Changed;
	std::deque<TUniqueFunction<void()>> Tasks;
};

EQueuedWorkPriority GetPoolPriority(ENamedThreads::Type Thread)
{
	return Thread == ENamedThreads::AnyThread             ? EQueuedWorkPriority::Normal
		: Thread < ENamedThreads::AnyBackgroundHiPriTask  ? EQueuedWorkPriority::High
		: Thread == ENamedThreads::AnyBackgroundHiPriTask ? EQueuedWorkPriority::Low
														  : EQueuedWorkPriority::Lowest;
}
}

void AsyncTask(ENamedThreads::Type Thread, TUniqueFunction<void()> Function)
{
	checkf(Function, "A task is given no function");
	if (Thread != ENamedThreads::GameThread)
	{
		GThreadPool->AddFunction(MoveTemp(Function), GetPoolPriority(Thread));
		return;
	}
	FGameThreadQueue& Queue = FGameThreadQueue::Get();
	const std::lock_guard Lock(Queue.Guard);
	Queue.Tasks.push_back(MoveTemp(Function));
	Queue.Changed.notify_all();
}

void ZConstruct::Detail::RunQueuedGameThreadTasks()
{
	FGameThreadQueue& Queue = FGameThreadQueue::Get();
	for (SIZE_T Left = Queue.Num(); Left > 0 && Queue.RunOne(); --Left)
	{
	}
}

void ZConstruct::Detail::FinishTasks(bool bRunGameThreadTasks)
{
	const auto Deadline = FWaitClock::now() + TaskPatience;
	while (HasPoolWork() || (bRunGameThreadTasks && FGameThreadQueue::Get().Num() > 0))
	{
		if (FWaitClock::now() > Deadline)
		{
			UE_LOG(LogCore, Warning, "Tasks are still running at shutdown. Stop them in EndPlay or ShutdownModule");
			return;
		}
		if (!bRunGameThreadTasks || !FGameThreadQueue::Get().RunOne())
		{
			FPlatformProcess::Sleep(0.001f);
		}
	}
	StopIdleWorkers();
}

bool FGraphEvent::WaitFor(FTimespan Timeout, bool bRunGameThreadTasks)
{
	if (IsComplete() || Timeout <= FTimespan::Zero())
	{
		return IsComplete();
	}
	FGameThreadQueue& Queue = FGameThreadQueue::Get();
	{
		const FScopeLock Own(&Guard);
		bAwaited = true;
	}
	const FBlockedScope Blocked;
	const auto Deadline = GetDeadline(Timeout);
	const bool bRunsTasks = bRunGameThreadTasks && IsInGameThread();
	bool bMayWarn = !bRunGameThreadTasks && IsInGameThread();
	const auto HasNews = [&] { return IsComplete() || (bRunsTasks && !Queue.Tasks.empty()); };
	while (!IsComplete() && FWaitClock::now() < Deadline)
	{
		std::unique_lock Lock(Queue.Guard);
		const bool bWoken =
			Queue.Changed.wait_until(Lock, std::min(Deadline, FWaitClock::now() + TaskPatience), HasNews);
		const bool bStarves = !bWoken && bMayWarn && !Queue.Tasks.empty() && FWaitClock::now() < Deadline;
		Lock.unlock();
		UE_CLOG(bStarves, LogCore, Warning,
			"The game thread is waiting for a future and so runs none of its own tasks. If one of them sets the value, "
			"this never ends: use Then or IsReady");
		bMayWarn = bMayWarn && !bStarves;
		if (bRunsTasks && !IsComplete())
		{
			Queue.RunOne();
		}
	}
	return IsComplete();
}

void FGraphEvent::WakeWaiters()
{
	const std::lock_guard Lock(FGameThreadQueue::Get().Guard);
	FGameThreadQueue::Get().Changed.notify_all();
}

FTaskGraphInterface& FTaskGraphInterface::Get()
{
	static FTaskGraphInterface Graph;
	return Graph;
}

uint64 FTaskGraphInterface::ProcessThreadUntilIdle(ENamedThreads::Type CurrentThread)
{
	checkf(CurrentThread == ENamedThreads::GameThread && IsInGameThread(),
		"ProcessThreadUntilIdle is for the game thread, with ENamedThreads::GameThread");
	uint64 Count = 0;
	while (FGameThreadQueue::Get().RunOne())
	{
		++Count;
	}
	return Count;
}

int32 FTaskGraphInterface::GetNumWorkerThreads()
{
	return GThreadPool->GetNumThreads();
}

void FTaskGraphInterface::WaitUntilTasksComplete(
	TConstArrayView<FGraphEventRef> Tasks, ENamedThreads::Type /*CurrentThread*/)
{
	for (const FGraphEventRef& Task : Tasks)
	{
		Task ? Task->Wait() : void();
	}
}
