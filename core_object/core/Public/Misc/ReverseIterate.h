#pragma once

#include "Templates/UnrealTemplate.h"

/** Walks contiguous elements from the last to the first. */
template <class T>
class TReversePointerIterator
{
public:
	/** It starts at the element before End. */
	constexpr explicit TReversePointerIterator(T* End)
		: Following(End)
	{
	}

	constexpr T& operator*() const { return Following[-1]; }
	constexpr T* operator->() const { return Following - 1; }
	constexpr TReversePointerIterator& operator++()
	{
		--Following;
		return *this;
	}
	constexpr TReversePointerIterator& operator--()
	{
		++Following;
		return *this;
	}
	constexpr bool operator==(const TReversePointerIterator&) const = default;

private:
	T* Following;
};

namespace ZConstruct::Detail
{
/** A temporary range is moved in, so that it lasts as long as the loop. */
template <class RangeType>
struct TReversedRange
{
	constexpr auto begin() { return TReversePointerIterator(::GetData(Range) + ::GetNum(Range)); }
	constexpr auto end() { return TReversePointerIterator(::GetData(Range)); }

	RangeType Range;
};
}

/** `for (FItem& Item : ReverseIterate(Items))`, for any contiguous range. */
template <class RangeType>
[[nodiscard]] constexpr auto ReverseIterate(RangeType&& Range)
{
	return ZConstruct::Detail::TReversedRange<RangeType>{Forward<RangeType>(Range)};
}
