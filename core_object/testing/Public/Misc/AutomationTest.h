#pragma once

// Unreal's automation tests. zconstruct_add_tests makes the program that runs them; docs/testing.md describes both.

#include "Async/Async.h"
#include "HAL/PlatformStackWalk.h"
#include "HAL/ThreadSafeBool.h"
#include "Misc/AutomationFramework.h"
#include "Misc/AutomationLatentCommands.h"
#include "Misc/AutomationMacros.h"
#include "Misc/AutomationSpec.h"
#include "Misc/AutomationTestBase.h"
