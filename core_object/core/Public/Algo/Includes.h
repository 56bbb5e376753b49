#pragma once

#include "Algo/Compare.h"
