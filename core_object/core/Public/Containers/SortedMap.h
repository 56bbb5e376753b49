#pragma once

#include "Algo/BinarySearch.h"
#include "Containers/Array.h"
#include "Templates/Tuple.h"

/** A map that iterates in order of key and needs no hash. Adding and removing move the later pairs. */
template <class K, class V, class Allocator = FDefaultAllocator, class Predicate = TLess<>>
class TSortedMap
{
	template <class ArrayType, class PairType>
	struct TIteratorOf : TIndexedContainerIterator<ArrayType, PairType>
	{
		using TIndexedContainerIterator<ArrayType, PairType>::TIndexedContainerIterator;
		const K& Key() const { return (**this).Key; }
		auto& Value() const { return (**this).Value; }
	};

public:
	using ElementType = TPair<K, V>;
	using TIterator = TIteratorOf<TArray<ElementType, Allocator>, ElementType>;
	using TConstIterator = TIteratorOf<const TArray<ElementType, Allocator>, const ElementType>;

	TSortedMap() = default;
	TSortedMap(std::initializer_list<ElementType> Items) { Append(Items); }

	[[nodiscard]] int32 Num() const { return Pairs.Num(); }
	[[nodiscard]] bool IsEmpty() const { return Pairs.IsEmpty(); }
	bool operator==(const TSortedMap&) const = default;

	/** Replaces the value if the key is there. */
	V& Add(K Key, V Value = V())
	{
		V* Old = Find(Key);
		return Old ? *Old = MoveTemp(Value) : FindOrAdd(MoveTemp(Key), MoveTemp(Value));
	}
	V& Emplace(K Key, V Value = V()) { return Add(MoveTemp(Key), MoveTemp(Value)); }
	V& FindOrAdd(K Key, V Value = V())
	{
		const int32 Index = Algo::LowerBoundBy(Pairs, Key, &ElementType::Key, Predicate());
		const bool bIsThere = Index < Num() && !Predicate()(Key, Pairs[Index].Key);
		return bIsThere ? Pairs[Index].Value : Pairs.EmplaceAt_GetRef(Index, MoveTemp(Key), MoveTemp(Value)).Value;
	}
	void Append(const auto& Others)
	{
		for (const auto& Pair : Others)
		{
			Add(Pair.Key, Pair.Value);
		}
	}

	V* Find(const K& Key) { return const_cast<V*>(AsConst(*this).Find(Key)); }
	const V* Find(const K& Key) const
	{
		const int32 Index = IndexOf(Key);
		return Index == INDEX_NONE ? nullptr : &Pairs[Index].Value;
	}
	V& FindChecked(const K& Key) { return const_cast<V&>(AsConst(*this).FindChecked(Key)); }
	const V& FindChecked(const K& Key) const
	{
		const V* Value = Find(Key);
		checkf(Value, TEXT("The sorted map has no such key"));
		return *Value;
	}
	V& operator[](const K& Key) { return FindChecked(Key); }
	const V& operator[](const K& Key) const { return FindChecked(Key); }
	V FindRef(const K& Key, V Default = V()) const
	{
		const V* Value = Find(Key);
		return Value ? *Value : Default;
	}
	const K* FindKey(const V& Value) const
	{
		const ElementType* Found = Pairs.FindByPredicate([&](const ElementType& Pair) { return Pair.Value == Value; });
		return Found ? &Found->Key : nullptr;
	}
	[[nodiscard]] bool Contains(const K& Key) const { return IndexOf(Key) != INDEX_NONE; }

	int32 Remove(const K& Key)
	{
		const int32 Index = IndexOf(Key);
		Index == INDEX_NONE ? void() : Pairs.RemoveAt(Index);
		return Index != INDEX_NONE;
	}
	bool RemoveAndCopyValue(const K& Key, V& OutValue)
	{
		if (V* Value = Find(Key))
		{
			OutValue = MoveTemp(*Value);
		}
		return Remove(Key) > 0;
	}
	V FindAndRemoveChecked(const K& Key)
	{
		V Value = MoveTemp(FindChecked(Key));
		Remove(Key);
		return Value;
	}

	int32 GetKeys(auto& OutKeys) const { return Gather(OutKeys, &ElementType::Key); }
	void GenerateKeyArray(auto& OutKeys) const { Gather(OutKeys, &ElementType::Key); }
	void GenerateValueArray(auto& OutValues) const { Gather(OutValues, &ElementType::Value); }

	void Reserve(int32 Capacity) { Pairs.Reserve(Capacity); }
	void Shrink() { Pairs.Shrink(); }
	void Reset() { Pairs.Reset(); }
	void Empty(int32 Slack = 0) { Pairs.Empty(Slack); }

	TIterator CreateIterator() { return TIterator(Pairs); }
	TConstIterator CreateConstIterator() const { return TConstIterator(Pairs); }
	ElementType* begin() { return Pairs.begin(); }
	ElementType* end() { return Pairs.end(); }
	const ElementType* begin() const { return Pairs.begin(); }
	const ElementType* end() const { return Pairs.end(); }

private:
	int32 IndexOf(const K& Key) const { return Algo::BinarySearchBy(Pairs, Key, &ElementType::Key, Predicate()); }
	int32 Gather(auto& Out, auto Member) const
	{
		Out.Reset();
		for (const ElementType& Pair : Pairs)
		{
			Out.Add(Pair.*Member);
		}
		return Num();
	}

	TArray<ElementType, Allocator> Pairs;
};
