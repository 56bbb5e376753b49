#pragma once

#include "Containers/StringView.h"

namespace ZConstruct::Detail
{
/** The characters that have an escape, and at the same positions what follows the backslash. */
inline constexpr FStringView EscapedChars = "\\\n\r\t'\"";
inline constexpr FStringView EscapeLetters = "\\nrt'\"";
}
