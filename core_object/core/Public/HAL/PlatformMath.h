#pragma once

#include "Math/PlatformMath.h"
