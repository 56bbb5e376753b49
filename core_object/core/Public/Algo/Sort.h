#pragma once

#include "Containers/Array.h"

// Sorts and heaps for any contiguous range. Unlike TArray's, they compare pointers and not what those point at.
// In each By form, a projection (a function of an element, or a pointer to a member) gives the value to compare.

namespace ZConstruct::Detail
{
template <class Projection, class Predicate>
auto ByProjection(Projection& Project, Predicate& Less)
{
	return [&](auto& A, auto& B) -> bool { return ::Invoke(Less, ::Invoke(Project, A), ::Invoke(Project, B)); };
}

template <class T, class Predicate>
void SortStableWithScratch(T* Items, int32 Num, const Predicate& Less)
{
	SortStable(Items, Num, Less, TArray<T>());
}

template <class T, class Predicate>
bool AreSorted(T* Items, int32 Num, const Predicate& Less)
{
	int32 Index = 1;
	while (Index < Num && !Less(Items[Index], Items[Index - 1]))
	{
		++Index;
	}
	return Index >= Num;
}

template <class T, class Predicate>
bool AreHeap(T* Items, int32 Num, const Predicate& Less)
{
	int32 Index = 1;
	while (Index < Num && !Less(Items[Index], Items[(Index - 1) / 2]))
	{
		++Index;
	}
	return Index >= Num;
}
}

#define ZC_ORDERING_ALGORITHM(Name, Function) \
	template <class RangeType, class Projection, class Predicate = TLess<>> \
	auto Name##By(RangeType&& Range, Projection Project, Predicate Less = {}) \
	{ \
		return ZConstruct::Detail::Function( \
			::GetData(Range), int32(::GetNum(Range)), ZConstruct::Detail::ByProjection(Project, Less)); \
	} \
	template <class RangeType, class Predicate = TLess<>> \
	auto Name(RangeType&& Range, Predicate Less = {}) \
	{ \
		return Algo::Name##By(Range, FIdentityFunctor(), MoveTemp(Less)); \
	}

namespace Algo
{
ZC_ORDERING_ALGORITHM(Sort, SortUnstable)
ZC_ORDERING_ALGORITHM(IntroSort, SortUnstable)
ZC_ORDERING_ALGORITHM(StableSort, SortStableWithScratch)
ZC_ORDERING_ALGORITHM(HeapSort, SortByHeap)
ZC_ORDERING_ALGORITHM(Heapify, MakeHeap)
ZC_ORDERING_ALGORITHM(IsSorted, AreSorted)
ZC_ORDERING_ALGORITHM(IsHeap, AreHeap)
}

#undef ZC_ORDERING_ALGORITHM
