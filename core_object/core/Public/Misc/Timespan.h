#pragma once

#include "Containers/UnrealString.h"

namespace ZConstruct::Detail
{
struct FIntrinsicAccess;
}

namespace ETimespan
{
inline constexpr int64 MaxTicks = INT64_MAX;
inline constexpr int64 MinTicks = INT64_MIN;
inline constexpr int64 NanosecondsPerTick = 100;
inline constexpr int64 TicksPerMicrosecond = 10;
inline constexpr int64 TicksPerMillisecond = 1000 * TicksPerMicrosecond;
inline constexpr int64 TicksPerSecond = 1000 * TicksPerMillisecond;
inline constexpr int64 TicksPerMinute = 60 * TicksPerSecond;
inline constexpr int64 TicksPerHour = 60 * TicksPerMinute;
inline constexpr int64 TicksPerDay = 24 * TicksPerHour;
inline constexpr int64 TicksPerWeek = 7 * TicksPerDay;
inline constexpr int64 TicksPerYear = 365 * TicksPerDay;
}

/**
 * A signed length of time in ticks of 100 ns. GetHours and its kin give one component of it, with the sign of the
 * whole; GetTotalHours and its kin give all of it in that unit.
 */
struct CORE_API FTimespan
{
	constexpr FTimespan() = default;

	constexpr FTimespan(int64 InTicks)
		: Ticks(InTicks)
	{
	}

	FTimespan(int32 Hours, int32 Minutes, int32 Seconds)
		: FTimespan(0, Hours, Minutes, Seconds)
	{
	}

	FTimespan(int32 Days, int32 Hours, int32 Minutes, int32 Seconds, int32 FractionNano = 0);

	static constexpr FTimespan Zero() { return {}; }
	static constexpr FTimespan MinValue() { return ETimespan::MinTicks; }
	static constexpr FTimespan MaxValue() { return ETimespan::MaxTicks; }

	// These, and scaling, round to the nearest tick and stop at MinValue and MaxValue.
	static FTimespan FromDays(double Days) { return FTimespan(ETimespan::TicksPerDay) * Days; }
	static FTimespan FromHours(double Hours) { return FTimespan(ETimespan::TicksPerHour) * Hours; }
	static FTimespan FromMinutes(double Minutes) { return FTimespan(ETimespan::TicksPerMinute) * Minutes; }
	static FTimespan FromSeconds(double Seconds) { return FTimespan(ETimespan::TicksPerSecond) * Seconds; }
	static FTimespan FromMilliseconds(double Count) { return FTimespan(ETimespan::TicksPerMillisecond) * Count; }
	static FTimespan FromMicroseconds(double Count) { return FTimespan(ETimespan::TicksPerMicrosecond) * Count; }

	/** 0 if the divisor is zero. */
	static constexpr double Ratio(FTimespan Dividend, FTimespan Divisor)
	{
		return Divisor.IsZero() ? 0 : Dividend.GetTotal(Divisor.Ticks);
	}

	/** Reads [+|-][days.]hours:minutes:seconds[.fraction]. On failure leaves OutTimespan alone. */
	static bool Parse(FStringView Text, FTimespan& OutTimespan);

	/** As +1.02:03:04.005, without the days if there are none. */
	[[nodiscard]] FString ToString() const;

	/** The sign, then the format with %d %D (days), %h %m %s, and the fraction as %f %u %t %n (3, 6, 7, 9 digits). */
	[[nodiscard]] FString ToString(const TCHAR* Format) const;

	[[nodiscard]] constexpr int64 GetTicks() const { return Ticks; }
	[[nodiscard]] constexpr bool IsZero() const { return Ticks == 0; }
	[[nodiscard]] constexpr FTimespan GetDuration() const { return Ticks < 0 ? -Ticks : Ticks; }

	[[nodiscard]] constexpr int32 GetDays() const { return static_cast<int32>(Ticks / ETimespan::TicksPerDay); }
	[[nodiscard]] constexpr int32 GetHours() const { return static_cast<int32>(Ticks / ETimespan::TicksPerHour % 24); }
	[[nodiscard]] constexpr int32 GetMinutes() const
	{
		return static_cast<int32>(Ticks / ETimespan::TicksPerMinute % 60);
	}
	[[nodiscard]] constexpr int32 GetSeconds() const
	{
		return static_cast<int32>(Ticks / ETimespan::TicksPerSecond % 60);
	}
	[[nodiscard]] constexpr int32 GetFractionTicks() const
	{
		return static_cast<int32>(Ticks % ETimespan::TicksPerSecond);
	}
	[[nodiscard]] constexpr int32 GetFractionMilli() const { return GetFractionNano() / 1'000'000; }
	[[nodiscard]] constexpr int32 GetFractionMicro() const { return GetFractionNano() / 1000; }
	[[nodiscard]] constexpr int32 GetFractionNano() const { return GetFractionTicks() * 100; }

	[[nodiscard]] constexpr double GetTotalDays() const { return GetTotal(ETimespan::TicksPerDay); }
	[[nodiscard]] constexpr double GetTotalHours() const { return GetTotal(ETimespan::TicksPerHour); }
	[[nodiscard]] constexpr double GetTotalMinutes() const { return GetTotal(ETimespan::TicksPerMinute); }
	[[nodiscard]] constexpr double GetTotalSeconds() const { return GetTotal(ETimespan::TicksPerSecond); }
	[[nodiscard]] constexpr double GetTotalMilliseconds() const { return GetTotal(ETimespan::TicksPerMillisecond); }
	[[nodiscard]] constexpr double GetTotalMicroseconds() const { return GetTotal(ETimespan::TicksPerMicrosecond); }

	constexpr FTimespan operator-() const { return -Ticks; }
	constexpr FTimespan operator+(FTimespan Other) const { return Ticks + Other.Ticks; }
	constexpr FTimespan operator-(FTimespan Other) const { return Ticks - Other.Ticks; }
	constexpr FTimespan operator%(FTimespan Other) const { return Ticks % Other.Ticks; }
	FTimespan operator*(double Scale) const;
	FTimespan operator/(double Divisor) const;
	friend FTimespan operator*(double Scale, FTimespan Timespan) { return Timespan * Scale; }
	constexpr FTimespan& operator+=(FTimespan Other) { return *this = *this + Other; }
	constexpr FTimespan& operator-=(FTimespan Other) { return *this = *this - Other; }
	constexpr FTimespan& operator%=(FTimespan Other) { return *this = *this % Other; }
	FTimespan& operator*=(double Scale) { return *this = *this * Scale; }
	FTimespan& operator/=(double Divisor) { return *this = *this / Divisor; }
	constexpr auto operator<=>(const FTimespan&) const = default;

	friend constexpr uint32 GetTypeHash(FTimespan Timespan) { return GetTypeHash(Timespan.Ticks); }

private:
	friend struct ZConstruct::Detail::FIntrinsicAccess;

	[[nodiscard]] constexpr double GetTotal(int64 Unit) const
	{
		return static_cast<double>(Ticks) / static_cast<double>(Unit);
	}

	int64 Ticks = 0;
};
