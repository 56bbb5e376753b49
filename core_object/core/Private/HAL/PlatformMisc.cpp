#include "HAL/PlatformMisc.h"

#include "Containers/Printf.h"
#include "CoreGlobals.h"

#include "Misc/Guid.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include <sched.h>
#include <sys/utsname.h>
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

int32 FPlatformMisc::NumberOfCores()
{
	cpu_set_t Allowed;
	return sched_getaffinity(0, sizeof(Allowed), &Allowed) == 0 ? CPU_COUNT(&Allowed) : 1;
}

void FPlatformMisc::MemoryBarrier()
{
	// ThreadSanitizer understands an exchange, and no fence.
	static int32 Barrier = 0;
	__atomic_fetch_add(&Barrier, 0, __ATOMIC_SEQ_CST);
}

void FPlatformMisc::RequestExitWithStatus(bool bForce, uint8 ReturnCode, const TCHAR* CallSite)
{
	if (bForce)
	{
		GLog->Flush();
		std::fflush(nullptr);
		_exit(ReturnCode);
	}
	RequestEngineExit(CallSite ? CallSite : "FPlatformMisc::RequestExit", ReturnCode);
}

bool FPlatformMisc::IsDebuggerPresent()
{
	int32 Tracer = 0;
	if (std::FILE* Status = std::fopen("/proc/self/status", "re"))
	{
		for (char Line[256]; std::fgets(Line, sizeof(Line), Status);)
		{
			Tracer = FStringView(Line).StartsWith("TracerPid:") ? FCString::Atoi(Line + 10) : Tracer;
		}
		std::fclose(Status);
	}
	return Tracer != 0;
}

void FPlatformMisc::LowLevelOutputDebugString(const TCHAR* Message)
{
	std::fputs(Message, stderr);
}

void FPlatformMisc::LowLevelOutputDebugStringf(const TCHAR* Format, ...)
{
	FString Message;
	ZC_APPEND_VARARGS(Message, Format);
	LowLevelOutputDebugString(*Message);
}

uint32 FPlatformMisc::GetLastError()
{
	return errno;
}

const TCHAR* FPlatformMisc::GetSystemErrorMessage(TCHAR* OutBuffer, int32 BufferCount, int32 Error)
{
	return FCString::Strncpy(OutBuffer, std::strerror(Error ? Error : errno), BufferCount);
}

FString FPlatformMisc::GetOSVersion()
{
	utsname System{};
	uname(&System);
	return System.release;
}

void ZConstruct::Detail::RaiseBreakpoint()
{
	std::raise(SIGTRAP);
}
