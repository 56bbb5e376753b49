#pragma once

#include "UObject/Object.h"

namespace ZConstruct::Detail
{
/** Calls what an FLatentActionInfo names, if anything. A function that is missing or does not fit is logged. */
void RunLatentCallback(UObject* Target, FName FunctionName, int32 Linkage);
}
