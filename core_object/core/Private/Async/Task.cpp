#include "Tasks/Task.h"

using UE::Tasks::EExtendedTaskPriority;
using UE::Tasks::ETaskPriority;

static constinit thread_local FGraphEvent* GRunningTask = nullptr;

static ENamedThreads::Type GetThreadOfTask(ETaskPriority Priority, EExtendedTaskPriority Extended)
{
	constexpr ENamedThreads::Type ByPriority[] = {ENamedThreads::AnyHiPriThreadNormalTask, ENamedThreads::AnyThread,
		ENamedThreads::AnyBackgroundHiPriTask, ENamedThreads::AnyBackgroundThreadNormalTask,
		ENamedThreads::AnyBackgroundThreadNormalTask};
	return Extended == EExtendedTaskPriority::None ? ByPriority[static_cast<int32>(Priority)]
												   : ENamedThreads::GameThread;
}

void ZConstruct::Detail::LaunchTask(const FGraphEventRef& Event, TUniqueFunction<void()> Body,
	const FGraphEventArray& Prerequisites, ETaskPriority Priority, EExtendedTaskPriority Extended)
{
	auto Run = [Event, Own = MoveTemp(Body)]() mutable
	{
		{
			const TGuardValue<FGraphEvent*> Running(GRunningTask, Event.GetReference());
			Own();
			Own = nullptr; // Whoever waits may count on the captures being gone.
		}
		Event->DispatchSubsequents();
	};
	FGraphEvent::WhenAllComplete(Prerequisites,
		[Task = MoveTemp(Run), Priority, Extended]() mutable
		{
			Extended == EExtendedTaskPriority::Inline ? Task()
													  : AsyncTask(GetThreadOfTask(Priority, Extended), MoveTemp(Task));
		});
}

int32 ZConstruct::Detail::WaitForAnyEvent(const FGraphEventArray& Events, FTimespan Timeout)
{
	const auto IsComplete = [](const FGraphEventRef& Event) { return !Event || Event->IsComplete(); };
	if (!Events.IsEmpty() && !Events.ContainsByPredicate(IsComplete))
	{
		const FGraphEventRef Any = FGraphEvent::CreateGraphEvent();
		for (const FGraphEventRef& Event : Events)
		{
			Event->WhenComplete([Any] { Any->DispatchSubsequents(); });
		}
		Any->WaitFor(Timeout, true);
	}
	return Events.IndexOfByPredicate(IsComplete);
}

void UE::Tasks::AddNested(const FTask& Nested)
{
	checkf(GRunningTask, "AddNested is called outside the body of a task");
	GRunningTask->DontCompleteUntil(Nested.GetGraphEvent());
}
