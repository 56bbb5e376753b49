#pragma once

#include "HAL/FileManager.h"
