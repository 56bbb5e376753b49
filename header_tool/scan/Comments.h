#pragma once

#include "scan/SourceFile.h"

namespace Zht
{
/** The text of the comment that leads up to the code token at Index, without its slashes and stars. */
std::string ReadLeadingComment(const FSourceFile& File, size_t Index);

/** The text of the comment that ends the line of the code token at Index. With bDocOnly it must be a `///<` one. */
std::string ReadTrailingComment(const FSourceFile& File, size_t Index, bool bDocOnly);

/** The conditions of the #if branches that are open at Offset. An #else has its #if's, after a '!'. */
FStrings GetOpenConditions(const FSourceFile& File, unsigned Offset);
}
