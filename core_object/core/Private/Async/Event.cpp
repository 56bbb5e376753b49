#include "HAL/Event.h"

#include "Async/Waiting.h"

struct FEvent::FState
{
	std::mutex Guard;
	std::condition_variable Changed;
	bool bTriggered = false;
};

FEvent::FEvent(EEventMode InMode)
	: State(new FState)
	, Mode(InMode)
{
}

FEvent::~FEvent()
{
	delete State;
}

void FEvent::Trigger()
{
	// Notified under the lock, because the waiter may destroy the event.
	const std::lock_guard Lock(State->Guard);
	State->bTriggered = true;
	State->Changed.notify_all();
}

void FEvent::Reset()
{
	const std::lock_guard Lock(State->Guard);
	State->bTriggered = false;
}

bool FEvent::Wait(const FTimespan& Timeout, bool /*bIgnoreIdleStats*/)
{
	const ZConstruct::Detail::FBlockedScope Blocked;
	std::unique_lock Lock(State->Guard);
	const bool bWoken =
		State->Changed.wait_until(Lock, ZConstruct::Detail::GetDeadline(Timeout), [this] { return State->bTriggered; });
	State->bTriggered = bWoken && IsManualReset();
	return bWoken;
}

FEvent* FPlatformProcess::GetSynchEventFromPool(bool bIsManualReset)
{
	return new FEvent(bIsManualReset ? EEventMode::ManualReset : EEventMode::AutoReset);
}

void FPlatformProcess::ReturnSynchEventToPool(FEvent* Event)
{
	delete Event;
}
