#pragma once

#include "Algo/Reverse.h"
#include "Misc/AssertionMacros.h"
#include "Templates/EqualTo.h"
#include "Templates/Invoke.h"

// These rearrange a contiguous range. Those that remove cannot shorten it: they return the count to pass to SetNum.

namespace Algo
{
/** Moves the elements that match to the front, in their order, and returns how many there are. */
template <class T>
constexpr int32 Partition(T* Items, int32 Num, auto Matches)
{
	int32 Kept = 0;
	for (int32 Index = 0; Index < Num; ++Index)
	{
		if (::Invoke(Matches, Items[Index]) && Kept++ != Index)
		{
			::Swap(Items[Kept - 1], Items[Index]);
		}
	}
	return Kept;
}

constexpr int32 Partition(auto&& Range, auto Matches)
{
	return Algo::Partition(::GetData(Range), int32(::GetNum(Range)), Matches);
}

[[nodiscard]] constexpr int32 StableRemoveIf(auto&& Range, auto Matches)
{
	return Algo::Partition(Range, [&](auto& Item) { return !::Invoke(Matches, Item); });
}

[[nodiscard]] constexpr int32 RemoveIf(auto&& Range, auto Matches)
{
	return Algo::StableRemoveIf(Range, Matches);
}

/** Keeps the first of each run of equal elements. */
template <class Predicate = TEqualTo<>>
[[nodiscard]] constexpr int32 UniqueBy(auto&& Range, auto Project, Predicate Equal = {})
{
	int32 Kept = 0;
	return Algo::Partition(Range,
		[&](auto& Item)
		{
			const bool bIsNew =
				Kept == 0 || !::Invoke(Equal, ::Invoke(Project, ::GetData(Range)[Kept - 1]), ::Invoke(Project, Item));
			Kept += bIsNew;
			return bIsNew;
		});
}

template <class Predicate = TEqualTo<>>
[[nodiscard]] constexpr int32 Unique(auto&& Range, Predicate Equal = {})
{
	return Algo::UniqueBy(Range, FIdentityFunctor(), Equal);
}

/** Moves the first Count elements to the end, and returns where they now start. */
constexpr int32 Rotate(auto&& Range, int32 Count)
{
	const int32 Num = int32(::GetNum(Range));
	checkf(Count >= 0 && Count <= Num, TEXT("A range of %d elements cannot be rotated by %d"), Num, Count);
	Algo::Reverse(::GetData(Range), Count);
	Algo::Reverse(::GetData(Range) + Count, Num - Count);
	Algo::Reverse(Range);
	return Num - Count;
}
}
