#pragma once

#include "Misc/Timespan.h"

/** What FDateTime::GetDayOfWeek answers. Monday is 0. */
enum class EDayOfWeek
{
	Monday,
	Tuesday,
	Wednesday,
	Thursday,
	Friday,
	Saturday,
	Sunday
};

/** What FDateTime::GetMonthOfYear answers. The values are those of GetMonth. */
enum class EMonthOfYear
{
	January = 1,
	February,
	March,
	April,
	May,
	June,
	July,
	August,
	September,
	October,
	November,
	December
};

/**
 * A date and time in the Gregorian years 1 to 9999, as ticks of 100 ns since the first of them began. It knows no time
 * zone and no leap second. The parsers leave their output alone when they fail.
 */
struct CORE_API FDateTime
{
	constexpr FDateTime() = default;

	constexpr FDateTime(int64 InTicks)
		: Ticks(InTicks)
	{
	}

	/** Fails a check unless Validate accepts the same arguments. */
	FDateTime(
		int32 Year, int32 Month, int32 Day, int32 Hour = 0, int32 Minute = 0, int32 Second = 0, int32 Millisecond = 0);

	static bool Validate(int32 Year, int32 Month, int32 Day, int32 Hour, int32 Minute, int32 Second, int32 Millisecond);
	static constexpr bool IsLeapYear(int32 Year) { return Year % 4 == 0 && (Year % 100 != 0 || Year % 400 == 0); }
	static constexpr int32 DaysInYear(int32 Year) { return IsLeapYear(Year) ? 366 : 365; }
	static int32 DaysInMonth(int32 Year, int32 Month);

	static constexpr FDateTime MinValue() { return {}; }
	static constexpr FDateTime MaxValue() { return 3'652'059 * ETimespan::TicksPerDay - 1; }

	/** Now and Today are in local time. */
	static FDateTime Now();
	static FDateTime UtcNow();
	static FDateTime Today() { return Now().GetDate(); }

	static constexpr FDateTime FromUnixTimestamp(int64 Seconds)
	{
		return UnixEpochTicks + Seconds * ETimespan::TicksPerSecond;
	}
	static FDateTime FromUnixTimestampDecimal(double Seconds)
	{
		return FromUnixTimestamp(0) + FTimespan::FromSeconds(Seconds);
	}
	static FDateTime FromJulianDay(double Day) { return FTimespan::FromDays(Day - FirstJulianDay).GetTicks(); }
	[[nodiscard]] constexpr int64 ToUnixTimestamp() const
	{
		return Ticks / ETimespan::TicksPerSecond - UnixEpochTicks / ETimespan::TicksPerSecond;
	}
	[[nodiscard]] constexpr double ToUnixTimestampDecimal() const
	{
		return FTimespan(Ticks - UnixEpochTicks).GetTotalSeconds();
	}
	[[nodiscard]] constexpr double GetJulianDay() const { return FirstJulianDay + FTimespan(Ticks).GetTotalDays(); }
	[[nodiscard]] constexpr double GetModifiedJulianDay() const { return GetJulianDay() - 2'400'000.5; }

	/** Reads 2024.02.29-13.05.09 with an optional fraction. The separators may be any of . - : and space. */
	static bool Parse(FStringView Text, FDateTime& OutDateTime);

	/** Reads a date, optionally a time, and optionally Z or an offset, which it takes off to give UTC. */
	static bool ParseIso8601(FStringView Text, FDateTime& OutDateTime);

	/** Reads the form that ToHttpDate writes. */
	static bool ParseHttpDate(FStringView Text, FDateTime& OutDateTime);

	[[nodiscard]] FString ToString() const { return ToString("%Y.%m.%d-%H.%M.%S"); }
	[[nodiscard]] FString ToIso8601() const { return ToString("%Y-%m-%dT%H:%M:%S.%sZ"); }
	[[nodiscard]] FString ToHttpDate() const { return ToString("%a, %d %b %Y %H:%M:%S GMT"); }

	/** Takes strftime's %Y %y %m %b %B %d %e %j %a %A %H %I %M %S %p %P, in English; %h as %I; %s for milliseconds. */
	[[nodiscard]] FString ToString(const TCHAR* Format) const;

	[[nodiscard]] constexpr int64 GetTicks() const { return Ticks; }
	[[nodiscard]] constexpr FDateTime GetDate() const { return *this - GetTimeOfDay(); }
	[[nodiscard]] constexpr FTimespan GetTimeOfDay() const { return Ticks % ETimespan::TicksPerDay; }

	void GetDate(int32& OutYear, int32& OutMonth, int32& OutDay) const;
	[[nodiscard]] int32 GetYear() const;
	[[nodiscard]] int32 GetMonth() const;
	[[nodiscard]] int32 GetDay() const;
	[[nodiscard]] int32 GetDayOfYear() const;
	[[nodiscard]] EDayOfWeek GetDayOfWeek() const;
	[[nodiscard]] EMonthOfYear GetMonthOfYear() const { return static_cast<EMonthOfYear>(GetMonth()); }

	[[nodiscard]] constexpr int32 GetHour() const { return GetTimeOfDay().GetHours(); }
	[[nodiscard]] constexpr int32 GetHour12() const { return (GetHour() + 11) % 12 + 1; }
	[[nodiscard]] constexpr int32 GetMinute() const { return GetTimeOfDay().GetMinutes(); }
	[[nodiscard]] constexpr int32 GetSecond() const { return GetTimeOfDay().GetSeconds(); }
	[[nodiscard]] constexpr int32 GetMillisecond() const { return GetTimeOfDay().GetFractionMilli(); }
	[[nodiscard]] constexpr bool IsMorning() const { return GetHour() < 12; }
	[[nodiscard]] constexpr bool IsAfternoon() const { return !IsMorning(); }

	constexpr FDateTime operator+(FTimespan Span) const { return Ticks + Span.GetTicks(); }
	constexpr FDateTime operator-(FTimespan Span) const { return Ticks - Span.GetTicks(); }
	constexpr FTimespan operator-(FDateTime Other) const { return Ticks - Other.Ticks; }
	constexpr FDateTime& operator+=(FTimespan Span) { return *this = *this + Span; }
	constexpr FDateTime& operator-=(FTimespan Span) { return *this = *this - Span; }
	constexpr auto operator<=>(const FDateTime&) const = default;

	friend constexpr uint32 GetTypeHash(FDateTime DateTime) { return GetTypeHash(DateTime.Ticks); }

private:
	friend struct ZConstruct::Detail::FIntrinsicAccess;

	static constexpr int64 UnixEpochTicks = 719'162 * ETimespan::TicksPerDay;
	static constexpr double FirstJulianDay = 1'721'425.5;

	int64 Ticks = 0;
};
