#pragma once

#include "Containers/UnrealString.h"
#include "CoreGlobals.h"
#include "HAL/PlatformProcess.h"
#include "Misc/Guid.h"

/** Facts about the running program. */
struct CORE_API FApp
{
	/** The project file's name, without its extension. */
	[[nodiscard]] static const TCHAR* GetProjectName();
	[[nodiscard]] static bool HasProjectName() { return *GetProjectName() != '\0'; }
	[[nodiscard]] static FString GetName()
	{
		return HasProjectName() ? GetProjectName() : FPlatformProcess::ExecutableName();
	}

	// There is no editor, display, sound or person to ask.
	[[nodiscard]] static constexpr bool IsGame() { return true; }
	[[nodiscard]] static constexpr bool CanEverRender() { return false; }
	[[nodiscard]] static constexpr bool CanEverRenderAudio() { return false; }
	[[nodiscard]] static constexpr bool IsUnattended() { return true; }

	/** Made anew for each run. */
	[[nodiscard]] static FGuid GetInstanceId();
	[[nodiscard]] static FGuid GetSessionId() { return GetInstanceId(); }

	/** The start time plus the lengths of the frames so far, with and without the current one. */
	[[nodiscard]] static double GetCurrentTime();
	[[nodiscard]] static double GetLastTime() { return GetCurrentTime() - GetDeltaTime(); }
	static void SetCurrentTime(double Seconds);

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
