#include "Misc/DateTime.h"

#include "Misc/TimeFormat.h"
#include "String/TextScanner.h"

#include <algorithm>

using ZConstruct::Detail::FTextScanner;

namespace
{
constexpr FStringView MonthNames[] = {"January", "February", "March", "April", "May", "June", "July", "August",
	"September", "October", "November", "December"};
constexpr FStringView DayNames[] = {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};

int32 DaysBeforeYear(int32 Year)
{
	const int32 Past = Year - 1;
	return Past * 365 + Past / 4 - Past / 100 + Past / 400;
}

/** Ticks out of range, as a damaged file may hold, read as the nearest date there is. */
int32 GetDayNumber(FDateTime DateTime)
{
	return FTimespan(std::clamp(DateTime, FDateTime::MinValue(), FDateTime::MaxValue()).GetTicks()).GetDays();
}

/** The fields of a date as a parser gathers them. */
struct FDateFields
{
	/** Succeeds if the scanner has read everything, and the fields, less the zone's offset, make a date in range. */
	bool Finish(const FTextScanner& Scanner, FDateTime& OutDateTime) const
	{
		if (!Scanner.Rest.IsEmpty() || !FDateTime::Validate(Year, Month, Day, Hour, Minute, Second, 0))
		{
			return false;
		}
		const FDateTime Result = FDateTime(Year, Month, Day, Hour, Minute, Second) + FractionTicks - ZoneOffset;
		if (Result < FDateTime::MinValue() || Result > FDateTime::MaxValue())
		{
			return false;
		}
		OutDateTime = Result;
		return true;
	}

	bool ReadDate(FTextScanner& Scanner, FStringView Separators)
	{
		return Scanner.ReadNumber(Year, 1, 4) && Scanner.SkipOneOf(Separators) && Scanner.ReadNumber(Month, 1, 2)
			&& Scanner.SkipOneOf(Separators) && Scanner.ReadNumber(Day, 1, 2);
	}

	/** The seconds, and their fraction, may be left out. */
	bool ReadTime(FTextScanner& Scanner, FStringView Separators)
	{
		return Scanner.ReadNumber(Hour, 1, 2) && Scanner.SkipOneOf(Separators) && Scanner.ReadNumber(Minute, 1, 2)
			&& (!Scanner.SkipOneOf(Separators)
				|| (Scanner.ReadNumber(Second, 1, 2)
					&& (!Scanner.SkipOneOf(".,") || Scanner.ReadFractionTicks(FractionTicks))));
	}

	bool ReadZone(FTextScanner& Scanner)
	{
		const bool bIsWest = Scanner.Rest.StartsWith('-');
		if (Scanner.Skip("Z") || !Scanner.SkipOneOf("+-"))
		{
			return true;
		}
		int32 Hours = 0;
		int32 Minutes = 0;
		const bool bRead = Scanner.ReadNumber(Hours, 2, 2)
			&& Scanner.ReadNumber(Minutes, Scanner.Skip(":") || !Scanner.Rest.IsEmpty() ? 2 : 0, 2);
		ZoneOffset = bIsWest ? -FTimespan(Hours, Minutes, 0) : FTimespan(Hours, Minutes, 0);
		return bRead && Hours < 24 && Minutes < 60;
	}

	int32 Year = 0;
	int32 Month = 0;
	int32 Day = 0;
	int32 Hour = 0;
	int32 Minute = 0;
	int32 Second = 0;
	int32 FractionTicks = 0;
	FTimespan ZoneOffset;
};

/** Reads a three-letter name and gives its position, counting from 1. */
template <int32 Count>
bool ReadShortName(FTextScanner& Scanner, const FStringView (&Names)[Count], int32& OutPosition)
{
	for (OutPosition = 1; OutPosition <= Count; ++OutPosition)
	{
		if (Scanner.Skip(Names[OutPosition - 1].Left(3)))
		{
			return true;
		}
	}
	return false;
}
}

FDateTime::FDateTime(int32 Year, int32 Month, int32 Day, int32 Hour, int32 Minute, int32 Second, int32 Millisecond)
{
	checkf(Validate(Year, Month, Day, Hour, Minute, Second, Millisecond),
		"There is no such time as %d-%d-%d %d:%d:%d.%03d", Year, Month, Day, Hour, Minute, Second, Millisecond);
	int32 Days = DaysBeforeYear(Year) + Day - 1;
	for (int32 PastMonth = 1; PastMonth < Month; ++PastMonth)
	{
		Days += DaysInMonth(Year, PastMonth);
	}
	Ticks = FTimespan(Days, Hour, Minute, Second, Millisecond * 1'000'000).GetTicks();
}

bool FDateTime::Validate(int32 Year, int32 Month, int32 Day, int32 Hour, int32 Minute, int32 Second, int32 Millisecond)
{
	const auto IsIn = [](int32 Value, int32 First, int32 Last) { return Value >= First && Value <= Last; };
	return IsIn(Year, 1, 9999) && IsIn(Month, 1, 12) && IsIn(Day, 1, DaysInMonth(Year, Month)) && IsIn(Hour, 0, 23)
		&& IsIn(Minute, 0, 59) && IsIn(Second, 0, 59) && IsIn(Millisecond, 0, 999);
}

int32 FDateTime::DaysInMonth(int32 Year, int32 Month)
{
	checkf(Month >= 1 && Month <= 12, "There is no month %d", Month);
	constexpr int32 Days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
	return Days[Month - 1] + (Month == 2 && IsLeapYear(Year));
}

int32 FDateTime::GetYear() const
{
	// No year is longer than 366 days, so the guess is never late.
	const int32 Days = GetDayNumber(*this);
	int32 Year = Days / 366 + 1;
	while (DaysBeforeYear(Year + 1) <= Days)
	{
		++Year;
	}
	return Year;
}

int32 FDateTime::GetDayOfYear() const
{
	return GetDayNumber(*this) - DaysBeforeYear(GetYear()) + 1;
}

void FDateTime::GetDate(int32& OutYear, int32& OutMonth, int32& OutDay) const
{
	OutYear = GetYear();
	OutDay = GetDayOfYear();
	for (OutMonth = 1; OutDay > DaysInMonth(OutYear, OutMonth); ++OutMonth)
	{
		OutDay -= DaysInMonth(OutYear, OutMonth);
	}
}

int32 FDateTime::GetMonth() const
{
	FDateFields Fields;
	GetDate(Fields.Year, Fields.Month, Fields.Day);
	return Fields.Month;
}

int32 FDateTime::GetDay() const
{
	FDateFields Fields;
	GetDate(Fields.Year, Fields.Month, Fields.Day);
	return Fields.Day;
}

EDayOfWeek FDateTime::GetDayOfWeek() const
{
	// The year 1 began on a Monday.
	return static_cast<EDayOfWeek>(GetDayNumber(*this) % 7);
}

bool FDateTime::Parse(FStringView Text, FDateTime& OutDateTime)
{
	constexpr FStringView Separators = ".-: ";
	FTextScanner Scanner{Text.TrimStartAndEnd()};
	FDateFields Fields;
	return Fields.ReadDate(Scanner, Separators) && Scanner.SkipOneOf(Separators) && Fields.ReadTime(Scanner, Separators)
		&& Fields.Finish(Scanner, OutDateTime);
}

bool FDateTime::ParseIso8601(FStringView Text, FDateTime& OutDateTime)
{
	FTextScanner Scanner{Text.TrimStartAndEnd()};
	FDateFields Fields;
	return Fields.ReadDate(Scanner, "-")
		&& (!Scanner.SkipOneOf("Tt ") || (Fields.ReadTime(Scanner, ":") && Fields.ReadZone(Scanner)))
		&& Fields.Finish(Scanner, OutDateTime);
}

bool FDateTime::ParseHttpDate(FStringView Text, FDateTime& OutDateTime)
{
	FTextScanner Scanner{Text.TrimStartAndEnd()};
	FDateFields Fields;
	int32 DayOfWeek = 0;
	return ReadShortName(Scanner, DayNames, DayOfWeek) && Scanner.Skip(", ") && Scanner.ReadNumber(Fields.Day, 1, 2)
		&& Scanner.Skip(" ") && ReadShortName(Scanner, MonthNames, Fields.Month) && Scanner.Skip(" ")
		&& Scanner.ReadNumber(Fields.Year, 4, 4) && Scanner.Skip(" ") && Fields.ReadTime(Scanner, ":")
		&& Scanner.Skip(" GMT") && Fields.Finish(Scanner, OutDateTime);
}

FString FDateTime::ToString(const TCHAR* Format) const
{
	using namespace ZConstruct::Detail;
	const auto GetField = [this](TCHAR Code) -> FString
	{
		switch (Code)
		{
		case 'Y': return PadWithZeros(GetYear(), 4);
		case 'y': return PadWithZeros(GetYear() % 100, 2);
		case 'm': return PadWithZeros(GetMonth(), 2);
		case 'b': return FString(MonthNames[GetMonth() - 1].Left(3));
		case 'B': return FString(MonthNames[GetMonth() - 1]);
		case 'd': return PadWithZeros(GetDay(), 2);
		case 'e': return PadWithZeros(GetDay(), 1);
		case 'j': return PadWithZeros(GetDayOfYear(), 3);
		case 'a': return FString(DayNames[static_cast<int32>(GetDayOfWeek())].Left(3));
		case 'A': return FString(DayNames[static_cast<int32>(GetDayOfWeek())]);
		case 'H': return PadWithZeros(GetHour(), 2);
		case 'h':
		case 'I': return PadWithZeros(GetHour12(), 2);
		case 'M': return PadWithZeros(GetMinute(), 2);
		case 'S': return PadWithZeros(GetSecond(), 2);
		case 's': return PadWithZeros(GetMillisecond(), 3);
		case 'p': return IsMorning() ? "AM" : "PM";
		case 'P': return IsMorning() ? "am" : "pm";
		default: return {};
		}
	};
	return ExpandTimeFormat(Format, GetField);
}
