#pragma once

#include "Containers/Array.h"
#include "Math/UnrealMathUtility.h"
#include "Templates/EqualTo.h"

// Questions about two contiguous ranges.

namespace Algo
{
/** The first index at which they differ, or at which the shorter ends. */
template <class Predicate = TEqualTo<>>
[[nodiscard]] constexpr int32 MismatchBy(const auto& A, const auto& B, auto Project, Predicate Equal = {})
{
	const int32 Shorter = FMath::Min(int32(::GetNum(A)), int32(::GetNum(B)));
	int32 Index = 0;
	while (Index < Shorter
		&& ::Invoke(Equal, ::Invoke(Project, ::GetData(A)[Index]), ::Invoke(Project, ::GetData(B)[Index])))
	{
		++Index;
	}
	return Index;
}

template <class Predicate = TEqualTo<>>
[[nodiscard]] constexpr int32 Mismatch(const auto& A, const auto& B, Predicate Equal = {})
{
	return Algo::MismatchBy(A, B, FIdentityFunctor(), Equal);
}

/** Whether they are equal. */
template <class Predicate = TEqualTo<>>
[[nodiscard]] constexpr bool CompareBy(const auto& A, const auto& B, auto Project, Predicate Equal = {})
{
	return int32(::GetNum(A)) == int32(::GetNum(B)) && Algo::MismatchBy(A, B, Project, Equal) == int32(::GetNum(A));
}

template <class Predicate = TEqualTo<>>
[[nodiscard]] constexpr bool Compare(const auto& A, const auto& B, Predicate Equal = {})
{
	return Algo::CompareBy(A, B, FIdentityFunctor(), Equal);
}

[[nodiscard]] constexpr bool CompareByPredicate(const auto& A, const auto& B, auto Equal)
{
	return Algo::Compare(A, B, Equal);
}

/** Whether a sorted range has every element of another, as often as that one has it. */
template <class Predicate = TLess<>>
[[nodiscard]] constexpr bool IncludesBy(const auto& Whole, const auto& Part, auto Project, Predicate Less = {})
{
	int32 Found = 0;
	for (int32 Index = 0; Index < int32(::GetNum(Whole)) && Found < int32(::GetNum(Part)); ++Index)
	{
		const auto& Have = ::Invoke(Project, ::GetData(Whole)[Index]);
		const auto& Wanted = ::Invoke(Project, ::GetData(Part)[Found]);
		Found += !::Invoke(Less, Have, Wanted) && !::Invoke(Less, Wanted, Have);
	}
	return Found == int32(::GetNum(Part));
}

template <class Predicate = TLess<>>
[[nodiscard]] constexpr bool Includes(const auto& Whole, const auto& Part, Predicate Less = {})
{
	return Algo::IncludesBy(Whole, Part, FIdentityFunctor(), Less);
}

/** The fewest insertions, removals and replacements that turn one into the other. It takes any ranges, and strings. */
[[nodiscard]] int32 LevenshteinDistance(const auto& A, const auto& B)
{
	TArray<int32> Row{0};
	for ([[maybe_unused]] const auto& Item : B)
	{
		Row.Add(Row.Num());
	}
	for (const auto& FromA : A)
	{
		int32 Diagonal = Row[0]++;
		int32 Column = 1;
		for (const auto& FromB : B)
		{
			const int32 Above = Row[Column];
			Row[Column] = FMath::Min3(Above + 1, Row[Column - 1] + 1, Diagonal + (FromA == FromB ? 0 : 1));
			Diagonal = Above;
			++Column;
		}
	}
	return Row.Last();
}
}
