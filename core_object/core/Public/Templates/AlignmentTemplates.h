#pragma once

#include "CoreTypes.h"

// Each takes an integer or a pointer. Except in AlignArbitrary, the alignment is a power of two.

/** Rounds up to a multiple of Alignment. */
template <class T>
[[nodiscard]] constexpr T Align(T Value, uint64 Alignment)
{
	return T((uint64(Value) + Alignment - 1) & ~(Alignment - 1));
}

template <class T>
[[nodiscard]] constexpr T AlignDown(T Value, uint64 Alignment)
{
	return T(uint64(Value) & ~(Alignment - 1));
}

template <class T>
[[nodiscard]] constexpr bool IsAligned(T Value, uint64 Alignment)
{
	return (uint64(Value) & (Alignment - 1)) == 0;
}

template <class T>
[[nodiscard]] constexpr T AlignArbitrary(T Value, uint64 Alignment)
{
	return T((uint64(Value) + Alignment - 1) / Alignment * Alignment);
}
