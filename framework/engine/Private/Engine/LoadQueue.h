#pragma once

#include "Templates/Function.h"

namespace ZConstruct::Detail
{
/** Has Load run as the next frame of the engine or of any world begins. It is dropped if the object system stops. */
void QueueLoad(TFunction<void()> Load);

/** Runs those that are waiting now. */
void RunQueuedLoads();
}
