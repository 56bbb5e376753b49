#pragma once

#include "HAL/Event.h"
