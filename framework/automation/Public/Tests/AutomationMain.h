#pragma once

#include "CoreTypes.h"

/**
 * All of a test program's main, which zconstruct_add_tests writes. It starts an engine and runs the automation tests
 * that the command line selects. Returns 1 if one fails or the engine cannot start, and 2 for a bad command line.
 */
ENGINE_API int32 AutomationMain(int32 Count, const TCHAR* const* Arguments, const TCHAR* ProjectFile = TEXT(""));
