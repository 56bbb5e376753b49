#include "HAL/PlatformMisc.h"

#include "Misc/Guid.h"

#include <cerrno>
#include <cstdlib>

#include <unistd.h>

void FPlatformMisc::CreateGuid(FGuid& OutGuid)
{
	verifyf(getentropy(&OutGuid, sizeof(OutGuid)) == 0, "The system gives no random bytes: %s", std::strerror(errno));
	OutGuid.B = (OutGuid.B & ~0xF000u) | 0x4000u;
	OutGuid.C = (OutGuid.C & ~0xC0000000u) | 0x80000000u;
}

FString FPlatformMisc::GetEnvironmentVariable(const TCHAR* Name)
{
	return std::getenv(Name);
}

void FPlatformMisc::SetEnvironmentVar(const TCHAR* Name, const TCHAR* Value)
{
	if (Value && *Value)
	{
		setenv(Name, Value, 1);
	}
	else
	{
		unsetenv(Name);
	}
}
