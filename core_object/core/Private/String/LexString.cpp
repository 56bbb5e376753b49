#include "Containers/UnrealString.h"

#include <charconv>

namespace ZConstruct::Detail
{
namespace
{
template <typename NumberType, typename... OptionTypes>
bool ParseWhole(FStringView Text, NumberType& OutValue, OptionTypes... Options)
{
	NumberType Value{};
	const auto [End, Error] = std::from_chars(Text.begin(), Text.end(), Value, Options...);
	if (Error != std::errc() || End != Text.end())
	{
		return false;
	}
	OutValue = Value;
	return true;
}

/** Removes spaces and a sign, and returns whether it was a minus. */
bool TakeSign(FStringView& Text)
{
	Text.TrimStartAndEndInline();
	const bool bNegative = Text.StartsWith('-');
	Text.RemovePrefix(bNegative || Text.StartsWith('+'));
	return bNegative;
}

bool ParseMagnitude(FStringView Text, uint64& OutValue)
{
	return Text.StartsWith("0x") ? ParseWhole(Text.RightChop(2), OutValue, 16) : ParseWhole(Text, OutValue, 10);
}

template <typename FloatType>
bool ParseFloat(FStringView Text, FloatType& OutValue)
{
	const bool bNegative = TakeSign(Text);
	const bool bHasSuffix = Text.EndsWith("f") && !Text.EndsWith("inf");
	if (Text.StartsWith('-') || !ParseWhole(Text.LeftChop(bHasSuffix), OutValue))
	{
		return false;
	}
	OutValue = bNegative ? -OutValue : OutValue;
	return true;
}
}

bool TryParseNumber(FStringView Text, int64& OutValue)
{
	const bool bNegative = TakeSign(Text);
	uint64 Magnitude = 0;
	if (!ParseMagnitude(Text, Magnitude) || Magnitude > static_cast<uint64>(INT64_MAX) + bNegative)
	{
		return false;
	}
	OutValue = static_cast<int64>(bNegative ? 0 - Magnitude : Magnitude);
	return true;
}

bool TryParseNumber(FStringView Text, uint64& OutValue)
{
	return !TakeSign(Text) && ParseMagnitude(Text, OutValue);
}

bool TryParseNumber(FStringView Text, float& OutValue)
{
	return ParseFloat(Text, OutValue);
}

bool TryParseNumber(FStringView Text, double& OutValue)
{
	return ParseFloat(Text, OutValue);
}
}

bool LexTryParseString(bool& bOutValue, FStringView Text)
{
	Text.TrimStartAndEndInline();
	int64 Number = Text == "true" || Text == "yes" || Text == "on";
	if (Number || Text == "false" || Text == "no" || Text == "off" || LexTryParseString(Number, Text))
	{
		bOutValue = Number != 0;
		return true;
	}
	return false;
}

void LexFromString(bool& bOutValue, FStringView Text)
{
	bOutValue = FString(Text).ToBool();
}

void LexFromString(FString& OutValue, FStringView Text)
{
	OutValue = Text;
}
