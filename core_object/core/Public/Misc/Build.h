#pragma once

#define ENGINE_MAJOR_VERSION 5
#define ENGINE_MINOR_VERSION 5
#define ENGINE_PATCH_VERSION 0

#define WITH_EDITOR 0
#define WITH_METADATA 1

#ifndef WITH_EDITORONLY_DATA
#define WITH_EDITORONLY_DATA 1
#endif

// There is one configuration, Unreal's Development: checks and logging stay on in optimized builds.
#define UE_BUILD_DEBUG 0
#define UE_BUILD_DEVELOPMENT 1
#define UE_BUILD_TEST 0
#define UE_BUILD_SHIPPING 0
#define DO_CHECK 1
#define DO_ENSURE 1
#define NO_LOGGING 0
#define STATS 1
#define ALLOW_CONSOLE 1

// One program is game, client and server, and has no editor.
#define WITH_ENGINE 1
#define WITH_COREUOBJECT 1
#define WITH_SERVER_CODE 1
#define UE_GAME 1
#define UE_SERVER 0
#define UE_EDITOR 0
#define IS_PROGRAM 0
#define IS_MONOLITHIC 0
#define WITH_HOT_RELOAD 0
#define WITH_LIVE_CODING 0
#define WITH_UNREAL_DEVELOPER_TOOLS 0
#define WITH_GAMEPLAY_DEBUGGER 0
#define ENABLE_DRAW_DEBUG 0
#define ENABLE_VISUAL_LOG 0

#ifndef WITH_DEV_AUTOMATION_TESTS
#define WITH_DEV_AUTOMATION_TESTS 1
#endif
#ifndef WITH_PERF_AUTOMATION_TESTS
#define WITH_PERF_AUTOMATION_TESTS 1
#endif
#ifndef WITH_AUTOMATION_TESTS
#define WITH_AUTOMATION_TESTS 1
#endif
