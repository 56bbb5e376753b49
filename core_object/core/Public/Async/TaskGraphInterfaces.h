#pragma once

#include "Async/GraphEvent.h"
#include "CoreGlobals.h"
#include "Delegates/Delegate.h"
#include "Stats/Stats.h"
#include "Templates/UniquePtr.h"

/** Waits for tasks and runs the game thread's: `FTaskGraphInterface::Get().WaitUntilTaskCompletes(Task)`. */
class CORE_API FTaskGraphInterface
{
public:
	static FTaskGraphInterface& Get();
	static bool IsRunning() { return true; }
	static bool IsMultithread() { return true; }

	/**
	 * Runs the game thread's tasks until it has none, and returns how many. A program with no engine loop calls this.
	 */
	uint64 ProcessThreadUntilIdle(ENamedThreads::Type CurrentThread);

	[[nodiscard]] int32 GetNumWorkerThreads();
	[[nodiscard]] ENamedThreads::Type GetCurrentThreadIfKnown()
	{
		return IsInGameThread() ? ENamedThreads::GameThread : ENamedThreads::AnyThread;
	}

	/** On the game thread, that thread's tasks run meanwhile. */
	void WaitUntilTasksComplete(
		TConstArrayView<FGraphEventRef> Tasks, ENamedThreads::Type CurrentThread = ENamedThreads::AnyThread);
	void WaitUntilTaskCompletes(
		const FGraphEventRef& Task, ENamedThreads::Type CurrentThread = ENamedThreads::AnyThread)
	{
		WaitUntilTasksComplete({Task}, CurrentThread);
	}
};

/** Runs a function on a thread once its prerequisites are complete, and returns the event of its end. */
struct CORE_API FFunctionGraphTask
{
	using FBody = TUniqueFunction<void(ENamedThreads::Type, const FGraphEventRef& CompletionEvent)>;

	static FGraphEventRef CreateAndDispatchWhenReady(FBody Function, TStatId Stat = {},
		const FGraphEventArray* Prerequisites = nullptr, ENamedThreads::Type Thread = ENamedThreads::AnyThread);
	static FGraphEventRef CreateAndDispatchWhenReady(TUniqueFunction<void()> Function, TStatId Stat = {},
		const FGraphEventArray* Prerequisites = nullptr, ENamedThreads::Type Thread = ENamedThreads::AnyThread);

	template <class FunctionType>
	static FGraphEventRef CreateAndDispatchWhenReady(FunctionType&& Function, TStatId Stat,
		const FGraphEventRef& Prerequisite, ENamedThreads::Type Thread = ENamedThreads::AnyThread)
	{
		const FGraphEventArray Prerequisites{Prerequisite};
		return CreateAndDispatchWhenReady(Forward<FunctionType>(Function), Stat, &Prerequisites, Thread);
	}
};

/** As FFunctionGraphTask, for a delegate. Nothing runs if that is unbound by then. */
struct FSimpleDelegateGraphTask
{
	using FDelegate = FSimpleDelegate;

	static FGraphEventRef CreateAndDispatchWhenReady(const FDelegate& Delegate, TStatId Stat = {},
		const FGraphEventArray* Prerequisites = nullptr, ENamedThreads::Type Thread = ENamedThreads::AnyThread)
	{
		return FFunctionGraphTask::CreateAndDispatchWhenReady(
			[Delegate] { Delegate.ExecuteIfBound(); }, Stat, Prerequisites, Thread);
	}
};

/** Metadata only: every task has an event. */
namespace ESubsequentsMode
{
enum Type
{
	TrackSubsequents,
	FireAndForget
};
}

/**
 * Runs a class that has DoTask, GetDesiredThread and GetStatId:
 *   TGraphTask<FBake>::CreateTask(&Prerequisites).ConstructAndDispatchWhenReady(Mesh);
 */
template <class TaskType>
class TGraphTask
{
public:
	static TGraphTask CreateTask(const FGraphEventArray* Prerequisites = nullptr,
		ENamedThreads::Type /*CurrentThread*/ = ENamedThreads::AnyThread)
	{
		TGraphTask Maker;
		Maker.Prerequisites = Prerequisites;
		return Maker;
	}

	template <class... ArgTypes>
	FGraphEventRef ConstructAndDispatchWhenReady(ArgTypes&&... Args)
	{
		TUniquePtr<TaskType> Task(new TaskType(Forward<ArgTypes>(Args)...));
		const ENamedThreads::Type Thread = Task->GetDesiredThread();
		const TStatId Stat = Task->GetStatId();
		return FFunctionGraphTask::CreateAndDispatchWhenReady(
			[Owned = MoveTemp(Task)](ENamedThreads::Type Current, const FGraphEventRef& Event)
			{ Owned->DoTask(Current, Event); }, Stat, Prerequisites, Thread);
	}

private:
	const FGraphEventArray* Prerequisites = nullptr;
};
