#pragma once

#include "Async/AsyncWork.h"
#include "Async/Future.h"
#include "Async/TaskGraphInterfaces.h"
#include "HAL/Event.h"
#include "Misc/QueuedThreadPool.h"

/** Where Async runs its function. */
enum class EAsyncExecution
{
	TaskGraph, // The pool, as are ThreadPool and LargeThreadPool.
	TaskGraphMainThread, // The game thread, as is TaskGraphMainTick.
	TaskGraphMainTick,
	Thread, // A thread of its own, for work that runs or blocks for long.
	ThreadIfForkSafe,
	ThreadPool,
	LargeThreadPool
};

namespace ZConstruct::Detail
{
CORE_API void StartAsync(EAsyncExecution Execution, TUniqueFunction<void()> Function);

/** Gives Start a task that keeps a promise with the function's result, and returns the future. */
template <class FunctionType, class StartType>
auto StartWithFuture(FunctionType&& Function, TUniqueFunction<void()> CompletionCallback, StartType Start)
{
	TPromise<decltype(Function())> Promise(MoveTemp(CompletionCallback));
	auto Future = Promise.GetFuture();
	Start([Kept = MoveTemp(Promise), Body = Forward<FunctionType>(Function)]() mutable { Kept.SetResultOf(Body); });
	return Future;
}
}

/**
 * Runs a function elsewhere, and gives a future of its result: `Async(EAsyncExecution::ThreadPool, [] { return 2; })`.
 */
template <class FunctionType>
auto Async(EAsyncExecution Execution, FunctionType&& Function, TUniqueFunction<void()> CompletionCallback = nullptr)
{
	return ZConstruct::Detail::StartWithFuture(Forward<FunctionType>(Function), MoveTemp(CompletionCallback),
		[Execution](TUniqueFunction<void()> Task) { ZConstruct::Detail::StartAsync(Execution, MoveTemp(Task)); });
}

template <class FunctionType>
auto AsyncPool(FQueuedThreadPool& Pool, FunctionType&& Function, TUniqueFunction<void()> CompletionCallback = nullptr,
	EQueuedWorkPriority Priority = EQueuedWorkPriority::Normal)
{
	return ZConstruct::Detail::StartWithFuture(Forward<FunctionType>(Function), MoveTemp(CompletionCallback),
		[&](TUniqueFunction<void()> Task) { Pool.AddFunction(MoveTemp(Task), Priority); });
}

/** The thread has the default stack and priority. */
template <class FunctionType>
auto AsyncThread(FunctionType&& Function, uint32 /*StackSize*/ = 0, EThreadPriority /*Priority*/ = TPri_Normal,
	TUniqueFunction<void()> CompletionCallback = nullptr)
{
	return Async(EAsyncExecution::Thread, Forward<FunctionType>(Function), MoveTemp(CompletionCallback));
}
