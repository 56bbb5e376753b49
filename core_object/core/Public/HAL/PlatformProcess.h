#pragma once

#include "Containers/UnrealString.h"

/** The running process, and the shared libraries in it. */
struct CORE_API FPlatformProcess
{
	/** With 0, lets another thread run. */
	static void Sleep(float Seconds);

	/** Loads a shared library for the rest of the run. On failure returns null, with the reason in OutError or the log.
	 */
	static void* GetDllHandle(const TCHAR* Filename, FString* OutError = nullptr);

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
};
