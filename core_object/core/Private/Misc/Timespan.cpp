#include "Misc/Timespan.h"

#include "Misc/TimeFormat.h"
#include "String/TextScanner.h"

#include <cmath>

namespace
{
/** Wide enough that no components can overflow it. */
__int128_t SumTicks(int64 Days, int64 Hours, int64 Minutes, int64 Seconds, int64 FractionTicks)
{
	return static_cast<__int128_t>(((Days * 24 + Hours) * 60 + Minutes) * 60 + Seconds) * ETimespan::TicksPerSecond
		+ FractionTicks;
}

FTimespan RoundToTimespan(long double Ticks)
{
	if (std::fabs(Ticks) < static_cast<long double>(ETimespan::MaxTicks))
	{
		return std::llround(Ticks);
	}
	return std::isnan(Ticks) ? FTimespan::Zero() : Ticks < 0 ? FTimespan::MinValue() : FTimespan::MaxValue();
}
}

FTimespan::FTimespan(int32 Days, int32 Hours, int32 Minutes, int32 Seconds, int32 FractionNano)
{
	const __int128_t Sum = SumTicks(Days, Hours, Minutes, Seconds, FractionNano / ETimespan::NanosecondsPerTick);
	Ticks = static_cast<int64>(Sum);
	checkf(Ticks == Sum, "An FTimespan cannot hold %d days and %d hours", Days, Hours);
}

FTimespan FTimespan::operator*(double Scale) const
{
	return RoundToTimespan(static_cast<long double>(Ticks) * Scale);
}

FTimespan FTimespan::operator/(double Divisor) const
{
	return RoundToTimespan(static_cast<long double>(Ticks) / Divisor);
}

bool FTimespan::Parse(FStringView Text, FTimespan& OutTimespan)
{
	ZConstruct::Detail::FTextScanner Scanner{Text.TrimStartAndEnd()};
	const int32 Sign = Scanner.Rest.StartsWith('-') ? -1 : 1;
	Scanner.SkipOneOf("+-");

	int32 Days = 0;
	int32 Hours = 0;
	int32 Minutes = 0;
	int32 Seconds = 0;
	int32 Fraction = 0;
	bool bRead = Scanner.ReadNumber(Hours, 1, 9);
	if (bRead && Scanner.Skip("."))
	{
		Days = Hours;
		bRead = Scanner.ReadNumber(Hours, 1, 2);
	}
	bRead = bRead && Scanner.Skip(":") && Scanner.ReadNumber(Minutes, 1, 2) && Scanner.Skip(":")
		&& Scanner.ReadNumber(Seconds, 1, 2) && (!Scanner.SkipOneOf(".,") || Scanner.ReadFractionTicks(Fraction));

	const __int128_t Sum = Sign * SumTicks(Days, Hours, Minutes, Seconds, Fraction);
	if (!bRead || !Scanner.Rest.IsEmpty() || Minutes > 59 || Seconds > 59 || Sum != static_cast<int64>(Sum))
	{
		return false;
	}
	OutTimespan = static_cast<int64>(Sum);
	return true;
}

FString FTimespan::ToString() const
{
	return ToString(GetDays() == 0 ? "%h:%m:%s.%f" : "%d.%h:%m:%s.%f");
}

FString FTimespan::ToString(const TCHAR* Format) const
{
	using namespace ZConstruct::Detail;
	const auto GetField = [this](TCHAR Code) -> FString
	{
		switch (Code)
		{
		case 'd': return PadWithZeros(GetDays(), 1);
		case 'D': return PadWithZeros(GetDays(), 8);
		case 'h': return PadWithZeros(GetHours(), 2);
		case 'm': return PadWithZeros(GetMinutes(), 2);
		case 's': return PadWithZeros(GetSeconds(), 2);
		case 'f': return PadWithZeros(GetFractionMilli(), 3);
		case 'u': return PadWithZeros(GetFractionMicro(), 6);
		case 't': return PadWithZeros(GetFractionTicks(), 7);
		case 'n': return PadWithZeros(GetFractionNano(), 9);
		default: return {};
		}
	};
	return (Ticks < 0 ? "-" : "+") + ExpandTimeFormat(Format, GetField);
}
