#pragma once

#include "Containers/StringView.h"

namespace ZConstruct::Detail
{
/** Says that a name is about to be made of Text. Calling it for many first overlaps their waits for memory. */
CORE_API void PrefetchName(FStringView Text);
}
