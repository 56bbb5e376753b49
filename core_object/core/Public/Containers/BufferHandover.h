#pragma once

#include "CoreTypes.h"

namespace ZConstruct::Detail
{
/** Set while the garbage collector marks in slices. Any thread may call it. */
extern CORE_API void (*GBufferHandoverObserver)(const void* Container);

/** Says that Container got elements without their constructors running, so that no write barrier saw them. */
FORCEINLINE void NoteBufferHandover(const void* Container)
{
	if (const auto Observer = __atomic_load_n(&GBufferHandoverObserver, __ATOMIC_RELAXED); UNLIKELY(Observer))
	{
		Observer(Container);
	}
}
}
