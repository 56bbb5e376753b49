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

	/** A slot holds one pointer for each thread, which starts null. */
	static constexpr uint32 InvalidTlsSlot = ~0u;
	[[nodiscard]] static uint32 AllocTlsSlot();
	static bool IsValidTlsSlot(uint32 Slot) { return Slot != InvalidTlsSlot; }
	static void SetTlsValue(uint32 Slot, void* Value);
	[[nodiscard]] static void* GetTlsValue(uint32 Slot);
	static void FreeTlsSlot(uint32 Slot);
};
