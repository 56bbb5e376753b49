#pragma once

#include "Misc/Suggestion.h"

namespace ZConstruct::Detail
{
/** " Did you mean 'X'?", or nothing if no candidate is close. */
inline FString SuggestOneOf(FStringView Wrong, TConstArrayView<FString> Candidates)
{
	const FString Closest = FindClosestName(Wrong, Candidates);
	return Closest.IsEmpty() ? Closest : " Did you mean '" + Closest + "'?";
}
}
