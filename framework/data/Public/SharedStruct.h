#pragma once

// The path before Unreal 5.5.
#include "StructUtils/SharedStruct.h"
