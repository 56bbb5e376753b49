#pragma once

#include "HAL/UnrealMemory.h"
