#pragma once

// What every generated source file needs.

#include "UObject/ContainerOps.h"
#include "UObject/GeneratedHeaderSupport.h"
#include "UObject/IntrinsicTypes.h"
