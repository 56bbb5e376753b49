#include "HAL/PlatformTLS.h"

#include "CoreGlobals.h"

#include <unistd.h>

namespace ZConstruct::Detail
{
const void* GameThreadToken = nullptr;

// As a constructor of the highest priority, it runs on the main thread before users' static initializers.
[[gnu::constructor(101)]] static void AdoptLoadingThread()
{
	SetGameThread();
}

void SetGameThread()
{
	__atomic_store_n(&GameThreadToken, GetThreadToken(), __ATOMIC_RELAXED);
}
}

uint32 FPlatformTLS::GetCurrentThreadId()
{
	return static_cast<uint32>(gettid());
}
