#pragma once

#include "Async/Mutex.h"
