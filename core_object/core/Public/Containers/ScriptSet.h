#pragma once

#include "Containers/ElementLayout.h"
#include "HAL/UnrealMemory.h"

/**
 * A hash table without an element type. Every TSet<T> is one, and every TMap<K, V> is one of `struct { K Key; V Value;
 * }` hashed by the key alone, so reflection may treat the address of either as this.
 *
 * It owns and relocates the storage, and remembers each element's hash. Constructing, destroying and comparing elements
 * is the caller's job. Indices follow insertion order until a removal leaves a hole, which a later addition fills.
 * Only Compact and Reorder change an element's index. All-zero bytes are an empty set.
 */
class FScriptSet
{
public:
	constexpr FScriptSet() = default;
	FScriptSet(const FScriptSet&) = delete;
	FScriptSet& operator=(const FScriptSet&) = delete;

	~FScriptSet()
	{
		if (Elements)
		{
			FMemory::Free(Elements);
		}
	}

	[[nodiscard]] int32 Num() const { return NumElements; }
	[[nodiscard]] bool IsEmpty() const { return NumElements == 0; }
	[[nodiscard]] int32 Max() const { return Capacity; }

	/** Every element's index is below this, but so is every hole's. */
	[[nodiscard]] int32 GetMaxIndex() const { return MaxIndex; }
	[[nodiscard]] bool IsValidIndex(int32 Index) const
	{
		return uint32(Index) < uint32(MaxIndex) && Slots[Index].Next >= INDEX_NONE;
	}

	/** The first valid index from Index on, or INDEX_NONE. */
	[[nodiscard]] int32 FindValidIndex(int32 Index) const
	{
		while (Index < MaxIndex && Slots[Index].Next < INDEX_NONE)
		{
			++Index;
		}
		return Index < MaxIndex ? Index : INDEX_NONE;
	}

	/** The element at index 0. The others follow at the stride of the element's size. */
	[[nodiscard]] void* GetData() const { return Elements; }
	[[nodiscard]] void* GetData(int32 Index, const FElementLayout& Layout) const
	{
		return static_cast<uint8*>(Elements) + SIZE_T(Index) * Layout.Size;
	}

	/** Walks the elements that have a hash, to INDEX_NONE. The caller compares each with the key that it wants. */
	[[nodiscard]] int32 FindFirstByHash(uint32 Hash) const
	{
		return NumElements ? SkipToHash(BucketOf(Hash), Hash) : INDEX_NONE;
	}
	[[nodiscard]] int32 FindNextByHash(int32 Index) const { return SkipToHash(Slots[Index].Next, Slots[Index].Hash); }

	/** Makes room for one raw element and returns its index. It does not look for a duplicate. */
	CORE_API int32 AddUninitialized(uint32 Hash, const FElementLayout& Layout);

	/** Forgets an element, which the caller destroys. No other element moves. */
	CORE_API void RemoveAt(int32 Index);

	/** Files an element anew after its key has changed. */
	CORE_API void SetHash(int32 Index, uint32 Hash);

	/** Files every element anew, under the hash that HashOf gives it. */
	CORE_API void Rehash(
		const FElementLayout& Layout, uint32 (*HashOf)(const void* Context, const void* Element), const void* Context);

	CORE_API void Reserve(int32 NewCapacity, const FElementLayout& Layout);

	/** Gives back the memory beyond the last element. */
	CORE_API void Shrink(const FElementLayout& Layout);

	/** Closes the holes and keeps the order. */
	CORE_API void Compact(const FElementLayout& Layout);

	/** Moves the element at Order[N] to index N. Order lists each of the Num() valid indices once. */
	CORE_API void Reorder(const int32* Order, const FElementLayout& Layout);

	/** Forgets the elements, which the caller has destroyed. Reset keeps the memory, and Empty room for Slack. */
	CORE_API void Reset();
	CORE_API void Empty(int32 Slack, const FElementLayout& Layout);

	/**
	 * Gives an empty set Other's indices and hashes. The caller then copy-constructs the element at each valid index.
	 */
	CORE_API void CopyUninitialized(const FScriptSet& Other, int32 Size, int32 Alignment);

	CORE_API SIZE_T GetAllocatedSize() const;

protected:
	/** The only way in which a buffer changes owner. This set must have none. */
	CORE_API void TakeBuffer(FScriptSet& Other);

	CORE_API void RequireValidIndex(int32 Index) const;

private:
	struct FSlot
	{
		uint32 Hash;

		/** For an element, the next index in its bucket or INDEX_NONE. For a hole, -2 minus the next hole's link. */
		int32 Next;
	};

	int32* GetBuckets() const { return reinterpret_cast<int32*>(Slots + Capacity); }
	SIZE_T GetNumBuckets() const { return SIZE_T(1) << (32 - BucketShift); }

	/** Multiplying spreads weak hashes, such as small integers and multiples of a power of two. */
	int32& BucketOf(uint32 Hash) const { return GetBuckets()[(Hash * 0x9E3779B9U) >> BucketShift]; }

	int32 SkipToHash(int32 Index, uint32 Hash) const
	{
		while (Index != INDEX_NONE && Slots[Index].Hash != Hash)
		{
			Index = Slots[Index].Next;
		}
		return Index;
	}

	void Allocate(int32 NewCapacity, int32 Size, int32 Alignment);
	void SetCapacity(int32 NewCapacity, const FElementLayout& Layout);
	void Link(int32 Index, uint32 Hash);
	void Unlink(int32 Index);
	void MakeHole(int32 Index);
	void LinkAll();

	void* Elements = nullptr; // One block holds the elements, then the slots, then the buckets.
	FSlot* Slots = nullptr;
	int32 NumElements = 0;
	int32 MaxIndex = 0;
	int32 Capacity = 0;
	int32 HoleLink = 0; // One more than the index of the hole to fill next, so that zero means none.
	int32 BucketShift = 0;
};
