#pragma once

#include "Containers/CircularBuffer.h"
