#pragma once

#include "Templates/Invoke.h"

// The searches that TArray and TArrayView share.

namespace ZConstruct::Detail
{
template <class T, class KeyType>
int32 FindIndexOfKey(const T* Items, int32 Num, const KeyType& Key)
{
	for (int32 Index = 0; Index < Num; ++Index)
	{
		if (Items[Index] == Key)
		{
			return Index;
		}
	}
	return INDEX_NONE;
}

template <class T, class Predicate>
int32 FindIndexWhere(T* Items, int32 Num, Predicate&& Matches)
{
	for (int32 Index = 0; Index < Num; ++Index)
	{
		if (::Invoke(Matches, Items[Index]))
		{
			return Index;
		}
	}
	return INDEX_NONE;
}

template <class T, class Predicate>
int32 FindLastIndexWhere(T* Items, int32 Num, Predicate&& Matches)
{
	int32 Index = Num - 1;
	while (Index >= 0 && !::Invoke(Matches, Items[Index]))
	{
		--Index;
	}
	return Index;
}

template <class T>
T* ElementOrNull(T* Items, int32 Index)
{
	return Index == INDEX_NONE ? nullptr : Items + Index;
}

template <class ResultType, class RangeType, class Predicate>
ResultType CopyWhere(const RangeType& Range, Predicate& Matches)
{
	ResultType Result;
	for (const auto& Item : Range)
	{
		if (::Invoke(Matches, Item))
		{
			Result.Add(Item);
		}
	}
	return Result;
}

template <class LeftType, class RightType>
bool AreRangesEqual(const LeftType& Left, const RightType& Right)
{
	bool bEqual = Left.Num() == Right.Num();
	for (int32 Index = 0; bEqual && Index < Left.Num(); ++Index)
	{
		bEqual = Left.GetData()[Index] == Right.GetData()[Index];
	}
	return bEqual;
}
}
