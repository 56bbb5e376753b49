#pragma once

#include "CoreTypes.h"

#include <string_view>
#include <type_traits>

// To key a TSet or TMap by your own type, give it operator== and `friend uint32 GetTypeHash(const FMine&)`.
// Hashes may change between releases: do not save them.

namespace ZConstruct::Detail
{
/** Reduces 64 bits to 32 so that every bit counts. */
constexpr uint32 FoldHash(uint64 Bits)
{
	return uint32(((Bits ^ (Bits >> 32)) * 0x9E3779B97F4A7C15ULL) >> 32);
}
}

/** Mixes two hashes thoroughly. The order matters. */
[[nodiscard]] constexpr uint32 HashCombine(uint32 A, uint32 B)
{
	const uint64 Mixed = (uint64(A) << 32 | B) * 0xD6E8FEB86659FD93ULL;
	return ZConstruct::Detail::FoldHash(Mixed);
}

/** Mixes two hashes well enough for a hash table. The order matters. */
[[nodiscard]] constexpr uint32 HashCombineFast(uint32 A, uint32 B)
{
	return (A << 13 | A >> 19) * 0x85EBCA6BU + B;
}

[[nodiscard]] inline uint32 PointerHash(const void* Pointer)
{
	return ZConstruct::Detail::FoldHash(reinterpret_cast<UPTRINT>(Pointer));
}

[[nodiscard]] inline uint32 PointerHash(const void* Pointer, uint32 Seed)
{
	return HashCombineFast(PointerHash(Pointer), Seed);
}

/** Any integer, character or bool. */
template <class T>
	requires std::is_integral_v<T>
[[nodiscard]] constexpr uint32 GetTypeHash(T Value)
{
	return sizeof(T) <= sizeof(uint32) ? uint32(Value) : ZConstruct::Detail::FoldHash(uint64(Value));
}

/** Equal numbers hash alike, so 0.0 and -0.0 do. */
template <class T>
	requires std::is_floating_point_v<T>
[[nodiscard]] constexpr uint32 GetTypeHash(T Value)
{
	return Value == 0 ? 0 : ZConstruct::Detail::FoldHash(__builtin_bit_cast(uint64, double(Value)));
}

template <class T>
	requires std::is_enum_v<T>
[[nodiscard]] constexpr uint32 GetTypeHash(T Value)
{
	return GetTypeHash(static_cast<std::underlying_type_t<T>>(Value));
}

/** Hashes the address, even of text. */
template <class T>
[[nodiscard]] uint32 GetTypeHash(T* Pointer)
{
	return ZConstruct::Detail::FoldHash(reinterpret_cast<UPTRINT>(Pointer));
}

/** Hashes the bytes of a std::string or std::string_view, so case matters. */
[[nodiscard]] CORE_API uint32 GetTypeHash(std::string_view Text);

/** Hashes a run of elements in order. */
template <class T>
[[nodiscard]] uint32 GetArrayHash(const T* Items, uint64 Count, uint32 Seed = 0)
{
	for (uint64 Index = 0; Index < Count; ++Index)
	{
		Seed = HashCombineFast(Seed + 1, GetTypeHash(Items[Index]));
	}
	return Seed;
}
