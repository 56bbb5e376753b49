#include "ProfilingDebugging/BootTrace.h"

#include "CoreGlobals.h"
#include "HAL/PlatformTime.h"

bool FBootTrace::bRecording = false;

namespace
{
struct FBootRecording
{
	TArray<FBootTraceSpan> Spans;
	int32 Depth = 0;

	// Tickets run on from one recording to the next, so a scope that outlives its own ends nothing in a later one.
	int64 FirstTicket = 1;
};

FBootRecording& GetBootRecording()
{
	static FBootRecording Recording;
	return Recording;
}
}

void FBootTrace::Start()
{
	__atomic_store_n(&bRecording, true, __ATOMIC_RELAXED);
}

TArray<FBootTraceSpan> FBootTrace::Stop()
{
	__atomic_store_n(&bRecording, false, __ATOMIC_RELAXED);
	FBootRecording& Recording = GetBootRecording();
	const double Now = FPlatformTime::Seconds();
	for (FBootTraceSpan& Span : Recording.Spans)
	{
		Span.EndSeconds = Span.EndSeconds == 0 ? Now : Span.EndSeconds;
	}
	Recording.FirstTicket += Recording.Spans.Num();
	Recording.Depth = 0;
	return MoveTemp(Recording.Spans);
}

void FBootTraceScope::Begin(const TCHAR* Name, FStringView Subject)
{
	if (Name && IsInGameThread())
	{
		FBootRecording& Recording = GetBootRecording();
		Ticket = Recording.FirstTicket
			+ Recording.Spans.Add({Name, FString(Subject), Recording.Depth++, FPlatformTime::Seconds(), 0});
	}
}

void FBootTraceScope::End() const
{
	FBootRecording& Recording = GetBootRecording();
	if (Ticket >= Recording.FirstTicket)
	{
		Recording.Spans[static_cast<int32>(Ticket - Recording.FirstTicket)].EndSeconds = FPlatformTime::Seconds();
		--Recording.Depth;
	}
}
