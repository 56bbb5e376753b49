#pragma once

#include "Containers/BufferHandover.h"
#include "Containers/ElementLayout.h"
#include "HAL/UnrealMemory.h"

/**
 * An array without an element type. Every TArray<T> is one, so reflection may treat the address of either as the other.
 * It owns and relocates the storage. Constructing and destroying the elements is the caller's job.
 * All-zero bytes are an empty array.
 */
class FScriptArray
{
public:
	constexpr FScriptArray() = default;
	FScriptArray(const FScriptArray&) = delete;
	FScriptArray& operator=(const FScriptArray&) = delete;

	~FScriptArray()
	{
		if (Data)
		{
			FMemory::Free(Data);
		}
	}

	[[nodiscard]] int32 Num() const { return ArrayNum; }
	[[nodiscard]] int32 Max() const { return ArrayMax; }
	[[nodiscard]] int32 GetSlack() const { return ArrayMax - ArrayNum; }
	[[nodiscard]] bool IsEmpty() const { return ArrayNum == 0; }
	[[nodiscard]] bool IsValidIndex(int32 Index) const { return uint32(Index) < uint32(ArrayNum); }
	void RangeCheck(int32 Index) const { ZConstruct::Detail::CheckIndex(Index, ArrayNum); }

	[[nodiscard]] void* GetData() { return Data; }
	[[nodiscard]] const void* GetData() const { return Data; }

	/** Appends raw elements and returns the index of the first. */
	CORE_API int32 AddUninitialized(int32 Count, const FElementLayout& Layout);
	CORE_API void InsertUninitialized(int32 Index, int32 Count, const FElementLayout& Layout);

	/** Closes the gap left by elements that the caller has destroyed. The capacity stays. */
	CORE_API void RemoveAt(int32 Index, int32 Count, const FElementLayout& Layout);

	/** As RemoveAt, but fills the gap from the end. */
	CORE_API void RemoveAtSwap(int32 Index, int32 Count, const FElementLayout& Layout);
	CORE_API void Swap(int32 IndexA, int32 IndexB, const FElementLayout& Layout);

	CORE_API void Reserve(int32 Capacity, const FElementLayout& Layout);
	CORE_API void Shrink(const FElementLayout& Layout);

	/** Forgets the elements, which the caller has destroyed, and leaves room for exactly Slack. */
	CORE_API void Empty(int32 Slack, const FElementLayout& Layout);

	/** Frees this array's storage, whose elements the caller has destroyed, and takes Other's. */
	void MoveAssign(FScriptArray& Other)
	{
		if (this != &Other)
		{
			FMemory::Free(Data);
			TakeBuffer(Other);
			ZConstruct::Detail::NoteBufferHandover(this);
		}
	}

protected:
	/** The only way in which a buffer changes owner. This array must have none. */
	void TakeBuffer(FScriptArray& Other)
	{
		Data = Other.Data;
		ArrayNum = Other.ArrayNum;
		ArrayMax = Other.ArrayMax;
		Other.Data = nullptr;
		Other.ArrayNum = 0;
		Other.ArrayMax = 0;
	}

	/**
	 * Gives an array that has no buffer one for Count elements. Copying needs no layout, which is dear to instantiate.
	 */
	CORE_API void AllocateFirst(int32 Count, int32 Size, int32 Alignment);
	CORE_API void SetCapacity(int32 Capacity, const FElementLayout& Layout);

	/** As SetCapacity, for an array that uses the Inline buffer whenever that is large enough. */
	CORE_API void SetInlineCapacity(int32 Capacity, const FElementLayout& Layout, void* Inline, int32 InlineCapacity);

	/** The capacity to grow to when Extra more elements do not fit. */
	CORE_API int32 GetGrownCapacity(int32 Extra) const;

	/** Small arrays never shrink unasked, and large ones only far from where they would grow again. */
	bool IsWorthShrinking() const { return ArrayMax > 64 && ArrayNum < ArrayMax / 4; }

	void* Data = nullptr;
	int32 ArrayNum = 0;
	int32 ArrayMax = 0;
};
