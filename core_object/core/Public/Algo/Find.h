#pragma once

#include "Algo/BinarySearch.h"
#include "Containers/Array.h"
#include "Misc/CString.h"

#include <string_view> // The lightest header that has std::begin.

// Questions about a range. A predicate or projection is a function of an element, or a pointer to one of its members.
// A search gives a pointer to the element, or null.

namespace Algo
{
template <class RangeType, class Predicate>
[[nodiscard]] constexpr auto FindByPredicate(RangeType&& Range, Predicate Matches)
	-> std::remove_reference_t<decltype(*std::begin(Range))>*
{
	for (auto& Item : Range)
	{
		if (::Invoke(Matches, Item))
		{
			return __builtin_addressof(Item);
		}
	}
	return nullptr;
}

[[nodiscard]] constexpr auto FindBy(auto&& Range, const auto& Value, auto Project)
{
	return Algo::FindByPredicate(Range, [&](auto& Item) { return ::Invoke(Project, Item) == Value; });
}

[[nodiscard]] constexpr auto Find(auto&& Range, const auto& Value)
{
	return Algo::FindBy(Range, Value, FIdentityFunctor());
}

// These take a contiguous range.
[[nodiscard]] auto FindLastByPredicate(auto&& Range, auto Matches)
{
	using namespace ZConstruct::Detail;
	return ElementOrNull(::GetData(Range), FindLastIndexWhere(::GetData(Range), int32(::GetNum(Range)), Matches));
}

[[nodiscard]] auto FindLastBy(auto&& Range, const auto& Value, auto Project)
{
	return Algo::FindLastByPredicate(Range, [&](auto& Item) { return ::Invoke(Project, Item) == Value; });
}

[[nodiscard]] auto FindLast(auto&& Range, const auto& Value)
{
	return Algo::FindLastBy(Range, Value, FIdentityFunctor());
}

[[nodiscard]] int32 IndexOfByPredicate(auto&& Range, auto Matches)
{
	return ZConstruct::Detail::FindIndexWhere(::GetData(Range), int32(::GetNum(Range)), Matches);
}

[[nodiscard]] int32 IndexOfBy(auto&& Range, const auto& Value, auto Project)
{
	return Algo::IndexOfByPredicate(Range, [&](auto& Item) { return ::Invoke(Project, Item) == Value; });
}

[[nodiscard]] int32 IndexOf(auto&& Range, const auto& Value)
{
	return Algo::IndexOfBy(Range, Value, FIdentityFunctor());
}

/** Where the second range first occurs in the first. */
[[nodiscard]] constexpr auto FindSequence(auto&& Range, const auto& Sequence) -> decltype(::GetData(Range))
{
	const int32 Length = int32(::GetNum(Sequence));
	for (int32 Start = 0; Start + Length <= int32(::GetNum(Range)); ++Start)
	{
		int32 Matched = 0;
		while (Matched < Length && ::GetData(Range)[Start + Matched] == ::GetData(Sequence)[Matched])
		{
			++Matched;
		}
		if (Matched == Length)
		{
			return ::GetData(Range) + Start;
		}
	}
	return nullptr;
}

/** In C strings that are sorted without regard to case. */
[[nodiscard]] int32 FindSortedStringCaseInsensitive(const TCHAR* Text, const auto& Sorted)
{
	return Algo::BinarySearch(Sorted, Text, [](const TCHAR* A, const TCHAR* B) { return FCString::Stricmp(A, B) < 0; });
}

// With no predicate, these ask whether the elements themselves are true.
template <class Predicate = FIdentityFunctor>
[[nodiscard]] constexpr bool AnyOf(const auto& Range, Predicate Matches = {})
{
	for (const auto& Item : Range)
	{
		if (::Invoke(Matches, Item))
		{
			return true;
		}
	}
	return false;
}

template <class Predicate = FIdentityFunctor>
[[nodiscard]] constexpr bool NoneOf(const auto& Range, Predicate Matches = {})
{
	return !Algo::AnyOf(Range, Matches);
}

template <class Predicate = FIdentityFunctor>
[[nodiscard]] constexpr bool AllOf(const auto& Range, Predicate Matches = {})
{
	return Algo::NoneOf(Range, [&](const auto& Item) { return !::Invoke(Matches, Item); });
}

[[nodiscard]] constexpr SIZE_T CountIf(const auto& Range, auto Matches)
{
	SIZE_T Total = 0;
	for (const auto& Item : Range)
	{
		Total += ::Invoke(Matches, Item) ? 1 : 0;
	}
	return Total;
}

[[nodiscard]] constexpr SIZE_T Count(const auto& Range, const auto& Value)
{
	return Algo::CountIf(Range, [&](const auto& Item) { return Item == Value; });
}

// Of equal elements, these give the first.
template <class Predicate = TLess<>>
[[nodiscard]] constexpr auto MinElementBy(auto&& Range, auto Project, Predicate Less = {})
{
	std::remove_reference_t<decltype(*std::begin(Range))>* Least = nullptr;
	for (auto& Item : Range)
	{
		Least = !Least || ::Invoke(Less, ::Invoke(Project, Item), ::Invoke(Project, *Least)) ? __builtin_addressof(Item)
																							 : Least;
	}
	return Least;
}

template <class Predicate = TLess<>>
[[nodiscard]] constexpr auto MaxElementBy(auto&& Range, auto Project, Predicate Less = {})
{
	return Algo::MinElementBy(Range, Project, [&](const auto& A, const auto& B) { return ::Invoke(Less, B, A); });
}

template <class Predicate = TLess<>>
[[nodiscard]] constexpr auto MinElement(auto&& Range, Predicate Less = {})
{
	return Algo::MinElementBy(Range, FIdentityFunctor(), Less);
}

template <class Predicate = TLess<>>
[[nodiscard]] constexpr auto MaxElement(auto&& Range, Predicate Less = {})
{
	return Algo::MaxElementBy(Range, FIdentityFunctor(), Less);
}
}
