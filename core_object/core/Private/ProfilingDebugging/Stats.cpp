#include "Stats/Stats.h"

#include "CoreGlobals.h"
#include "Misc/ScopeLock.h"

static constinit FCriticalSection GStatGuard;

void ZConstruct::Detail::FStat::Change(double Amount, bool bAdd)
{
	const FScopeLock Lock(&GStatGuard);
	// Only the game thread may read the frame counter, and only its spans are recorded.
	if (bResetsEachFrame && IsInGameThread() && Frame != GFrameCounter)
	{
		Frame = GFrameCounter;
		Value = 0;
	}
	Value = bAdd ? Value + Amount : Amount;
	if (FBootTrace::IsRecording())
	{
		const FBootTraceScope Mark(Id.Description, FString::SanitizeFloat(Value, 0));
	}
}
