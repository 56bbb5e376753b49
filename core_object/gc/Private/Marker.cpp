#include "Marker.h"

#include "HAL/PlatformTime.h"
#include "Roots.h"
#include "UObject/GarbageCollection.h"
#include "WideMarking.h"
#include "WriteBarrier.h"

#include <algorithm>
#include <cstring>
#include <thread>

namespace ZConstruct::Detail
{
namespace
{
/** After this many tries, marking ends in one pause however long, or a busy program could put it off for ever. */
constexpr int32 MaxCatchUps = 8;

/** Objects leave the stack in batches and are scanned in the order of their pushing, which is often that of memory. */
constexpr int64 MaxBatch = 2048;

/** Whether threads pay depends on the machine, its load and the graph, so both ways are timed. */
class FThreadChoice
{
public:
	int32 Choose()
	{
		static const auto NumCores = static_cast<int32>(std::thread::hardware_concurrency());
		const FGarbageCollectionSettings& Settings = FGarbageCollector::GetSettings();
		if (GObjectHeap.NumObjects < Settings.MinObjectsForParallelMarking)
		{
			return 1;
		}
		if (Settings.MaxMarkingThreads > 0)
		{
			return Settings.MaxMarkingThreads;
		}
		const bool bRetriesLoser = ++NumChoices % 16 == 0;
		return (SharedCost < AloneCost) != bRetriesLoser ? FMath::Max(NumCores, 1) : 1;
	}

	void Record(int32 NumThreads, double Seconds, int64 NumScanned)
	{
		if (NumScanned > 0 && NumScanned >= FGarbageCollector::GetSettings().MinObjectsForParallelMarking)
		{
			(NumThreads > 1 ? SharedCost : AloneCost) = Seconds / static_cast<double>(NumScanned);
		}
	}

private:
	// Seconds an object. A way that has not been tried looks free.
	double AloneCost = 0;
	double SharedCost = 0;
	uint32 NumChoices = 0;
};

constinit FThreadChoice GThreadChoice;
}

FMarker::FMarker(EObjectFlags InKeepFlags)
	: KeepFlags(InKeepFlags)
{
	GarbageKeys = EGarbageKeys::Remove;
	std::memset(GObjectHeap.MarkBits, 0, GObjectHeap.GetNumWords() * sizeof(uint64));
}

FMarker::~FMarker()
{
	StopWriteBarrier();
	FMemory::Free(static_cast<void*>(Bottom));
}

void FMarker::HandleObjectReference(UObject*& Object, const UObject* /*Referencer*/, const FProperty* /*Property*/)
{
	++ExtraWork;
	if (IsEliminatingReferencesAllowed())
	{
		VisitSlot(static_cast<void*>(&Object));
	}
	else
	{
		Stack.MarkAndPush(Object);
	}
}

void FMarker::ReserveStack(int64 Extra)
{
	// Only the part that is used costs memory. The one more is for MarkAndPush's idle write.
	const int64 Depth = Stack.Top - Bottom;
	if (const int64 Needed = Depth + GObjectHeap.NumObjects + Extra + 1; Needed > Capacity)
	{
		Capacity = Needed * 2;
		Bottom = static_cast<UObject**>(FMemory::Realloc(static_cast<void*>(Bottom), Capacity * sizeof(void*)));
		Stack.Top = Bottom + Depth;
	}
}

void FMarker::PushMarked(TConstArrayView<UObject*> Objects)
{
	ReserveStack(Objects.Num());
	for (UObject* Object : Objects)
	{
		*Stack.Top++ = Object;
	}
}

void FMarker::MarkPermanentObjects()
{
	const FPermanentSet& Permanent = GetPermanentSet();
	if (Permanent.Version != PermanentVersion)
	{
		PermanentVersion = Permanent.Version;
		for (int32 Word = 0; Word < Permanent.Bits.Num(); ++Word)
		{
			GObjectHeap.MarkBits[Word] |= Permanent.Bits[Word];
		}
		PushMarked(Permanent.Holders);
	}
}

void FMarker::MarkRoots()
{
	ForEachRootedObject([this](UObject* Object, const TCHAR*) { Stack.MarkAndPush(Object); });
	CollectFromGCObjects(*this, [](const FGCObject&) {});
}

void FMarker::Scan(UObject* Object)
{
	if (UObject* Outer = Object->GetOuter())
	{
		Stack.MarkAndPush(Outer);
	}
	Stack.MarkAndPush(Object->GetClass());
	RunStream(GetTokenStream(Object->GetClass()), Object, *this);
}

bool FMarker::DrainSome(const FDeadline& Deadline, int64 MaxDepth)
{
	UObject* Batch[MaxBatch];
	const int64 Quantum = Deadline.IsNever() ? MaxBatch : Deadline.GetQuantum();
	for (int64 Left = Quantum; Stack.Top != Bottom;)
	{
		if (Left <= 0)
		{
			if (Deadline.HasPassed() || Stack.Top - Bottom > MaxDepth)
			{
				return false;
			}
			Left = Quantum;
		}
		const auto Count = static_cast<int32>(FMath::Min3<int64>(Stack.Top - Bottom, Left, MaxBatch));
		Stack.Top -= Count;
		for (int32 Index = 0; Index < Count; ++Index)
		{
			Batch[Index] = Stack.Top[Index];
			if (Index < PrefetchDistance)
			{
				PrefetchObject(Batch[Index]);
			}
		}
		Left -= ScanBatch({Batch, Count}, Left);
	}
	return true;
}

FORCEINLINE int64 FMarker::ScanBatch(TConstArrayView<UObject*> Batch, int64 MaxWork)
{
	FMarkStack Local = Stack;
	const bool bTestsForGarbage = bAnyGarbage;

	// Neighbours tend to share a class and an outer, which then need no second look.
	const UClass* LastClass = nullptr;
	const UObject* LastOuter = nullptr;
	TConstArrayView<uint32> Offsets;
	const FTokenStream* Unusual = nullptr;

	int64 Extra = 0;
	int32 Done = 0;
	while (Done < Batch.Num() && Done + Extra < MaxWork)
	{
		PrefetchObject(Batch.GetData()[FMath::Min(Done + PrefetchDistance, Batch.Num() - 1)]);
		UObject* Object = Batch.GetData()[Done++];
		if (UClass* Class = Object->GetClass(); UNLIKELY(Class != LastClass))
		{
			const FTokenStream& Stream = GetTokenStream(Class);
			Offsets = Stream.PointerOffsets;
			Unusual =
				!Stream.HasOnlyPointers() || (bRecordsUnwatched && Stream.Traits.WhyUnwatched) ? &Stream : nullptr;
			LastClass = Class;
			Local.MarkAndPush(Class);
		}
		if (UObject* Outer = Object->GetOuter(); Outer != LastOuter && Outer)
		{
			LastOuter = Outer;
			Local.MarkAndPush(Outer);
		}
		for (const uint32 Offset : Offsets)
		{
			if (UObject* Target = LoadAndClearGarbage(reinterpret_cast<uint8*>(Object) + Offset, bTestsForGarbage))
			{
				Local.MarkAndPush(Target);
			}
		}
		if (Unusual)
		{
			Stack.Top = Local.Top;
			Extra += ScanUnusual(Object, *Unusual);
			Local.Top = Stack.Top;
		}
	}
	Stack.Top = std::copy(Batch.begin() + Done, Batch.end(), Local.Top);
	NumScanned += Done;
	return Done + Extra;
}

int64 FMarker::ScanUnusual(UObject* Object, const FTokenStream& Stream)
{
	if (bRecordsUnwatched && Stream.Traits.WhyUnwatched)
	{
		Unwatched.Add(Object);
	}
	ExtraWork = 0;
	RunOtherTokens(Stream, reinterpret_cast<uint8*>(Object), *this);
	return ExtraWork;
}

void FMarker::DrainWide()
{
	FWideMarking Work;
	Work.NumThreads = NumThreadsAllowed;
	Work.Pending.Append(Bottom, static_cast<int32>(Stack.Top - Bottom));
	MarkWide(Work);
	NumThreadsUsed = FMath::Max(NumThreadsUsed, Work.NumThreads);
	NumScanned += Work.NumScanned;
	Stack.Top = Bottom;
	PushMarked(Work.Pending);
	for (UObject* Object : Work.ForGameThread)
	{
		Scan(Object);
	}
}

bool FMarker::Drain(const FDeadline& Deadline)
{
	for (;;)
	{
		// A callback that copies a TObjectPtr goes through the barrier too.
		PushMarked(TakeShadedObjects());
		if (Stack.Top == Bottom)
		{
			return true;
		}
		if (!DrainSome(Deadline, bInOneGo ? GetMinWidth() : INT64_MAX))
		{
			if (!bInOneGo)
			{
				return false;
			}
			DrainWide();
		}
	}
}

bool FMarker::CatchUp(FDeadline Deadline)
{
	// What follows cannot be split, so it starts a slice of its own.
	if (++NumCatchUps == 1 && Deadline.IsHalfSpent())
	{
		return false;
	}
	if (NumCatchUps > MaxCatchUps)
	{
		Deadline = FDeadline::Never();
	}

	TArray<UObject*> Changed = TakeObjectsGivenBuffers();
	Changed.RemoveAll(
		[](const UObject* Object)
		{
			const FStreamTraits& Traits = GetTokenStream(Object->GetClass()).Traits;
			return !GObjectHeap.IsMarked(Object) || !Traits.bHasContainers || Traits.WhyUnwatched;
		});
	PushMarked(Changed);
	if (!Drain(Deadline))
	{
		return false;
	}

	MarkRoots();
	NumRescanned = Unwatched.Num();
	for (UObject* Object : Unwatched)
	{
		Scan(Object);
	}
	return Drain(Deadline) && MarkKeptObjects(Deadline);
}

// Last, because only what is still unmarked then has to be read.
bool FMarker::MarkKeptObjects(const FDeadline& Deadline)
{
	ForEachKeptObject(KeepFlags, true, [this](UObject* Object) { Stack.MarkAndPush(Object); });
	return Drain(Deadline);
}

bool FMarker::Advance(const FDeadline& Asked)
{
	// A program that makes objects faster than the slices mark them must not grow without end.
	const bool bFallingBehind = GObjectHeap.NumObjects > 2 * NumObjectsAtStart + 100'000;
	const FDeadline Deadline = bFallingBehind ? FDeadline::Never() : Asked;
	const TGuardValue State(GObjectSystemState, EObjectSystemState::Marking);
	bRecordsUnwatched = !Deadline.IsNever();
	bAnyGarbage = GObjectHeap.NumGarbage != 0;
	ReserveStack();
	MarkPermanentObjects();

	const bool bFirstSlice = NumSlices++ == 0;
	// Wide marking keeps no list of unwatched objects, so it serves only a collection that is done in one go.
	bInOneGo = bFirstSlice && Deadline.IsNever();
	NumThreadsAllowed = bInOneGo ? GThreadChoice.Choose() : 1;
	const double Started = FPlatformTime::Seconds();
	if (bFirstSlice)
	{
		MarkRoots();
	}
	if (Drain(Deadline) && (bFirstSlice ? MarkKeptObjects(Deadline) : CatchUp(Deadline)))
	{
		if (bInOneGo)
		{
			GThreadChoice.Record(NumThreadsAllowed, FPlatformTime::Seconds() - Started, NumScanned);
		}
		StopWriteBarrier();
		return true;
	}
	StartWriteBarrier();
	return false;
}
}
