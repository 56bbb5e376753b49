#pragma once

#include "Containers/ArrayView.h"
#include "Containers/UnrealString.h"

// How messages show a name that came from a file, and so may be of any length.

namespace ZConstruct::Detail::Saving
{
/** "'Text'", shortened if it is long. */
FString Quote(FStringView Text);

/** ". Did you mean 'X'?", or nothing if no candidate is close. */
FString Suggest(FStringView Wrong, TConstArrayView<FString> Candidates);
}
