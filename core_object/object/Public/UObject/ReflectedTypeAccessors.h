#pragma once

// StaticClass<T>, StaticStruct<T> and StaticEnum<T>.
#include "UObject/Class.h"
