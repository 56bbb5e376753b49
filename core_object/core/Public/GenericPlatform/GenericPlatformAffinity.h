#pragma once

#include "HAL/Runnable.h"
