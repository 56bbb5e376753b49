#include "Serialization/JsonTypes.h"

#include <charconv>
#include <cmath>

DEFINE_LOG_CATEGORY(LogJson);

namespace ZConstruct::Detail
{
FJsonNumber::FJsonNumber(float Value)
	: Real(Value)
{
	char Digits[32];
	double Short = 0;
	std::from_chars(Digits, std::to_chars(Digits, Digits + sizeof(Digits), Value).ptr, Short);
	// Rounding twice, to a double and then to a float, can land on a neighbour.
	if (static_cast<float>(Short) == Value)
	{
		Real = Short;
	}
}

TOptional<FJsonNumber> FJsonNumber::Parse(FStringView Text)
{
	if (int64 Signed = 0; TryParseNumber(Text, Signed))
	{
		return FJsonNumber(Signed);
	}
	if (uint64 Unsigned = 0; TryParseNumber(Text, Unsigned))
	{
		return FJsonNumber(Unsigned);
	}
	double Value = 0;
	const std::from_chars_result Result = std::from_chars(Text.begin(), Text.end(), Value);
	if ((Result.ec == std::errc() && Result.ptr == Text.end()) || TryParseNumber(Text, Value))
	{
		return FJsonNumber(Value);
	}
	return {};
}

bool FJsonNumber::IsWhole() const
{
	return IsFinite() && std::trunc(Real) == Real;
}

bool FJsonNumber::TryGet(int64& OutValue) const
{
	// An integer just below the range rounds to -2^63 as a double, so only an exact integer may have that value.
	const bool bFits = bInteger ? Real < 0 || Bits <= INT64_MAX : Real > -0x1p63 && Real < 0x1p63;
	if (bFits)
	{
		OutValue = bInteger ? static_cast<int64>(Bits) : static_cast<int64>(std::round(Real));
	}
	return bFits;
}

bool FJsonNumber::TryGet(uint64& OutValue) const
{
	const bool bFits = Real >= 0 && (bInteger || Real < 0x1p64);
	if (bFits)
	{
		OutValue = bInteger ? Bits : static_cast<uint64>(std::round(Real));
	}
	return bFits;
}

bool FJsonNumber::TryGet(float& OutValue) const
{
	const auto Narrow = static_cast<float>(Real);
	if (IsFinite() && !std::isfinite(Narrow))
	{
		return false;
	}
	OutValue = Narrow;
	return true;
}

bool FJsonNumber::TryGet(double& OutValue) const
{
	OutValue = Real;
	return true;
}

FString FJsonNumber::ToString() const
{
	if (!IsFinite())
	{
		return std::isnan(Real) ? "NaN" : Real < 0 ? "-Infinity" : "Infinity";
	}
	if (Real == 0 && std::signbit(Real))
	{
		return "-0.0"; // "-0" would be read as an integer, which has no sign.
	}
	char Digits[32];
	char* const Limit = Digits + sizeof(Digits);
	const char* End = nullptr;
	if (bInteger)
	{
		End = (Real < 0 ? std::to_chars(Digits, Limit, static_cast<int64>(Bits)) : std::to_chars(Digits, Limit, Bits))
				  .ptr;
	}
	else if (IsWhole() && std::fabs(Real) < 0x1p53)
	{
		End = std::to_chars(Digits, Limit, static_cast<int64>(Real)).ptr; // 100000, not 1e+05.
	}
	else
	{
		End = std::to_chars(Digits, Limit, Real).ptr;
	}
	return FString(static_cast<int32>(End - Digits), Digits);
}

bool FJsonNumber::operator==(const FJsonNumber& Other) const
{
	return Real == Other.Real && (!bInteger || !Other.bInteger || Bits == Other.Bits);
}
}
