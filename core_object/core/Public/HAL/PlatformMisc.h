#pragma once

#include "Containers/UnrealString.h"

struct FGuid;

/** What the operating system offers beyond processes, time and files. */
struct CORE_API FPlatformMisc
{
	/** A version 4 UUID, from the system's source of randomness. */
	static void CreateGuid(FGuid& OutGuid);

	/** Empty if it is not set. */
	static FString GetEnvironmentVariable(const TCHAR* Name);

	/** A null or empty value removes it. No other thread may be using the environment. */
	static void SetEnvironmentVar(const TCHAR* Name, const TCHAR* Value);
};
