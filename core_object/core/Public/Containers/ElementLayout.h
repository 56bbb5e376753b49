#pragma once

#include "CoreTypes.h"

#include <new>

// The standard traits instantiate several classes for each type that they are asked about. The built-ins do not.
#if __has_builtin(__is_trivially_destructible)
#define ZC_IS_TRIVIALLY_DESTRUCTIBLE(Type) __is_trivially_destructible(Type)
#else
#define ZC_IS_TRIVIALLY_DESTRUCTIBLE(Type) __has_trivial_destructor(Type)
#endif

/**
 * Whether a container may move a T by copying its bytes and forgetting the original.
 * Specialize it for a type that never points into itself and whose address nothing else keeps.
 */
template <class T>
struct TIsTriviallyRelocatable
{
	static constexpr bool Value = __is_trivially_copyable(T);
};

/** All that FScriptArray and FScriptSet need to know about their elements. */
struct FElementLayout
{
	/** The distance between elements: a multiple of Alignment, and never zero. */
	int32 Size = 0;
	int32 Alignment = 0;

	/** Passed to Relocate. */
	const void* Context = nullptr;

	/** Move-constructs one element in the raw memory at To, then destroys From. Null if copying the bytes will do. */
	void (*Relocate)(const void* Context, void* To, void* From) = nullptr;

	/** Relocates Count elements. The two ranges may overlap. */
	CORE_API void RelocateRange(void* To, void* From, int32 Count) const;
};

namespace ZConstruct::Detail
{
template <class T>
void RelocateElement(const void*, void* To, void* From)
{
	if constexpr (TIsTriviallyRelocatable<T>::Value)
	{
		__builtin_memcpy(To, From, sizeof(T));
	}
	else
	{
		static_assert(__is_constructible(T, T&&),
			"A container moves its elements: give the type a move constructor, or specialize TIsTriviallyRelocatable");
		::new (To) T(static_cast<T&&>(*static_cast<T*>(From)));
		static_cast<T*>(From)->~T();
	}
}

/** A new element on its way into a container. Its arguments may point into storage that making room will move. */
template <class T>
class TPendingElement
{
public:
	template <class... ArgTypes>
	explicit TPendingElement(ArgTypes&&... Args)
	{
		::new (static_cast<void*>(Bytes)) T(static_cast<ArgTypes&&>(Args)...);
	}

	/** Must be called once: nothing else destroys the element. */
	void RelocateTo(void* To) { RelocateElement<T>(nullptr, To, Bytes); }

private:
	alignas(T) uint8 Bytes[sizeof(T)];
};

[[noreturn]] CORE_API void IndexOutOfBounds(int64 Index, int64 Num);
[[noreturn]] CORE_API void RangeOutOfBounds(int64 Index, int64 Count, int64 Num);

FORCEINLINE constexpr void CheckIndex(int64 Index, int64 Num)
{
	if (UNLIKELY(uint64(Index) >= uint64(Num)))
	{
		IndexOutOfBounds(Index, Num);
	}
}

FORCEINLINE constexpr void CheckRange(int64 Index, int64 Count, int64 Num)
{
	if (UNLIKELY(Index < 0 || Count < 0 || Count > Num - Index))
	{
		RangeOutOfBounds(Index, Count, Num);
	}
}
}

/** The layout of a C++ type. */
template <class T>
inline constexpr FElementLayout ElementLayoutOf = {sizeof(T), alignof(T), nullptr,
	TIsTriviallyRelocatable<T>::Value ? nullptr : &ZConstruct::Detail::RelocateElement<T>};
