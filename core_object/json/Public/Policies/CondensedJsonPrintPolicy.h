#pragma once

#include "CoreTypes.h"

/** Has a TJsonWriter write one line without spaces. */
template <class CharType = TCHAR>
struct TCondensedJsonPrintPolicy
{
	static constexpr bool bPretty = false;
};
