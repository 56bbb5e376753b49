#pragma once

#include "Misc/Result.h"

namespace ZConstruct::Detail
{
/** Removes the first line from Text and returns it with its ending, which is LF, CR LF or CR. */
FStringView TakeIniLine(FStringView& Text);

/** Also trims the no-break spaces and byte order marks that pasting and joining files leave behind. */
FStringView TrimIniText(FStringView Text);

/** These take trimmed text. */
bool IsIniComment(FStringView Text);
TResult<FStringView> ParseIniHeader(FStringView Text);

/** How many backslashes at its end join this line to the next. One that could end a Windows path does not. */
int32 CountIniContinuation(FStringView Text);
}
