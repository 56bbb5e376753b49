#pragma once

#include "HAL/PlatformStackWalk.h"
