#include "Misc/Crc.h"

#ifdef __x86_64__
#include <wmmintrin.h>
#endif

namespace
{
constexpr int32 CrcStride = 16;

/** Entry [Distance][Byte] is what a byte adds to the remainder when Distance more bytes follow it. */
struct FCrcTables
{
	constexpr FCrcTables()
	{
		for (uint32 Byte = 0; Byte < 256; ++Byte)
		{
			uint32 Remainder = Byte;
			for (auto& Table : Entries)
			{
				for (int32 Bit = 0; Bit < 8; ++Bit)
				{
					Remainder = Remainder >> 1 ^ (Remainder & 1 ? 0xEDB88320 : 0);
				}
				Table[Byte] = Remainder;
			}
		}
	}

	uint32 Entries[CrcStride][256] = {};
};

constexpr FCrcTables CrcTables;

#ifdef __x86_64__
constexpr int32 FoldedSize = 64;

/** Shortens a multiple of FoldedSize bytes to FoldedSize with the same remainder, by carry-less multiplication. */
[[gnu::target("pclmul")]] void FoldForCrc(const uint8* Bytes, int64 Length, uint32 Remainder, uint8* OutFolded)
{
	// x^(512-32) and x^(512+32) modulo the polynomial, bit-reversed: they move a lane's halves 512 bits on.
	const __m128i Factors = _mm_set_epi64x(0x1C6E41596, 0x154442BD4);
	const auto* Next = reinterpret_cast<const __m128i*>(Bytes);
	__m128i Lanes[4];
	for (__m128i& Lane : Lanes)
	{
		Lane = _mm_loadu_si128(Next++);
	}
	Lanes[0] ^= _mm_cvtsi32_si128(static_cast<int32>(Remainder));
	for (Length -= FoldedSize; Length > 0; Length -= FoldedSize)
	{
#pragma GCC unroll 4
		for (__m128i& Lane : Lanes)
		{
			Lane = _mm_clmulepi64_si128(Lane, Factors, 0x00) ^ _mm_clmulepi64_si128(Lane, Factors, 0x11)
				^ _mm_loadu_si128(Next++);
		}
	}
	__builtin_memcpy(OutFolded, Lanes, FoldedSize);
}
#endif
}

uint32 FCrc::MemCrc32(const void* Data, int64 Length, uint32 Crc)
{
	const auto* Bytes = static_cast<const uint8*>(Data);
	uint32 Remainder = ~Crc;
#ifdef __x86_64__
	if (Length >= 4 * FoldedSize && __builtin_cpu_supports("pclmul"))
	{
		const int64 Whole = Length - Length % FoldedSize;
		uint8 Folded[FoldedSize];
		FoldForCrc(Bytes, Whole, Remainder, Folded);
		return MemCrc32(Bytes + Whole, Length - Whole, MemCrc32(Folded, FoldedSize, ~0U));
	}
#endif
	for (; Length >= CrcStride; Length -= CrcStride, Bytes += CrcStride)
	{
		uint32 Next = 0;
#pragma GCC unroll 16
		for (int32 Index = CrcStride - 1; Index >= 0; --Index)
		{
			const auto Carried = static_cast<uint8>(Index < 4 ? Remainder >> 8 * Index : 0);
			Next ^= CrcTables.Entries[CrcStride - 1 - Index][Bytes[Index] ^ Carried];
		}
		Remainder = Next;
	}
	for (; Length > 0; --Length, ++Bytes)
	{
		Remainder = Remainder >> 8 ^ CrcTables.Entries[0][(Remainder ^ *Bytes) & 0xFF];
	}
	return ~Remainder;
}
