#pragma once

#include "DetailsService.h"
#include "ProfilingDebugging/BootTrace.h"
#include "UObject/GarbageCollectionStatistics.h"

/**
 * Prints a link to a page that shows and edits the program's objects, and serves it until the user presses Continue
 * there or an exit is requested. The page can collect garbage, so keep what you need in roots. With port 0 the system
 * chooses one.
 */
DLLEXPORT FStatus Inspect(int32 Port = 0);

/**
 * The same for a program that has a loop of its own. A game needs neither: it has -Inspect.
 *   FInspector Inspector;
 *   Inspector.Start().Check();
 *   while (bRunning) { Work(); Inspector.Tick(); }
 * Game thread only. Destroy it before the object system.
 */
class DLLEXPORT FInspector
{
public:
	UE_NONCOPYABLE(FInspector)
	FInspector();
	~FInspector();

	/** Listens on loopback, and prints the link to standard output. */
	FStatus Start(int32 Port = 0);

	/** Answers the page, and if it has asked nothing, waits that long. This is a safe point for the collector. */
	void Tick(double WaitSeconds = 0) { Server.ProcessRequests(WaitSeconds); }

	/** For routes and rules of your own. */
	FWebServer Server;
	FDetailsService Details;

	/** What the Boot view draws. */
	TArray<FBootTraceSpan> BootTrace;

private:
	void RecordCollection();

	TArray<FGarbageCollectionStatistics> Collections;
	FDelegateHandle CollectionHandle;
};
