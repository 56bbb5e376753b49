#pragma once

#include "CoreTypes.h"
#include "UObject/ObjectFwd.h"

namespace ZConstruct::Detail
{
/**
 * The memory of all objects: one reserved range, cut into pages that each hold cells of one size.
 *
 * No object is smaller than a granule, so each starts in a granule of its own, and an object's bit in the flat live
 * and mark maps follows from its address alone. The collector can therefore test an object without touching it.
 * Game thread only, unless a function says otherwise.
 */
class FObjectHeap
{
public:
	static constexpr SIZE_T PageSize = 64 << 10;
	static constexpr SIZE_T GranuleSize = 32;
	static constexpr SIZE_T WordsPerPage = PageSize / GranuleSize / 64;

	/** Reserves the range, the first time. */
	void Start();

	/** Gives all memory back. Every object must have been freed. */
	void Stop();

	/** A zeroed cell. Size is a multiple of the alignment that is needed, as sizeof is. */
	void* Allocate(SIZE_T Size);

	/** The cell can be used again after the next ReclaimPages, or under AddressSanitizer much later. */
	void Free(void* Cell)
	{
		if (UNLIKELY(NumGarbage != 0))
		{
			SetGarbage(Cell, false);
		}
		--NumObjects;
		const SIZE_T Granule = GranuleOf(Cell);
		uint64& Word = LiveBits[Granule / 64];
		const uint64 OtherBits = Word & ~(1ull << (Granule % 64)); // Stored last, for the reason given in Allocate.
		UNLIKELY(bHasQuarantine) ? Quarantine(Cell) : Recycle(Cell);
		Word = OtherBits;
	}

	/** Makes freed cells available, and empty pages available to any size. */
	void ReclaimPages();

	/** Gives the system the memory of each long run of pages that has stayed empty since the last ReclaimPages. */
	void ReleaseIdleMemory();

	SIZE_T GranuleOf(const void* Cell) const { return GranuleOf(Cell, Base); }

	/** For a loop that keeps a copy of Base in a register. */
	static SIZE_T GranuleOf(const void* Cell, const uint8* InBase)
	{
		return (reinterpret_cast<UPTRINT>(Cell) - reinterpret_cast<UPTRINT>(InBase)) / GranuleSize;
	}

	SIZE_T GetNumWords() const { return NumPages * WordsPerPage; }

	bool IsMarked(const void* Cell) const { return TestBit(MarkBits, GranuleOf(Cell)); }
	void Mark(const void* Cell)
	{
		// Other threads read the marks once they are final.
		uint64& Word = MarkBits[GranuleOf(Cell) / 64];
		__atomic_store_n(&Word, Word | 1ull << (GranuleOf(Cell) % 64), __ATOMIC_RELAXED);
	}

	/** While they are final, unmarked objects are on their way out and new ones are marked. */
	void SetMarksAreFinal(bool bFinal) { __atomic_store_n(&bMarksAreFinal, bFinal, __ATOMIC_RELEASE); }

	/** Whether a collection has finished marking without reaching the object. Any thread. */
	bool IsUnreachable(const void* Cell) const
	{
		return UNLIKELY(__atomic_load_n(&bMarksAreFinal, __ATOMIC_ACQUIRE)) && !IsMarked(Cell);
	}

	/** A copy of each object's garbage flag. */
	bool IsGarbage(const void* Cell) const { return TestBit(GarbageBits, GranuleOf(Cell)); }
	void SetGarbage(const void* Cell, bool bGarbage);

	/** Whether Address, which may be anything, lies in the reserved range. Any thread. */
	bool IsInRange(const void* Address) const { return OffsetOf(Address) < MaxPages * PageSize; }

	/** The object that Address, which is in range, lies within. Null if there is none. */
	UObject* FindObjectAround(const void* Address) const;

	/** Whether Address, which may be anything, is the start of an object. */
	bool IsLive(const void* Address) const;

	/** Finds cells within one page. A copy in registers serves a whole word of bits. */
	struct FCellFinder
	{
		UObject* CellAt(SIZE_T Granule) const
		{
			const uint64 LastByte = Granule * GranuleSize % PageSize + GranuleSize - 1;
			return reinterpret_cast<UObject*>(Start + (LastByte * Reciprocal >> 32) * CellSize);
		}

		uint8* Start;
		uint64 Reciprocal;
		uint64 CellSize;
	};

	FCellFinder GetCellFinder(SIZE_T Word) const
	{
		const SIZE_T PageIndex = Word / WordsPerPage;
		return {Base + PageIndex * PageSize, Pages[PageIndex].Reciprocal, Pages[PageIndex].CellSize};
	}

	/** The cell that starts in a granule. */
	UObject* CellAt(SIZE_T Granule) const { return GetCellFinder(Granule / 64).CellAt(Granule); }

	/** In address order. Visit may free the object it is given. */
	template <class TVisitor>
	void ForEachObject(TVisitor&& Visit) const
	{
		for (SIZE_T Word = 0; Word < GetNumWords(); ++Word)
		{
			for (uint64 Bits = LiveBits[Word]; Bits != 0; Bits &= Bits - 1)
			{
				Visit(CellAt(Word * 64 + __builtin_ctzll(Bits)));
			}
		}
	}

	uint8* Base = nullptr;
	uint64* LiveBits = nullptr;
	uint64* MarkBits = nullptr;
	uint32 NumPages = 0; // All later pages are untouched.
	int64 NumObjects = 0;
	int64 NumGarbage = 0;
	bool bMarksAreFinal = false; // Changed only by SetMarksAreFinal.

private:
	struct FFreeCell
	{
		FFreeCell* Next;
	};

	struct FPage
	{
		FFreeCell* FreeCells;
		uint32 CellSize; // 0 if the page is free. A large object's cell covers this page and the ones after it.
		uint32 Reciprocal; // 2^32 / CellSize, rounded up.
		uint32 UsedBytes; // Cells from here on have never been handed out. In a large object, how far in this page is.
		uint32 NumLive;
		uint32 NextWithRoom; // A page index plus one.
	};

	/** The untouched end of a page. Its cells all count as used and live until ReclaimPages returns those left. */
	struct FRun
	{
		uint8* Next;
		uint8* End;
	};

	static constexpr SIZE_T MaxExactSize = 1024;
	static constexpr SIZE_T MaxSmallSize = 16 << 10;
	static constexpr SIZE_T NumSizeClasses = MaxExactSize / 8 + 1 + 32;

	static bool TestBit(const uint64* Bits, SIZE_T Index)
	{
		return (__atomic_load_n(&Bits[Index / 64], __ATOMIC_RELAXED) >> (Index % 64) & 1) != 0;
	}
	UPTRINT OffsetOf(const void* Address) const
	{
		return reinterpret_cast<UPTRINT>(Address) - reinterpret_cast<UPTRINT>(Base);
	}
	static SIZE_T SizeClassOf(SIZE_T& InOutSize);
	static bool HasRoom(const FPage& Page) { return Page.FreeCells || Page.UsedBytes + Page.CellSize <= PageSize; }

	uint32 TakePages(SIZE_T CellSize);
	void ShowPagesToTools(uint32 Count);
	uint8* TakeSmallCell(SIZE_T Size);
	uint8* TakeLargeCell(SIZE_T Size);

	/** Takes a freed cell, or else the first of a new run. */
	uint8* TakeCellFromPages(SIZE_T SizeClass, SIZE_T Size);
	void ReturnRuns();

	void Recycle(void* Cell)
	{
		FPage& Page = Pages[OffsetOf(Cell) / PageSize];
		--Page.NumLive;
		static_cast<FFreeCell*>(Cell)->Next = Page.FreeCells;
		Page.FreeCells = static_cast<FFreeCell*>(Cell);
	}

	/** Holds a freed cell back, poisoned, so that a stale pointer faults instead of finding a new object. */
	void Quarantine(void* Cell);

	uint64* GarbageBits = nullptr;

	bool bHasQuarantine = false;
	FFreeCell* OldestInQuarantine = nullptr;
	FFreeCell* NewestInQuarantine = nullptr;
	SIZE_T BytesInQuarantine = 0;

	FPage* Pages = nullptr;
	uint32 MaxPages = 0;
	uint32 NumPagesShown = 0;
	uint32 FirstMaybeFree = 0;
	uint32 FirstWithRoom[NumSizeClasses] = {}; // A page index plus one.
	FRun Runs[NumSizeClasses] = {};
};

extern FObjectHeap GObjectHeap;
}
