#include "Containers/ScriptArray.h"

#include "Containers/GrowthPolicy.h"
#include "Misc/AssertionMacros.h"

#include <algorithm>

using ZConstruct::Detail::CheckRange;
using ZConstruct::Detail::ElementAt;

int32 FScriptArray::AddUninitialized(int32 Count, const FElementLayout& Layout)
{
	const int32 First = ArrayNum;
	InsertUninitialized(First, Count, Layout);
	return First;
}

void FScriptArray::InsertUninitialized(int32 Index, int32 Count, const FElementLayout& Layout)
{
	CheckRange(Index, 0, ArrayNum);
	if (uint32(Count) > uint32(GetSlack()))
	{
		SetCapacity(GetGrownCapacity(Count), Layout);
	}
	Layout.RelocateRange(ElementAt(Data, Index + Count, Layout), ElementAt(Data, Index, Layout), ArrayNum - Index);
	ArrayNum += Count;
}

void FScriptArray::RemoveAt(int32 Index, int32 Count, const FElementLayout& Layout)
{
	CheckRange(Index, Count, ArrayNum);
	ArrayNum -= Count;
	Layout.RelocateRange(ElementAt(Data, Index, Layout), ElementAt(Data, Index + Count, Layout), ArrayNum - Index);
}

void FScriptArray::RemoveAtSwap(int32 Index, int32 Count, const FElementLayout& Layout)
{
	CheckRange(Index, Count, ArrayNum);
	const int32 Moved = std::min(Count, ArrayNum - Index - Count);
	Layout.RelocateRange(ElementAt(Data, Index, Layout), ElementAt(Data, ArrayNum - Moved, Layout), Moved);
	ArrayNum -= Count;
}

void FScriptArray::Swap(int32 IndexA, int32 IndexB, const FElementLayout& Layout)
{
	RangeCheck(IndexA);
	RangeCheck(IndexB);
	void* A = ElementAt(Data, IndexA, Layout);
	void* B = ElementAt(Data, IndexB, Layout);
	if (!Layout.Relocate)
	{
		FMemory::Memswap(A, B, Layout.Size);
		return;
	}
	void* Held = FMemory::Malloc(Layout.Size, Layout.Alignment);
	Layout.RelocateRange(Held, A, 1);
	Layout.RelocateRange(A, B, 1);
	Layout.RelocateRange(B, Held, 1);
	FMemory::Free(Held);
}

void FScriptArray::Reserve(int32 Capacity, const FElementLayout& Layout)
{
	if (uint32(Capacity) > uint32(ArrayMax))
	{
		SetCapacity(Capacity, Layout);
	}
}

void FScriptArray::Shrink(const FElementLayout& Layout)
{
	SetCapacity(ArrayNum, Layout);
}

void FScriptArray::Empty(int32 Slack, const FElementLayout& Layout)
{
	ArrayNum = 0;
	SetCapacity(Slack, Layout);
}

void FScriptArray::AllocateFirst(int32 Count, int32 Size, int32 Alignment)
{
	SetCapacity(Count, {Size, Alignment});
}

void FScriptArray::SetCapacity(int32 Capacity, const FElementLayout& Layout)
{
	ZConstruct::Detail::CheckCount(Capacity);
	if (Capacity == ArrayMax)
	{
		return;
	}
	const SIZE_T Bytes = SIZE_T(Capacity) * Layout.Size;
	if (Layout.Relocate && ArrayNum > 0)
	{
		void* Resized = FMemory::Malloc(Bytes, Layout.Alignment);
		Layout.RelocateRange(Resized, Data, ArrayNum);
		FMemory::Free(Data);
		Data = Resized;
	}
	else
	{
		Data = FMemory::Realloc(Data, Bytes, Layout.Alignment);
	}
	ArrayMax = Capacity;
}

void FScriptArray::SetInlineCapacity(int32 Capacity, const FElementLayout& Layout, void* Inline, int32 InlineCapacity)
{
	ZConstruct::Detail::CheckCount(Capacity);
	const bool bFitsInline = Capacity <= InlineCapacity;
	if (!bFitsInline && Data != Inline)
	{
		SetCapacity(Capacity, Layout);
		return;
	}
	void* Target = bFitsInline ? Inline : FMemory::Malloc(SIZE_T(Capacity) * Layout.Size, Layout.Alignment);
	Layout.RelocateRange(Target, Data, ArrayNum);
	if (Data != Inline)
	{
		FMemory::Free(Data);
	}
	Data = Target;
	ArrayMax = std::max(Capacity, InlineCapacity);
}

int32 FScriptArray::GetGrownCapacity(int32 Extra) const
{
	return ZConstruct::Detail::GrowCapacity(ArrayNum, Extra);
}
