// When many objects are waiting, a stack has them read in random order, which a large heap's caches cannot serve.
// Here an object waits if it is marked and not yet scanned, and passes over those bits scan objects by address.
//
// Threads that wrote the same bits would spend their time passing cache lines to and fro. So the game thread alone
// writes the heap's marks, and each helper has marks of its own, which the passes read too.

#include "WideMarking.h"

#include "Marker.h"

#include <atomic>
#include <span>
#include <system_error>
#include <thread>
#include <vector>

namespace ZConstruct::Detail
{
namespace
{
constexpr int32 MaxThreads = 8;

/** What a thread claims of a pass at a time. */
constexpr SIZE_T WordsPerClaim = 8 * FObjectHeap::WordsPerPage;
constexpr int32 ObjectsPerBatch = 1024;

/** Sets bits that other threads read, and that no other writes. It is a visitor of token streams. */
struct FMarkWriter
{
	FORCEINLINE void Mark(const UObject* Object) const
	{
		const SIZE_T Granule = FObjectHeap::GranuleOf(Object, Base);
		uint64& Word = Marks[Granule / 64];
		__atomic_store_n(&Word, Word | 1ull << (Granule % 64), __ATOMIC_RELAXED);
	}

	FORCEINLINE void VisitSlot(void* Slot) const
	{
		if (const UObject* Object = LoadAndClearGarbage(Slot, bAnyGarbage))
		{
			Mark(Object);
		}
	}
	void NoteElements(int32 /*Count*/) const {}
	EGarbageKeys GetGarbageKeyPolicy() const { return EGarbageKeys::Visit; }
	FReferenceCollector* GetCollector() const { return nullptr; }

	uint64* Marks;
	const uint8* Base = GObjectHeap.Base;
	bool bAnyGarbage = GObjectHeap.NumGarbage != 0;
};

struct alignas(128) FMarkingThread
{
	void Scan(std::span<UObject* const> Batch);

	uint64* Marks = nullptr;
	TArray<uint64> HelperMarks;
	TArray<UObject*> ForGameThread;
	int64 NumScanned = 0;
};

void FMarkingThread::Scan(std::span<UObject* const> Batch)
{
	const FMarkWriter Writer{Marks};

	// Neighbours tend to share a class and an outer, which then need no second look.
	const UClass* LastClass = nullptr;
	const UObject* LastOuter = nullptr;
	const FTokenStream* Stream = nullptr;
	for (SIZE_T Index = 0; Index < Batch.size(); ++Index)
	{
		PrefetchObject(Batch[FMath::Min(Index + PrefetchDistance, Batch.size() - 1)]);
		UObject* Object = Batch[Index];
		if (const UClass* Class = Object->GetClass(); UNLIKELY(Class != LastClass))
		{
			LastClass = Class;
			Writer.Mark(Class);
			Stream = FindTokenStream(Class);
			if (Stream && (Stream->Traits.bNeedsGameThread || (Writer.bAnyGarbage && Stream->Traits.bHasKeys)))
			{
				Stream = nullptr;
			}
		}
		if (UNLIKELY(!Stream))
		{
			ForGameThread.Add(Object);
			continue;
		}
		if (const UObject* Outer = Object->GetOuter(); Outer != LastOuter && Outer)
		{
			LastOuter = Outer;
			Writer.Mark(Outer);
		}
		RunStream(*Stream, Object, Writer);
	}
	NumScanned += static_cast<int64>(Batch.size());
}

class FWideMarker
{
public:
	FWideMarker(int32 NumThreads, TConstArrayView<UObject*> Pending)
		: Threads(FMath::Clamp(NumThreads, 1, MaxThreads))
		, Scanned(GObjectHeap.MarkBits, GObjectHeap.MarkBits + GObjectHeap.GetNumWords())
	{
		Threads[0].Marks = GObjectHeap.MarkBits;
		for (FMarkingThread& Helper : std::span(Threads).subspan(1))
		{
			Helper.HelperMarks.SetNumZeroed(static_cast<int32>(Scanned.size()));
			Helper.Marks = Helper.HelperMarks.GetData();
		}
		for (const UObject* Object : Pending)
		{
			const SIZE_T Granule = GObjectHeap.GranuleOf(Object);
			Scanned[Granule / 64] &= ~(1ull << (Granule % 64));
		}
	}

	/** Goes over the heap once, and returns how many objects that scanned. */
	int64 RunPass()
	{
		const int64 Before = GetNumScanned();
		NextWord = 0;
		std::vector<std::jthread> Helpers = StartHelpers();
		NumThreadsUsed = FMath::Max(NumThreadsUsed, static_cast<int32>(Helpers.size()) + 1);
		ShareInPass(Threads[0]);
		Helpers.clear();
		return GetNumScanned() - Before;
	}

	/** Puts the helpers' marks in the heap's, and hands back what is left to scan. */
	void Finish(FWideMarking& Work)
	{
		Work.Pending.Reset();
		for (SIZE_T Word = 0; Word < Scanned.size(); ++Word)
		{
			TakeWaiting(Word, [&](UObject* Object) { Work.Pending.Add(Object); });
			GObjectHeap.MarkBits[Word] = Scanned[Word];
		}
		for (const FMarkingThread& Thread : Threads)
		{
			Work.ForGameThread.Append(Thread.ForGameThread);
		}
		Work.NumScanned = GetNumScanned();
		Work.NumThreads = NumThreadsUsed;
	}

private:
	std::vector<std::jthread> StartHelpers()
	{
		std::vector<std::jthread> Helpers;
		try
		{
			for (FMarkingThread& Helper : std::span(Threads).subspan(1))
			{
				Helpers.emplace_back([this, &Helper] { ShareInPass(Helper); });
			}
		}
		catch (const std::system_error& Error)
		{
			UE_LOG(LogObject, Verbose, TEXT("Marking with fewer threads: %s."), Error.what());
		}
		return Helpers;
	}

	void ShareInPass(FMarkingThread& Thread)
	{
		UObject* Batch[ObjectsPerBatch + 64];
		UObject** End = Batch;
		for (SIZE_T First = 0; (First = NextWord.fetch_add(WordsPerClaim, std::memory_order_relaxed)) < Scanned.size();)
		{
			for (SIZE_T Word = First, Last = FMath::Min(First + WordsPerClaim, Scanned.size()); Word < Last; ++Word)
			{
				TakeWaiting(Word, [&](UObject* Object) { *End++ = Object; });
				if (End - Batch >= ObjectsPerBatch)
				{
					Thread.Scan({Batch, End});
					End = Batch;
				}
			}
		}
		Thread.Scan({Batch, End});
	}

	/** Counts the objects that wait in one word of bits as scanned, and gives each to Take. */
	FORCEINLINE void TakeWaiting(SIZE_T Word, const auto& Take)
	{
		uint64 Waiting = 0;
		for (const FMarkingThread& Thread : Threads)
		{
			Waiting |= __atomic_load_n(&Thread.Marks[Word], __ATOMIC_RELAXED);
		}
		Waiting &= ~Scanned[Word];
		if (Waiting != 0)
		{
			Scanned[Word] |= Waiting;
			for (const FObjectHeap::FCellFinder Finder = GObjectHeap.GetCellFinder(Word); Waiting != 0;
				Waiting &= Waiting - 1)
			{
				Take(Finder.CellAt(Word * 64 + __builtin_ctzll(Waiting)));
			}
		}
	}

	int64 GetNumScanned() const
	{
		int64 Total = 0;
		for (const FMarkingThread& Thread : Threads)
		{
			Total += Thread.NumScanned;
		}
		return Total;
	}

	std::vector<FMarkingThread> Threads; // The game thread is the first.
	std::vector<uint64> Scanned;
	std::atomic<SIZE_T> NextWord = 0;
	int32 NumThreadsUsed = 1;
};
}

int64 GetMinWidth()
{
	return FMath::Max<int64>(4096, static_cast<int64>(GObjectHeap.GetNumWords() / 4));
}

void MarkWide(FWideMarking& Work)
{
	FWideMarker Marker(Work.NumThreads, Work.Pending);
	while (Marker.RunPass() >= GetMinWidth() / 2)
	{
	}
	Marker.Finish(Work);
}
}
