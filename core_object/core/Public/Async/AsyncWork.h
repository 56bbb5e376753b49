#pragma once

#include "Async/GraphEvent.h"
#include "Misc/QueuedThreadPool.h"
#include "Stats/Stats.h"

/** A base for the task of an FAsyncTask that must run even if its pool is destroyed. Add DoWork and GetStatId. */
class FNonAbandonableTask
{
public:
	bool CanAbandon() { return false; }
	void Abandon() {}
};

/** Starts a task and keeps its results. One thread owns it, and must see it done before destroying it. */
class CORE_API FAsyncTaskBase : IQueuedWork
{
public:
	~FAsyncTaskBase() override = default;

	void StartBackgroundTask(
		FQueuedThreadPool* InPool = GThreadPool, EQueuedWorkPriority Priority = EQueuedWorkPriority::Normal);
	void StartSynchronousTask();

	/** Waits for it, or does the work here if that has not started. */
	void EnsureCompletion(bool bDoWorkOnThisThreadIfNotStarted = true, bool bIsLatencySensitive = false);
	bool WaitCompletionWithTimeout(float Seconds);

	/** Takes it out of the queue, if it has not started. TryAbandonTask does so only if the task allows it. */
	bool Cancel();
	bool TryAbandonTask();

	[[nodiscard]] bool IsWorkDone() const { return !Running || Running->IsComplete(); }
	[[nodiscard]] bool IsDone() const { return IsWorkDone(); }
	[[nodiscard]] bool IsIdle() const { return IsWorkDone(); }

protected:
	void CheckIdle() const;

private:
	virtual void DoTaskWork() = 0;
	virtual bool CanAbandonTask() = 0;
	virtual void AbandonTask() = 0;

	void DoThreadedWork() override;
	void Abandon() override;

	FQueuedThreadPool* Pool = nullptr;
	FGraphEventRef Running;
};

/** `FAsyncTask<FBakeTask> Bake(Mesh); Bake.StartBackgroundTask(); ... Bake.EnsureCompletion(); Bake.GetTask()`. */
template <class TaskType>
class FAsyncTask : public FAsyncTaskBase
{
public:
	template <class... ArgTypes>
	explicit FAsyncTask(ArgTypes&&... Args)
		: Task(Forward<ArgTypes>(Args)...)
	{
	}
	~FAsyncTask() override { CheckIdle(); }
	UE_NONCOPYABLE(FAsyncTask)

	TaskType& GetTask() { return CheckIdle(), Task; }
	const TaskType& GetTask() const { return CheckIdle(), Task; }

private:
	void DoTaskWork() override
	{
		const FScopeCycleCounter Span(Task.GetStatId());
		Task.DoWork();
	}
	bool CanAbandonTask() override { return Task.CanAbandon(); }
	void AbandonTask() override { Task.Abandon(); }

	TaskType Task;
};

/** `(new FAutoDeleteAsyncTask<FSaveTask>(Slot))->StartBackgroundTask();` It deletes itself when it is done. */
template <class TaskType>
class FAutoDeleteAsyncTask final : IQueuedWork
{
public:
	template <class... ArgTypes>
	explicit FAutoDeleteAsyncTask(ArgTypes&&... Args)
		: Task(Forward<ArgTypes>(Args)...)
	{
	}

	void StartBackgroundTask(
		FQueuedThreadPool* Pool = GThreadPool, EQueuedWorkPriority Priority = EQueuedWorkPriority::Normal)
	{
		Pool ? Pool->AddQueuedWork(this, Priority) : DoThreadedWork();
	}
	void StartSynchronousTask() { DoThreadedWork(); }

private:
	void DoThreadedWork() override
	{
		const FScopeCycleCounter Span(Task.GetStatId());
		Task.DoWork();
		delete this;
	}
	void Abandon() override
	{
		Task.CanAbandon() ? Task.Abandon() : Task.DoWork();
		delete this;
	}

	TaskType Task;
};
