#pragma once

#include "Async/Future.h"
#include "Async/TaskGraphInterfaces.h"

namespace UE::Tasks
{
/** For Launch. Of the tasks that are waiting for a thread, those of a higher priority start first. */
enum class ETaskPriority
{
	High,
	Normal,
	Default = Normal,
	BackgroundHigh,
	BackgroundNormal,
	BackgroundLow
};

/** For Launch, to run a task elsewhere than in the pool. */
enum class EExtendedTaskPriority
{
	None,
	Inline, // On the thread that completes the last prerequisite.
	GameThreadNormalPri,
	GameThreadHiPri
};

/** A handle to a task. An empty one counts as completed. */
class FTask
{
public:
	FTask() = default;
	FTask(FGraphEventRef InEvent)
		: Event(MoveTemp(InEvent))
	{
	}

	[[nodiscard]] bool IsValid() const { return Event.IsValid(); }
	[[nodiscard]] bool IsCompleted() const { return !Event || Event->IsComplete(); }

	/** False if the time ran out. On the game thread, that thread's tasks run meanwhile. */
	bool Wait(FTimespan Timeout = FTimespan::MaxValue()) const { return !Event || Event->WaitFor(Timeout, true); }
	bool BusyWait(FTimespan Timeout = FTimespan::MaxValue()) const { return Wait(Timeout); }

	[[nodiscard]] const FGraphEventRef& GetGraphEvent() const { return Event; }
	bool operator==(const FTask& Other) const { return Event.GetReference() == Other.Event.GetReference(); }

protected:
	FGraphEventRef Event;
};

/** What Launch returns: a handle to a task whose body returns a T, which GetResult gives. */
template <class T>
class TTask : public FTask
{
public:
	TTask() = default;
	explicit TTask(const TRefCountPtr<ZConstruct::Detail::TResultEvent<T>>& InEvent)
		: FTask(FGraphEventRef(InEvent))
	{
	}

	/** Waits for it. */
	std::add_lvalue_reference_t<T> GetResult() const
	{
		checkf(IsValid(), TEXT("An empty task has no result"));
		Wait();
		return static_cast<ZConstruct::Detail::TResultEvent<T>&>(*Event.GetReference()).GetResult();
	}
};
}

namespace ZConstruct::Detail
{
/** A task, a graph event, or a collection of either. */
template <class T>
concept CTaskOrTasks = std::is_convertible_v<const T&, UE::Tasks::FTask> || requires(const T& Tasks) { Tasks.begin(); };

template <CTaskOrTasks T>
void AddEventsOf(FGraphEventArray& Events, const T& Tasks)
{
	if constexpr (std::is_convertible_v<const T&, UE::Tasks::FTask>)
	{
		Events.Add(UE::Tasks::FTask(Tasks).GetGraphEvent());
	}
	else
	{
		for (const auto& Task : Tasks)
		{
			AddEventsOf(Events, Task);
		}
	}
}

CORE_API void LaunchTask(const FGraphEventRef& Event, TUniqueFunction<void()> Body,
	const FGraphEventArray& Prerequisites, UE::Tasks::ETaskPriority Priority,
	UE::Tasks::EExtendedTaskPriority Extended);
CORE_API int32 WaitForAnyEvent(const FGraphEventArray& Events, FTimespan Timeout);
}

namespace UE::Tasks
{
template <class... TaskTypes>
[[nodiscard]] FGraphEventArray Prerequisites(const TaskTypes&... Tasks)
{
	FGraphEventArray Events;
	(ZConstruct::Detail::AddEventsOf(Events, Tasks), ...);
	return Events;
}

/** Runs Body once the prerequisites have completed: `Launch(UE_SOURCE_LOCATION, Body, Prerequisites(A, B))`. */
template <class BodyType, ZConstruct::Detail::CTaskOrTasks PrerequisitesType>
auto Launch(const TCHAR* /*DebugName*/, BodyType&& Body, const PrerequisitesType& After,
	ETaskPriority Priority = ETaskPriority::Normal, EExtendedTaskPriority Extended = EExtendedTaskPriority::None)
{
	using FResult = decltype(Body());
	const auto Event = MakeRefCount<ZConstruct::Detail::TResultEvent<FResult>>();
	ZConstruct::Detail::LaunchTask(
		Event, [Event, Own = Forward<BodyType>(Body)]() mutable { Event->StoreResultOf(Own); }, Prerequisites(After),
		Priority, Extended);
	return TTask<FResult>(Event);
}

template <class BodyType>
auto Launch(const TCHAR* DebugName, BodyType&& Body, ETaskPriority Priority = ETaskPriority::Normal,
	EExtendedTaskPriority Extended = EExtendedTaskPriority::None)
{
	return Tasks::Launch(DebugName, Forward<BodyType>(Body), FTask(), Priority, Extended);
}

template <class T, class... ArgTypes>
[[nodiscard]] TTask<T> MakeCompletedTask(ArgTypes&&... Args)
{
	return Tasks::Launch(
		nullptr, [&] { return T(Forward<ArgTypes>(Args)...); }, ETaskPriority::Normal, EExtendedTaskPriority::Inline);
}

/** Within a task's body: that task does not complete until this one has. */
CORE_API void AddNested(const FTask& Nested);

/** A task with no body, which completes when it has been triggered and its prerequisites have completed. */
class FTaskEvent : public FTask
{
public:
	explicit FTaskEvent(const TCHAR* /*DebugName*/)
		: FTask(FGraphEvent::CreateGraphEvent())
	{
	}

	void AddPrerequisites(const auto& Tasks)
	{
		for (const FGraphEventRef& Other : Prerequisites(Tasks))
		{
			Event->DontCompleteUntil(Other);
		}
	}
	void Trigger() { Event->DispatchSubsequents(); }
};

/** Waits for all. False if the time ran out. */
bool Wait(const auto& Tasks, FTimespan Timeout = FTimespan::MaxValue())
{
	FTaskEvent All(nullptr);
	All.AddPrerequisites(Tasks);
	All.Trigger();
	return All.Wait(Timeout);
}

/** The index of a task that has completed, or INDEX_NONE if the time ran out. */
int32 WaitAny(const auto& Tasks, FTimespan Timeout = FTimespan::MaxValue())
{
	return ZConstruct::Detail::WaitForAnyEvent(Prerequisites(Tasks), Timeout);
}

/** A flag for a body to look at now and then. */
class FCancellationToken
{
public:
	void Cancel() { bCanceled = true; }
	[[nodiscard]] bool IsCanceled() const { return bCanceled; }

private:
	FThreadSafeBool bCanceled;
};
}
