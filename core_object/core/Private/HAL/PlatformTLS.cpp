#include "HAL/PlatformTLS.h"

#include "CoreGlobals.h"

#include <pthread.h>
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

uint32 FPlatformTLS::AllocTlsSlot()
{
	pthread_key_t Key = 0;
	return pthread_key_create(&Key, nullptr) == 0 ? Key : InvalidTlsSlot;
}

void FPlatformTLS::SetTlsValue(uint32 Slot, void* Value)
{
	verifyf(pthread_setspecific(Slot, Value) == 0, "%u is not a slot from AllocTlsSlot", Slot);
}

void* FPlatformTLS::GetTlsValue(uint32 Slot)
{
	return pthread_getspecific(Slot);
}

void FPlatformTLS::FreeTlsSlot(uint32 Slot)
{
	pthread_key_delete(Slot);
}
