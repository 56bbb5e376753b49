#pragma once

#include "Containers/MpscQueue.h"
