#pragma once

#include "Containers/ScriptSet.h"
#include "Misc/AssertionMacros.h"

/** Names an element of a set or map until it is removed, or the container is sorted or compacted. */
class FSetElementId
{
public:
	constexpr FSetElementId() = default;

	[[nodiscard]] static constexpr FSetElementId FromInteger(int32 Index) { return FSetElementId(Index); }
	[[nodiscard]] constexpr int32 AsInteger() const { return Index; }
	[[nodiscard]] constexpr bool IsValidId() const { return Index != INDEX_NONE; }
	bool operator==(const FSetElementId&) const = default;

private:
	constexpr explicit FSetElementId(int32 InIndex)
		: Index(InIndex)
	{
	}

	int32 Index = INDEX_NONE;
};

namespace ZConstruct::Detail
{
/** Walks a set or map in index order. It holds an index, so adding and removing meanwhile is safe. */
template <class SetType, class T>
class TSetIterator
{
public:
	TSetIterator(SetType& InSet)
		: TSetIterator(InSet, InSet.FindValidIndex(0))
	{
	}
	TSetIterator(SetType& InSet, int32 InIndex)
		: Set(&InSet)
		, Index(InIndex)
	{
	}

	T& operator*() const
	{
		checkf(Set->IsValidIndex(Index), TEXT("The iterator is at the end, or its element has been removed"));
		return static_cast<T*>(Set->GetData())[Index];
	}
	T* operator->() const { return __builtin_addressof(**this); }
	auto& Key() const { return (**this).Key; }
	auto& Value() const { return (**this).Value; }
	FSetElementId GetId() const { return FSetElementId::FromInteger(Index); }

	explicit operator bool() const { return Index != INDEX_NONE; }
	bool operator==(const TSetIterator&) const = default;

	TSetIterator& operator++()
	{
		Index = Set->FindValidIndex(Index + 1);
		return *this;
	}

	/** Removes the element. The next increment reaches the one that followed it. */
	void RemoveCurrent() { Set->Remove(GetId()); }

protected:
	SetType* Set;
	int32 Index;
};

/** The first element whose key matches, in the hash chain from Index on. */
template <class T, class KeyFuncs, class KeyType>
int32 SkipToKey(const FScriptSet& Set, int32 Index, const KeyType& Key)
{
	while (Index != INDEX_NONE
		&& !KeyFuncs::Matches(KeyFuncs::GetSetKey(static_cast<const T*>(Set.GetData())[Index]), Key))
	{
		Index = Set.FindNextByHash(Index);
	}
	return Index;
}

/** Walks the elements that have one key. */
template <class SetType, class T, class KeyFuncs>
class TSetKeyIterator : public TSetIterator<SetType, T>
{
public:
	TSetKeyIterator(SetType& InSet, typename KeyFuncs::KeyInitType InKey)
		: TSetIterator<SetType, T>(InSet, INDEX_NONE)
		, Wanted(InKey)
		, Upcoming(SkipToKey<T, KeyFuncs>(InSet, InSet.FindFirstByHash(KeyFuncs::GetKeyHash(InKey)), InKey))
	{
		++*this;
	}

	/** Stays one element ahead, since RemoveCurrent takes the current one out of its chain. */
	TSetKeyIterator& operator++()
	{
		this->Index = Upcoming;
		if (Upcoming != INDEX_NONE)
		{
			Upcoming = SkipToKey<T, KeyFuncs>(*this->Set, this->Set->FindNextByHash(Upcoming), Wanted);
		}
		return *this;
	}

private:
	typename KeyFuncs::KeyType Wanted;
	int32 Upcoming;
};
}
