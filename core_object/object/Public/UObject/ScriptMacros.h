#pragma once

#include "UObject/Stack.h"
#include "UObject/UnrealType.h"
