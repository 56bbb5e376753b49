#include "Async/Async.h"
#include "Async/Mutex.h"
#include "Async/ParallelFor.h"
#include "Async/TaskPump.h"
#include "Containers/CircularBuffer.h"
#include "Containers/Ticker.h"
#include "CoreMinimal.h"
#include "FatalError.h"
#include "Tasks/Pipe.h"
#include "Templates/Atomic.h"
#include "TestFramework.h"

namespace
{
/** Leaves no thread behind, since later cases fork. */
struct FTaskFixture
{
	~FTaskFixture() { ZConstruct::Detail::FinishTasks(true); }
};

class FSquareTask : public FNonAbandonableTask
{
	friend class FAsyncTask<FSquareTask>;
	friend class FAutoDeleteAsyncTask<FSquareTask>;

	explicit FSquareTask(int32* InValue)
		: Value(InValue)
	{
	}
	void DoWork() { *Value *= *Value; }
	TStatId GetStatId() const { RETURN_QUICK_DECLARE_CYCLE_STAT(FSquareTask, STATGROUP_ThreadPoolAsyncTasks); }

	int32* Value;
};

int32 CountDownThroughThePool(int32 Depth)
{
	return Depth == 0
		? 0
		: 1 + Async(EAsyncExecution::TaskGraph, [Depth] { return CountDownThroughThePool(Depth - 1); }).Get();
}
}

TEST_CASE("A promise gives its future a value, a reference or nothing, and continuations follow", "[tasks]")
{
	TPromise<TUniquePtr<int32>> Promise;
	TFuture<FString> Text = Promise.GetFuture()
								.Next([](TUniquePtr<int32> Value) { return *Value + 1; })
								.Then([](TFuture<int32> Ready) { return FString::FromInt(Ready.Get()); });
	CHECK_FALSE(Text.WaitFor(FTimespan::Zero()));
	Promise.SetValue(MakeUnique<int32>(4));
	const TSharedFuture<FString> Shared = Text.Share();
	CHECK((!Text.IsValid() && TSharedFuture<FString>(Shared).Get() == "5"));

	int32 Place = 0;
	MakeFulfilledPromise<int32&>(Place).GetFuture().Consume() = 3;
	MakeFulfilledPromise<void>().GetFuture().Next([&] { ++Place; }).Next([&](int32) { Place *= 2; }).Get();
	CHECK(Place == 8);
}

TEST_CASE("Misusing a future says what went wrong, and a broken promise hangs nothing", "[tasks]")
{
	bool bRan = false;
	const TFuture<void> Broken = TPromise<int32>().GetFuture().Next([&](int32) { bRan = true; });
	CHECK((Broken.IsReady() && !bRan));
	CHECK_CONTAINS(FatalErrorOf([&] { Broken.Get(); }), "promise was destroyed");
	CHECK_CONTAINS(FatalErrorOf([] { TFuture<int32>().Get(); }), "future is empty");
	CHECK_CONTAINS(FatalErrorOf([] { MakeFulfilledPromise<int32>(1).SetValue(2); }), "second value");
}

TEST_CASE_METHOD(
	FTaskFixture, "Async runs where it is told, and the game thread's tasks wait to be run", "[tasks][threads]")
{
	for (const EAsyncExecution Execution :
		{EAsyncExecution::TaskGraph, EAsyncExecution::Thread, EAsyncExecution::ThreadPool})
	{
		CHECK_FALSE(Async(Execution, IsInGameThread).Get());
	}
	const TFuture<bool> Here = Async(EAsyncExecution::TaskGraphMainThread, IsInGameThread);
	CHECK_FALSE(Here.WaitFor(FTimespan::FromMilliseconds(1)));
	CHECK(FTaskGraphInterface::Get().ProcessThreadUntilIdle(ENamedThreads::GameThread) == 1);
	CHECK(Here.Get());
}

TEST_CASE_METHOD(FTaskFixture, "More tasks than the pool has threads may wait for each other", "[tasks][threads]")
{
	const int32 Depth = GThreadPool->GetNumThreads() + 5;
	CHECK(CountDownThroughThePool(Depth) == Depth);
}

TEST_CASE_METHOD(
	FTaskFixture, "A pool starts work by priority, gives it back, and loses none when destroyed", "[tasks][threads]")
{
	const TUniquePtr<FQueuedThreadPool> Pool(FQueuedThreadPool::Allocate());
	Pool->Create(1);
	FCriticalSection Gate;
	FEventRef Started;
	FString Order;
	Gate.Lock();
	Pool->AddFunction([&] { Started->Trigger(), FScopeLock(&Gate).Unlock(); });
	Started->Wait();
	const TFuture<void> Last = AsyncPool(*Pool, [&] { Order += "low"; }, nullptr, EQueuedWorkPriority::Low);
	Pool->AddFunction([&] { Order += "normal "; });
	Pool->AddFunction([&] { Order += "high "; }, EQueuedWorkPriority::High);

	int32 Value = 3;
	FAsyncTask<FSquareTask> Square(&Value);
	Square.StartBackgroundTask(Pool.Get());
	CHECK((!Square.IsDone() && !Square.TryAbandonTask() && Square.Cancel() && Value == 3));
	Square.StartBackgroundTask(Pool.Get());
	Square.EnsureCompletion();
	CHECK(Value == 9);
	Gate.Unlock();
	Last.Wait();
	CHECK(Order == "high normal low");

	Square.StartBackgroundTask();
	Square.EnsureCompletion(false);
	Pool->Destroy();
	(new FAutoDeleteAsyncTask<FSquareTask>(&Value))->StartBackgroundTask(Pool.Get());
	CHECK(Value == 6561);
}

TEST_CASE_METHOD(FTaskFixture, "ParallelFor visits each index once, nested too", "[tasks][threads]")
{
	for (const int32 Num : {-1, 0, 1, 2, 37})
	{
		TArray<int32> Visits;
		Visits.SetNum(FMath::Max(Num, 0) * 5);
		ParallelFor(Num, [&](int32 Outer) { ParallelFor(5, [&](int32 Inner) { ++Visits[Outer * 5 + Inner]; }); });
		CHECK(Visits.RemoveAll([](int32 Count) { return Count != 1; }) == 0);
	}
	TArray<int32> Sums;
	ParallelForWithTaskContext(Sums, 101, [](int32& Sum, int32 Index) { Sum += Index; });
	int32 Total = 0;
	ParallelFor(Sums.Num(), [&](int32 Index) { Total += IsInGameThread() ? Sums[Index] : 0; }, true);
	CHECK(Total == 5050);
}

TEST_CASE_METHOD(
	FTaskFixture, "A task waits for its prerequisites, and completes after its nested tasks", "[tasks][threads]")
{
	using namespace UE::Tasks;
	FTaskEvent Go(UE_SOURCE_LOCATION);
	FTaskEvent Inner(UE_SOURCE_LOCATION);
	const TTask<int32> First = Launch(UE_SOURCE_LOCATION, [&] { return AddNested(Inner), 20; }, Go);
	const TTask<int32> Second = MakeCompletedTask<int32>(1);
	const TTask<int32> Sum = Launch(
		UE_SOURCE_LOCATION, [=] { return IsInGameThread() ? First.GetResult() + Second.GetResult() : 0; },
		Prerequisites(First, Second), ETaskPriority::Normal, EExtendedTaskPriority::GameThreadNormalPri);
	Go.Trigger();
	CHECK_FALSE(Wait(TArray<FTask>{First, Second}, FTimespan::FromMilliseconds(2)));
	CHECK(WaitAny(TArray<FTask>{First, Second}) == 1);
	Inner.Trigger();
	CHECK(Sum.GetResult() == 21);

	FString Order;
	FPipe Pipe("Digits");
	for (int32 Digit = 0; Digit < 10; ++Digit)
	{
		Pipe.Launch("Digit", [&Order, Digit] { Order.AppendInt(Digit); });
	}
	CHECK((Pipe.WaitUntilEmpty() && Order == "0123456789"));
}

TEST_CASE_METHOD(FTaskFixture, "Graph tasks run in the order of their events", "[tasks][threads]")
{
	struct FAppend
	{
		static ENamedThreads::Type GetDesiredThread() { return ENamedThreads::GameThread; }
		TStatId GetStatId() const { return {}; }
		void DoTask(ENamedThreads::Type, const FGraphEventRef&) const { *Text += "b"; }
		explicit FAppend(FString* InText)
			: Text(InText)
		{
		}
		FString* Text;
	};
	FString Order;
	const FGraphEventArray First{FFunctionGraphTask::CreateAndDispatchWhenReady([&] { Order += "a"; })};
	const FGraphEventRef Second = TGraphTask<FAppend>::CreateTask(&First).ConstructAndDispatchWhenReady(&Order);
	FTaskGraphInterface::Get().WaitUntilTaskCompletes(
		FFunctionGraphTask::CreateAndDispatchWhenReady([&] { Order += "c"; }, {}, Second));
	CHECK(Order == "abc");
}

TEST_CASE("A runnable is initialized, run, stopped and joined", "[tasks][threads]")
{
	struct FWorker : FRunnable
	{
		bool Init() override { return Steps += "Init ", bWilling; }
		uint32 Run() override { return Stopped->Wait(), Steps += "Run ", 0; }
		void Stop() override { Stopped->Trigger(); }
		void Exit() override { Steps += "Exit"; }

		bool bWilling = true;
		FEventRef Stopped;
		FString Steps;
	};
	for (const bool bWilling : {true, false})
	{
		FWorker Worker;
		Worker.bWilling = bWilling;
		delete FRunnableThread::Create(&Worker, "A name longer than the system takes", 1024);
		CHECK(Worker.Steps == (bWilling ? "Init Run Exit" : "Init "));
	}
}

TEST_CASE("Locks, counters and queues lose nothing between two threads", "[tasks][threads]")
{
	constexpr int32 Rounds = 500;
	UE::FMutex Mutex;
	int32 Guarded = 0;
	FThreadSafeCounter Counter;
	TAtomic<int32> Atomic = 0;
	TCircularQueue<int32> Queue(Rounds + 1);
	DECLARE_TS_MULTICAST_DELEGATE_OneParam(FOnRound, int32);
	FOnRound OnRound;
	int32 Heard = 0;
	OnRound.AddLambda([&](int32 Amount) { Heard += Amount; });
	const auto Work = [&](bool bProduces)
	{
		for (int32 Round = 0; Round < Rounds; ++Round)
		{
			Counter.Increment();
			Atomic.IncrementExchange();
			OnRound.Broadcast(1);
			OnRound.Remove(OnRound.AddLambda([](int32) {}));
			FPlatformProcess::ConditionalSleep([&] { return bProduces ? Queue.Enqueue(Round) : Queue.Dequeue(); });
			const UE::TUniqueLock Lock(Mutex);
			++Guarded;
		}
	};
	FThread Other("Producer", [&] { Work(true); });
	Work(false);
	Other.Join();
	CHECK(TArray<int32>{Guarded, Counter.GetValue(), Atomic.Load(), Heard} == TArray<int32>{1000, 1000, 1000, 1000});
}

TEST_CASE("An event lets one waiter through, or all until it is reset", "[tasks]")
{
	for (const bool bManual : {false, true})
	{
		FEvent* Event = FPlatformProcess::GetSynchEventFromPool(bManual);
		Event->Trigger();
		CHECK((Event->Wait() && Event->Wait(0) == bManual));
		Event->Reset();
		CHECK_FALSE(Event->Wait(1));
		FPlatformProcess::ReturnSynchEventToPool(Event);
	}
}

TEST_CASE("A ticker calls at its interval until told to stop, and may be changed from inside", "[tasks]")
{
	FTSTicker Ticker;
	FString Calls;
	Ticker.AddTicker(FTickerDelegate::CreateLambda([&](float) { return Calls += "S", true; }), 0.3f);
	FTSTicker::FDelegateHandle Own;
	Own = Ticker.AddTicker("Self", 0,
		[&](float)
		{
			FTSTicker::RemoveTicker(Own);
			Ticker.AddTicker("Added", 0, [&](float) { return Calls += "A", false; });
			return Calls += "R", true;
		});
	for (int32 Frame = 0; Frame < 9; ++Frame)
	{
		Ticker.Tick(0.1f);
		Calls += ".";
	}
	Ticker.Reset();
	Ticker.Tick(1);
	CHECK(Calls == "R.A.S...S...S.");
}
