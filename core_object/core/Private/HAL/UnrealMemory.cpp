#include "HAL/UnrealMemory.h"

#include "Misc/AssertionMacros.h"

#include <algorithm>
#include <cstdlib>
#include <malloc.h>

namespace
{
constexpr uint32 MallocAlignment = alignof(std::max_align_t);

void* RequireBlock(void* Block, SIZE_T Size)
{
	checkf(Block, TEXT("Out of memory: could not allocate %zu bytes"), Size);
	return Block;
}
}

void* FMemory::Malloc(SIZE_T Size, uint32 Alignment)
{
	Size = std::max<SIZE_T>(Size, 1);
	if (Alignment <= MallocAlignment)
	{
		return RequireBlock(std::malloc(Size), Size);
	}
	checkf((Alignment & (Alignment - 1)) == 0, TEXT("The alignment %u is not a power of two"), Alignment);
	void* Block = nullptr;
	return RequireBlock(posix_memalign(&Block, Alignment, Size) == 0 ? Block : nullptr, Size);
}

void* FMemory::MallocZeroed(SIZE_T Size, uint32 Alignment)
{
	return Memzero(Malloc(Size, Alignment), Size);
}

void* FMemory::Realloc(void* Block, SIZE_T Size, uint32 Alignment)
{
	if (Size == 0)
	{
		Free(Block);
		return nullptr;
	}
	if (Alignment <= MallocAlignment)
	{
		return RequireBlock(std::realloc(Block, Size), Size);
	}
	void* Resized = Malloc(Size, Alignment);
	Memcpy(Resized, Block, std::min(Size, GetAllocSize(Block)));
	Free(Block);
	return Resized;
}

void FMemory::Free(void* Block)
{
	std::free(Block);
}

SIZE_T FMemory::GetAllocSize(void* Block)
{
	return Block ? malloc_usable_size(Block) : 0;
}

void FMemory::Memswap(void* A, void* B, SIZE_T Size)
{
	std::swap_ranges(static_cast<uint8*>(A), static_cast<uint8*>(A) + Size, static_cast<uint8*>(B));
}

bool FMemory::MemIsZero(const void* Bytes, SIZE_T Size)
{
	const auto* First = static_cast<const uint8*>(Bytes);
	return std::all_of(First, First + Size, [](uint8 Byte) { return Byte == 0; });
}
