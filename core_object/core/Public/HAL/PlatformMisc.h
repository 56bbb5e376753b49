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
	static const TCHAR* GetPathVarDelimiter() { return TEXT(":"); }

	/** The processors that this process may run on. Both count hardware threads. */
	static int32 NumberOfCores();
	static int32 NumberOfCoresIncludingHyperthreads() { return NumberOfCores(); }

	/** How many threads the task pool starts with. */
	static int32 NumberOfWorkerThreadsToSpawn() { return NumberOfCores() > 3 ? NumberOfCores() - 1 : 2; }

	static void MemoryBarrier();
	static void Prefetch(const void* Address, int32 Offset = 0)
	{
		__builtin_prefetch(static_cast<const char*>(Address) + Offset);
	}

	/** Asks the engine loop to end, or with bForce ends the process at once. */
	static void RequestExit(bool bForce, const TCHAR* CallSite = nullptr)
	{
		RequestExitWithStatus(bForce, 0, CallSite);
	}
	static void RequestExitWithStatus(bool bForce, uint8 ReturnCode, const TCHAR* CallSite = nullptr);

	static bool IsDebuggerPresent();

	/** These write to the standard error stream, past the log. */
	static void LowLevelOutputDebugString(const TCHAR* Message);
	static void LowLevelOutputDebugStringf(const TCHAR* Format, ...) ZC_PRINTF_FORMAT(1, 2);
	static void LocalPrint(const TCHAR* Message) { LowLevelOutputDebugString(Message); }

	/** The calling thread's errno, and the text for one. An Error of 0 stands for the last. */
	static uint32 GetLastError();
	static const TCHAR* GetSystemErrorMessage(TCHAR* OutBuffer, int32 BufferCount, int32 Error);

	/** The kernel's release. */
	static FString GetOSVersion();
};

using FGenericPlatformMisc = FPlatformMisc;

namespace ZConstruct::Detail
{
CORE_API void RaiseBreakpoint();
}

/** Stops in the debugger, if there is one. */
#define UE_DEBUG_BREAK() (FPlatformMisc::IsDebuggerPresent() ? ::ZConstruct::Detail::RaiseBreakpoint() : void())
