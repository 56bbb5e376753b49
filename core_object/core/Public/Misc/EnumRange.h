#pragma once

#include "CoreTypes.h"

namespace ZConstruct::Detail
{
/** The ENUM_RANGE macros specialize it, with the number of values and a function from an index to one. */
template <class Enum>
struct TEnumValues;
}

/** `for (EColor Color : TEnumRange<EColor>())`, for an enum that one of the macros below follows, at global scope. */
template <class Enum>
struct TEnumRange
{
	struct FIterator
	{
		constexpr Enum operator*() const { return ZConstruct::Detail::TEnumValues<Enum>::At(Index); }
		constexpr void operator++() { ++Index; }
		constexpr bool operator==(const FIterator&) const = default;

		int64 Index;
	};

	constexpr FIterator begin() const { return {0}; }
	constexpr FIterator end() const { return {ZConstruct::Detail::TEnumValues<Enum>::Num}; }
};

#define ENUM_RANGE_BY_COUNT(Enum, Count) ENUM_RANGE_BY_FIRST_AND_LAST(Enum, 0, static_cast<int64>(Count) - 1)

#define ENUM_RANGE_BY_FIRST_AND_LAST(Enum, First, Last) \
	template <> \
	struct ZConstruct::Detail::TEnumValues<Enum> \
	{ \
		static constexpr int64 Num = static_cast<int64>(Last) - static_cast<int64>(First) + 1; \
		static constexpr Enum At(int64 Index) \
		{ \
			return static_cast<Enum>(static_cast<int64>(First) + Index); \
		} \
	};

#define ENUM_RANGE_BY_VALUES(Enum, ...) \
	template <> \
	struct ZConstruct::Detail::TEnumValues<Enum> \
	{ \
		static constexpr Enum Values[] = {__VA_ARGS__}; \
		static constexpr int64 Num = sizeof(Values) / sizeof(Enum); \
		static constexpr Enum At(int64 Index) \
		{ \
			return Values[Index]; \
		} \
	};
