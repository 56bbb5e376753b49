#include "HAL/VirtualMemory.h"

#include <sys/mman.h>

namespace ZConstruct::Detail
{
void* FVirtualMemory::Reserve(SIZE_T Size)
{
	constexpr UPTRINT HugePage = 2 << 20;
	void* Start =
		mmap(nullptr, Size + HugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
	if (Start == MAP_FAILED)
	{
		return nullptr;
	}
	// Where huge pages are the default, a small program would pay for clearing one in each table.
	madvise(Start, Size + HugePage, MADV_NOHUGEPAGE);
	// Otherwise gcore, and any crash handler that is sent the core through a pipe, would copy gigabytes of zeros.
	madvise(Start, Size + HugePage, MADV_DONTDUMP);
	return reinterpret_cast<void*>((reinterpret_cast<UPTRINT>(Start) + HugePage - 1) & ~(HugePage - 1));
}

void FVirtualMemory::KeepInCoreFiles(void* Start, SIZE_T Size)
{
	madvise(Start, Size, MADV_DODUMP);
}

void FVirtualMemory::Discard(void* Start, SIZE_T Size)
{
	madvise(Start, Size, MADV_DONTNEED);
}

void FVirtualMemory::PreferHugePages(void* Start, SIZE_T Size)
{
	madvise(Start, Size, MADV_HUGEPAGE);
}
}
