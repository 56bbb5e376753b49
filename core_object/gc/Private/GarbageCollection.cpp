#include "UObject/GarbageCollection.h"

#include "Collector.h"

using namespace ZConstruct::Detail;

void CollectGarbage(EObjectFlags KeepFlags, bool bPerformFullPurge)
{
	FCollector& Collector = FCollector::Get();
	if (Collector.CanRunNow("CollectGarbage"))
	{
		Collector.Collect(KeepFlags, bPerformFullPurge, true);
	}
	else
	{
		FGarbageCollector::Request(KeepFlags);
	}
}

bool TryCollectGarbage(EObjectFlags KeepFlags, bool bPerformFullPurge)
{
	FCollector& Collector = FCollector::Get();
	return Collector.CanRunNow("TryCollectGarbage") && Collector.Collect(KeepFlags, bPerformFullPurge, false);
}

void IncrementalPurgeGarbage(bool bUseTimeLimit, double TimeLimit)
{
	FCollector& Collector = FCollector::Get();
	if (Collector.CanRunNow("IncrementalPurgeGarbage") && Collector.IsPurging())
	{
		Collector.Step(bUseTimeLimit ? FDeadline::In(TimeLimit) : FDeadline::Never(), RF_NoFlags);
	}
}

bool IsGarbageCollecting()
{
	return FCollector::Get().IsRunning();
}

bool IsIncrementalPurgePending()
{
	return FCollector::Get().IsPurging();
}

bool IsIncrementalReachabilityAnalysisPending()
{
	return FCollector::Get().IsUnderWay() && !FCollector::Get().IsPurging();
}

FGarbageCollectionSettings& FGarbageCollector::GetSettings()
{
	return FCollector::Get().Settings;
}

void FGarbageCollector::Request(EObjectFlags KeepFlags)
{
	RequireGameThread("Requesting a collection");
	TOptional<EObjectFlags>& Request = FCollector::Get().Request;
	Request = KeepFlags | Request.Get(RF_NoFlags);
}

bool FGarbageCollector::IsRequested()
{
	return FCollector::Get().Request.IsSet();
}

void FGarbageCollector::SafePoint()
{
	FCollector& Collector = FCollector::Get();
	if (!Collector.CanRunNow("FGarbageCollector::SafePoint"))
	{
		return;
	}
	const FGarbageCollectionSettings& Settings = Collector.Settings;
	if (Settings.bStress || (IsRequested() && !Settings.bIncremental))
	{
		// Stress must free nothing that the program's own collections would keep.
		Collector.Collect(IsRequested() ? RF_NoFlags : RF_Standalone, true, true);
	}
	else if (IsRequested() || Collector.IsUnderWay())
	{
		Collector.Step(FDeadline::In(Settings.SliceSeconds), RF_NoFlags);
	}
}

bool FGarbageCollector::Step(double Seconds, EObjectFlags KeepFlags)
{
	FCollector& Collector = FCollector::Get();
	return Collector.CanRunNow("FGarbageCollector::Step") && Collector.Step(FDeadline::In(Seconds), KeepFlags);
}

const FGarbageCollectionStatistics& FGarbageCollector::GetLastStatistics()
{
	return FCollector::Get().LastStatistics;
}

// Never destroyed, so that a static may unbind from them at any time.
FSimpleMulticastDelegate& FCoreUObjectDelegates::GetPreGarbageCollectDelegate()
{
	static auto* const Delegate = new FSimpleMulticastDelegate();
	return *Delegate;
}

FSimpleMulticastDelegate& FCoreUObjectDelegates::GetPostGarbageCollect()
{
	static auto* const Delegate = new FSimpleMulticastDelegate();
	return *Delegate;
}
