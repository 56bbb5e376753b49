#pragma once

#include "CollectionLock.h"
#include "StreamRunner.h"

namespace ZConstruct::Detail
{
/** The mark bits and a stack of objects that are marked but not yet scanned. A copy lives in registers. */
struct FMarkStack
{
	/** Whether it was marked is too hard to predict to branch on, so the entry is always written and only then kept. */
	FORCEINLINE void MarkAndPush(UObject* Object)
	{
		const SIZE_T Granule = FObjectHeap::GranuleOf(Object, Base);
		const uint64 Word = MarkBits[Granule / 64];
		MarkBits[Granule / 64] = Word | 1ull << (Granule % 64);
		*Top = Object;
		Top += ~Word >> (Granule % 64) & 1;
	}

	const uint8* Base = GObjectHeap.Base;
	uint64* MarkBits = GObjectHeap.MarkBits;
	UObject** Top = nullptr;
};

/** How many objects ahead of its scan one is prefetched, so that many cache misses overlap. */
inline constexpr int32 PrefetchDistance = 48;

/** An object's header and its first few members nearly always lie in two cache lines. */
FORCEINLINE void PrefetchObject(const UObject* Object)
{
	__builtin_prefetch(reinterpret_cast<const uint8*>(Object) + 8);
	__builtin_prefetch(reinterpret_cast<const uint8*>(Object) + 71);
}

/** Nulls the slot if it refers to garbage, and returns what it then holds. */
FORCEINLINE UObject* LoadAndClearGarbage(void* Slot, bool bAnyGarbage)
{
	UObject* Object = LoadSlot(Slot);
	if (bAnyGarbage && Object && UNLIKELY(GObjectHeap.IsGarbage(Object)))
	{
		StoreSlot(Slot, nullptr);
		return nullptr;
	}
	return Object;
}

/**
 * The marking of one collection, in one go or in slices.
 *
 * Between slices this holds: a scanned object refers to an unmarked one only if it is in Unwatched, or the write
 * barrier has it on record. New objects start unmarked, and like any other are found through a root or a store.
 */
class FMarker final : public FReferenceCollector
{
public:
	explicit FMarker(EObjectFlags InKeepFlags);
	~FMarker() override;

	/** Says whether marking is complete. If not, the write barrier stays on until the next call. */
	bool Advance(const FDeadline& Asked);

	/** Those that the last pause scanned again, because the barrier does not see their stores. */
	TConstArrayView<UObject*> GetRescanned() const { return {Unwatched.GetData(), NumRescanned}; }

	int64 NumScanned = 0;
	int32 NumThreadsUsed = 1;

	// As a visitor of token streams.
	FORCEINLINE void VisitSlot(void* Slot)
	{
		if (UObject* Object = LoadAndClearGarbage(Slot, bAnyGarbage))
		{
			Stack.MarkAndPush(Object);
		}
	}
	void NoteElements(int32 Count) { ExtraWork += Count / 4; }
	using FReferenceCollector::GetGarbageKeyPolicy;
	FReferenceCollector* GetCollector() { return this; }

private:
	void HandleObjectReference(UObject*& Object, const UObject* Referencer, const FProperty* Property) override;

	bool CatchUp(FDeadline Deadline);
	bool MarkKeptObjects(const FDeadline& Deadline);
	void MarkPermanentObjects();
	void MarkRoots();
	void Scan(UObject* Object);

	/** Does all but the plain pointers, and returns how many ordinary objects that was worth. */
	int64 ScanUnusual(UObject* Object, const FTokenStream& Stream);

	/** Each says whether the stack is empty. */
	bool Drain(const FDeadline& Deadline);
	bool DrainSome(const FDeadline& Deadline, int64 MaxDepth);

	/** Scans objects from the front until that was worth MaxWork ordinary ones, and returns what it was worth. */
	int64 ScanBatch(TConstArrayView<UObject*> Batch, int64 MaxWork);
	void DrainWide();

	/** Makes room for every object that can still be marked, and for Extra more. */
	void ReserveStack(int64 Extra = 0);
	void PushMarked(TConstArrayView<UObject*> Objects);

	FMarkStack Stack;
	UObject** Bottom = nullptr;
	int64 Capacity = 0;
	int64 ExtraWork = 0;
	bool bAnyGarbage = false;

	const EObjectFlags KeepFlags;
	const int64 NumObjectsAtStart = GObjectHeap.NumObjects;
	TArray<UObject*> Unwatched;
	uint32 PermanentVersion = 0;
	int32 NumThreadsAllowed = 1;
	int32 NumSlices = 0;
	int32 NumCatchUps = 0;
	int32 NumRescanned = 0;
	bool bRecordsUnwatched = false;
	bool bInOneGo = false;
};
}
