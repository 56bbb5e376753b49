#pragma once

#include "Containers/StringView.h"

namespace ZConstruct::Detail
{
template <typename WordType>
FORCEINLINE uint64 LoadWord(const TCHAR* Text)
{
	WordType Word;
	std::memcpy(&Word, Text, sizeof(Word));
	return Word;
}

/** The two ends of a text as words. With the length they tell apart all texts of up to CoveredLength bytes. */
struct FTextEnds
{
	static constexpr int32 CoveredLength = 16;

	FORCEINLINE FTextEnds(const TCHAR* Text, int32 Length)
	{
		if (Length >= 8)
		{
			First = LoadWord<uint64>(Text);
			Last = LoadWord<uint64>(Text + Length - 8);
		}
		else if (Length >= 4)
		{
			First = LoadWord<uint32>(Text);
			Last = LoadWord<uint32>(Text + Length - 4);
		}
		else if (Length > 0)
		{
			First = LoadWord<uint8>(Text) | LoadWord<uint8>(Text + Length / 2) << 8;
			Last = LoadWord<uint8>(Text + Length - 1);
		}
	}

	uint64 First = 0;
	uint64 Last = 0;
};

/** Whether two texts of the same length have the same bytes, with no call for short ones. */
FORCEINLINE bool HasSameBytes(const TCHAR* Left, const TCHAR* Right, int32 Length)
{
	if (Length > FTextEnds::CoveredLength)
	{
		return std::memcmp(Left, Right, Length) == 0;
	}
	const FTextEnds LeftEnds(Left, Length);
	const FTextEnds RightEnds(Right, Length);
	return LeftEnds.First == RightEnds.First && LeftEnds.Last == RightEnds.Last;
}

FORCEINLINE uint64 MixWords(uint64 Left, uint64 Right)
{
	const __uint128_t Product = static_cast<__uint128_t>(Left) * Right;
	return static_cast<uint64>(Product) ^ static_cast<uint64>(Product >> 64);
}

/** Setting the case bit of every byte also merges some bytes that are not letters, which a hash can afford. */
FORCEINLINE uint32 HashTextIgnoringCase(FStringView Text)
{
	constexpr uint64 CaseBits = 0x2020202020202020;
	constexpr uint64 LeftKey = 0x9E3779B97F4A7C15;
	constexpr uint64 RightKey = 0xD1B54A32D192ED03;

	const TCHAR* Data = Text.GetData();
	const int32 Length = Text.Len();
	uint64 State = RightKey * (Length + 1);
	for (int32 Offset = 8; Offset < Length - 8; Offset += 8)
	{
		State = MixWords((LoadWord<uint64>(Data + Offset) | CaseBits) ^ State, LeftKey);
	}
	const FTextEnds Ends(Data, Length);
	State = MixWords((Ends.First | CaseBits) ^ LeftKey, (Ends.Last | CaseBits) ^ State);
	return static_cast<uint32>(State * LeftKey >> 32);
}
}
