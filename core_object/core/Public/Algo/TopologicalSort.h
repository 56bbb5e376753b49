#pragma once

#include "Containers/Map.h"
#include "Misc/EnumClassFlags.h"

namespace Algo
{
/** Options for TopologicalSort, which without AllowCycles fails on a cycle. */
enum class ETopologicalSort
{
	None = 0,
	AllowCycles = 1 // A cycle is broken somewhere, and the sort goes on.
};
ENUM_CLASS_FLAGS(ETopologicalSort)

/**
 * Puts each of a contiguous range's distinct elements after those that it depends on. Dependencies outside the range
 * do not count. A cycle gives false, and leaves the range as it was.
 */
bool TopologicalSort(auto&& Range, auto GetDependencies, ETopologicalSort Flags = ETopologicalSort::None)
{
	using FElement = std::remove_cvref_t<decltype(*::GetData(Range))>;
	const int32 Num = int32(::GetNum(Range));
	TMap<FElement, int32> Indices;
	for (int32 Index = 0; Index < Num; ++Index)
	{
		Indices.Add(::GetData(Range)[Index], Index);
	}

	// A depth-first search with a stack of its own, where ~Index stands for leaving the element.
	enum class EVisit : uint8
	{
		Ahead,
		Open,
		Done
	};
	TArray<EVisit> Visits;
	Visits.SetNum(Num);
	TArray<int32> Stack;
	TArray<FElement> Sorted;
	for (int32 Index = Num - 1; Index >= 0; --Index)
	{
		Stack.Add(Index);
	}
	while (!Stack.IsEmpty())
	{
		if (const int32 Index = Stack.Pop(); Index < 0)
		{
			Visits[~Index] = EVisit::Done;
			Sorted.Add(::GetData(Range)[~Index]);
		}
		else if (Visits[Index] == EVisit::Ahead)
		{
			Visits[Index] = EVisit::Open;
			Stack.Add(~Index);
			for (const auto& Dependency : ::Invoke(GetDependencies, ::GetData(Range)[Index]))
			{
				if (const int32* Other = Indices.Find(Dependency); Other && *Other != Index)
				{
					Stack.Add(*Other);
				}
			}
		}
		else if (Visits[Index] == EVisit::Open && !EnumHasAnyFlags(Flags, ETopologicalSort::AllowCycles))
		{
			return false;
		}
	}
	for (int32 Index = 0; Index < Num; ++Index)
	{
		::GetData(Range)[Index] = MoveTemp(Sorted[Index]);
	}
	return true;
}

bool KahnTopologicalSort(auto&& Range, auto GetDependencies, ETopologicalSort Flags = ETopologicalSort::None)
{
	return Algo::TopologicalSort(Range, MoveTemp(GetDependencies), Flags);
}
}
