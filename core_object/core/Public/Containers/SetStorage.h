#pragma once

#include "Containers/Array.h"
#include "Containers/SetIterator.h"

// What TSet and TMap share. As with TArray, each member costs compile time for every element type, so the helpers
// are free functions, which cost nothing until they are used.

namespace ZConstruct::Detail
{
/**
 * int32, named so that an array of it is instantiated only where it is used, and not in every file that includes this.
 */
template <class T>
using TDeferredIndex = std::conditional_t<std::is_void_v<T>, void, int32>;

template <class T>
T* SetElementOrNull(const FScriptSet& Set, int32 Index)
{
	return ElementOrNull(static_cast<T*>(Set.GetData()), Index);
}

template <class T, class KeyFuncs, class KeyType>
int32 FindInSet(const FScriptSet& Set, uint32 Hash, const KeyType& Key)
{
	return SkipToKey<T, KeyFuncs>(Set, Set.FindFirstByHash(Hash), Key);
}

/** Constructs an element without looking for a duplicate. The arguments must not point into the set. */
template <class T, class... ArgTypes>
int32 AddToSet(FScriptSet& Set, uint32 Hash, ArgTypes&&... Args)
{
	const int32 Index = Set.AddUninitialized(Hash, ElementLayoutOf<T>);
	::new (static_cast<void*>(static_cast<T*>(Set.GetData()) + Index)) T(static_cast<ArgTypes&&>(Args)...);
	return Index;
}

/** Moves Item in, over the element with the same key if there is one and the key functions forbid two. */
template <class T, class KeyFuncs>
int32 PutInSet(FScriptSet& Set, uint32 Hash, T& Item, bool* bOutWasInSet = nullptr)
{
	const int32 Index =
		KeyFuncs::bAllowDuplicateKeys ? INDEX_NONE : FindInSet<T, KeyFuncs>(Set, Hash, KeyFuncs::GetSetKey(Item));
	if (bOutWasInSet)
	{
		*bOutWasInSet = Index != INDEX_NONE;
	}
	if (Index == INDEX_NONE)
	{
		return AddToSet<T>(Set, Hash, static_cast<T&&>(Item));
	}
	// The old element dies last, so that its destructor finds the set whole.
	T* Slot = static_cast<T*>(Set.GetData()) + Index;
	[[maybe_unused]] const T Old(static_cast<T&&>(*Slot));
	Slot->~T();
	::new (static_cast<void*>(Slot)) T(static_cast<T&&>(Item));
	return Index;
}

template <class T>
void RemoveFromSet(FScriptSet& Set, int32 Index)
{
	// The element dies once it is outside, because its destructor may add to the set and so reuse its slot.
	Set.RemoveAt(Index);
	T& Slot = static_cast<T*>(Set.GetData())[Index];
	[[maybe_unused]] const T Removed(static_cast<T&&>(Slot));
	Slot.~T();
}

template <class T, class KeyFuncs, class KeyType>
int32 RemoveKeyFromSet(FScriptSet& Set, uint32 Hash, const KeyType& Key)
{
	const int32 First = FindInSet<T, KeyFuncs>(Set, Hash, Key);
	if (First == INDEX_NONE)
	{
		return 0;
	}
	int32 NumRemoved = 1;
	if constexpr (KeyFuncs::bAllowDuplicateKeys)
	{
		// Key may belong to one of those that go, so compare with the first, which goes last.
		const auto FindAnother = [&Set, First]
		{
			return SkipToKey<T, KeyFuncs>(
				Set, Set.FindNextByHash(First), KeyFuncs::GetSetKey(*SetElementOrNull<T>(Set, First)));
		};
		for (int32 Index = FindAnother(); Index != INDEX_NONE; Index = FindAnother(), ++NumRemoved)
		{
			RemoveFromSet<T>(Set, Index);
		}
	}
	RemoveFromSet<T>(Set, First);
	return NumRemoved;
}

/** A stable sort that also closes the holes. */
template <class T, class Predicate>
void SortSet(FScriptSet& Set, const Predicate& Less)
{
	TArray<TDeferredIndex<T>> Order;
	Order.Reserve(Set.Num());
	for (int32 Index = Set.FindValidIndex(0); Index != INDEX_NONE; Index = Set.FindValidIndex(Index + 1))
	{
		Order.Add(Index);
	}
	const T* Items = static_cast<const T*>(Set.GetData());
	Order.StableSort([Items, &Less](int32 A, int32 B) { return Less(Items[A], Items[B]); });
	Set.Reorder(Order.GetData(), ElementLayoutOf<T>);
}

/** Adds every element of Source, moving them out of a container that is an rvalue. */
template <class SetType, class RangeType>
void AppendToSet(SetType& Set, RangeType&& Source)
{
	if constexpr (!std::is_reference_v<RangeType> && requires { Source.Empty(); })
	{
		checkf(static_cast<void*>(&Source) != &Set, TEXT("A set or map cannot be moved into itself"));
		for (auto& Item : Source)
		{
			Set.Add(MoveTemp(Item));
		}
		Source.Empty();
	}
	else if (static_cast<const void*>(&Source) == &Set)
	{
		// A multimap would keep meeting its own additions.
		AppendToSet(Set, SetType(Set));
	}
	else
	{
		for (const auto& Item : Source)
		{
			Set.Add(Item);
		}
	}
}

/** An FScriptSet that constructs and destroys its elements. Num, IsEmpty and GetAllocatedSize come from FScriptSet. */
template <class T>
class TSetStorage : public FScriptSet
{
public:
	using ElementType = T;

	constexpr TSetStorage() = default;
	TSetStorage(TSetStorage&& Other) noexcept { TakeBuffer(Other); }

	TSetStorage(const TSetStorage& Other)
		: FScriptSet()
	{
		CopyUninitialized(Other, sizeof(T), alignof(T));
		for (int32 Index = FindValidIndex(0); Index != INDEX_NONE; Index = FindValidIndex(Index + 1))
		{
			::new (static_cast<void*>(static_cast<T*>(GetData()) + Index))
				T(static_cast<const T*>(Other.GetData())[Index]);
		}
	}

	~TSetStorage()
	{
		if constexpr (!ZC_IS_TRIVIALLY_DESTRUCTIBLE(T))
		{
			for (int32 Index = FindValidIndex(0); Index != INDEX_NONE; Index = FindValidIndex(Index + 1))
			{
				static_cast<T*>(GetData())[Index].~T();
			}
		}
	}

	TSetStorage& operator=(const TSetStorage& Other) // NOLINT(bugprone-unhandled-self-assignment): it copies first.
	{
		*this = TSetStorage(Other);
		return *this;
	}

	TSetStorage& operator=(TSetStorage&& Other) noexcept
	{
		if (this != &Other)
		{
			// The old elements die last, because one of them may own Other.
			const TSetStorage Old(static_cast<TSetStorage&&>(*this));
			TakeBuffer(Other);
		}
		return *this;
	}

	/** Removes every element. Reset keeps the memory, and Empty keeps room for only Slack elements. */
	void Reset()
	{
		if constexpr (!ZC_IS_TRIVIALLY_DESTRUCTIBLE(T))
		{
			for (int32 Index = GetMaxIndex() - 1; Index >= 0; --Index)
			{
				if (IsValidIndex(Index))
				{
					RemoveFromSet<T>(*this, Index);
				}
			}
		}
		FScriptSet::Reset();
	}

	void Empty(int32 Slack = 0)
	{
		Reset();
		FScriptSet::Empty(Slack, ElementLayoutOf<T>);
	}

	void Reserve(int32 NewCapacity) { FScriptSet::Reserve(NewCapacity, ElementLayoutOf<T>); }
	void Shrink() { FScriptSet::Shrink(ElementLayoutOf<T>); }

	/** Closes the holes that removals left, so that new elements come last again. Both keep the order. */
	void Compact() { FScriptSet::Compact(ElementLayoutOf<T>); }
	void CompactStable() { Compact(); }

	bool IsValidId(FSetElementId Id) const { return IsValidIndex(Id.AsInteger()); }
	T& Get(FSetElementId Id) { return const_cast<T&>(AsConst(*this).Get(Id)); }
	const T& Get(FSetElementId Id) const
	{
		RequireValidIndex(Id.AsInteger());
		return static_cast<const T*>(GetData())[Id.AsInteger()];
	}
	void Remove(FSetElementId Id) { RemoveFromSet<T>(*this, Id.AsInteger()); }

	TArray<T> Array() const
	{
		TArray<T> Result;
		Result.Reserve(Num());
		for (const T& Item : *this)
		{
			Result.Add(Item);
		}
		return Result;
	}

	using TIterator = TSetIterator<TSetStorage, T>;
	using TConstIterator = TSetIterator<const FScriptSet, const T>;

	TIterator CreateIterator() { return *this; }
	TConstIterator CreateConstIterator() const { return *this; }
	TIterator begin() { return *this; }
	TIterator end() { return {*this, INDEX_NONE}; }
	TConstIterator begin() const { return *this; }
	TConstIterator end() const { return {*this, INDEX_NONE}; }
};
}

/**
 * The base of a policy that says how a set's elements are keyed. Derive from it and add the static functions
 * GetSetKey(Element), Matches(Key, Key) and GetKeyHash(Key).
 */
template <class InElementType, class InKeyType, bool bInAllowDuplicateKeys = false>
struct BaseKeyFuncs
{
	using KeyType = InKeyType;
	using KeyInitType = const InKeyType&;
	using ElementInitType = const InElementType&;
	static constexpr bool bAllowDuplicateKeys = bInAllowDuplicateKeys;
};

/** The element is its own key, compared by operator== and hashed by GetTypeHash. */
template <class T, bool bAllowDuplicateKeys>
struct DefaultKeyFuncs : BaseKeyFuncs<T, T, bAllowDuplicateKeys>
{
	// NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the element is in a set.
	static const T& GetSetKey(const T& Element) { return Element; }
	static bool Matches(const T& A, const auto& B) { return A == B; }
	static uint32 GetKeyHash(const auto& Key)
	{
		static_assert(
			requires { GetTypeHash(Key); }, "A key of a TSet or TMap needs a function uint32 GetTypeHash(const FKey&)");
		return GetTypeHash(Key);
	}
};
