#pragma once

#include "Algo/RandomShuffle.h"
