#pragma once

// Unreal's class templates include this; all it needs to bring is the object system.
#include "UObject/Object.h"
