#pragma once

#include "Containers/UnrealString.h"
#include "CoreGlobals.h"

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

	/** Whether one of them has come since then. */
	[[nodiscard]] static bool HasReceivedExitSignal();
};
