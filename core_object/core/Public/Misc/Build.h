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
