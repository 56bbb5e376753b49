#pragma once

#include "Novel/Novel.h"

namespace ZConstruct::Novel
{
/** Plays to the end, taking each first choice, and prints the lines. A setting is Name=Value. */
FStatus PrintTranscript(const UNovel& Novel, const TArray<FString>& Settings, const FString& Language);
}
