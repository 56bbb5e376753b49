#include "ObjectHeap.h"

#include "DebuggerAnchor.h"
#include "HAL/VirtualMemory.h"
#include "Misc/AssertionMacros.h"
#include "Templates/AlignmentTemplates.h"

#include <cstring>
#include <initializer_list>

// Weak, so they are found whenever the program has the sanitizer, even if this library was built without it.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C"
{
	__attribute__((weak)) DLLIMPORT void __asan_poison_memory_region(const volatile void* Start, SIZE_T Size);
	__attribute__((weak)) DLLIMPORT void __asan_unpoison_memory_region(const volatile void* Start, SIZE_T Size);
	__attribute__((weak)) DLLIMPORT void __lsan_register_root_region(const void* Start, SIZE_T Size);
}
// NOLINTEND(bugprone-reserved-identifier)

namespace ZConstruct::Detail
{
constinit FObjectHeap GObjectHeap;

ZC_DEBUGGER_ANCHOR const void* const Z_DebugHeap[] = {&GObjectHeap.Base, &GObjectHeap.NumPages, &GObjectHeap.LiveBits,
	&GObjectHeap.MarkBits, &GObjectHeap.bMarksAreFinal};

namespace
{
constexpr SIZE_T LargestRange = SIZE_T(64) << 30;
constexpr SIZE_T SmallestRange = SIZE_T(64) << 20;
constexpr SIZE_T HugePageSize = SIZE_T(2) << 20;
constexpr SIZE_T QuarantineSize = SIZE_T(32) << 20;

// For the usual sizes, calling memset costs more than the stores.
FORCEINLINE void ZeroCell(uint8* Cell, SIZE_T Size)
{
	constexpr SIZE_T Step = FObjectHeap::GranuleSize;
	if (Size > 4 * Step)
	{
		std::memset(Cell, 0, Size);
		return;
	}
	std::memset(Cell, 0, Step);
	std::memset(Cell + Size - Step, 0, Step);
	if (Size > 2 * Step)
	{
		std::memset(Cell + Step, 0, Step);
		std::memset(Cell + Size - 2 * Step, 0, Step);
	}
}

FORCEINLINE void SetPoisoned(const void* Start, SIZE_T Size, bool bPoisoned)
{
	if (UNLIKELY(__asan_poison_memory_region))
	{
		(bPoisoned ? __asan_poison_memory_region : __asan_unpoison_memory_region)(Start, Size);
	}
}
}

void FObjectHeap::Start()
{
	bHasQuarantine = __asan_poison_memory_region != nullptr;
	// A limit on address space makes for a smaller heap.
	for (SIZE_T Range = LargestRange; !Base; Range /= 2)
	{
		if (Range < SmallestRange)
		{
			FatalError(
				"Cannot reserve %zu MiB of address space for objects. Raise the limit (ulimit -v).", Range >> 19);
		}
		const SIZE_T MapSize = Range / GranuleSize / 8;
		MaxPages = static_cast<uint32>(Range / PageSize);
		Base = static_cast<uint8*>(FVirtualMemory::Reserve(Range + 3 * MapSize + MaxPages * sizeof(FPage)));
		if (Base)
		{
			LiveBits = reinterpret_cast<uint64*>(Base + Range);
			MarkBits = reinterpret_cast<uint64*>(Base + Range + MapSize);
			GarbageBits = reinterpret_cast<uint64*>(Base + Range + 2 * MapSize);
			Pages = reinterpret_cast<FPage*>(Base + Range + 3 * MapSize);
			FVirtualMemory::PreferHugePages(Base + HugePageSize, Range - HugePageSize);
			if (MapSize > HugePageSize) // Marking a large heap reads its mark bits at random.
			{
				FVirtualMemory::PreferHugePages(Base + Range + MapSize + HugePageSize, MapSize - HugePageSize);
			}
		}
	}
}

void FObjectHeap::Stop()
{
	check(NumObjects == 0);
	FVirtualMemory::Discard(Base, NumPages * PageSize);
	std::memset(MarkBits, 0, GetNumWords() * sizeof(uint64));
	std::memset(Pages, 0, NumPages * sizeof(FPage));
	std::memset(FirstWithRoom, 0, sizeof(FirstWithRoom));
	std::memset(Runs, 0, sizeof(Runs));
	NumPages = FirstMaybeFree = 0;
	OldestInQuarantine = NewestInQuarantine = nullptr;
	BytesInQuarantine = 0;
}

// Past the exact sizes there are eight classes for each power of two. Rounding up to a power of two keeps a size a
// multiple of its alignment.
SIZE_T FObjectHeap::SizeClassOf(SIZE_T& InOutSize)
{
	if (LIKELY(InOutSize <= MaxExactSize))
	{
		return InOutSize / 8;
	}
	const int32 Power = 63 - __builtin_clzll(InOutSize - 1);
	InOutSize = Align(InOutSize, SIZE_T(1) << (Power - 3));
	return MaxExactSize / 8 + (Power - 10) * 8 + (InOutSize >> (Power - 3)) - 8;
}

void FObjectHeap::ShowPagesToTools(uint32 Count)
{
	FVirtualMemory::KeepInCoreFiles(Base, Count * PageSize);
	FVirtualMemory::KeepInCoreFiles(Pages, Count * sizeof(FPage));
	for (uint64* Bits : {LiveBits, MarkBits, GarbageBits})
	{
		FVirtualMemory::KeepInCoreFiles(Bits, Count * WordsPerPage * sizeof(uint64));
	}
	// What objects own is not leaked while they exist, but LeakSanitizer looks only where it is told to.
	if (__lsan_register_root_region)
	{
		__lsan_register_root_region(Base + NumPagesShown * PageSize, (Count - NumPagesShown) * PageSize);
	}
	NumPagesShown = Count;
}

FORCENOINLINE uint32 FObjectHeap::TakePages(SIZE_T CellSize)
{
	const auto Count = static_cast<uint32>((CellSize + PageSize - 1) / PageSize);
	while (FirstMaybeFree < NumPages && Pages[FirstMaybeFree].CellSize != 0)
	{
		++FirstMaybeFree;
	}
	uint32 First = FirstMaybeFree;
	for (uint32 Index = First; Index < First + Count && Index < NumPages; ++Index)
	{
		if (Pages[Index].CellSize != 0)
		{
			First = Index + 1;
		}
	}
	if (First + Count > MaxPages)
	{
		FatalError("The object heap is full, with %lld objects in %zu MiB.", NumObjects, MaxPages * PageSize >> 20);
	}

	while (NumPagesShown < First + Count)
	{
		ShowPagesToTools(NumPagesShown == 0 ? HugePageSize / PageSize : NumPagesShown * 2);
	}

	for (uint32 Index = First; Index < First + Count; ++Index)
	{
		Pages[Index] = {nullptr, static_cast<uint32>(CellSize), static_cast<uint32>(0xFFFFFFFFu / CellSize + 1),
			static_cast<uint32>((Index - First) * PageSize), 0, 0};
	}
	NumPages = First + Count > NumPages ? First + Count : NumPages;
	SetPoisoned(Base + First * PageSize, Count * PageSize, true);
	return First;
}

FORCENOINLINE uint8* FObjectHeap::TakeCellFromPages(SIZE_T SizeClass, SIZE_T Size)
{
	uint32& First = FirstWithRoom[SizeClass];
	if (First == 0)
	{
		First = TakePages(Size) + 1;
	}
	FPage& Page = Pages[First - 1];
	auto* Cell = reinterpret_cast<uint8*>(Page.FreeCells);
	if (Cell)
	{
		SetPoisoned(Cell, sizeof(FFreeCell), false);
		Page.FreeCells = Page.FreeCells->Next;
		++Page.NumLive;
	}
	else
	{
		const auto NumCells = static_cast<uint32>((PageSize - Page.UsedBytes) / Size);
		Cell = Base + (First - 1) * PageSize + Page.UsedBytes;
		Runs[SizeClass] = {Cell + Size, Cell + NumCells * Size};
		Page.UsedBytes += NumCells * Page.CellSize;
		Page.NumLive += NumCells;
	}
	if (!HasRoom(Page))
	{
		First = Page.NextWithRoom;
	}
	return Cell;
}

FORCEINLINE uint8* FObjectHeap::TakeSmallCell(SIZE_T Size)
{
	const SIZE_T SizeClass = SizeClassOf(Size);
	FRun& Run = Runs[SizeClass];
	uint8* Cell = Run.Next;
	if (UNLIKELY(Cell == Run.End))
	{
		return TakeCellFromPages(SizeClass, Size);
	}
	Run.Next = Cell + Size;
	__builtin_prefetch(Cell + 1024, 1);
	__builtin_prefetch(Cell + 1024 + 64, 1);
	return Cell;
}

uint8* FObjectHeap::TakeLargeCell(SIZE_T Size)
{
	const uint32 First = TakePages(Align(Size, PageSize));
	Pages[First].NumLive = 1;
	return Base + First * PageSize;
}

void FObjectHeap::ReturnRuns()
{
	for (FRun& Run : Runs)
	{
		if (const auto BytesLeft = static_cast<uint32>(Run.End - Run.Next))
		{
			FPage& Page = Pages[OffsetOf(Run.Next) / PageSize];
			Page.UsedBytes -= BytesLeft;
			Page.NumLive -= BytesLeft / Page.CellSize;
		}
		Run = {};
	}
}

void* FObjectHeap::Allocate(SIZE_T Size)
{
	// Loads come first: where speculative store bypass is off, each waits for the addresses of earlier stores.
	const uint8* const Start = Base;
	uint64* const Live = LiveBits;
	const bool bMarked = bMarksAreFinal;
	++NumObjects;

	uint8* Cell = LIKELY(Size <= MaxSmallSize) ? TakeSmallCell(Size) : TakeLargeCell(Size);
	SetPoisoned(Cell, Size, false);
	const SIZE_T Granule = GranuleOf(Cell, Start);
	Live[Granule / 64] |= 1ull << (Granule % 64);
	if (UNLIKELY(bMarked))
	{
		Mark(Cell);
	}
	ZeroCell(Cell, Size);
	return Cell;
}

void FObjectHeap::Quarantine(void* Cell)
{
	const auto SizeOf = [this](const void* Held) { return Pages[OffsetOf(Held) / PageSize].CellSize; };
	SetPoisoned(Cell, SizeOf(Cell), true);
	if (NewestInQuarantine)
	{
		SetPoisoned(NewestInQuarantine, sizeof(FFreeCell), false);
		NewestInQuarantine->Next = static_cast<FFreeCell*>(Cell);
		SetPoisoned(NewestInQuarantine, sizeof(FFreeCell), true);
	}
	NewestInQuarantine = static_cast<FFreeCell*>(Cell);
	OldestInQuarantine = OldestInQuarantine ? OldestInQuarantine : NewestInQuarantine;
	BytesInQuarantine += SizeOf(Cell);

	while (BytesInQuarantine > QuarantineSize && OldestInQuarantine != NewestInQuarantine)
	{
		FFreeCell* Released = OldestInQuarantine;
		SetPoisoned(Released, sizeof(FFreeCell), false);
		OldestInQuarantine = Released->Next;
		Recycle(Released);
		SetPoisoned(Released, sizeof(FFreeCell), true);
		BytesInQuarantine -= SizeOf(Released);
	}
}

void FObjectHeap::SetGarbage(const void* Cell, bool bGarbage)
{
	if (IsGarbage(Cell) != bGarbage)
	{
		GarbageBits[GranuleOf(Cell) / 64] ^= 1ull << (GranuleOf(Cell) % 64);
		NumGarbage += bGarbage ? 1 : -1;
	}
}

void FObjectHeap::ReleaseIdleMemory()
{
	constexpr uint32 RunLength = HugePageSize / PageSize;
	for (uint32 First = 0; First + RunLength <= NumPages; First += RunLength)
	{
		uint32 NumFree = 0;
		while (NumFree < RunLength && Pages[First + NumFree].CellSize == 0)
		{
			++NumFree;
		}
		if (NumFree == RunLength)
		{
			FVirtualMemory::Discard(Base + First * PageSize, HugePageSize);
		}
	}
}

void FObjectHeap::ReclaimPages()
{
	ReturnRuns();
	uint32* LastLink[NumSizeClasses];
	for (SIZE_T SizeClass = 0; SizeClass < NumSizeClasses; ++SizeClass)
	{
		LastLink[SizeClass] = &(FirstWithRoom[SizeClass] = 0);
	}
	FirstMaybeFree = 0;

	for (uint32 Index = 0; Index < NumPages;)
	{
		FPage& Page = Pages[Index];
		SIZE_T CellSize = Page.CellSize;
		const uint32 Count = CellSize > PageSize ? Page.CellSize / PageSize : 1;
		if (Page.NumLive == 0)
		{
			std::memset(&Page, 0, Count * sizeof(FPage));
		}
		else if (CellSize <= MaxSmallSize && HasRoom(Page))
		{
			uint32*& Link = LastLink[SizeClassOf(CellSize)];
			*Link = Index + 1;
			Link = &(Page.NextWithRoom = 0);
		}
		Index += Count;
	}
}

UObject* FObjectHeap::FindObjectAround(const void* Address) const
{
	const UPTRINT InPage = OffsetOf(Address) % PageSize;
	const FPage& Page = Pages[OffsetOf(Address) / PageSize];
	if (Page.CellSize == 0)
	{
		return nullptr;
	}
	const UPTRINT InCell = Page.CellSize > MaxSmallSize ? Page.UsedBytes + InPage : InPage % Page.CellSize;
	uint8* Cell = Base + (OffsetOf(Address) - InCell);
	return IsLive(Cell) ? reinterpret_cast<UObject*>(Cell) : nullptr;
}

bool FObjectHeap::IsLive(const void* Address) const
{
	const UPTRINT Offset = OffsetOf(Address);
	return Offset < NumPages * PageSize && TestBit(LiveBits, Offset / GranuleSize)
		&& CellAt(Offset / GranuleSize) == Address;
}
}
