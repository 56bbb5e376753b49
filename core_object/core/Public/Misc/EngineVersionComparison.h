#pragma once

#include "Launch/Resources/Version.h"

#define ZC_ENGINE_VERSION_MINUS(Major, Minor, Patch) \
	((ENGINE_MAJOR_VERSION - (Major)) * 1000000 + (ENGINE_MINOR_VERSION - (Minor)) * 1000 + ENGINE_PATCH_VERSION \
		- (Patch))

#define UE_VERSION_NEWER_THAN(Major, Minor, Patch) (ZC_ENGINE_VERSION_MINUS(Major, Minor, Patch) > 0)
#define UE_VERSION_NEWER_THAN_OR_EQUAL(Major, Minor, Patch) (ZC_ENGINE_VERSION_MINUS(Major, Minor, Patch) >= 0)
#define UE_VERSION_OLDER_THAN(Major, Minor, Patch) (ZC_ENGINE_VERSION_MINUS(Major, Minor, Patch) < 0)
