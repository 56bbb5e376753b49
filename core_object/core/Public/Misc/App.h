#pragma once

#include "Containers/UnrealString.h"

/** The frames that the engine loop has finished. */
extern CORE_API uint64 GFrameCounter;

/** Ends the engine loop after the current frame. Any thread. */
CORE_API void RequestEngineExit(FStringView Reason, int32 ExitCode = 0);
[[nodiscard]] CORE_API bool IsEngineExitRequested();

/** Whether the command line has -Server, so that there is no viewport or local player. */
[[nodiscard]] CORE_API bool IsRunningDedicatedServer();

/** Facts about the running program. */
struct CORE_API FApp
{
	/** The project file's name, without its extension. */
	[[nodiscard]] static FString GetProjectName();

	/** The length of the current frame, before time dilation. */
	[[nodiscard]] static double GetDeltaTime();
	static void SetDeltaTime(double Seconds);

	/** When this library's static initialization began, on FPlatformTime's clock. */
	[[nodiscard]] static double GetStartTime();

	/** The highest code given to RequestEngineExit. */
	[[nodiscard]] static int32 GetExitCode();
	static void ClearExitRequest();

	/** Makes SIGINT and SIGTERM request an exit. The same signal a second time ends the program at once. */
	static void RequestExitOnSignals();
};
