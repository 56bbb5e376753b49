#pragma once

#include "Misc/Timespan.h"

#include <chrono>
#include <condition_variable>
#include <mutex>

class FQueuedThreadPool;

namespace ZConstruct::Detail
{
using FWaitClock = std::chrono::steady_clock;

/** Timeouts are cut to a century, which the clock can still count. */
inline FWaitClock::time_point GetDeadline(FTimespan Timeout)
{
	constexpr int64 Century = 36500 * ETimespan::TicksPerDay;
	const int64 Ticks = Timeout.GetTicks() < 0 ? 0 : Timeout.GetTicks() < Century ? Timeout.GetTicks() : Century;
	return FWaitClock::now() + std::chrono::nanoseconds(Ticks * ETimespan::NanosecondsPerTick);
}

/** On a pool's thread, lets the pool start another meanwhile, so that a task can wait for one that is still queued. */
class [[nodiscard]] FBlockedScope
{
public:
	FBlockedScope();
	~FBlockedScope();
	UE_NONCOPYABLE(FBlockedScope)
};

/** The pool in which every task gets a thread at once. */
FQueuedThreadPool* GetUnlimitedPool();

/** Whether any pool has work queued or running. */
bool HasPoolWork();

/** Ends the idle threads of the shared and the unlimited pool. They start new ones when they next have work. */
void StopIdleWorkers();
}
