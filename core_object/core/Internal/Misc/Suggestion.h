#pragma once

#include "Containers/ArrayView.h"
#include "Containers/UnrealString.h"
#include "UObject/NameTypes.h"

namespace ZConstruct::Detail
{
/** The candidate that Wrong is most likely a misspelling of, for "did you mean". Empty if none is close. */
[[nodiscard]] CORE_API FString FindClosestName(FStringView Wrong, TConstArrayView<FString> Candidates);

/** " Did you mean 'X'?", or nothing if no candidate is close. */
[[nodiscard]] CORE_API FString DidYouMean(FStringView Wrong, TConstArrayView<FString> Candidates);
[[nodiscard]] CORE_API FString DidYouMean(FStringView Wrong, TConstArrayView<FName> Candidates);
}
