#include "Async/TaskGraphInterfaces.h"
#include "Misc/ScopeLock.h"

#include <utility>

bool FGraphEvent::IsComplete() const
{
	const FScopeLock Lock(&Guard);
	return NumBlockers == 0;
}

void FGraphEvent::DispatchSubsequents()
{
	FScopeLock Lock(&Guard);
	const bool bIsFirst = !std::exchange(bDispatched, true);
	Lock.Unlock();
	bIsFirst ? RemoveBlocker() : void();
}

void FGraphEvent::DontCompleteUntil(const FGraphEventRef& Other)
{
	if (Other)
	{
		FScopeLock Lock(&Guard);
		checkf(NumBlockers > 0, "An event that is already complete is given a prerequisite");
		++NumBlockers;
		Lock.Unlock();
		Other->WhenComplete([Self = FGraphEventRef(this)] { Self->RemoveBlocker(); });
	}
}

void FGraphEvent::RemoveBlocker()
{
	const FGraphEventRef KeepAlive(this); // A waiter may let go of it as soon as it is complete.
	FScopeLock Lock(&Guard);
	if (--NumBlockers > 0)
	{
		return;
	}
	TArray<TUniqueFunction<void()>> Ready = MoveTemp(Subsequents);
	const bool bMustWake = bAwaited;
	Lock.Unlock();
	bMustWake ? WakeWaiters() : void();
	for (TUniqueFunction<void()>& Function : Ready)
	{
		Function();
	}
}

void FGraphEvent::WhenComplete(TUniqueFunction<void()> Function)
{
	FScopeLock Lock(&Guard);
	if (NumBlockers > 0)
	{
		Subsequents.Add(MoveTemp(Function));
		return;
	}
	Lock.Unlock();
	Function();
}

void FGraphEvent::WhenAllComplete(TConstArrayView<FGraphEventRef> Events, TUniqueFunction<void()> Function)
{
	const FGraphEventRef Gate = CreateGraphEvent();
	for (const FGraphEventRef& Event : Events)
	{
		Gate->DontCompleteUntil(Event);
	}
	Gate->WhenComplete(MoveTemp(Function));
	Gate->DispatchSubsequents();
}

FGraphEventRef FFunctionGraphTask::CreateAndDispatchWhenReady(
	FBody Function, TStatId Stat, const FGraphEventArray* Prerequisites, ENamedThreads::Type Thread)
{
	FGraphEventRef Event = FGraphEvent::CreateGraphEvent();
	auto Run = [Body = MoveTemp(Function), Stat, Thread, Event]() mutable
	{
		{
			const FScopeCycleCounter Span(Stat);
			Body(Thread, Event);
			Body = nullptr; // Whoever waits may count on the captures being gone.
		}
		Event->DispatchSubsequents();
	};
	FGraphEvent::WhenAllComplete(Prerequisites ? *Prerequisites : FGraphEventArray(),
		[Task = MoveTemp(Run), Thread]() mutable { AsyncTask(Thread, MoveTemp(Task)); });
	return Event;
}

FGraphEventRef FFunctionGraphTask::CreateAndDispatchWhenReady(
	TUniqueFunction<void()> Function, TStatId Stat, const FGraphEventArray* Prerequisites, ENamedThreads::Type Thread)
{
	return CreateAndDispatchWhenReady([Body = MoveTemp(Function)](ENamedThreads::Type, const FGraphEventRef&) mutable
		{ Body(); }, Stat, Prerequisites, Thread);
}
