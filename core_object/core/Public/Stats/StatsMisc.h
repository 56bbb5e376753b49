#pragma once

#include "ProfilingDebugging/ScopedTimers.h"
