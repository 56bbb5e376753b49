#pragma once

#include "CoreTypes.h"

namespace ZConstruct::Detail
{
/** Runs the game thread's tasks that are queued now. Those that they queue wait for the next call. */
CORE_API void RunQueuedGameThreadTasks();

/** Waits for the pool to fall idle and ends its threads. After five seconds it warns and returns. */
CORE_API void FinishTasks(bool bRunGameThreadTasks);
}
