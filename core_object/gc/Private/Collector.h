#pragma once

#include "Marker.h"
#include "Purger.h"
#include "UObject/GarbageCollection.h"

namespace ZConstruct::Detail
{
/** Takes one collection after another through marking and purging, and keeps their statistics. */
class FCollector
{
public:
	static FCollector& Get();

	/** Whether this is a safe point. Ends the program where a collection could not even be put off. */
	bool CanRunNow(const char* Action) const;

	bool IsPurging() const { return Purger.IsValid(); }
	bool IsUnderWay() const { return bHasStarted; }
	bool IsRunning() const { return __atomic_load_n(&bIsRunning, __ATOMIC_RELAXED); }

	/** Does a whole new collection. False if it may not wait for a guard and would have had to. */
	bool Collect(EObjectFlags KeepFlags, bool bFullPurge, bool bMayWait);

	/** Starts a collection if none is under way. Says whether it has ended. */
	bool Step(const FDeadline& Deadline, EObjectFlags KeepFlags);

	/** Ends what is under way, calls DestroyAll with collection shut out, and forgets all state but the settings. */
	void ShutDown(TFunctionRef<void()> DestroyAll);

	FGarbageCollectionSettings Settings;
	FGarbageCollectionStatistics LastStatistics;
	TOptional<EObjectFlags> Request;

private:
	class FRunScope;

	void Start(EObjectFlags InKeepFlags);
	bool Mark(const FDeadline& Deadline);
	bool Purge(const FDeadline& Deadline);
	void NotePause();
	void Finish();

	TUniquePtr<FMarker> Marker;
	TUniquePtr<FPurger> Purger;
	FGarbageCollectionStatistics Current;
	EObjectFlags CurrentKeepFlags = RF_NoFlags;
	double PauseStart = 0;
	bool bHasStarted = false;
	bool bIsRunning = false;
};

/** Fill in the classes of Statistics. */
void CountRescannedByClass(TConstArrayView<UObject*> Rescanned, FGarbageCollectionStatistics& Statistics);
void CountFreedByClass(const TMap<FName, int64>& NumByClass, FGarbageCollectionStatistics& Statistics);
}
