#pragma once

#include "Containers/Set.h"
#include "Templates/Tuple.h"

/** Keys a map by operator== and GetTypeHash. Derive from it and replace Matches and GetKeyHash to key it otherwise. */
template <class InKeyType, class ValueType, bool bAllowDuplicateKeys>
struct TDefaultMapKeyFuncs : DefaultKeyFuncs<InKeyType, bAllowDuplicateKeys>
{
	using ElementInitType = const TPair<InKeyType, ValueType>&;

	static const InKeyType& GetSetKey(ElementInitType Pair) { return Pair.Key; }
};

/** The base for a map's own key policy: hide Matches and GetKeyHash in a struct derived from it. */
template <class KeyType, class ValueType, bool bAllowDuplicateKeys>
struct TDefaultMapHashableKeyFuncs : TDefaultMapKeyFuncs<KeyType, ValueType, bAllowDuplicateKeys>
{
};

/** What TMap and TMultiMap share. Containers/SetStorage.h has the members that TSet has too. */
template <class K, class V, class Allocator, class KeyFuncs>
class TMapBase : public ZConstruct::Detail::TSetStorage<TPair<K, V>>
{
	using FPair = TPair<K, V>;
	using FStorage = ZConstruct::Detail::TSetStorage<FPair>;

public:
	using KeyType = K;
	using ValueType = V;
	using TKeyIterator = ZConstruct::Detail::TSetKeyIterator<FStorage, FPair, KeyFuncs>;
	using TConstKeyIterator = ZConstruct::Detail::TSetKeyIterator<const FScriptSet, const FPair, KeyFuncs>;

	/** Adds a pair and returns its value. In a TMap it replaces the pair that has the same key. */
	V& Add(FPair Pair)
	{
		const int32 Index = ZConstruct::Detail::PutInSet<FPair, KeyFuncs>(*this, KeyFuncs::GetKeyHash(Pair.Key), Pair);
		return static_cast<FPair*>(this->GetData())[Index].Value;
	}
	V& Add(K Key, V Value) { return Add(FPair(static_cast<K&&>(Key), static_cast<V&&>(Value))); }
	V& Add(K Key) { return Add(static_cast<K&&>(Key), V()); }

	template <class KeyArg = K, class ValueArg = V>
	V& Emplace(KeyArg&& Key, ValueArg&& Value = ValueArg())
	{
		return Add(static_cast<K>(static_cast<KeyArg&&>(Key)), static_cast<V>(static_cast<ValueArg&&>(Value)));
	}

	/** Adds the pairs of any range. It moves from a container that is an rvalue, and leaves that empty. */
	template <class RangeType = std::initializer_list<FPair>>
	void Append(RangeType&& Pairs)
	{
		ZConstruct::Detail::AppendToSet(*this, static_cast<RangeType&&>(Pairs));
	}

	/** The key's value, which is added first if it is missing: zero or default-constructed, or as given. */
	V& FindOrAdd(const K& Key)
	{
		V* Found = Find(Key);
		return Found ? *Found : Add(Key, V());
	}
	V& FindOrAdd(K&& Key)
	{
		V* Found = Find(Key);
		return Found ? *Found : Add(static_cast<K&&>(Key), V());
	}
	V& FindOrAdd(K Key, V Value)
	{
		V* Found = Find(Key);
		return Found ? *Found : Add(static_cast<K&&>(Key), static_cast<V&&>(Value));
	}

	/** Returns how many pairs it removed. */
	int32 Remove(const K& Key) { return RemoveByHash(KeyFuncs::GetKeyHash(Key), Key); }
	using FStorage::Remove;

	/** Null if the key is missing. The pointer is good until the next addition. */
	V* Find(const K& Key) { return FindByHash(KeyFuncs::GetKeyHash(Key), Key); }
	const V* Find(const K& Key) const { return const_cast<TMapBase*>(this)->Find(Key); }
	bool Contains(const K& Key) const { return Find(Key) != nullptr; }

	FSetElementId FindId(const K& Key) const
	{
		return FSetElementId::FromInteger(
			ZConstruct::Detail::FindInSet<FPair, KeyFuncs>(*this, KeyFuncs::GetKeyHash(Key), Key));
	}

	V& FindChecked(const K& Key)
	{
		V* Found = Find(Key);
		checkf(Found, TEXT("The map has no such key. Use Find to test for a key, or FindOrAdd to add it"));
		return *Found;
	}
	const V& FindChecked(const K& Key) const { return const_cast<TMapBase*>(this)->FindChecked(Key); }

	/** A copy of the key's value, or Default. */
	V FindRef(const K& Key, V Default = V()) const
	{
		if (const V* Found = Find(Key))
		{
			return *Found;
		}
		return Default;
	}

	/** The first key that has the value, or null. It looks at every pair. */
	const K* FindKey(const V& Value) const
	{
		for (const FPair& Pair : *this)
		{
			if (Pair.Value == Value)
			{
				return __builtin_addressof(Pair.Key);
			}
		}
		return nullptr;
	}

	// These take the key's hash, and as the key anything that can be compared with one.
	V& AddByHash(uint32 Hash, K Key, V Value = V())
	{
		FPair Pair(static_cast<K&&>(Key), static_cast<V&&>(Value));
		const int32 Index = ZConstruct::Detail::PutInSet<FPair, KeyFuncs>(*this, Hash, Pair);
		return static_cast<FPair*>(this->GetData())[Index].Value;
	}
	V& FindOrAddByHash(uint32 Hash, const K& Key, V Value = V())
	{
		V* Found = FindByHash(Hash, Key);
		return Found ? *Found : AddByHash(Hash, Key, static_cast<V&&>(Value));
	}
	V* FindByHash(uint32 Hash, const auto& Key)
	{
		const int32 Index = ZConstruct::Detail::FindInSet<FPair, KeyFuncs>(*this, Hash, Key);
		return Index == INDEX_NONE ? nullptr : __builtin_addressof(static_cast<FPair*>(this->GetData())[Index].Value);
	}
	const V* FindByHash(uint32 Hash, const auto& Key) const
	{
		return const_cast<TMapBase*>(this)->FindByHash(Hash, Key);
	}
	bool ContainsByHash(uint32 Hash, const auto& Key) const { return FindByHash(Hash, Key) != nullptr; }
	int32 RemoveByHash(uint32 Hash, const auto& Key)
	{
		return ZConstruct::Detail::RemoveKeyFromSet<FPair, KeyFuncs>(*this, Hash, Key);
	}

	/** Fills a TArray or TSet with each key once, and returns how many there are. */
	int32 GetKeys(auto& OutKeys) const
	{
		OutKeys.Reset();
		for (auto It = this->CreateConstIterator(); It; ++It)
		{
			if (!KeyFuncs::bAllowDuplicateKeys || FindId(It.Key()) == It.GetId())
			{
				OutKeys.Add(It.Key());
			}
		}
		return OutKeys.Num();
	}

	/** Fills an array with the key, or the value, of each pair. */
	void GenerateKeyArray(auto& OutKeys) const
	{
		OutKeys.Empty(this->Num());
		for (const FPair& Pair : *this)
		{
			OutKeys.Add(Pair.Key);
		}
	}
	void GenerateValueArray(auto& OutValues) const
	{
		OutValues.Empty(this->Num());
		for (const FPair& Pair : *this)
		{
			OutValues.Add(Pair.Value);
		}
	}

	/** Sets the order of iteration. All are stable, and all compare what pointers point at. */
	void KeySort(auto Less)
	{
		ZConstruct::Detail::SortSet<FPair>(*this,
			[&Less](const FPair& A, const FPair& B) { return ZConstruct::Detail::ByPointee<K>(Less)(A.Key, B.Key); });
	}
	void ValueSort(auto Less)
	{
		ZConstruct::Detail::SortSet<FPair>(*this, [&Less](const FPair& A, const FPair& B)
			{ return ZConstruct::Detail::ByPointee<V>(Less)(A.Value, B.Value); });
	}
	void KeyStableSort(auto Less) { KeySort(Less); }
	void ValueStableSort(auto Less) { ValueSort(Less); }

	TKeyIterator CreateKeyIterator(const K& Key) { return {*this, Key}; }
	TConstKeyIterator CreateConstKeyIterator(const K& Key) const { return {*this, Key}; }
};

/**
 * A hash map with one value for each key. It iterates over TPair<K, V>, in insertion order until a removal:
 * `for (const auto& [Name, Score] : Scores)`. Adding may move the pairs. Never change a key in place.
 * K and V may be incomplete where the map is declared.
 */
template <class K, class V, class Allocator, class KeyFuncs>
class TMap : public TMapBase<K, V, Allocator, KeyFuncs>
{
public:
	constexpr TMap() = default;
	TMap(std::initializer_list<TPair<K, V>> Pairs) { this->Append(Pairs); }

	/** Unlike std::map's, it never adds: a missing key fails a check. */
	V& operator[](const K& Key) { return this->FindChecked(Key); }
	const V& operator[](const K& Key) const { return this->FindChecked(Key); }

	/** If the key is there, moves its value out, removes the pair and returns true. */
	bool RemoveAndCopyValue(const K& Key, V& OutValue)
	{
		const FSetElementId Id = this->FindId(Key);
		if (Id.IsValidId())
		{
			OutValue = MoveTemp(this->Get(Id).Value);
			this->Remove(Id);
		}
		return Id.IsValidId();
	}

	V FindAndRemoveChecked(const K& Key)
	{
		V Value(MoveTemp(this->FindChecked(Key)));
		this->Remove(Key);
		return Value;
	}

	/** A map of the pairs that the predicate accepts. */
	[[nodiscard]] TMap FilterByPredicate(auto&& Matches) const
	{
		return ZConstruct::Detail::CopyWhere<TMap>(*this, Matches);
	}

	[[nodiscard]] bool OrderIndependentCompareEqual(const TMap& Other) const
	{
		bool bEqual = this->Num() == Other.Num();
		for (auto It = this->CreateConstIterator(); bEqual && It; ++It)
		{
			const V* Found = Other.Find(It.Key());
			bEqual = Found && *Found == It.Value();
		}
		return bEqual;
	}
};

/** Whether both have the same pairs, in any order. */
template <class K, class V, class Allocator, class KeyFuncs>
[[nodiscard]] bool operator==(const TMap<K, V, Allocator, KeyFuncs>& Left, const TMap<K, V, Allocator, KeyFuncs>& Right)
{
	return Left.OrderIndependentCompareEqual(Right);
}

/** As TMap, but a key may have many values. Find gives one of them, and Remove(Key) removes them all. */
template <class K, class V, class Allocator, class KeyFuncs>
class TMultiMap : public TMapBase<K, V, Allocator, KeyFuncs>
{
	using FBase = TMapBase<K, V, Allocator, KeyFuncs>;

public:
	constexpr TMultiMap() = default;
	TMultiMap(std::initializer_list<TPair<K, V>> Pairs) { this->Append(Pairs); }

	/** Adds the pair unless it is there, and returns the value of either. */
	V& AddUnique(K Key, V Value)
	{
		V* Found = FindPair(Key, Value);
		return Found ? *Found : this->Add(MoveTemp(Key), MoveTemp(Value));
	}

	/** Appends the key's values to an array. With bMaintainOrder they come in the order of iteration. */
	void MultiFind(const K& Key, auto& OutValues, bool bMaintainOrder = false) const
	{
		for (const int32 Index : FindIndices(Key, bMaintainOrder))
		{
			OutValues.Add(this->Get(FSetElementId::FromInteger(Index)).Value);
		}
	}
	void MultiFindPointer(const K& Key, auto& OutValues, bool bMaintainOrder = false)
	{
		for (const int32 Index : FindIndices(Key, bMaintainOrder))
		{
			OutValues.Add(&this->Get(FSetElementId::FromInteger(Index)).Value);
		}
	}
	template <class ArrayAllocator>
	void MultiFindPointer(const K& Key, TArray<const V*, ArrayAllocator>& OutValues, bool bMaintainOrder = false) const
	{
		const_cast<TMultiMap*>(this)->MultiFindPointer(Key, OutValues, bMaintainOrder);
	}

	V* FindPair(const K& Key, const V& Value)
	{
		const FSetElementId Id = FindPairId(Key, Value);
		return Id.IsValidId() ? &this->Get(Id).Value : nullptr;
	}
	const V* FindPair(const K& Key, const V& Value) const { return const_cast<TMultiMap*>(this)->FindPair(Key, Value); }

	int32 Num(const K& Key) const { return FindIndices(Key, false).Num(); }
	using FBase::Num;

	/** Removes every copy of the pair, and returns how many there were. */
	// NOLINTNEXTLINE(performance-unnecessary-value-param): the arguments may belong to a pair that goes.
	int32 Remove(K Key, V Value)
	{
		int32 NumRemoved = 0;
		while (RemoveSingle(Key, Value))
		{
			++NumRemoved;
		}
		return NumRemoved;
	}
	using FBase::Remove;

	int32 RemoveSingle(const K& Key, const V& Value)
	{
		const FSetElementId Id = FindPairId(Key, Value);
		if (Id.IsValidId())
		{
			Remove(Id);
		}
		return Id.IsValidId() ? 1 : 0;
	}

	[[nodiscard]] TMultiMap FilterByPredicate(auto&& Matches) const
	{
		return ZConstruct::Detail::CopyWhere<TMultiMap>(*this, Matches);
	}

private:
	FSetElementId FindPairId(const K& Key, const V& Value) const
	{
		auto It = this->CreateConstKeyIterator(Key);
		while (It && !(It.Value() == Value))
		{
			++It;
		}
		return It.GetId();
	}

	auto FindIndices(const K& Key, bool bSorted) const
	{
		TArray<ZConstruct::Detail::TDeferredIndex<K>, TInlineAllocator<16>> Indices;
		for (auto It = this->CreateConstKeyIterator(Key); It; ++It)
		{
			Indices.Add(It.GetId().AsInteger());
		}
		if (bSorted)
		{
			Indices.Sort();
		}
		return Indices;
	}
};

template <class K, class V, class Allocator, class KeyFuncs>
struct TIsTriviallyRelocatable<TMap<K, V, Allocator, KeyFuncs>>
{
	static constexpr bool Value = true;
};

template <class K, class V, class Allocator, class KeyFuncs>
struct TIsTriviallyRelocatable<TMultiMap<K, V, Allocator, KeyFuncs>>
{
	static constexpr bool Value = true;
};
