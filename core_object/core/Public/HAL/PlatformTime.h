#pragma once

#include "CoreTypes.h"

/** A clock for measuring intervals, which never goes back. A cycle is 100 ns. For the date, use FDateTime. */
struct CORE_API FPlatformTime
{
	/** Since some moment in the past. */
	static double Seconds() { return ToSeconds64(Cycles64()); }
	static uint64 Cycles64();

	/** Wraps after about seven minutes. */
	static uint32 Cycles() { return static_cast<uint32>(Cycles64()); }

	static constexpr double GetSecondsPerCycle() { return 1e-7; }
	static constexpr double GetSecondsPerCycle64() { return GetSecondsPerCycle(); }
	static constexpr double ToSeconds64(uint64 Count) { return static_cast<double>(Count) * GetSecondsPerCycle(); }
	static constexpr double ToMilliseconds64(uint64 Count) { return ToSeconds64(Count) * 1000; }
	static constexpr float ToSeconds(uint32 Count) { return static_cast<float>(ToSeconds64(Count)); }
	static constexpr float ToMilliseconds(uint32 Count) { return static_cast<float>(ToMilliseconds64(Count)); }
};
