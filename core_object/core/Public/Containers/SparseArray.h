#pragma once

#include "Containers/Array.h"
#include "Misc/Optional.h"

/** An array whose elements keep their indices. A removal leaves a hole, which iteration skips and Add fills. */
template <class T>
class TSparseArray
{
	template <class ArrayType>
	class TIteratorOf
	{
	public:
		TIteratorOf(ArrayType& InArray, int32 Start = 0)
			: Array(&InArray)
			, Index(Start - 1)
		{
			++*this;
		}

		auto& operator*() const { return (*Array)[Index]; }
		auto* operator->() const { return &**this; }
		explicit operator bool() const { return Index < Array->GetMaxIndex(); }
		bool operator==(const TIteratorOf& Other) const { return Index == Other.Index || (!*this && !Other); }
		TIteratorOf& operator++()
		{
			do
			{
				++Index;
			} while (Index < Array->GetMaxIndex() && !Array->IsValidIndex(Index));
			return *this;
		}
		int32 GetIndex() const { return Index; }
		void RemoveCurrent() { Array->RemoveAt(Index); }

	private:
		ArrayType* Array;
		int32 Index;
	};

public:
	using ElementType = T;
	using TIterator = TIteratorOf<TSparseArray>;
	using TConstIterator = TIteratorOf<const TSparseArray>;

	[[nodiscard]] int32 Num() const { return Slots.Num() - Holes.Num(); }
	[[nodiscard]] bool IsEmpty() const { return Num() == 0; }
	[[nodiscard]] int32 GetMaxIndex() const { return Slots.Num(); }
	[[nodiscard]] bool IsValidIndex(int32 Index) const { return Slots.IsValidIndex(Index) && Slots[Index].IsSet(); }
	[[nodiscard]] bool IsAllocated(int32 Index) const { return IsValidIndex(Index); }
	[[nodiscard]] bool IsCompact() const { return Holes.IsEmpty(); }

	T& operator[](int32 Index) { return const_cast<T&>(AsConst(*this)[Index]); }
	const T& operator[](int32 Index) const
	{
		checkf(IsValidIndex(Index), TEXT("The sparse array has no element at %d"), Index);
		return *Slots[Index];
	}

	int32 Add(T Item)
	{
		const int32 Index = Holes.IsEmpty() ? Slots.AddDefaulted() : Holes.Pop();
		Slots[Index].Emplace(MoveTemp(Item));
		return Index;
	}
	template <class... ArgTypes>
	int32 Emplace(ArgTypes&&... Args)
	{
		return Add(T(Forward<ArgTypes>(Args)...));
	}

	/** At an index that has no element. */
	void Insert(int32 Index, T Item)
	{
		checkf(Index >= 0 && !IsValidIndex(Index), TEXT("The sparse array's index %d is negative or taken"), Index);
		while (Slots.Num() <= Index)
		{
			Holes.Add(Slots.AddDefaulted());
		}
		Holes.RemoveSingle(Index);
		Slots[Index].Emplace(MoveTemp(Item));
	}

	void RemoveAt(int32 Index, int32 Count = 1)
	{
		for (; Count > 0; --Count, ++Index)
		{
			checkf(IsValidIndex(Index), TEXT("The sparse array has no element at %d"), Index);
			Slots[Index].Reset();
			Holes.Add(Index);
		}
	}

	int32 IndexOfByPredicate(auto&& Matches) const
	{
		return Slots.IndexOfByPredicate(
			[&](const TOptional<T>& Slot) { return Slot.IsSet() && ::Invoke(Matches, *Slot); });
	}

	/** Closes the holes and keeps the order. Returns whether there were any. */
	bool CompactStable()
	{
		Holes.Empty();
		return Slots.RemoveAll([](const TOptional<T>& Slot) { return !Slot.IsSet(); }) > 0;
	}
	bool Compact() { return CompactStable(); }

	template <class Predicate = TLess<>>
	void Sort(Predicate Less = {})
	{
		Compact();
		const auto Order = ZConstruct::Detail::ByPointee<T>(Less);
		Slots.StableSort([&](const TOptional<T>& A, const TOptional<T>& B) { return Order(*A, *B); });
	}

	void Reserve(int32 Capacity) { Slots.Reserve(Capacity); }
	void Reset() { Empty(Slots.Max()); }
	void Empty(int32 Slack = 0)
	{
		Holes.Empty();
		Slots.Empty(Slack);
	}

	TIterator CreateIterator() { return *this; }
	TConstIterator CreateConstIterator() const { return *this; }
	TIterator begin() { return *this; }
	TIterator end() { return {*this, GetMaxIndex()}; }
	TConstIterator begin() const { return *this; }
	TConstIterator end() const { return {*this, GetMaxIndex()}; }

private:
	TArray<TOptional<T>> Slots;
	TArray<int32> Holes;
};
