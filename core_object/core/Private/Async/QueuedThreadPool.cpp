#include "Misc/QueuedThreadPool.h"

#include "Async/TaskPump.h"
#include "Async/Waiting.h"
#include "HAL/PlatformMisc.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <thread>
#include <vector>

#include <pthread.h>
#include <unistd.h>

using ZConstruct::Detail::FPoolState;

namespace
{
constinit std::atomic<int32> GUnfinishedPoolWork = 0;
constinit std::atomic<FPoolState*> GOwnPools[2] = {};
constinit thread_local FPoolState* GPoolOfThread = nullptr;

struct FQueuedFunction final : IQueuedWork
{
	void DoThreadedWork() override
	{
		Function();
		delete this;
	}
	void Abandon() override { DoThreadedWork(); }

	TUniqueFunction<void()> Function;
};
}

struct ZConstruct::Detail::FPoolState
{
	struct FEntry
	{
		IQueuedWork* Work;
		EQueuedWorkPriority Priority;
	};

	/** Call it with the lock held, whenever there is more work or less is running. */
	void FindWorker()
	{
		if (Queue.empty() || NumRunning >= Limit)
		{
			return;
		}
		const auto NumIdle = static_cast<SIZE_T>(NumWorkers - NumRunning - NumBlocked);
		if (NumIdle < std::min<SIZE_T>(Queue.size(), Limit - NumRunning))
		{
			++NumWorkers;
			Threads.emplace_back(&FPoolState::RunWorker, this);
		}
		Changed.notify_one();
	}

	void RunWorker()
	{
		GPoolOfThread = this;
		std::unique_lock Lock(Guard);
		pthread_setname_np(pthread_self(), *Name.Left(15));
		while (true)
		{
			Changed.wait(Lock, [this] { return Queue.empty() ? bStopping : NumRunning < Limit; });
			if (Queue.empty())
			{
				--NumWorkers;
				Changed.notify_all();
				return;
			}
			IQueuedWork* Work = Queue.front().Work;
			Queue.pop_front();
			++NumRunning;
			Lock.unlock();
			Work->DoThreadedWork();
			Lock.lock();
			--NumRunning;
			--GUnfinishedPoolWork;
		}
	}

	/** Waits until the queue is empty and every thread has ended. */
	void JoinWorkers()
	{
		std::unique_lock Lock(Guard);
		bStopping = true;
		Changed.notify_all();
		while (!Threads.empty())
		{
			std::thread Thread = std::move(Threads.back());
			Threads.pop_back();
			Lock.unlock();
			Thread.join();
			Lock.lock();
		}
		bStopping = false;
	}

	/** One of the library's own pools. It is never deleted, since static destructors may still start tasks. */
	static FQueuedThreadPool* MakeOwnPool(int32 Index, uint32 NumThreads, const TCHAR* ThreadName)
	{
		FQueuedThreadPool* Pool = FQueuedThreadPool::Allocate();
		Pool->Create(NumThreads, 0, TPri_Normal, ThreadName);
		GOwnPools[Index] = Pool->State;

		// A forked child has none of the threads, and a worker that calls exit cannot wait for itself.
		static const pid_t Owner = getpid();
		[[maybe_unused]] static const int Registered =
			std::atexit([] { GPoolOfThread || getpid() != Owner ? void() : FinishTasks(false); });
		return Pool;
	}

	std::mutex Guard;
	std::condition_variable Changed;
	std::deque<FEntry> Queue;
	std::vector<std::thread> Threads;
	FString Name;
	int32 Limit = 0; // How many may run at once. It is 0 before Create and after Destroy.
	int32 NumWorkers = 0;
	int32 NumRunning = 0;
	int32 NumBlocked = 0;
	bool bStopping = false;
};

FQueuedThreadPool::FQueuedThreadPool()
	: State(new FPoolState)
{
}

FQueuedThreadPool::~FQueuedThreadPool()
{
	Destroy();
	delete State;
}

FQueuedThreadPool* FQueuedThreadPool::Allocate()
{
	return new FQueuedThreadPool;
}

bool FQueuedThreadPool::Create(uint32 NumThreads, uint32 /*StackSize*/, EThreadPriority /*Priority*/, const TCHAR* Name)
{
	const std::lock_guard Lock(State->Guard);
	State->Limit = static_cast<int32>(std::min<uint32>(NumThreads, INT32_MAX));
	State->Name = Name;
	return NumThreads > 0;
}

void FQueuedThreadPool::Destroy()
{
	checkf(GPoolOfThread != State, "A pool is destroyed by its own work");
	std::deque<FPoolState::FEntry> Unstarted;
	{
		const std::lock_guard Lock(State->Guard);
		State->Limit = 0;
		Unstarted.swap(State->Queue);
	}
	for (const FPoolState::FEntry& Entry : Unstarted)
	{
		Entry.Work->Abandon();
		--GUnfinishedPoolWork;
	}
	State->JoinWorkers();
}

void FQueuedThreadPool::AddQueuedWork(IQueuedWork* Work, EQueuedWorkPriority Priority)
{
	checkf(Work, "AddQueuedWork is given no work");
	std::unique_lock Lock(State->Guard);
	if (State->Limit == 0)
	{
		Lock.unlock();
		Work->Abandon();
		return;
	}
	++GUnfinishedPoolWork;
	const auto IsSooner = [](EQueuedWorkPriority New, const FPoolState::FEntry& Old) { return New < Old.Priority; };
	State->Queue.insert(
		std::upper_bound(State->Queue.begin(), State->Queue.end(), Priority, IsSooner), {Work, Priority});
	State->FindWorker();
}

void FQueuedThreadPool::AddFunction(TUniqueFunction<void()> Function, EQueuedWorkPriority Priority)
{
	auto* Work = new FQueuedFunction;
	Work->Function = MoveTemp(Function);
	AddQueuedWork(Work, Priority);
}

bool FQueuedThreadPool::RetractQueuedWork(IQueuedWork* Work)
{
	const std::lock_guard Lock(State->Guard);
	const SIZE_T Count =
		std::erase_if(State->Queue, [Work](const FPoolState::FEntry& Entry) { return Entry.Work == Work; });
	GUnfinishedPoolWork -= static_cast<int32>(Count);
	if (State->bStopping)
	{
		State->Changed.notify_all();
	}
	return Count > 0;
}

int32 FQueuedThreadPool::GetNumThreads() const
{
	const std::lock_guard Lock(State->Guard);
	return State->Limit;
}

namespace ZConstruct::Detail
{
FQueuedThreadPool* GetSharedPool()
{
	static FQueuedThreadPool* const Pool =
		FPoolState::MakeOwnPool(0, FPlatformMisc::NumberOfWorkerThreadsToSpawn(), "Task");
	return Pool;
}

FQueuedThreadPool* GetUnlimitedPool()
{
	static FQueuedThreadPool* const Pool = FPoolState::MakeOwnPool(1, INT32_MAX, "AsyncThread");
	return Pool;
}

FBlockedScope::FBlockedScope()
{
	if (FPoolState* Pool = GPoolOfThread)
	{
		const std::lock_guard Lock(Pool->Guard);
		--Pool->NumRunning;
		++Pool->NumBlocked;
		Pool->FindWorker();
	}
}

FBlockedScope::~FBlockedScope()
{
	if (FPoolState* Pool = GPoolOfThread)
	{
		const std::lock_guard Lock(Pool->Guard);
		++Pool->NumRunning;
		--Pool->NumBlocked;
	}
}

bool HasPoolWork()
{
	return GUnfinishedPoolWork > 0;
}

void StopIdleWorkers()
{
	for (FPoolState* Pool : GOwnPools)
	{
		Pool ? Pool->JoinWorkers() : void();
	}
}
}
