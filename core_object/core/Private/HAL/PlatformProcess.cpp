#include "HAL/PlatformProcess.h"

#include "Logging/LogMacros.h"
#include "Misc/Result.h"

#include <cerrno>
#include <climits>
#include <ctime>

#include <dlfcn.h>
#include <sched.h>
#include <unistd.h>

namespace
{
/** Plain arrays, so that the paths outlast static destructors. */
struct FExecutableLocation
{
	FExecutableLocation()
	{
		if (readlink("/proc/self/exe", Path, sizeof(Path) - 1) > 0)
		{
			Name = FCString::Strrchr(Path, '/') + 1;
			FCString::Strncpy(Folder, Path, Name - Path + 1);
		}
	}

	static const FExecutableLocation& Get()
	{
		static const FExecutableLocation Location;
		return Location;
	}

	TCHAR Path[PATH_MAX] = {};
	TCHAR Folder[PATH_MAX] = {};
	const TCHAR* Name = "";
};
}

void FPlatformProcess::Sleep(float Seconds)
{
	if (!(Seconds > 0))
	{
		sched_yield();
		return;
	}
	const auto Nanoseconds = static_cast<int64>((Seconds < 1e9f ? Seconds : 1e9f) * 1e9);
	timespec Remaining{Nanoseconds / 1'000'000'000, Nanoseconds % 1'000'000'000};
	while (nanosleep(&Remaining, &Remaining) != 0 && errno == EINTR)
	{
	}
}

TResult<void*> FPlatformProcess::TryGetDllHandle(const TCHAR* Filename)
{
	if (void* Handle = dlopen(Filename, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE))
	{
		return Handle;
	}
	return FStatus::Error(dlerror());
}

void* FPlatformProcess::GetDllHandle(const TCHAR* Filename)
{
	const TResult<void*> Handle = TryGetDllHandle(Filename);
	UE_CLOG(!Handle, LogCore, Warning, "Cannot load a shared library: %s", *Handle.GetError());
	return Handle.GetValueOr(nullptr);
}

void* FPlatformProcess::GetDllExport(void* Handle, const TCHAR* Symbol)
{
	return Handle ? dlsym(Handle, Symbol) : nullptr;
}

void FPlatformProcess::FreeDllHandle(void* Handle)
{
	if (Handle)
	{
		dlclose(Handle);
	}
}

const TCHAR* FPlatformProcess::ExecutablePath()
{
	return FExecutableLocation::Get().Path;
}

const TCHAR* FPlatformProcess::ExecutableName()
{
	return FExecutableLocation::Get().Name;
}

const TCHAR* FPlatformProcess::BaseDir()
{
	return FExecutableLocation::Get().Folder;
}

FString FPlatformProcess::GetCurrentWorkingDirectory()
{
	TCHAR Path[PATH_MAX];
	return getcwd(Path, sizeof(Path));
}

uint32 FPlatformProcess::GetCurrentProcessId()
{
	return static_cast<uint32>(getpid());
}
