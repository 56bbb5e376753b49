#pragma once

#include "UObject/DynamicDelegate.h"
