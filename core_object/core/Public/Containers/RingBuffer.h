#pragma once

#include "Containers/Deque.h"
