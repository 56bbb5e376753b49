#pragma once

#include "Algo/Transform.h"
