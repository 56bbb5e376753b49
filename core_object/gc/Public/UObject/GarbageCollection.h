#pragma once

// CollectGarbage, TryCollectGarbage and IncrementalPurgeGarbage come with UObject/Object.h. Here is the rest.

#include "Misc/Result.h"
#include "UObject/CoreUObjectDelegates.h"
#include "UObject/GCScopeLock.h"
#include "UObject/GarbageCollectionStatistics.h"
#include "UObject/Object.h"

/** How the collector works. Change them at any time through FGarbageCollector::GetSettings. */
struct FGarbageCollectionSettings
{
	/** Collects in full at every SafePoint, so that a missing UPROPERTY shows at once. */
	bool bStress = false;

	/** Runs VerifyReferences around each collection's marking, and ends the program if it fails. */
	bool bVerify = false;

	/** Makes a requested collection run a slice at each SafePoint, instead of all at once. */
	bool bIncremental = false;
	double SliceSeconds = 0.002;

	/**
	 * The most threads that mark when there is no time limit, the game thread included, up to 8.
	 * With 0 it is one a core if that was the faster way lately, and otherwise just the game thread.
	 */
	int32 MaxMarkingThreads = 0;

	/** A smaller heap is marked by the game thread alone. */
	int64 MinObjectsForParallelMarking = 100'000;
};

/**
 * Drives collection from a program's main loop. Game thread only.
 *
 * A safe point is a call of SafePoint, Step or CollectGarbage: a moment when no local variable is the only holder of
 * an object that will be used again. Objects are freed at no other time.
 */
struct COREUOBJECT_API FGarbageCollector
{
	static FGarbageCollectionSettings& GetSettings();

	/** Asks for a collection at the next SafePoint. Of several requests, the keep flags of all apply. */
	static void Request(EObjectFlags KeepFlags = RF_NoFlags);
	static bool IsRequested();

	/** Call it between frames. It runs a collection that was requested or put off, or a slice of one under way. */
	static void SafePoint();

	/**
	 * Works on a collection for about Seconds, first starting one with KeepFlags if none is under way, and says whether
	 * it has ended. With 0 it does the least that it can. Between steps the program may do anything with its objects.
	 */
	static bool Step(double Seconds, EObjectFlags KeepFlags = RF_NoFlags);

	/** Those of the last collection that has ended. */
	static const FGarbageCollectionStatistics& GetLastStatistics();

	/**
	 * Checks, for every object, that its token stream finds just what a plain walk of its properties finds, and that
	 * each reference is to an object that exists. An error names the object and the property.
	 */
	static FStatus VerifyReferences();
};

/** Whether an incremental collection has started to mark and not finished. */
COREUOBJECT_API bool IsIncrementalReachabilityAnalysisPending();
