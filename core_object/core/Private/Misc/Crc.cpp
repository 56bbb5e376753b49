#include "Misc/Crc.h"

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
}

uint32 FCrc::MemCrc32(const void* Data, int64 Length, uint32 Crc)
{
	const auto* Bytes = static_cast<const uint8*>(Data);
	uint32 Remainder = ~Crc;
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
