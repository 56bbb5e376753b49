#pragma once

#include "Templates/Greater.h"
#include "Templates/Less.h"
#include "Templates/UnrealTemplate.h"

// The sorts and heaps behind the containers. <algorithm> would double the cost of including them.
// A predicate that is not a strict ordering gives some order, and never a read outside the range.

namespace ZConstruct::Detail
{
/** Whether sorting compares what a T points at. An object pointer class specializes it. */
template <class T>
inline constexpr bool bSortsByPointee = std::is_pointer_v<T>;

/** Wraps a user's predicate so that it sees pointees in place of pointers. */
template <class T, class Predicate>
auto ByPointee(Predicate& Less)
{
	return [&Less](auto& A, auto& B) -> bool
	{
		if constexpr (bSortsByPointee<std::remove_cv_t<T>>)
		{
			return Less(*A, *B);
		}
		else
		{
			return Less(A, B);
		}
	};
}

/** In these heaps the least element is first. Returns where the element came to rest. */
template <class T, class Predicate>
int32 SiftUp(T* Heap, int32 Index, const Predicate& Less)
{
	while (Index > 0 && Less(Heap[Index], Heap[(Index - 1) / 2]))
	{
		::Swap(Heap[Index], Heap[(Index - 1) / 2]);
		Index = (Index - 1) / 2;
	}
	return Index;
}

template <class T, class Predicate>
void SiftDown(T* Heap, int32 Num, int32 Index, const Predicate& Less)
{
	while (Index < Num / 2)
	{
		int32 Child = Index * 2 + 1;
		if (Child + 1 < Num && Less(Heap[Child + 1], Heap[Child]))
		{
			++Child;
		}
		if (!Less(Heap[Child], Heap[Index]))
		{
			return;
		}
		::Swap(Heap[Index], Heap[Child]);
		Index = Child;
	}
}

template <class T, class Predicate>
void MakeHeap(T* Items, int32 Num, const Predicate& Less)
{
	for (int32 Index = Num / 2 - 1; Index >= 0; --Index)
	{
		SiftDown(Items, Num, Index, Less);
	}
}

template <class T, class Predicate>
void SortByHeap(T* Items, int32 Num, const Predicate& Less)
{
	const auto Greater = [&Less](T& A, T& B) { return Less(B, A); };
	MakeHeap(Items, Num, Greater);
	for (int32 Last = Num - 1; Last > 0; --Last)
	{
		::Swap(Items[0], Items[Last]);
		SiftDown(Items, Last, 0, Greater);
	}
}

inline constexpr int32 InsertionSortLimit = 16;

template <class T, class Predicate>
void SortByInsertion(T* Items, int32 Num, const Predicate& Less)
{
	for (int32 Next = 1; Next < Num; ++Next)
	{
		if (Less(Items[Next], Items[Next - 1]))
		{
			T Held(MoveTemp(Items[Next]));
			int32 Hole = Next;
			do
			{
				Items[Hole] = MoveTemp(Items[Hole - 1]);
				--Hole;
			} while (Hole > 0 && Less(Held, Items[Hole - 1]));
			Items[Hole] = MoveTemp(Held);
		}
	}
}

/** Splits the range around the median of three samples, and returns where that element ends up. */
template <class T, class Predicate>
int32 PartitionAroundMedian(T* Items, int32 Num, const Predicate& Less)
{
	T& A = Items[Num / 4];
	T& B = Items[Num / 2];
	T& C = Items[Num - Num / 4];
	::Swap(Items[0], Less(A, B) ? (Less(B, C) ? B : Less(A, C) ? C : A) : (Less(A, C) ? A : Less(B, C) ? C : B));

	int32 Low = 1;
	int32 High = Num - 1;
	while (true)
	{
		while (Low <= High && Less(Items[Low], Items[0]))
		{
			++Low;
		}
		while (Low <= High && Less(Items[0], Items[High]))
		{
			--High;
		}
		if (Low >= High)
		{
			break;
		}
		::Swap(Items[Low++], Items[High--]);
	}
	if (High > 0)
	{
		::Swap(Items[0], Items[High]);
	}
	return High;
}

/** Quicksort, until so many splits have gone by that the input must be a bad one for it. */
template <class T, class Predicate>
void SortUnstable(T* Items, int32 Num, const Predicate& Less, int32 SplitsLeft = 48)
{
	while (Num > InsertionSortLimit)
	{
		if (--SplitsLeft < 0)
		{
			SortByHeap(Items, Num, Less);
			return;
		}
		const int32 Pivot = PartitionAroundMedian(Items, Num, Less);
		SortUnstable(Items + Pivot + 1, Num - Pivot - 1, Less, SplitsLeft);
		Num = Pivot;
	}
	SortByInsertion(Items, Num, Less);
}

/** Merge sort. Scratch is an empty array, which holds the left half during each merge. */
template <class T, class Predicate, class ArrayType>
void SortStable(T* Items, int32 Num, const Predicate& Less, ArrayType&& Scratch)
{
	if (Num <= InsertionSortLimit)
	{
		SortByInsertion(Items, Num, Less);
		return;
	}
	const int32 Half = Num / 2;
	SortStable(Items, Half, Less, Scratch);
	SortStable(Items + Half, Num - Half, Less, Scratch);

	Scratch.Reset(Half);
	for (int32 Index = 0; Index < Half; ++Index)
	{
		Scratch.Emplace(MoveTemp(Items[Index]));
	}
	T* Right = Items + Half;
	T* Out = Items;
	for (T& Left : Scratch)
	{
		while (Right != Items + Num && Less(*Right, Left))
		{
			*Out++ = MoveTemp(*Right++);
		}
		*Out++ = MoveTemp(Left);
	}
}
}
