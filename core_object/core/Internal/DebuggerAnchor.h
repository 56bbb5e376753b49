#pragma once

#include "CoreTypes.h"

/**
 * Declares a constant that tells tools/gdb/zconstruct.py where the runtime keeps something. It is exported and never
 * discarded, so that the printers find it in a runtime that is optimized, stripped or linked statically.
 */
#define ZC_DEBUGGER_ANCHOR extern "C" __attribute__((used, retain)) DLLEXPORT constinit
