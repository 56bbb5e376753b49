#pragma once

#include "Containers/StringView.h"

namespace ZConstruct::Detail
{
/** Reads fields off the front of a text. A read that fails returns false and consumes nothing. */
struct FTextScanner
{
	/** Ignores case. */
	bool Skip(FStringView Expected)
	{
		const bool bFound = Rest.StartsWith(Expected);
		Rest.RemovePrefix(bFound ? Expected.Len() : 0);
		return bFound;
	}

	bool SkipOneOf(FStringView Chars) { return !Rest.IsEmpty() && Chars.Contains(Rest.Left(1)) && Skip(Rest.Left(1)); }

	/** Takes up to MaxDigits, which must be 9 or fewer. */
	bool ReadNumber(int32& OutNumber, int32 MinDigits, int32 MaxDigits)
	{
		int32 Number = 0;
		int32 Count = 0;
		for (; Count < MaxDigits && Count < Rest.Len() && FChar::IsDigit(Rest[Count]); ++Count)
		{
			Number = Number * 10 + FChar::ConvertCharDigitToInt(Rest[Count]);
		}
		if (Count < MinDigits)
		{
			return false;
		}
		Rest.RemovePrefix(Count);
		OutNumber = Number;
		return true;
	}

	/** The digits after the point of a number of seconds, in ticks of 100 ns. Finer digits are dropped. */
	bool ReadFractionTicks(int32& OutTicks)
	{
		const int32 LengthBefore = Rest.Len();
		int32 Ticks = 0;
		for (int32 Digit = 0, Scale = 1'000'000; ReadNumber(Digit, 1, 1); Scale /= 10)
		{
			Ticks += Digit * Scale;
		}
		OutTicks = Ticks;
		return Rest.Len() != LengthBefore;
	}

	FStringView Rest;
};
}
