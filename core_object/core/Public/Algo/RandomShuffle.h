#pragma once

#include "Math/UnrealMathUtility.h"
#include "Templates/Invoke.h"

#include <string_view> // The lightest header that has std::begin.

namespace Algo
{
void RandomShuffle(auto&& Range)
{
	for (int32 Last = int32(::GetNum(Range)) - 1; Last > 0; --Last)
	{
		if (const int32 Other = FMath::RandRange(0, Last); Other != Last)
		{
			::Swap(::GetData(Range)[Last], ::GetData(Range)[Other]);
		}
	}
}

/** An element, with a chance in proportion to its weight. Null if no weight is above 0. */
[[nodiscard]] auto SelectRandomWeightedBy(auto&& Range, auto GetWeight)
{
	std::remove_reference_t<decltype(*std::begin(Range))>* Chosen = nullptr;
	double Total = 0;
	for (auto& Item : Range)
	{
		const double Weight = FMath::Max(static_cast<double>(::Invoke(GetWeight, Item)), 0.0);
		Total += Weight;
		if (FMath::FRand() * Total < Weight)
		{
			Chosen = __builtin_addressof(Item);
		}
	}
	return Chosen;
}

[[nodiscard]] auto SelectRandomWeighted(auto&& Range)
{
	return Algo::SelectRandomWeightedBy(Range, FIdentityFunctor());
}
}
