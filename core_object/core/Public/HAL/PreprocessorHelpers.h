#pragma once

#include "Misc/CoreMiscDefines.h"
