#pragma once

#include "CoreTypes.h"

namespace ZConstruct::Detail
{
/** Address space that reads as zero and costs memory only where it is written. For tables that must never move. */
struct CORE_API FVirtualMemory
{
	/** Aligned to 2 MiB. Null if the system refuses. It is never given back, and core files leave it out. */
	static void* Reserve(SIZE_T Size);

	/** For the part that is in use, which starts at a page. */
	static void KeepInCoreFiles(void* Start, SIZE_T Size);

	/** Returns the memory of whole pages to the system. They read as zero again. */
	static void Discard(void* Start, SIZE_T Size);

	static void PreferHugePages(void* Start, SIZE_T Size);
};
}
