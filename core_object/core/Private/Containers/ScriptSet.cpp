#include "Containers/ScriptSet.h"

#include "Containers/BufferHandover.h"
#include "Containers/GrowthPolicy.h"
#include "Templates/AlignmentTemplates.h"

#include <algorithm>
#include <bit>
#include <utility>

int32 FScriptSet::AddUninitialized(uint32 Hash, const FElementLayout& Layout)
{
	int32 Index = HoleLink - 1;
	if (Index != INDEX_NONE)
	{
		HoleLink = -2 - Slots[Index].Next;
	}
	else
	{
		if (MaxIndex == Capacity)
		{
			SetCapacity(ZConstruct::Detail::GrowCapacity(MaxIndex, 1), Layout);
		}
		Index = MaxIndex++;
	}
	++NumElements;
	Link(Index, Hash);
	return Index;
}

void FScriptSet::RemoveAt(int32 Index)
{
	Unlink(Index);
	MakeHole(Index);
	if (--NumElements == 0)
	{
		MaxIndex = 0;
		HoleLink = 0;
	}
}

void FScriptSet::SetHash(int32 Index, uint32 Hash)
{
	Unlink(Index);
	Link(Index, Hash);
}

void FScriptSet::Rehash(
	const FElementLayout& Layout, uint32 (*HashOf)(const void* Context, const void* Element), const void* Context)
{
	for (int32 Index = FindValidIndex(0); Index != INDEX_NONE; Index = FindValidIndex(Index + 1))
	{
		Slots[Index].Hash = HashOf(Context, GetData(Index, Layout));
	}
	LinkAll();
}

void FScriptSet::Reserve(int32 NewCapacity, const FElementLayout& Layout)
{
	ZConstruct::Detail::CheckCount(NewCapacity);
	if (NewCapacity > Capacity)
	{
		SetCapacity(NewCapacity, Layout);
	}
}

void FScriptSet::Shrink(const FElementLayout& Layout)
{
	while (MaxIndex > 0 && !IsValidIndex(MaxIndex - 1))
	{
		--MaxIndex;
	}
	HoleLink = 0;
	for (int32 Index = MaxIndex - 1; Index >= 0; --Index)
	{
		if (!IsValidIndex(Index))
		{
			MakeHole(Index);
		}
	}
	SetCapacity(MaxIndex, Layout);
}

void FScriptSet::Compact(const FElementLayout& Layout)
{
	if (NumElements == MaxIndex)
	{
		return;
	}
	int32 Target = 0;
	for (int32 Index = FindValidIndex(0); Index != INDEX_NONE; Index = FindValidIndex(Index + 1))
	{
		Layout.RelocateRange(GetData(Target, Layout), GetData(Index, Layout), 1);
		Slots[Target++] = Slots[Index];
	}
	MaxIndex = NumElements;
	HoleLink = 0;
	LinkAll();
}

void FScriptSet::Reorder(const int32* Order, const FElementLayout& Layout)
{
	void* OldElements = Elements;
	const FSlot* OldSlots = Slots;
	Allocate(Capacity, Layout.Size, Layout.Alignment);
	for (int32 Index = 0; Index < NumElements; ++Index)
	{
		Layout.RelocateRange(
			GetData(Index, Layout), ZConstruct::Detail::ElementAt(OldElements, Order[Index], Layout), 1);
		Slots[Index] = OldSlots[Order[Index]];
	}
	FMemory::Free(OldElements);
	MaxIndex = NumElements;
	HoleLink = 0;
	LinkAll();
}

void FScriptSet::Reset()
{
	const bool bBucketsInUse = NumElements > 0;
	NumElements = 0;
	MaxIndex = 0;
	HoleLink = 0;
	if (bBucketsInUse)
	{
		LinkAll();
	}
}

void FScriptSet::Empty(int32 Slack, const FElementLayout& Layout)
{
	ZConstruct::Detail::CheckCount(Slack);
	Reset();
	SetCapacity(Slack, Layout);
}

void FScriptSet::CopyUninitialized(const FScriptSet& Other, int32 Size, int32 Alignment)
{
	checkf(IsEmpty(), TEXT("Destroy a set's elements and reset it before copying into it"));
	FMemory::Free(Elements);
	Allocate(Other.MaxIndex, Size, Alignment);
	FMemory::Memcpy(Slots, Other.Slots, Other.MaxIndex * sizeof(FSlot));
	NumElements = Other.NumElements;
	MaxIndex = Other.MaxIndex;
	HoleLink = Other.HoleLink;
	LinkAll();
}

SIZE_T FScriptSet::GetAllocatedSize() const
{
	return Elements ? reinterpret_cast<uint8*>(GetBuckets() + GetNumBuckets()) - static_cast<uint8*>(Elements) : 0;
}

void FScriptSet::TakeBuffer(FScriptSet& Other)
{
	Elements = std::exchange(Other.Elements, nullptr);
	Slots = std::exchange(Other.Slots, nullptr);
	NumElements = std::exchange(Other.NumElements, 0);
	MaxIndex = std::exchange(Other.MaxIndex, 0);
	Capacity = std::exchange(Other.Capacity, 0);
	HoleLink = std::exchange(Other.HoleLink, 0);
	BucketShift = std::exchange(Other.BucketShift, 0);
	ZConstruct::Detail::NoteBufferHandover(this);
}

void FScriptSet::RequireValidIndex(int32 Index) const
{
	checkf(IsValidIndex(Index), TEXT("A set or map has no element with the id %d"), Index);
}

// The old block is the caller's to free, and the buckets are the caller's to fill.
void FScriptSet::Allocate(int32 NewCapacity, int32 Size, int32 Alignment)
{
	Capacity = NewCapacity;
	Elements = nullptr;
	Slots = nullptr;
	if (Capacity == 0)
	{
		return;
	}
	// At least two buckets, since a shift by 32 is undefined.
	BucketShift = std::countl_zero(uint32(Capacity - 1) | 1U);
	const SIZE_T SlotsOffset = Align(SIZE_T(Capacity) * Size, alignof(FSlot));
	Elements = FMemory::Malloc(SlotsOffset + Capacity * sizeof(FSlot) + GetNumBuckets() * sizeof(int32), Alignment);
	Slots = reinterpret_cast<FSlot*>(static_cast<uint8*>(Elements) + SlotsOffset);
}

void FScriptSet::SetCapacity(int32 NewCapacity, const FElementLayout& Layout)
{
	if (NewCapacity == Capacity)
	{
		return;
	}
	void* OldElements = Elements;
	const FSlot* OldSlots = Slots;
	Allocate(NewCapacity, Layout.Size, Layout.Alignment);
	FMemory::Memcpy(Slots, OldSlots, MaxIndex * sizeof(FSlot));
	if (!Layout.Relocate || NumElements == MaxIndex)
	{
		Layout.RelocateRange(Elements, OldElements, MaxIndex);
	}
	else
	{
		for (int32 Index = FindValidIndex(0); Index != INDEX_NONE; Index = FindValidIndex(Index + 1))
		{
			Layout.RelocateRange(GetData(Index, Layout), ZConstruct::Detail::ElementAt(OldElements, Index, Layout), 1);
		}
	}
	FMemory::Free(OldElements);
	LinkAll();
}

void FScriptSet::Link(int32 Index, uint32 Hash)
{
	Slots[Index] = {Hash, std::exchange(BucketOf(Hash), Index)};
}

void FScriptSet::Unlink(int32 Index)
{
	RequireValidIndex(Index);
	int32* Referrer = &BucketOf(Slots[Index].Hash);
	while (*Referrer != Index)
	{
		Referrer = &Slots[*Referrer].Next;
	}
	*Referrer = Slots[Index].Next;
}

void FScriptSet::MakeHole(int32 Index)
{
	Slots[Index].Next = -2 - HoleLink;
	HoleLink = Index + 1;
}

void FScriptSet::LinkAll()
{
	if (!Elements)
	{
		return;
	}
	std::fill_n(GetBuckets(), GetNumBuckets(), INDEX_NONE);
	for (int32 Index = FindValidIndex(0); Index != INDEX_NONE; Index = FindValidIndex(Index + 1))
	{
		Link(Index, Slots[Index].Hash);
	}
}
