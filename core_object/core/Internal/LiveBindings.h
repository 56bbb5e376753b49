#pragma once

#include "CoreTypes.h"

// Which libraries the native delegates that exist point into, so that a module is not unloaded under them.

namespace ZConstruct::Detail
{
/** Names the shared library that holds this code or static data. Null for the program itself. */
const void* FindLibraryOf(const void* Address);

/** Adds Change to the number of bindings that run Code. Any thread. */
void CountBinding(const void* Code, int32 Change);
int32 CountBindingsInto(const void* Library);
}
