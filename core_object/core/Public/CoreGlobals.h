#pragma once

#include "HAL/PlatformTLS.h"
#include "Logging/LogMacros.h"
#include "Misc/OutputDeviceRedirector.h"

/** Where UE_LOG sends its messages. Usable before main and after it. */
extern CORE_API FOutputDeviceRedirector* const GLog;

/** There is no editor. */
inline constexpr bool GIsEditor = false;

namespace ZConstruct::Detail
{
extern CORE_API const void* GameThreadToken;

/** Makes the calling thread the game thread. Until then it is the main thread. */
CORE_API void SetGameThread();
}

/** Whether this is the thread that may make, change and collect objects. */
[[nodiscard]] FORCEINLINE bool IsInGameThread()
{
	return __atomic_load_n(&ZConstruct::Detail::GameThreadToken, __ATOMIC_RELAXED)
		== ZConstruct::Detail::GetThreadToken();
}
