#pragma once

#include "Containers/UnrealString.h"

class FEvent;

template <class T>
class TResult;

/** The running process, and the shared libraries in it. */
struct CORE_API FPlatformProcess
{
	/** With 0, lets another thread run. */
	static void Sleep(float Seconds);
	static void SleepNoStats(float Seconds) { Sleep(Seconds); }
	static void YieldThread() { Sleep(0); }
	static void Yield() { Sleep(0); }
	static bool SupportsMultithreading() { return true; }

	/** Sleeps in steps of Seconds until the condition holds. */
	template <class ConditionType>
	static void ConditionalSleep(ConditionType Condition, float Seconds = 0)
	{
		while (!Condition())
		{
			Sleep(Seconds);
		}
	}

	/** A new event, which must be returned. FEventRef does both. */
	[[nodiscard]] static FEvent* GetSynchEventFromPool(bool bIsManualReset = false);
	static void ReturnSynchEventToPool(FEvent* Event);

	/** Loads a shared library for the rest of the run. GetDllHandle logs a failure, and returns null. */
	static TResult<void*> TryGetDllHandle(const TCHAR* Filename);
	static void* GetDllHandle(const TCHAR* Filename);

	/** Null if the library has no such symbol. */
	static void* GetDllExport(void* Handle, const TCHAR* Symbol);

	/** Gives up a handle. The code stays mapped, since types and log categories may point into it. */
	static void FreeDllHandle(void* Handle);

	/** What a shared library's file name has before its name, and after the dot. */
	static const TCHAR* GetModulePrefix() { return TEXT("lib"); }
	static const TCHAR* GetModuleExtension() { return TEXT("so"); }

	/** The program's absolute path, its file name, and its folder with a final slash. */
	static const TCHAR* ExecutablePath();
	static const TCHAR* ExecutableName();
	static const TCHAR* BaseDir();

	static FString GetCurrentWorkingDirectory();
	static uint32 GetCurrentProcessId();

	/** As the environment had them when first asked. Each but the first ends with a slash. */
	static const TCHAR* UserHomeDir();
	static const TCHAR* UserDir();
	static const TCHAR* UserSettingsDir();
	static const TCHAR* UserTempDir();

	static const TCHAR* ComputerName();
	static const TCHAR* UserName(bool bOnlyAlphaNumeric = true);
};

using FGenericPlatformProcess = FPlatformProcess;
