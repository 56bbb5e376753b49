#include "Containers/Ticker.h"

#include "Misc/ScopeLock.h"
#include "ProfilingDebugging/BootTrace.h"

#include <atomic>

struct FTSTicker::FElement
{
	FCriticalSection Guard; // Held during a call.
	TUniqueFunction<bool(float)> Function;
	FString Name;
	double Delay = 0;
	double DueTime = 0;
	bool bRunning = false;
	std::atomic<bool> bRemoved = false;
};

FTSTicker::FTSTicker() = default;
FTSTicker::~FTSTicker() = default;

FTSTicker& FTSTicker::GetCoreTicker()
{
	static auto* const Ticker = new FTSTicker; // Static destructors may still use it.
	return *Ticker;
}

FTSTicker::FDelegateHandle FTSTicker::AddTicker(const FTickerDelegate& Delegate, float Delay)
{
	return AddTicker(
		nullptr, Delay, [Delegate](float DeltaTime) { return Delegate.IsBound() && Delegate.Execute(DeltaTime); });
}

FTSTicker::FDelegateHandle FTSTicker::AddTicker(const TCHAR* Name, float Delay, TUniqueFunction<bool(float)> Function)
{
	checkf(Function, "AddTicker is given no function");
	const TSharedPtr<FElement> Element = MakeShared<FElement>();
	Element->Function = MoveTemp(Function);
	Element->Name = Name;
	Element->Delay = Delay;
	const FScopeLock Lock(&Guard);
	Element->DueTime = Time + Delay;
	Elements.Add(Element);
	return Element;
}

void FTSTicker::RemoveTicker(const FDelegateHandle& Handle)
{
	if (const TSharedPtr<FElement> Element = Handle.Pin())
	{
		const FScopeLock Lock(&Element->Guard);
		Element->bRemoved = true;
		if (!Element->bRunning)
		{
			Element->Function = nullptr; // Its code may be in a module that is about to unload.
		}
	}
}

void FTSTicker::Tick(float DeltaTime)
{
	constexpr double Tolerance = 1e-6; // So that ten frames of 0.1 s are a second.
	FScopeLock Lock(&Guard);
	const double Now = Time += DeltaTime;
	const TArray<TSharedPtr<FElement>> Current = Elements;
	Lock.Unlock();

	for (const TSharedPtr<FElement>& Element : Current)
	{
		const FScopeLock CallLock(&Element->Guard);
		if (!Element->bRemoved && !Element->bRunning && Element->DueTime <= Now + Tolerance)
		{
			const FBootTraceScope Span("Ticker", Element->Name);
			const TGuardValue<bool> Running(Element->bRunning, true);
			Element->DueTime = Now + Element->Delay;
			if (!Element->Function(DeltaTime))
			{
				Element->bRemoved = true;
			}
		}
	}

	// Current keeps the removed ones until the lock has gone, since their destructors are users' code.
	const FScopeLock SweepLock(&Guard);
	Elements.RemoveAll([](const TSharedPtr<FElement>& Element) { return Element->bRemoved.load(); });
}

void FTSTicker::Reset()
{
	FScopeLock Lock(&Guard);
	const TArray<TSharedPtr<FElement>> Old = MoveTemp(Elements);
	Lock.Unlock();
	for (const TSharedPtr<FElement>& Element : Old)
	{
		RemoveTicker(Element);
	}
}
