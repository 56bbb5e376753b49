#pragma once

#include "Engine/TimerHandle.h"

DECLARE_DELEGATE(FTimerDelegate);
DECLARE_DYNAMIC_DELEGATE(FTimerDynamicDelegate);

/** The less common choices for FTimerManager::SetTimer. */
struct FTimerManagerTimerParameters
{
	bool bLoop = false;

	/** Otherwise a looping timer fires as often in a long frame as it fell due. */
	bool bMaxOncePerFrame = false;
	float FirstDelay = -1;
};

/**
 * Calls functions after a delay in game time, so timers stop while the game is paused and follow time dilation:
 *   GetWorldTimerManager().SetTimer(Handle, this, &ABomb::Explode, 3.0f);
 * A timer bound to an object ends with the object. A callback may set and clear any timer, its own included.
 */
class ENGINE_API FTimerManager
{
public:
	UE_NONCOPYABLE(FTimerManager)
	FTimerManager() = default;

	/** Replaces the timer that InOutHandle names. A rate of zero or less only clears it. */
	void SetTimer(
		FTimerHandle& InOutHandle, FTimerDelegate Delegate, float Rate, const FTimerManagerTimerParameters& Parameters);
	void SetTimer(FTimerHandle& InOutHandle, FTimerDelegate Delegate, float Rate, bool bLoop, float FirstDelay = -1)
	{
		SetTimer(InOutHandle, MoveTemp(Delegate), Rate, {bLoop, false, FirstDelay});
	}
	void SetTimer(
		FTimerHandle& InOutHandle, const FTimerDynamicDelegate& Delegate, float Rate, bool bLoop, float FirstDelay = -1)
	{
		SetTimer(InOutHandle, Wrap(Delegate), Rate, bLoop, FirstDelay);
		NoteFunction(InOutHandle, Delegate);
	}
	void SetTimer(FTimerHandle& InOutHandle, TFunction<void()> Callback, float Rate, bool bLoop, float FirstDelay = -1)
	{
		SetTimer(InOutHandle, FTimerDelegate::CreateLambda(MoveTemp(Callback)), Rate, bLoop, FirstDelay);
	}

	void SetTimer(FTimerHandle& InOutHandle, const FTimerDynamicDelegate& Delegate, float Rate,
		const FTimerManagerTimerParameters& Parameters)
	{
		SetTimer(InOutHandle, Wrap(Delegate), Rate, Parameters);
		NoteFunction(InOutHandle, Delegate);
	}

	/** The timer that was set with this object and function, if any. */
	FTimerHandle K2_FindDynamicTimerHandle(const FTimerDynamicDelegate& Delegate) const;

	/** A timer that calls nothing, to be asked how much time remains. */
	void SetTimer(FTimerHandle& InOutHandle, float Rate, bool bLoop, float FirstDelay = -1)
	{
		SetTimer(InOutHandle, FTimerDelegate::CreateLambda([] {}), Rate, bLoop, FirstDelay);
	}

	template <class T, class TMethod>
		requires std::is_member_function_pointer_v<TMethod>
	void SetTimer(
		FTimerHandle& InOutHandle, T* Object, TMethod Method, float Rate, bool bLoop = false, float FirstDelay = -1)
	{
		SetTimer(InOutHandle, FTimerDelegate::CreateUObject(Object, Method), Rate, bLoop, FirstDelay);
	}

	template <class T, class TMethod>
	void SetTimer(FTimerHandle& InOutHandle, T* Object, TMethod Method, float Rate,
		const FTimerManagerTimerParameters& Parameters)
	{
		SetTimer(InOutHandle, FTimerDelegate::CreateUObject(Object, Method), Rate, Parameters);
	}

	FTimerHandle SetTimerForNextTick(FTimerDelegate Delegate);
	FTimerHandle SetTimerForNextTick(const FTimerDynamicDelegate& Delegate)
	{
		return SetTimerForNextTick(Wrap(Delegate));
	}
	FTimerHandle SetTimerForNextTick(TFunction<void()> Callback)
	{
		return SetTimerForNextTick(FTimerDelegate::CreateLambda(MoveTemp(Callback)));
	}

	template <class T, class TMethod>
	FTimerHandle SetTimerForNextTick(T* Object, TMethod Method)
	{
		return SetTimerForNextTick(FTimerDelegate::CreateUObject(Object, Method));
	}

	/** Also invalidates the handle. */
	void ClearTimer(FTimerHandle& Handle);
	void ClearAllTimersForObject(const void* Object);
	void PauseTimer(FTimerHandle Handle);
	void UnPauseTimer(FTimerHandle Handle);

	bool TimerExists(FTimerHandle Handle) const { return Timers.Contains(Handle.Handle); }
	bool IsTimerActive(FTimerHandle Handle) const { return TimerExists(Handle) && !IsTimerPaused(Handle); }
	bool IsTimerPaused(FTimerHandle Handle) const;

	// Each is -1 if there is no such timer.
	float GetTimerRate(FTimerHandle Handle) const;
	float GetTimerRemaining(FTimerHandle Handle) const;
	float GetTimerElapsed(FTimerHandle Handle) const;

	/** Lets time pass and fires what is due. A world does this for its own manager. */
	void Tick(float DeltaTime);

private:
	friend class UWorld;

	/** The halves of Tick. A world does the first as its frame begins, so a timer counts from the next frame. */
	void Advance(float DeltaTime);
	void FireDueTimers();

	struct FTimer
	{
		TSharedPtr<FTimerDelegate> Delegate; // Shared, so that a callback may clear its own timer.
		const void* Object = nullptr;
		FName DynamicFunction;
		double DueTime = 0; // While paused, the time that remains.
		uint64 Ticket = 0; // Which entry in the queue stands for it; 0 while paused.
		float Rate = 0;
		bool bLoop = false;
		bool bMaxOncePerFrame = false;
	};

	struct FQueued
	{
		double DueTime;
		uint64 Ticket;
		uint64 Id;

		bool operator<(const FQueued& Other) const
		{
			return DueTime != Other.DueTime ? DueTime < Other.DueTime : Ticket < Other.Ticket;
		}
	};

	static FTimerDelegate Wrap(const FTimerDynamicDelegate& Delegate);
	void NoteFunction(FTimerHandle Handle, const FTimerDynamicDelegate& Delegate);
	FTimerHandle Add(FTimerDelegate Delegate, float Rate, const FTimerManagerTimerParameters& Parameters);
	void Remove(uint64 Id);
	void Enqueue(uint64 Id, FTimer& Timer, double Delay);
	bool IsCurrent(const FQueued& Entry) const;

	TMap<uint64, FTimer> Timers;
	TMap<const void*, TArray<uint64>> TimersByObject;
	TArray<FQueued> Queue; // A heap. An entry whose timer has since changed is skipped when it comes up.
	TArray<FQueued> ForNextFrame;
	double Now = 0;
};
