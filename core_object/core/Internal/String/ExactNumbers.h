#pragma once

#include "Containers/UnrealString.h"

#include <charconv>
#include <iterator>

namespace ZConstruct::Detail
{
/** The fewest digits that read back as the same number. */
template <class T>
FString SpellExactly(T Number)
{
	TCHAR Digits[32];
	return {static_cast<int32>(std::to_chars(Digits, std::end(Digits), Number).ptr - Digits), Digits};
}
}
