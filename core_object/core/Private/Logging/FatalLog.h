#pragma once

#include "CoreTypes.h"

namespace ZConstruct::Detail
{
/** Prints the message on standard error, gives GLog's devices a last chance to record it, and aborts. */
[[noreturn]] void AbortWithMessage(const TCHAR* Message);
}
