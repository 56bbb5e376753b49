#pragma once

#include "Containers/ArrayView.h"
#include "HAL/CriticalSection.h"
#include "Misc/Timespan.h"
#include "Templates/Function.h"
#include "Templates/RefCounting.h"

/** Where a task runs. There is the game thread and there is the pool, which starts the higher priorities first. */
namespace ENamedThreads
{
enum Type : int32
{
	GameThread,
	GameThread_Local = GameThread,
	AnyThread,
	AnyNormalThreadNormalTask = AnyThread,
	AnyNormalThreadHiPriTask,
	AnyHiPriThreadNormalTask,
	AnyHiPriThreadHiPriTask,
	AnyBackgroundHiPriTask,
	AnyBackgroundThreadNormalTask
};
}

/** Runs a function later. Even on the game thread, one for the game thread waits until its tasks are next run. */
CORE_API void AsyncTask(ENamedThreads::Type Thread, TUniqueFunction<void()> Function);

class FGraphEvent;
using FGraphEventRef = TRefCountPtr<FGraphEvent>;
using FGraphEventArray = TArray<FGraphEventRef>;

/** The end of a task or the arrival of a future's value: something that happens once. Any thread may use it. */
class CORE_API FGraphEvent : public FRefCountBase
{
public:
	[[nodiscard]] static FGraphEventRef CreateGraphEvent() { return new FGraphEvent; }

	[[nodiscard]] bool IsComplete() const;

	/** Completes it, at once or when what DontCompleteUntil named is complete. A second call does nothing. */
	void DispatchSubsequents();
	void DontCompleteUntil(const FGraphEventRef& Other);

	/** On the game thread, that thread's tasks run meanwhile. */
	void Wait(ENamedThreads::Type /*CurrentThread*/ = ENamedThreads::AnyThread)
	{
		WaitFor(FTimespan::MaxValue(), true);
	}

	/** False if the time ran out. */
	bool WaitFor(FTimespan Timeout, bool bRunGameThreadTasks);

	/** Calls the function on the thread that completes the event, or now if it is complete. */
	void WhenComplete(TUniqueFunction<void()> Function);

	/** The same, for the last of several. Null events count as complete. */
	static void WhenAllComplete(TConstArrayView<FGraphEventRef> Events, TUniqueFunction<void()> Function);

private:
	void RemoveBlocker();
	static void WakeWaiters();

	mutable FCriticalSection Guard;
	int32 NumBlockers = 1; // The first is for DispatchSubsequents.
	bool bDispatched = false;
	bool bAwaited = false;
	TArray<TUniqueFunction<void()>> Subsequents;
};
