#pragma once

#include "Containers/Array.h"

/**
 * An array that owns objects made by new, which therefore never move. It reads as an array of T. Copying copies them.
 */
template <class T, class Allocator = FDefaultAllocator>
class TIndirectArray
{
public:
	using ElementType = T;
	using TIterator = TIndexedContainerIterator<TIndirectArray, T>;
	using TConstIterator = TIndexedContainerIterator<const TIndirectArray, const T>;

	TIndirectArray() = default;
	TIndirectArray(TIndirectArray&&) noexcept = default;
	~TIndirectArray() { Empty(); }

	TIndirectArray(const TIndirectArray& Other)
	{
		for (const T& Item : Other)
		{
			Add(new T(Item));
		}
	}

	TIndirectArray& operator=(TIndirectArray Other) noexcept
	{
		::Swap(Items, Other.Items);
		return *this;
	}

	[[nodiscard]] int32 Num() const { return Items.Num(); }
	[[nodiscard]] bool IsEmpty() const { return Items.IsEmpty(); }
	[[nodiscard]] bool IsValidIndex(int32 Index) const { return Items.IsValidIndex(Index); }
	T** GetData() { return Items.GetData(); }
	const T* const* GetData() const { return Items.GetData(); }

	T& operator[](int32 Index) { return *Items[Index]; }
	const T& operator[](int32 Index) const { return *Items[Index]; }
	T& Last(int32 IndexFromEnd = 0) { return *Items.Last(IndexFromEnd); }
	const T& Last(int32 IndexFromEnd = 0) const { return *Items.Last(IndexFromEnd); }

	/** Takes ownership of the item, and returns its index. */
	int32 Add(T* Item) { return Insert(Item, Num()); }
	int32 Insert(T* Item, int32 Index)
	{
		checkf(Item, TEXT("A TIndirectArray cannot hold null"));
		return Items.Insert(Item, Index);
	}

	void RemoveAt(int32 Index, int32 Count = 1, ZConstruct::Detail::FShrinkChoice AllowShrinking = {})
	{
		DeleteItems(Index, Count);
		Items.RemoveAt(Index, Count, AllowShrinking);
	}

	void RemoveAtSwap(int32 Index, int32 Count = 1, ZConstruct::Detail::FShrinkChoice AllowShrinking = {})
	{
		DeleteItems(Index, Count);
		Items.RemoveAtSwap(Index, Count, AllowShrinking);
	}

	void Reset(int32 Capacity = 0)
	{
		DeleteItems(0, Num());
		Items.Reset(Capacity);
	}

	void Empty(int32 Slack = 0)
	{
		Reset();
		Items.Empty(Slack);
	}

	void Swap(int32 IndexA, int32 IndexB) { Items.Swap(IndexA, IndexB); }
	void Reserve(int32 Capacity) { Items.Reserve(Capacity); }
	void Shrink() { Items.Shrink(); }

	TIterator CreateIterator() { return *this; }
	TConstIterator CreateConstIterator() const { return *this; }
	TIterator begin() { return *this; }
	TIterator end() { return {*this, Num()}; }
	TConstIterator begin() const { return *this; }
	TConstIterator end() const { return {*this, Num()}; }

private:
	void DeleteItems(int32 Index, int32 Count)
	{
		ZConstruct::Detail::CheckRange(Index, Count, Num());
		for (int32 Offset = 0; Offset < Count; ++Offset)
		{
			delete Items[Index + Offset];
		}
	}

	TArray<T*, Allocator> Items;
};
