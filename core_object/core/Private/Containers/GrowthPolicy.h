#pragma once

#include "Containers/ElementLayout.h"
#include "Math/NumericLimits.h"
#include "Misc/AssertionMacros.h"

#include <algorithm>

namespace ZConstruct::Detail
{
inline void CheckCount(int32 Count)
{
	checkf(Count >= 0, TEXT("A container was given the negative size %d"), Count);
}

inline int32 CheckedSum(int32 Num, int32 Extra)
{
	CheckCount(Extra);
	const int64 Sum = int64(Num) + Extra;
	checkf(Sum <= MAX_int32, TEXT("A container cannot hold %lld elements: the limit is %d"), Sum, MAX_int32);
	return int32(Sum);
}

/** Doubles, so that adding one element at a time takes constant time on average. */
inline int32 GrowCapacity(int32 Num, int32 Extra)
{
	return std::max({CheckedSum(Num, Extra), Num > MAX_int32 / 2 ? MAX_int32 : Num * 2, 4});
}

inline void* ElementAt(void* First, int32 Index, const FElementLayout& Layout)
{
	return static_cast<uint8*>(First) + SIZE_T(Index) * Layout.Size;
}
}
