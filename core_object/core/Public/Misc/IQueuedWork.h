#pragma once

#include "Misc/QueuedThreadPool.h"
