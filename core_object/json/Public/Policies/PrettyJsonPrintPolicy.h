#pragma once

#include "CoreTypes.h"

/** Has a TJsonWriter write a line for each value, indented with tabs. */
template <class CharType = TCHAR>
struct TPrettyJsonPrintPolicy
{
	static constexpr bool bPretty = true;
};
