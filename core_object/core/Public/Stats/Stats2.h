#pragma once

#include "Stats/Stats.h"
