#pragma once

#include "Algo/Partition.h"
