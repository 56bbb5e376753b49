#pragma once

#include "HAL/IConsoleManager.h"
