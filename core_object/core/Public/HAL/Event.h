#pragma once

#include "HAL/PlatformProcess.h"
#include "Misc/Timespan.h"
#include "Templates/SharedPointer.h"

/** Whether an FEvent stays triggered. */
enum class EEventMode
{
	AutoReset, // A trigger lets one waiter through.
	ManualReset // It lets all through, until Reset.
};

/** Lets a thread sleep until another wakes it. Hold one with FEventRef. A waiter may destroy it as soon as it wakes. */
class CORE_API FEvent
{
public:
	explicit FEvent(EEventMode InMode);
	~FEvent();
	UE_NONCOPYABLE(FEvent)

	void Trigger();
	void Reset();
	[[nodiscard]] bool IsManualReset() const { return Mode == EEventMode::ManualReset; }

	/** False if the time ran out. The largest value of either type is no limit. */
	bool Wait(const FTimespan& Timeout = FTimespan::MaxValue(), bool bIgnoreIdleStats = false);
	bool Wait(uint32 Milliseconds, bool /*bIgnoreIdleStats*/ = false)
	{
		return Wait(Milliseconds == UINT32_MAX ? FTimespan::MaxValue() : FTimespan::FromMilliseconds(Milliseconds));
	}

private:
	struct FState;
	FState* const State;
	const EEventMode Mode;
};

/** Owns an FEvent: one thread calls `Done->Wait()`, and another `Done->Trigger()`. */
class FEventRef
{
public:
	explicit FEventRef(EEventMode Mode = EEventMode::AutoReset)
		: Event(Mode)
	{
	}

	FEvent* Get() const { return &Event; }
	FEvent* operator->() const { return &Event; }

private:
	mutable FEvent Event;
};

/** Its copies share one event. */
class FSharedEventRef
{
public:
	explicit FSharedEventRef(EEventMode Mode = EEventMode::AutoReset)
		: Event(MakeShared<FEvent>(Mode))
	{
	}

	FEvent* operator->() const { return &Event.Get(); }

private:
	TSharedRef<FEvent> Event;
};

/** Waits at the end of its scope until it has been triggered. */
class FScopedEvent
{
public:
	FScopedEvent() = default;
	~FScopedEvent() { Event->Wait(); }
	UE_NONCOPYABLE(FScopedEvent)

	void Trigger() { Event->Trigger(); }
	[[nodiscard]] bool IsReady() { return Event->Wait(0); }
	FEvent* Get() { return Event.Get(); }

private:
	FEventRef Event{EEventMode::ManualReset};
};
