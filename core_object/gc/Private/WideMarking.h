#pragma once

#include "Containers/Array.h"
#include "UObject/ObjectFwd.h"

namespace ZConstruct::Detail
{
/** What MarkWide takes and gives back. */
struct FWideMarking
{
	/** How many to use, then the most that the system gave. */
	int32 NumThreads = 1;

	/** Marked, but still to scan. */
	TArray<UObject*> Pending;

	/** The same, for objects that only the game thread may scan. */
	TArray<UObject*> ForGameThread;
	int64 NumScanned = 0;
};

/** How many objects must be waiting for MarkWide to pay, as each of its passes reads all the mark bits. */
int64 GetMinWidth();

/** Scans the pending objects and what they lead to, for as long as many are waiting. No other may be unscanned. */
void MarkWide(FWideMarking& Work);
}
