#pragma once

#include "Containers/UnrealString.h"

namespace ZConstruct::Detail
{
/** Appends the text in double quotes, escaped so that it stays on one line and TakeQuotedString restores every byte. */
CORE_API void AppendQuotedString(FString& Buffer, FStringView Text);

/**
 * Removes a quoted string from the very start of Buffer, and decodes \\ \n \r \t \' \" \xHH \uHHHH and \UHHHHHHHH. Any
 * other backslash stands for itself. Returns false, changing nothing, if either quote is missing.
 */
CORE_API bool TakeQuotedString(FStringView& Buffer, FString& OutText);

/** The parts keep their quotes and spaces. There is always at least one. */
CORE_API TArray<FString> SplitAtCommasOutsideQuotes(FStringView Text);
}
