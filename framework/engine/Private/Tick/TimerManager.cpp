#include "TimerManager.h"

#include "UObject/CollectionBlock.h"

// Ten frames of 0.1f must count as a second.
static constexpr double TimerTolerance = 1e-6;

// One sequence for all managers, so that a handle given to the wrong one names nothing.
static uint64 GLastTimerTicket = 0;

FTimerDelegate FTimerManager::Wrap(const FTimerDynamicDelegate& Delegate)
{
	UObject* Object = const_cast<UObject*>(Delegate.GetUObject());
	return Object ? FTimerDelegate::CreateWeakLambda(Object, [Delegate] { Delegate.ExecuteIfBound(); })
				  : FTimerDelegate();
}

void FTimerManager::SetTimer(
	FTimerHandle& InOutHandle, FTimerDelegate Delegate, float Rate, const FTimerManagerTimerParameters& Parameters)
{
	ClearTimer(InOutHandle);
	if (Rate > 0)
	{
		InOutHandle = Add(MoveTemp(Delegate), Rate, Parameters);
	}
}

FTimerHandle FTimerManager::SetTimerForNextTick(FTimerDelegate Delegate)
{
	return Add(MoveTemp(Delegate), 0, {});
}

FTimerHandle FTimerManager::Add(FTimerDelegate Delegate, float Rate, const FTimerManagerTimerParameters& Parameters)
{
	checkf(IsInGameThread(), "Timers are only allowed on the game thread");
	FTimerHandle Handle;
	Handle.Handle = ++GLastTimerTicket;
	FTimer& Timer = Timers.Add(Handle.Handle);
	Timer.Object = Delegate.GetUObject();
	Timer.Delegate = MakeShared<FTimerDelegate>(MoveTemp(Delegate));
	Timer.Rate = Rate;
	Timer.bLoop = Parameters.bLoop;
	Timer.bMaxOncePerFrame = Parameters.bMaxOncePerFrame;
	if (Timer.Object)
	{
		TimersByObject.FindOrAdd(Timer.Object).Add(Handle.Handle);
	}
	Enqueue(Handle.Handle, Timer, Parameters.FirstDelay >= 0 ? Parameters.FirstDelay : Rate);
	return Handle;
}

bool FTimerManager::IsCurrent(const FQueued& Entry) const
{
	const FTimer* Timer = Timers.Find(Entry.Id);
	return Timer && Timer->Ticket == Entry.Ticket;
}

// It joins the queue when time next advances, so a callback that sets a timer with no delay cannot stall the frame.
void FTimerManager::Enqueue(uint64 Id, FTimer& Timer, double Delay)
{
	Timer.DueTime = Now + Delay;
	Timer.Ticket = ++GLastTimerTicket;
	ForNextFrame.Add({Timer.DueTime, Timer.Ticket, Id});
	if (Queue.Num() + ForNextFrame.Num() > 2 * Timers.Num() + 64)
	{
		const auto IsStale = [this](const FQueued& Entry) { return !IsCurrent(Entry); };
		ForNextFrame.RemoveAll(IsStale);
		Queue.RemoveAll(IsStale);
		Queue.Heapify();
	}
}

void FTimerManager::Remove(uint64 Id)
{
	// The callback's captures are destroyed last, as their destructors may clear other timers.
	FTimer Timer;
	if (Timers.RemoveAndCopyValue(Id, Timer) && Timer.Object)
	{
		TArray<uint64>& Siblings = TimersByObject.FindChecked(Timer.Object);
		Siblings.RemoveAtSwap(Siblings.FindLast(Id));
		if (Siblings.IsEmpty())
		{
			TimersByObject.Remove(Timer.Object);
		}
	}
}

void FTimerManager::ClearTimer(FTimerHandle& Handle)
{
	Remove(std::exchange(Handle.Handle, 0));
}

void FTimerManager::ClearAllTimersForObject(const void* Object)
{
	while (const TArray<uint64>* Ids = TimersByObject.Find(Object))
	{
		Remove(Ids->Last());
	}
}

void FTimerManager::PauseTimer(FTimerHandle Handle)
{
	if (FTimer* Timer = Timers.Find(Handle.Handle); Timer && Timer->Ticket != 0)
	{
		Timer->DueTime -= Now;
		Timer->Ticket = 0;
	}
}

void FTimerManager::UnPauseTimer(FTimerHandle Handle)
{
	if (FTimer* Timer = Timers.Find(Handle.Handle); Timer && Timer->Ticket == 0)
	{
		Enqueue(Handle.Handle, *Timer, Timer->DueTime);
	}
}

bool FTimerManager::IsTimerPaused(FTimerHandle Handle) const
{
	const FTimer* Timer = Timers.Find(Handle.Handle);
	return Timer && Timer->Ticket == 0;
}

float FTimerManager::GetTimerRate(FTimerHandle Handle) const
{
	const FTimer* Timer = Timers.Find(Handle.Handle);
	return Timer ? Timer->Rate : -1;
}

float FTimerManager::GetTimerRemaining(FTimerHandle Handle) const
{
	const FTimer* Timer = Timers.Find(Handle.Handle);
	return Timer ? static_cast<float>(FMath::Max(0.0, Timer->DueTime - (Timer->Ticket == 0 ? 0 : Now))) : -1;
}

float FTimerManager::GetTimerElapsed(FTimerHandle Handle) const
{
	return TimerExists(Handle) ? GetTimerRate(Handle) - GetTimerRemaining(Handle) : -1;
}

void FTimerManager::Tick(float DeltaTime)
{
	Advance(DeltaTime);
	FireDueTimers();
}

void FTimerManager::Advance(float DeltaTime)
{
	Now += DeltaTime;
	for (const FQueued& Entry : ForNextFrame)
	{
		Queue.HeapPush(Entry);
	}
	ForNextFrame.Reset();
}

void FTimerManager::FireDueTimers()
{
	const ZConstruct::Detail::FCollectionBlock Block;
	while (!Queue.IsEmpty() && Queue.HeapTop().DueTime <= Now + TimerTolerance)
	{
		FQueued Entry{};
		Queue.HeapPop(Entry, EAllowShrinking::No);
		if (!IsCurrent(Entry))
		{
			continue;
		}
		FTimer& Timer = Timers.FindChecked(Entry.Id);
		const TSharedPtr<FTimerDelegate> Delegate = Timer.Delegate;
		const bool bAgain = Timer.bLoop && Delegate->IsBound();
		if (bAgain && (Timer.bMaxOncePerFrame || Timer.Rate <= TimerTolerance))
		{
			Enqueue(Entry.Id, Timer, Timer.Rate - FMath::Fmod(FMath::Max(0.0, Now - Timer.DueTime), Timer.Rate));
		}
		else if (bAgain)
		{
			Timer.DueTime += Timer.Rate;
			Queue.HeapPush({Timer.DueTime, Timer.Ticket, Entry.Id});
		}

		Delegate->ExecuteIfBound();
		if (!bAgain)
		{
			Remove(Entry.Id);
		}
	}
}

void FTimerManager::NoteFunction(FTimerHandle Handle, const FTimerDynamicDelegate& Delegate)
{
	if (FTimer* Timer = Timers.Find(Handle.Handle))
	{
		Timer->DynamicFunction = Delegate.GetFunctionName();
	}
}

FTimerHandle FTimerManager::K2_FindDynamicTimerHandle(const FTimerDynamicDelegate& Delegate) const
{
	FTimerHandle Found;
	for (const uint64 Id : TimersByObject.FindRef(Delegate.GetUObject()))
	{
		if (Delegate.IsBound() && Timers[Id].DynamicFunction == Delegate.GetFunctionName())
		{
			Found.Handle = Id;
		}
	}
	return Found;
}
