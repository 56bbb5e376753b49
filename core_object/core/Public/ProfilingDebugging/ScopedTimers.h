#pragma once

#include "HAL/PlatformTime.h"
#include "Logging/LogMacros.h"
#include "Stats/Stats.h"

/** Adds the seconds between Start and Stop to a total. It starts when it is made. */
class FDurationTimer
{
public:
	explicit FDurationTimer(double& InTotal)
		: Total(InTotal)
	{
	}

	double Start() { return StartTime = FPlatformTime::Seconds(); }
	double Stop()
	{
		const double Began = StartTime;
		Total += Start() - Began;
		return StartTime;
	}

private:
	double& Total;
	double StartTime = FPlatformTime::Seconds();
};

/** Adds the seconds that its scope took to a variable: `FScopedDurationTimer Timer(TotalSeconds);`. */
class [[nodiscard]] FScopedDurationTimer : public FDurationTimer
{
public:
	using FDurationTimer::FDurationTimer;
	~FScopedDurationTimer() { Stop(); }
	UE_NONCOPYABLE(FScopedDurationTimer)
};

/** A stopwatch: GetTime gives the seconds since it was made. */
class FAutoScopedDurationTimer
{
public:
	[[nodiscard]] double GetTime() const { return FPlatformTime::Seconds() - StartTime; }

private:
	double StartTime = FPlatformTime::Seconds();
};

/** Logs how long its scope took. */
class [[nodiscard]] FScopedDurationTimeLogger
{
public:
	explicit FScopedDurationTimeLogger(FString InName)
		: Name(MoveTemp(InName))
	{
	}
	~FScopedDurationTimeLogger() { UE_LOG(LogCore, Log, TEXT("%s took %.3f ms"), *Name, Timer.GetTime() * 1000); }
	UE_NONCOPYABLE(FScopedDurationTimeLogger)

private:
	FString Name;
	FAutoScopedDurationTimer Timer;
};

#define SCOPE_SECONDS_COUNTER(Total) const FScopedDurationTimer ANONYMOUS_VARIABLE(Z_Timer)(Total);
#define SCOPE_LOG_TIME_FUNC() const FScopedDurationTimeLogger ANONYMOUS_VARIABLE(Z_Timer)(__func__);
