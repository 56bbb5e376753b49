#pragma once

#include "CoreTypes.h"

using FCount = int32;
