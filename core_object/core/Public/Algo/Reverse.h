#pragma once

#include "Templates/UnrealTemplate.h"

namespace Algo
{
template <class T>
constexpr void Reverse(T* Items, int32 Num)
{
	for (int32 Index = 0; Index < Num / 2; ++Index)
	{
		::Swap(Items[Index], Items[Num - 1 - Index]);
	}
}

template <class RangeType>
constexpr void Reverse(RangeType&& Range)
{
	Algo::Reverse(::GetData(Range), int32(::GetNum(Range)));
}
}
