#pragma once

#include "Algo/TopologicalSort.h"
