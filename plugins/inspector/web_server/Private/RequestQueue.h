#pragma once

#include "WebMessages.h"

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace ZConstruct::Web
{
/** Hands work from the listener's threads to the one thread that may use objects. */
class FRequestQueue
{
public:
	/** Waits for the answer. Work that has not begun in time never runs. */
	FWebResponse Submit(TFunctionRef<FWebResponse()> Work, double MaxWaitSeconds);

	/** Runs what was waiting when it began, so that a busy client cannot hold the thread. */
	void RunWaiting(double WaitSeconds);
	bool IsEmpty() const { return !bHasWork.load(std::memory_order_relaxed); }

	/** A closed queue turns all work away. */
	void SetOpen(bool bInOpen);

private:
	struct FJob
	{
		TFunctionRef<FWebResponse()> Work;
		bool bStarted = false;
		TOptional<FWebResponse> Answer = {};
	};

	std::mutex Mutex;
	std::condition_variable Changed;
	TArray<FJob*> Waiting;
	std::atomic<bool> bHasWork = false;
	bool bOpen = false;
};
}
