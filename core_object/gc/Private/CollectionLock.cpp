#include "CollectionLock.h"

#include "CoreGlobals.h"
#include "HAL/PlatformTime.h"
#include "Math/UnrealMathUtility.h"
#include "UObject/CollectionBlock.h"
#include "UObject/GCScopeLock.h"

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace ZConstruct::Detail
{
namespace
{
// A reader-writer lock would do, but the system's lets a stream of readers starve the writer.
struct FGuardState
{
	std::mutex Mutex;
	std::condition_variable Changed;
	int32 NumGuardingThreads = 0;
	int32 CollectorDepth = 0;
};

FGuardState& GetGuardState()
{
	static auto* const State = new FGuardState();
	return *State;
}

thread_local int32 GGuardDepth = 0;
thread_local bool GIsCountedAsGuarding = false;
}

FDeadline FDeadline::In(double Seconds)
{
	FDeadline Deadline;
	Deadline.Budget = Seconds > 0 ? FMath::Min(Seconds, 1e6) : 0;
	Deadline.End = FPlatformTime::Seconds() + Deadline.Budget;
	Deadline.bIsSet = true;
	return Deadline;
}

double FDeadline::GetSecondsLeft() const
{
	return End - FPlatformTime::Seconds();
}

FCollectionLock::FCollectionLock(const FDeadline& Deadline)
{
	FGuardState& State = GetGuardState();
	std::unique_lock Lock(State.Mutex);
	++State.CollectorDepth;
	const auto IsFree = [&] { return State.NumGuardingThreads == 0; };
	if (Deadline.IsNever())
	{
		State.Changed.wait(Lock, IsFree);
	}
	else
	{
		bIsHeld = State.Changed.wait_for(Lock, std::chrono::duration<double>(Deadline.GetSecondsLeft()), IsFree);
	}
}

FCollectionLock::~FCollectionLock()
{
	FGuardState& State = GetGuardState();
	const std::lock_guard Lock(State.Mutex);
	--State.CollectorDepth;
	State.Changed.notify_all();
}
}

using namespace ZConstruct::Detail;

FGCScopeGuard::FGCScopeGuard()
{
	++GCollectionBlockDepth;
	if (GGuardDepth++ == 0 && !IsInGameThread())
	{
		FGuardState& State = GetGuardState();
		std::unique_lock Lock(State.Mutex);
		State.Changed.wait(Lock, [&] { return State.CollectorDepth == 0; });
		++State.NumGuardingThreads;
		GIsCountedAsGuarding = true;
	}
}

FGCScopeGuard::~FGCScopeGuard()
{
	--GCollectionBlockDepth;
	if (--GGuardDepth == 0 && GIsCountedAsGuarding)
	{
		FGuardState& State = GetGuardState();
		const std::lock_guard Lock(State.Mutex);
		--State.NumGuardingThreads;
		GIsCountedAsGuarding = false;
		State.Changed.notify_all();
	}
}
