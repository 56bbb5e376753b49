#pragma once

#include "CoreMinimal.h"

/** What one collection did with the instances of one class. */
struct FClassCollectionStatistics
{
	FName ClassName;
	int64 NumFreed = 0;

	/** How many the last pause of an incremental collection had to scan again, and what in the class made it so. */
	int64 NumRescanned = 0;
	FString RescanReason;
};

/** What one collection did. Get it from FGarbageCollector::GetLastStatistics. */
struct COREUOBJECT_API FGarbageCollectionStatistics
{
	/** A summary line, then a line for each class. */
	FString ToString() const;

	/** 1 for the first collection since the object system started; 0 if there has been none. */
	int64 Number = 0;

	int64 NumSurvivors = 0;
	int64 NumFreed = 0;

	/** The survivors whose references were read. Compiled-in types, and defaults that can hold none, are not. */
	int64 NumScanned = 0;
	int32 NumMarkingThreads = 1;

	int32 NumPauses = 0;
	double LongestPauseSeconds = 0;
	double MarkSeconds = 0;
	double PurgeSeconds = 0;

	/** The classes with an instance freed or rescanned, those with the most first. */
	TArray<FClassCollectionStatistics> Classes;
};

/** The instances of exactly one class that exist now, its default object included. */
struct FClassCensus
{
	FName ClassName;
	int64 NumObjects = 0;

	/** The size of the objects themselves, without what their strings and containers own. */
	int64 NumBytes = 0;
};

/** Counts all objects by class, those with the most bytes first. Game thread only. */
COREUOBJECT_API TArray<FClassCensus> TakeObjectCensus();
