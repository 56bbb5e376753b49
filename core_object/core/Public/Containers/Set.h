#pragma once

#include "Containers/SetStorage.h"

namespace ZConstruct::Detail
{
/** Spares a set with the default policy from instantiating it just to be declared. */
template <class KeyFuncs>
struct TSetKeyParameter
{
	using Type = typename KeyFuncs::KeyInitType;
};

template <class T, bool bAllowDuplicateKeys>
struct TSetKeyParameter<DefaultKeyFuncs<T, bAllowDuplicateKeys>>
{
	using Type = const T&;
};
}

/**
 * A hash set of anything that has operator== and GetTypeHash. It iterates in insertion order until a removal.
 * Adding may move the elements, so keep an FSetElementId and not a pointer. Never change an element's key in place.
 * T may be incomplete where the set is declared. Containers/SetStorage.h has the members that TMap has too.
 */
template <class T, class KeyFuncs, class Allocator>
class TSet : public ZConstruct::Detail::TSetStorage<T>
{
	using FStorage = ZConstruct::Detail::TSetStorage<T>;

public:
	using KeyInitType = typename ZConstruct::Detail::TSetKeyParameter<KeyFuncs>::Type;
	using TKeyIterator = ZConstruct::Detail::TSetKeyIterator<FStorage, T, KeyFuncs>;
	using TConstKeyIterator = ZConstruct::Detail::TSetKeyIterator<const FScriptSet, const T, KeyFuncs>;

	constexpr TSet() = default;
	TSet(std::initializer_list<T> Items) { Append(Items); }

	template <class RangeType>
		requires ZConstruct::Detail::CArrayOrView<std::remove_cvref_t<RangeType>>
	explicit TSet(RangeType&& Items)
	{
		Append(static_cast<RangeType&&>(Items));
	}

	/** Adds the item, in place of an equal one if there is one. */
	FSetElementId Add(T Item, bool* bOutWasInSet = nullptr)
	{
		const uint32 Hash = KeyFuncs::GetKeyHash(KeyFuncs::GetSetKey(Item));
		return FSetElementId::FromInteger(ZConstruct::Detail::PutInSet<T, KeyFuncs>(*this, Hash, Item, bOutWasInSet));
	}

	template <class ArgType = T>
	FSetElementId Emplace(ArgType&& Arg, bool* bOutWasInSet = nullptr)
	{
		return Add(static_cast<T>(static_cast<ArgType&&>(Arg)), bOutWasInSet);
	}

	/** Adds the item unless an equal one is there, and returns either. */
	T& FindOrAdd(T Item, bool* bOutWasInSet = nullptr)
	{
		T* Found = Find(KeyFuncs::GetSetKey(Item));
		if (bOutWasInSet)
		{
			*bOutWasInSet = Found != nullptr;
		}
		return Found ? *Found : this->Get(Add(static_cast<T&&>(Item)));
	}

	/** Adds the elements of any range. It moves from a container that is an rvalue, and leaves that empty. */
	template <class RangeType = std::initializer_list<T>>
	void Append(RangeType&& Items)
	{
		ZConstruct::Detail::AppendToSet(*this, static_cast<RangeType&&>(Items));
	}

	/** Returns how many elements it removed. */
	int32 Remove(KeyInitType Key) { return RemoveByHash(KeyFuncs::GetKeyHash(Key), Key); }
	using FStorage::Remove;

	FSetElementId FindId(KeyInitType Key) const
	{
		return FSetElementId::FromInteger(
			ZConstruct::Detail::FindInSet<T, KeyFuncs>(*this, KeyFuncs::GetKeyHash(Key), Key));
	}
	T* Find(KeyInitType Key) { return ZConstruct::Detail::SetElementOrNull<T>(*this, FindId(Key).AsInteger()); }
	const T* Find(KeyInitType Key) const { return const_cast<TSet*>(this)->Find(Key); }
	bool Contains(KeyInitType Key) const { return FindId(Key).IsValidId(); }
	T& operator[](FSetElementId Id) { return this->Get(Id); }
	const T& operator[](FSetElementId Id) const { return this->Get(Id); }

	// These take the key's hash, and as the key anything that can be compared with one.
	FSetElementId AddByHash(uint32 Hash, T Item, bool* bOutWasInSet = nullptr)
	{
		return FSetElementId::FromInteger(ZConstruct::Detail::PutInSet<T, KeyFuncs>(*this, Hash, Item, bOutWasInSet));
	}
	T* FindByHash(uint32 Hash, const auto& Key)
	{
		return ZConstruct::Detail::SetElementOrNull<T>(
			*this, ZConstruct::Detail::FindInSet<T, KeyFuncs>(*this, Hash, Key));
	}
	const T* FindByHash(uint32 Hash, const auto& Key) const { return const_cast<TSet*>(this)->FindByHash(Hash, Key); }
	bool ContainsByHash(uint32 Hash, const auto& Key) const { return FindByHash(Hash, Key) != nullptr; }
	int32 RemoveByHash(uint32 Hash, const auto& Key)
	{
		return ZConstruct::Detail::RemoveKeyFromSet<T, KeyFuncs>(*this, Hash, Key);
	}

	[[nodiscard]] TSet Union(const TSet& Other) const
	{
		TSet Result(*this);
		Result.Append(Other);
		return Result;
	}

	[[nodiscard]] TSet Intersect(const TSet& Other) const
	{
		const auto IsShared = [&Other](const T& Item) { return Other.Contains(KeyFuncs::GetSetKey(Item)); };
		return ZConstruct::Detail::CopyWhere<TSet>(*this, IsShared);
	}

	/** The elements that Other lacks. */
	[[nodiscard]] TSet Difference(const TSet& Other) const
	{
		const auto IsOnlyHere = [&Other](const T& Item) { return !Other.Contains(KeyFuncs::GetSetKey(Item)); };
		return ZConstruct::Detail::CopyWhere<TSet>(*this, IsOnlyHere);
	}

	/** Whether every element of Other is here. */
	[[nodiscard]] bool Includes(const TSet& Other) const
	{
		for (const T& Item : Other)
		{
			if (!Contains(KeyFuncs::GetSetKey(Item)))
			{
				return false;
			}
		}
		return true;
	}

	/** Sets the order of iteration. Both are stable, and both compare what pointers point at. */
	void Sort(auto Less) { ZConstruct::Detail::SortSet<T>(*this, ZConstruct::Detail::ByPointee<T>(Less)); }
	void StableSort(auto Less) { Sort(Less); }
};

template <class T, class KeyFuncs, class Allocator>
struct TIsTriviallyRelocatable<TSet<T, KeyFuncs, Allocator>>
{
	static constexpr bool Value = true;
};

/** Whether both have the same elements, in any order. */
template <class T, class KeyFuncs, class Allocator>
[[nodiscard]] bool operator==(const TSet<T, KeyFuncs, Allocator>& Left, const TSet<T, KeyFuncs, Allocator>& Right)
{
	return Left.Num() == Right.Num() && Left.Includes(Right);
}
