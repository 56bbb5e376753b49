#pragma once

#include "ProfilingDebugging/CpuProfilerTrace.h"
