#pragma once

#include "CoreTypes.h"

// The version of Unreal whose interface we follow. Misc/Build.h has its three numbers.
#define ENGINE_VERSION_STRING \
	UE_STRINGIZE(ENGINE_MAJOR_VERSION) "." UE_STRINGIZE(ENGINE_MINOR_VERSION) "." UE_STRINGIZE(ENGINE_PATCH_VERSION)
