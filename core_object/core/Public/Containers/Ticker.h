#pragma once

#include "Containers/Array.h"
#include "Delegates/Delegate.h"
#include "HAL/CriticalSection.h"
#include "Templates/Function.h"
#include "Templates/SharedPointer.h"

/** Gets the length of the frame, and returns whether to be called again. */
using FTickerDelegate = TDelegate<bool(float DeltaTime)>;

/** Calls delegates each frame, or at intervals, with no world. Any thread may add and remove them. */
class CORE_API FTSTicker
{
public:
	struct FElement;
	using FDelegateHandle = TWeakPtr<FElement>;

	/** The engine loop ticks it after the worlds. Pausing and time dilation do not affect it. */
	static FTSTicker& GetCoreTicker();

	FTSTicker();
	~FTSTicker();
	UE_NONCOPYABLE(FTSTicker)

	/**
	 * The first call comes after Delay seconds, and so does each later one: at most once in a tick, and not in this
	 * one.
	 */
	FDelegateHandle AddTicker(const FTickerDelegate& Delegate, float Delay = 0);
	FDelegateHandle AddTicker(const TCHAR* Name, float Delay, TUniqueFunction<bool(float)> Function);

	/** If another thread is calling the delegate, waits for that call. */
	static void RemoveTicker(const FDelegateHandle& Handle);

	void Tick(float DeltaTime);

	/** Removes every delegate. */
	void Reset();

private:
	FCriticalSection Guard;
	TArray<TSharedPtr<FElement>> Elements;
	double Time = 0;
};

/** A base for an object that ticks for as long as it lives. */
class FTSTickerObjectBase
{
public:
	explicit FTSTickerObjectBase(float Delay = 0, FTSTicker& Ticker = FTSTicker::GetCoreTicker())
		: Handle(Ticker.AddTicker(nullptr, Delay, [this](float DeltaTime) { return Tick(DeltaTime); }))
	{
	}
	virtual ~FTSTickerObjectBase() { FTSTicker::RemoveTicker(Handle); }
	UE_NONCOPYABLE(FTSTickerObjectBase)

	/** Returns whether to go on. */
	virtual bool Tick(float DeltaTime) = 0;

private:
	FTSTicker::FDelegateHandle Handle;
};

/** Runs a function once, in the core ticker's next tick. */
inline void ExecuteOnGameThread(const TCHAR* DebugName, TUniqueFunction<void()> Function)
{
	FTSTicker::GetCoreTicker().AddTicker(DebugName, 0,
		[Body = MoveTemp(Function)](float) mutable
		{
			Body();
			return false;
		});
}
