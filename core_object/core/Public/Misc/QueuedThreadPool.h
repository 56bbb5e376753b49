#pragma once

#include "HAL/Runnable.h"

class FQueuedThreadPool;

namespace ZConstruct::Detail
{
struct FPoolState;
CORE_API FQueuedThreadPool* GetSharedPool();
}

/** Queued work starts in this order, and within one priority in the order in which it was added. */
enum class EQueuedWorkPriority : uint8
{
	Blocking,
	Highest,
	High,
	Normal,
	Low,
	Lowest,
	Count
};

/** A pool calls one of the two, once, and does not touch the object afterwards. */
class IQueuedWork
{
public:
	virtual ~IQueuedWork() = default;

	virtual void DoThreadedWork() = 0;

	/** The pool is being destroyed before the work has started. */
	virtual void Abandon() = 0;
};

/**
 * Threads that take work from a queue, started when there is work for them. While one waits for a task, a future or
 * an event, another takes its place, so tasks may wait for each other. Any thread may add work.
 */
class CORE_API FQueuedThreadPool
{
public:
	/** Call Create on the new pool, and delete it in the end. */
	[[nodiscard]] static FQueuedThreadPool* Allocate();
	~FQueuedThreadPool();
	UE_NONCOPYABLE(FQueuedThreadPool)

	bool Create(uint32 NumThreads, uint32 StackSize = 0, EThreadPriority Priority = TPri_Normal,
		const TCHAR* Name = TEXT("Pool"));

	/** Abandons what is queued or added later, and waits for what is running. */
	void Destroy();

	void AddQueuedWork(IQueuedWork* Work, EQueuedWorkPriority Priority = EQueuedWorkPriority::Normal);

	/** A function is never abandoned: it runs on the thread that would have done so. */
	void AddFunction(TUniqueFunction<void()> Function, EQueuedWorkPriority Priority = EQueuedWorkPriority::Normal);

	/** Takes work back, if it has not started. */
	bool RetractQueuedWork(IQueuedWork* Work);
	[[nodiscard]] int32 GetNumThreads() const;

private:
	friend ZConstruct::Detail::FPoolState;

	FQueuedThreadPool();

	ZConstruct::Detail::FPoolState* const State;
};

namespace ZConstruct::Detail
{

struct FSharedPoolPointer
{
	operator FQueuedThreadPool*() const { return GetSharedPool(); }
	FQueuedThreadPool* operator->() const { return GetSharedPool(); }
	FQueuedThreadPool& operator*() const { return *GetSharedPool(); }
};
}

/** The one pool behind every kind of background task. */
inline constexpr ZConstruct::Detail::FSharedPoolPointer GThreadPool;
inline constexpr ZConstruct::Detail::FSharedPoolPointer GIOThreadPool;
inline constexpr ZConstruct::Detail::FSharedPoolPointer GBackgroundPriorityThreadPool;
