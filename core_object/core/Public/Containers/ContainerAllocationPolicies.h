#pragma once

#include "Containers/ContainersFwd.h"
#include "Containers/ScriptArray.h"
#include "Misc/AssertionMacros.h"

namespace ZConstruct::Detail
{
/** Replaces those members of FScriptArray through which TArray gets and gives up memory. */
template <class T, int32 InlineCapacity, bool bMayUseHeap>
class TInlineArrayStorage : public FScriptArray
{
public:
	TInlineArrayStorage()
	{
		Data = Inline;
		ArrayMax = InlineCapacity;
	}

	~TInlineArrayStorage()
	{
		if (Data == Inline)
		{
			Data = nullptr;
		}
	}

	void MoveAssign(FScriptArray&) = delete;

protected:
	void TakeBuffer(TInlineArrayStorage& Other)
	{
		if (Other.Data != Other.Inline)
		{
			FScriptArray::TakeBuffer(Other);
			return;
		}
		ElementLayoutOf<T>.RelocateRange(Inline, Other.Inline, Other.ArrayNum);
		Data = Inline;
		ArrayMax = InlineCapacity;
		ArrayNum = Other.ArrayNum;
		Other.ArrayNum = 0;
	}

	void AllocateFirst(int32 Count, int32 Size, int32 Alignment) { SetCapacity(Count, {Size, Alignment}); }

	void SetCapacity(int32 Capacity, const FElementLayout& Layout)
	{
		checkf(bMayUseHeap || Capacity <= InlineCapacity, TEXT("An array with TFixedAllocator<%d> is full"),
			InlineCapacity);
		SetInlineCapacity(Capacity, Layout, Inline, InlineCapacity);
	}

	int32 GetGrownCapacity(int32 Extra) const
	{
		return Extra >= 0 && Extra <= InlineCapacity - ArrayNum ? InlineCapacity
																: FScriptArray::GetGrownCapacity(Extra);
	}

private:
	alignas(T) uint8 Inline[sizeof(T) * InlineCapacity];
};
}

/** Keeps an array's elements on the heap. Only such an array can be a property. */
struct FDefaultAllocator
{
	template <class T>
	using TStorage = FScriptArray;
};

using FHeapAllocator = FDefaultAllocator;

/** Keeps up to Count elements inside the array itself, and more on the heap: `TArray<int32, TInlineAllocator<8>>`. */
template <uint32 Count, class SecondaryAllocator = FDefaultAllocator>
struct TInlineAllocator
{
	template <class T>
	using TStorage = ZConstruct::Detail::TInlineArrayStorage<T, Count, true>;
};

/** Keeps up to Count elements inside the array itself. Adding more fails a check. */
template <uint32 Count>
struct TFixedAllocator
{
	template <class T>
	using TStorage = ZConstruct::Detail::TInlineArrayStorage<T, Count, false>;
};

/** Sets and maps keep their elements on the heap. */
struct FDefaultSetAllocator
{
};

/** Accepted so that code written for Unreal compiles. The elements are on the heap all the same. */
template <uint32 Count>
struct TInlineSetAllocator
{
};
