#pragma once

#include "HAL/PlatformTime.h"
