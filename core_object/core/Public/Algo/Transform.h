#pragma once

#include "Templates/Invoke.h"

// Loops over any range. An output is anything that has Add, and keeps what it holds already.

namespace Algo
{
void TransformIf(auto&& Input, auto&& Output, auto Matches, auto Convert)
{
	for (auto&& Item : Input)
	{
		if (::Invoke(Matches, Item))
		{
			Output.Add(::Invoke(Convert, Item));
		}
	}
}

void Transform(auto&& Input, auto&& Output, auto Convert)
{
	Algo::TransformIf(Input, Output, [](const auto&) { return true; }, MoveTemp(Convert));
}

void CopyIf(const auto& Input, auto& Output, auto Matches)
{
	Algo::TransformIf(Input, Output, MoveTemp(Matches), FIdentityFunctor());
}

void Copy(const auto& Input, auto& Output)
{
	Algo::Transform(Input, Output, FIdentityFunctor());
}

constexpr void ForEachIf(auto&& Range, auto Matches, auto Function)
{
	for (auto&& Item : Range)
	{
		if (::Invoke(Matches, Item))
		{
			::Invoke(Function, Item);
		}
	}
}

constexpr void ForEach(auto&& Range, auto Function)
{
	Algo::ForEachIf(Range, [](const auto&) { return true; }, MoveTemp(Function));
}

constexpr void ReplaceIf(auto&& Range, auto Matches, const auto& NewValue)
{
	Algo::ForEachIf(Range, MoveTemp(Matches), [&](auto& Item) { Item = NewValue; });
}

/** OldValue is copied, since it may be one of the elements. */
constexpr void Replace(auto&& Range, auto OldValue, const auto& NewValue)
{
	Algo::ReplaceIf(Range, [&](const auto& Item) { return Item == OldValue; }, NewValue);
}

template <class T>
[[nodiscard]] constexpr T TransformAccumulate(const auto& Range, auto Convert, T Total, auto Combine)
{
	for (const auto& Item : Range)
	{
		Total = ::Invoke(Combine, MoveTemp(Total), ::Invoke(Convert, Item));
	}
	return Total;
}

template <class T>
[[nodiscard]] constexpr T TransformAccumulate(const auto& Range, auto Convert, T Start)
{
	return Algo::TransformAccumulate(
		Range, Convert, MoveTemp(Start), [](T Total, const auto& Item) { return MoveTemp(Total) + Item; });
}

/** Adds the elements to Start, or combines them with it by a function. */
template <class T, class... CombineType>
[[nodiscard]] constexpr T Accumulate(const auto& Range, T Start, CombineType... Combine)
{
	return Algo::TransformAccumulate(Range, FIdentityFunctor(), MoveTemp(Start), Combine...);
}
}
