#pragma once

#include "Containers/Array.h"
#include "Misc/Optional.h"

namespace ZConstruct::Detail
{
/** A ring of elements that grows when it is full. */
template <class T>
class TRing
{
public:
	using ElementType = T;

	TRing() = default;
	TRing(const TRing&) = default;
	TRing(TRing&& Other) noexcept { Exchange(Other); }
	TRing& operator=(TRing Other) noexcept
	{
		Exchange(Other);
		return *this;
	}

	[[nodiscard]] int32 Num() const { return Count; }
	[[nodiscard]] int32 Max() const { return Slots.Num(); }
	[[nodiscard]] bool IsEmpty() const { return Count == 0; }
	[[nodiscard]] bool IsValidIndex(int32 Index) const { return uint32(Index) < uint32(Count); }

	T& operator[](int32 Index) { return CheckIndex(Index, Count), *SlotAt(Index); }
	const T& operator[](int32 Index) const { return const_cast<TRing&>(*this)[Index]; }
	T& First() { return (*this)[0]; }
	T& Last() { return (*this)[Count - 1]; }
	const T& First() const { return (*this)[0]; }
	const T& Last() const { return (*this)[Count - 1]; }

	void Reserve(int32 Capacity)
	{
		if (Capacity > Max())
		{
			TArray<TOptional<T>> Larger;
			Larger.SetNum(Capacity);
			for (int32 Index = 0; Index < Count; ++Index)
			{
				Larger[Index].Emplace(MoveTemp(*SlotAt(Index)));
			}
			Slots = MoveTemp(Larger);
			Head = 0;
		}
	}
	void Empty(int32 Capacity = 0)
	{
		*this = TRing();
		Reserve(Capacity);
	}
	void Reset() { Empty(Max()); }

	TIndexedContainerIterator<TRing, T> begin() { return *this; }
	TIndexedContainerIterator<TRing, T> end() { return {*this, Count}; }
	TIndexedContainerIterator<const TRing, const T> begin() const { return *this; }
	TIndexedContainerIterator<const TRing, const T> end() const { return {*this, Count}; }

protected:
	T& Put(bool bAtFront, T Item)
	{
		Reserve(Count < Max() ? 0 : Count * 2 + 4);
		Head = bAtFront ? (Head == 0 ? Max() : Head) - 1 : Head;
		++Count;
		SlotAt(bAtFront ? 0 : Count - 1).Emplace(MoveTemp(Item));
		return bAtFront ? First() : Last();
	}

	T Take(bool bAtFront)
	{
		T Item = MoveTemp(bAtFront ? First() : Last());
		SlotAt(bAtFront ? 0 : Count - 1).Reset();
		Head = bAtFront ? (Head + 1) % Max() : Head;
		--Count;
		return Item;
	}

private:
	TOptional<T>& SlotAt(int32 Index) { return Slots[int32((int64(Head) + Index) % Max())]; }
	void Exchange(TRing& Other)
	{
		::Swap(Slots, Other.Slots);
		::Swap(Head, Other.Head);
		::Swap(Count, Other.Count);
	}

	TArray<TOptional<T>> Slots;
	int32 Head = 0;
	int32 Count = 0;
};
}

/** A sequence that is as quick to change at its front as at its back. */
template <class T>
class TDeque : public ZConstruct::Detail::TRing<T>
{
public:
	TDeque() = default;
	TDeque(std::initializer_list<T> Items)
	{
		for (const T& Item : Items)
		{
			PushLast(Item);
		}
	}

	void PushFirst(T Item) { this->Put(true, MoveTemp(Item)); }
	void PushLast(T Item) { this->Put(false, MoveTemp(Item)); }
	T& EmplaceFirst(auto&&... Args) { return this->Put(true, T(Forward<decltype(Args)>(Args)...)); }
	T& EmplaceLast(auto&&... Args) { return this->Put(false, T(Forward<decltype(Args)>(Args)...)); }
	void PopFirst() { this->Take(true); }
	void PopLast() { this->Take(false); }
	bool TryPopFirst(T& OutItem) { return !this->IsEmpty() && (OutItem = this->Take(true), true); }
	bool TryPopLast(T& OutItem) { return !this->IsEmpty() && (OutItem = this->Take(false), true); }
};

/** A TDeque with names like TArray's: Add at the back, and PopFront, for a queue on one thread. */
template <class T>
class TRingBuffer : public ZConstruct::Detail::TRing<T>
{
public:
	TRingBuffer() = default;
	explicit TRingBuffer(int32 Capacity) { this->Reserve(Capacity); }

	T& Add_GetRef(T Item) { return this->Put(false, MoveTemp(Item)); }
	T& AddFront_GetRef(T Item) { return this->Put(true, MoveTemp(Item)); }
	int32 Add(T Item) { return Add_GetRef(MoveTemp(Item)), this->Num() - 1; }
	int32 AddFront(T Item) { return AddFront_GetRef(MoveTemp(Item)), 0; }
	int32 Emplace(auto&&... Args) { return Add(T(Forward<decltype(Args)>(Args)...)); }
	int32 EmplaceFront(auto&&... Args) { return AddFront(T(Forward<decltype(Args)>(Args)...)); }
	T PopValue() { return this->Take(false); }
	T PopFrontValue() { return this->Take(true); }
	void Pop(int32 Number = 1) { Drop(false, Number); }
	void PopFront(int32 Number = 1) { Drop(true, Number); }

private:
	void Drop(bool bAtFront, int32 Number)
	{
		for (; Number > 0; --Number)
		{
			this->Take(bAtFront);
		}
	}
};
