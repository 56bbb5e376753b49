#include "HAL/PlatformTime.h"

#include "Misc/DateTime.h"

#include <ctime>

namespace
{
int64 ReadClockTicks(clockid_t Clock)
{
	timespec Time{};
	clock_gettime(Clock, &Time);
	return Time.tv_sec * ETimespan::TicksPerSecond + Time.tv_nsec / ETimespan::NanosecondsPerTick;
}
}

uint64 FPlatformTime::Cycles64()
{
	return ReadClockTicks(CLOCK_MONOTONIC);
}

FDateTime FDateTime::UtcNow()
{
	return FromUnixTimestamp(0) + FTimespan(ReadClockTicks(CLOCK_REALTIME));
}

FDateTime FDateTime::Now()
{
	const FDateTime Utc = UtcNow();
	const time_t Timestamp = Utc.ToUnixTimestamp();
	tm Local{};
	localtime_r(&Timestamp, &Local);
	return Utc + FTimespan(Local.tm_gmtoff * ETimespan::TicksPerSecond);
}
