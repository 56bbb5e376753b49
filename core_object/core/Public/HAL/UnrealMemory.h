#pragma once

#include "CoreTypes.h"

#include <cstring>
#include <type_traits>

/** Asks an allocation for the alignment that suits every ordinary type. */
inline constexpr uint32 DEFAULT_ALIGNMENT = 0;

/** The alignment that every allocation has at least. */
inline constexpr uint32 MIN_ALIGNMENT = 8;

/** Raw memory. Running out ends the program with a message, so no result needs testing. Any thread. */
struct FMemory
{
	/** Alignment is a power of two, or DEFAULT_ALIGNMENT. Release the block with Free. */
	[[nodiscard]] CORE_API static void* Malloc(SIZE_T Size, uint32 Alignment = DEFAULT_ALIGNMENT);
	[[nodiscard]] CORE_API static void* MallocZeroed(SIZE_T Size, uint32 Alignment = DEFAULT_ALIGNMENT);

	/** Resizes a block, which may be null, and keeps its bytes. A size of zero frees it and returns null. */
	[[nodiscard]] CORE_API static void* Realloc(void* Block, SIZE_T Size, uint32 Alignment = DEFAULT_ALIGNMENT);
	CORE_API static void Free(void* Block);

	/** FMemory has no allocator of its own, so these are Malloc and Free. */
	[[nodiscard]] static void* SystemMalloc(SIZE_T Size) { return Malloc(Size); }
	static void SystemFree(void* Block) { Free(Block); }

	/** The usable size of a block, which is at least what was asked for. */
	CORE_API static SIZE_T GetAllocSize(void* Block);

	// Unlike the C functions, these accept null pointers with a size of zero, which is what an empty array gives.
	static void* Memcpy(void* To, const void* From, SIZE_T Size) { return Size ? std::memcpy(To, From, Size) : To; }
	static void* BigBlockMemcpy(void* To, const void* From, SIZE_T Size) { return Memcpy(To, From, Size); }
	static void* Memmove(void* To, const void* From, SIZE_T Size) { return Size ? std::memmove(To, From, Size) : To; }
	static void* Memset(void* To, uint8 Byte, SIZE_T Size) { return Size ? std::memset(To, Byte, Size) : To; }
	static void* Memzero(void* To, SIZE_T Size) { return Memset(To, 0, Size); }
	static int32 Memcmp(const void* A, const void* B, SIZE_T Size) { return Size ? std::memcmp(A, B, Size) : 0; }
	CORE_API static void Memswap(void* A, void* B, SIZE_T Size);
	CORE_API static bool MemIsZero(const void* Bytes, SIZE_T Size);

	template <class T>
	static void Memzero(T& Value)
	{
		static_assert(!std::is_pointer_v<T>, "To zero what a pointer points at, pass a size");
		Memzero(&Value, sizeof(T));
	}

	template <class T>
	static void Memset(T& Value, uint8 Byte)
	{
		Memset(&Value, Byte, sizeof(T));
	}

	template <class T>
	static void Memcpy(T& To, const T& From)
	{
		Memcpy(&To, &From, sizeof(T));
	}
};

/** Memory on the stack, which lasts until the calling function returns. */
#define FMemory_Alloca(Size) __builtin_alloca(Size)
#define FMemory_Alloca_Aligned(Size, Alignment) \
	::ZConstruct::Detail::AlignAddress(__builtin_alloca((Size) + (Alignment)), Alignment)

namespace ZConstruct::Detail
{
inline void* AlignAddress(void* Address, SIZE_T Alignment)
{
	return static_cast<uint8*>(Address) + (-reinterpret_cast<UPTRINT>(Address) & (Alignment - 1));
}
}
