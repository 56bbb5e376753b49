#pragma once

#include "Templates/Invoke.h"
#include "Templates/Less.h"

// Searches of a contiguous range that is sorted by the same projection and predicate.

namespace ZConstruct::Detail
{
template <class RangeType, class Predicate>
int32 CountLeadingWhere(const RangeType& Range, Predicate IsBefore)
{
	int32 Low = 0;
	for (int32 High = int32(::GetNum(Range)); Low < High;)
	{
		const int32 Middle = Low + (High - Low) / 2;
		IsBefore(::GetData(Range)[Middle]) ? Low = Middle + 1 : High = Middle;
	}
	return Low;
}
}

namespace Algo
{
/** The index of the first element that is not less than Value, which may be the count. */
template <class RangeType, class ValueType, class Projection, class Predicate = TLess<>>
[[nodiscard]] int32 LowerBoundBy(
	const RangeType& Range, const ValueType& Value, Projection Project, Predicate Less = {})
{
	return ZConstruct::Detail::CountLeadingWhere(
		Range, [&](const auto& Item) -> bool { return Less(::Invoke(Project, Item), Value); });
}

/** The index of the first element that is greater than Value, which may be the count. */
template <class RangeType, class ValueType, class Projection, class Predicate = TLess<>>
[[nodiscard]] int32 UpperBoundBy(
	const RangeType& Range, const ValueType& Value, Projection Project, Predicate Less = {})
{
	return ZConstruct::Detail::CountLeadingWhere(
		Range, [&](const auto& Item) -> bool { return !Less(Value, ::Invoke(Project, Item)); });
}

/** The index of the first element that is equivalent to Value, or INDEX_NONE. */
template <class RangeType, class ValueType, class Projection, class Predicate = TLess<>>
[[nodiscard]] int32 BinarySearchBy(
	const RangeType& Range, const ValueType& Value, Projection Project, Predicate Less = {})
{
	const int32 Index = Algo::LowerBoundBy(Range, Value, Project, Less);
	return Index < int32(::GetNum(Range)) && !Less(Value, ::Invoke(Project, ::GetData(Range)[Index])) ? Index
																									  : INDEX_NONE;
}

template <class RangeType, class ValueType, class Predicate = TLess<>>
[[nodiscard]] int32 LowerBound(const RangeType& Range, const ValueType& Value, Predicate Less = {})
{
	return Algo::LowerBoundBy(Range, Value, FIdentityFunctor(), Less);
}

template <class RangeType, class ValueType, class Predicate = TLess<>>
[[nodiscard]] int32 UpperBound(const RangeType& Range, const ValueType& Value, Predicate Less = {})
{
	return Algo::UpperBoundBy(Range, Value, FIdentityFunctor(), Less);
}

template <class RangeType, class ValueType, class Predicate = TLess<>>
[[nodiscard]] int32 BinarySearch(const RangeType& Range, const ValueType& Value, Predicate Less = {})
{
	return Algo::BinarySearchBy(Range, Value, FIdentityFunctor(), Less);
}
}
