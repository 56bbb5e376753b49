#pragma once

#include "CoreTypes.h"

namespace ZConstruct::Detail
{
/** Differs among running threads, is never null, and costs one instruction. */
FORCEINLINE const void* GetThreadToken()
{
	return __builtin_thread_pointer();
}
}

/** Tells threads apart. */
struct CORE_API FPlatformTLS
{
	/** The id that the system's debugger and process list show. */
	static uint32 GetCurrentThreadId();
};
