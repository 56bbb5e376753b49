#pragma once

#include "HAL/PlatformTLS.h"
#include "Logging/LogMacros.h"
#include "Misc/OutputDeviceRedirector.h"

/** Where UE_LOG sends its messages. Usable before main and after it. */
extern CORE_API FOutputDeviceRedirector* const GLog;

class FFeedbackContext;
class FOutputDeviceError;

/** Passes warnings and errors on to GLog, and follows slow tasks. See Misc/FeedbackContext.h. */
extern CORE_API FFeedbackContext* GWarn;

/** Ends the program with whatever it is sent. See Misc/OutputDeviceError.h. */
extern CORE_API FOutputDeviceError* GError;

/** There is no editor. */
inline constexpr bool GIsEditor = false;
inline constexpr bool GIsPlayInEditorWorld = false;
inline constexpr bool GIsTransacting = false;
inline constexpr bool GIsCookerLoadingPackage = false;
[[nodiscard]] constexpr bool IsRunningCommandlet()
{
	return false;
}
[[nodiscard]] constexpr bool IsRunningCookCommandlet()
{
	return false;
}
[[nodiscard]] constexpr bool IsRunningClientOnly()
{
	return false;
}

/** Whether the command line has -Server, so that there is no viewport or local player. */
[[nodiscard]] CORE_API bool IsRunningDedicatedServer();
[[nodiscard]] inline bool IsRunningGame()
{
	return !IsRunningDedicatedServer();
}

/** The frames that the engine loop has finished. */
extern CORE_API uint64 GFrameCounter;

/** Whether UEngine::AddOnScreenDebugMessage shows anything. */
extern CORE_API bool GAreScreenMessagesEnabled;

/** Ends the engine loop after the current frame. Any thread. */
CORE_API void RequestEngineExit(FStringView Reason, int32 ExitCode = 0);
[[nodiscard]] CORE_API bool IsEngineExitRequested();

namespace ZConstruct::Detail
{
extern CORE_API const void* GameThreadToken;

/** Makes the calling thread the game thread. Until then it is the main thread. */
CORE_API void SetGameThread();
}

/** Whether this is the thread that may make, change and collect objects. */
[[nodiscard]] FORCEINLINE bool IsInGameThread()
{
	return __atomic_load_n(&ZConstruct::Detail::GameThreadToken, __ATOMIC_RELAXED)
		== ZConstruct::Detail::GetThreadToken();
}
