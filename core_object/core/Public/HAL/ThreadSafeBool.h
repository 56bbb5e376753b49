#pragma once

#include "HAL/ThreadSafeCounter.h"
