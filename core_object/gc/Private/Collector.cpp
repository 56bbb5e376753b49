#include "Collector.h"

#include "HAL/PlatformTime.h"
#include "UObject/CollectionBlock.h"

namespace ZConstruct::Detail
{
/** One pause of the program. A collection that user code asks for during it is put off. */
class FCollector::FRunScope
{
public:
	UE_NONCOPYABLE(FRunScope)

	explicit FRunScope(FCollector& InCollector)
		: Collector(InCollector)
	{
		__atomic_store_n(&Collector.bIsRunning, true, __ATOMIC_RELAXED);
		Collector.PauseStart = FPlatformTime::Seconds();
	}

	~FRunScope()
	{
		if (Collector.bHasStarted)
		{
			Collector.NotePause();
		}
		__atomic_store_n(&Collector.bIsRunning, false, __ATOMIC_RELAXED);
	}

private:
	FCollector& Collector;
	FCollectionBlock Block;
};

FCollector& FCollector::Get()
{
	static auto* const Collector = new FCollector();
	return *Collector;
}

bool FCollector::CanRunNow(const char* Action) const
{
	RequireObjectSystem("Collecting garbage", Action);
	if (GObjectSystemState != EObjectSystemState::Running)
	{
		FatalError("%s was called while %s. Call FGarbageCollector::Request instead.", Action,
			GObjectSystemState == EObjectSystemState::Marking ? "the collector is marking"
															  : "an object's destructor is running");
	}
	return GCollectionBlockDepth == 0;
}

static void VerifyIfAsked(const FGarbageCollectionSettings& Settings)
{
	if (const FStatus Status = Settings.bVerify ? FGarbageCollector::VerifyReferences() : FStatus::Ok(); !Status)
	{
		FatalError("%s", *Status.GetError());
	}
}

void FCollector::Start(EObjectFlags InKeepFlags)
{
	// This collection answers the request, and so keeps what that would have kept.
	CurrentKeepFlags = InKeepFlags | Request.Get(RF_NoFlags);
	Request.Reset();
	if (!bHasStarted)
	{
		bHasStarted = true;
		Current = {};
		FCoreUObjectDelegates::GetPreGarbageCollectDelegate().Broadcast();
	}
}

bool FCollector::Mark(const FDeadline& Deadline)
{
	const FCollectionLock Lock(Deadline);
	if (!Lock.IsHeld())
	{
		return false;
	}
	if (!Marker)
	{
		VerifyIfAsked(Settings);
		Marker = MakeUnique<FMarker>(CurrentKeepFlags);
	}
	const double Started = FPlatformTime::Seconds();
	const bool bComplete = Marker->Advance(Deadline);
	Current.MarkSeconds += FPlatformTime::Seconds() - Started;
	if (bComplete)
	{
		Current.NumScanned = Marker->NumScanned;
		Current.NumMarkingThreads = Marker->NumThreadsUsed;
		Current.NumSurvivors = GObjectHeap.NumObjects;
		CountRescannedByClass(Marker->GetRescanned(), Current);
		Marker.Reset();
		Purger = MakeUnique<FPurger>();
		VerifyIfAsked(Settings);
	}
	return bComplete;
}

bool FCollector::Purge(const FDeadline& Deadline)
{
	const double Started = FPlatformTime::Seconds();
	const bool bComplete = Purger->Advance(Deadline);
	Current.PurgeSeconds += FPlatformTime::Seconds() - Started;
	if (bComplete)
	{
		Finish();
	}
	return bComplete;
}

void FCollector::NotePause()
{
	const double Now = FPlatformTime::Seconds();
	++Current.NumPauses;
	Current.LongestPauseSeconds = FMath::Max(Current.LongestPauseSeconds, Now - PauseStart);
	PauseStart = Now;
}

void FCollector::Finish()
{
	Current.Number = LastStatistics.Number + 1;
	for (const auto& [Class, Count] : Purger->NumByClass)
	{
		Current.NumFreed += Count;
	}
	Current.NumSurvivors -= Current.NumFreed;
	CountFreedByClass(Purger->NumByClass, Current);
	Purger.Reset();
	NotePause();
	LastStatistics = MoveTemp(Current);
	bHasStarted = false;
	UE_LOG(LogObject, Verbose, TEXT("%s"), *LastStatistics.ToString());
	FCoreUObjectDelegates::GetPostGarbageCollect().Broadcast();
}

bool FCollector::Collect(EObjectFlags KeepFlags, bool bFullPurge, bool bMayWait)
{
	if (!bMayWait && !FCollectionLock(FDeadline::In(0)).IsHeld())
	{
		return false;
	}
	const FRunScope Scope(*this);
	if (Purger)
	{
		Purge(FDeadline::Never());
	}
	// What slices have marked may have been dropped since, and the caller expects that to go.
	Marker.Reset();
	Start(KeepFlags);
	GObjectHeap.ReleaseIdleMemory();
	Mark(FDeadline::Never());
	if (bFullPurge)
	{
		Purge(FDeadline::Never());
	}
	return true;
}

bool FCollector::Step(const FDeadline& Deadline, EObjectFlags KeepFlags)
{
	const FRunScope Scope(*this);
	if (!bHasStarted)
	{
		Start(KeepFlags);
	}
	return (Purger || Mark(Deadline)) && Purge(Deadline);
}

void FCollector::ShutDown(TFunctionRef<void()> DestroyAll)
{
	const FRunScope Scope(*this);
	Marker.Reset();
	if (Purger)
	{
		Purge(FDeadline::Never());
	}
	DestroyAll();
	bHasStarted = false;
	Request.Reset();
	Current = {};
	LastStatistics = {};
}
}
