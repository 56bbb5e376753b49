#pragma once

#include "scan/SourceFile.h"

namespace Zht
{
/** Where the signature of a UFUNCTION or a dynamic delegate first has this word, or null. */
const FToken* FindInSignatures(const FSourceFile& File, std::string_view Word);

/** The name in a compiler's message about an undeclared one, if it is spelt like a class or struct. Else empty. */
std::string GetUndeclaredRecord(std::string_view Message);
}
