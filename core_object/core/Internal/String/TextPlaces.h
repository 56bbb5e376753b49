#pragma once

#include "Containers/StringView.h"

// For messages that point into, or quote from, UTF-8 text.

namespace ZConstruct::Detail
{
constexpr bool IsContinuationByte(TCHAR Byte)
{
	return (Byte & 0xC0) == 0x80;
}

/** At most MaxBytes from the start, ending between two characters. */
inline FStringView LeftWholeCharacters(FStringView Text, int32 MaxBytes)
{
	int32 Length = Text.Left(MaxBytes).Len();
	while (Length > 0 && Length < Text.Len() && IsContinuationByte(Text[Length]))
	{
		--Length;
	}
	return Text.Left(Length);
}

/** Counts lines and columns up to places that never go backwards. The byte at each place must be readable. */
struct FLineCounter
{
	void AdvanceTo(const TCHAR* Place)
	{
		for (; At < Place; ++At)
		{
			const bool bEndsLine = *At == '\n' || (*At == '\r' && At[1] != '\n');
			Line += bEndsLine;
			Column = bEndsLine ? 1 : Column + !IsContinuationByte(*At);
		}
	}

	const TCHAR* At;
	int32 Line = 1;
	int32 Column = 1;
};
}
