#pragma once

#include "Algo/Find.h"
