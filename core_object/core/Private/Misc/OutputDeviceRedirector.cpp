#include "Misc/OutputDeviceRedirector.h"

#include "CoreGlobals.h"
#include "HAL/PlatformProcess.h"
#include "HAL/PlatformTime.h"
#include "Logging/FatalLog.h"
#include "Logging/StructuredLog.h"
#include "Misc/ScopeLock.h"

#include <cstdio>
#include <cstdlib>

namespace
{
/** Never destroyed, so that static destructors can still log. */
union FLastingLog
{
	constexpr FLastingLog()
		: Log()
	{
	}

	~FLastingLog() {}

	FOutputDeviceRedirector Log;
};

constinit FLastingLog LastingLog;

void PrintToTerminal(const TCHAR* Message, ELogVerbosity::Type Verbosity, FName Category)
{
	const FString Source = Category.IsNone() ? FString() : Category.ToString() + ": ";
	const FString Level = Verbosity == ELogVerbosity::Log ? FString() : FString(ToString(Verbosity)) + ": ";
	const bool bIsProblem = Verbosity <= ELogVerbosity::Warning;
	if (bIsProblem)
	{
		// Keeps the two streams in order when they go to one file.
		std::fflush(stdout);
	}
	std::fprintf(bIsProblem ? stderr : stdout, "%s%s%s\n", *Source, *Level, Message);
	std::fflush(stdout);
}
}

constinit FOutputDeviceRedirector* const GLog = &LastingLog.Log;

template <typename VisitorType>
void FOutputDeviceRedirector::VisitDevices(const VisitorType& Visit)
{
	if (bVisiting)
	{
		return;
	}
	// A device may add or remove devices, itself included.
	bVisiting = true;
	for (FOutputDevice* Device : TArray<FOutputDevice*>(Devices))
	{
		if (Devices.Contains(Device))
		{
			Visit(*Device);
		}
	}
	bVisiting = false;
}

void FOutputDeviceRedirector::AddOutputDevice(FOutputDevice* Device)
{
	const FScopeLock Lock(&Guard);
	if (Device && Device != this)
	{
		Devices.AddUnique(Device);
	}
}

void FOutputDeviceRedirector::RemoveOutputDevice(FOutputDevice* Device)
{
	const FScopeLock Lock(&Guard);
	Devices.Remove(Device);
}

bool FOutputDeviceRedirector::IsRedirectingTo(FOutputDevice* Device)
{
	const FScopeLock Lock(&Guard);
	return Devices.Contains(Device);
}

void FOutputDeviceRedirector::SetTerminalVerbosity(ELogVerbosity::Type Verbosity)
{
	const FScopeLock Lock(&Guard);
	TerminalVerbosity = Verbosity;
}

ELogVerbosity::Type FOutputDeviceRedirector::GetTerminalVerbosity()
{
	const FScopeLock Lock(&Guard);
	return TerminalVerbosity;
}

void FOutputDeviceRedirector::Serialize(const TCHAR* Message, ELogVerbosity::Type Verbosity, const FName& Category)
{
	const FScopeLock Lock(&Guard);
	if (Verbosity <= TerminalVerbosity)
	{
		PrintToTerminal(Message, Verbosity, Category);
	}
	VisitDevices(
		[&](FOutputDevice& Device) { Device.Serialize(Message, Verbosity, Category, FPlatformTime::Seconds()); });
}

void FOutputDeviceRedirector::SerializeRecord(const UE::FLogRecord& Record)
{
	const FScopeLock Lock(&Guard);
	if (Record.GetVerbosity() <= TerminalVerbosity)
	{
		PrintToTerminal(*Record.FormatMessage(), Record.GetVerbosity(), Record.GetCategory());
	}
	VisitDevices([&](FOutputDevice& Device) { Device.SerializeRecord(Record); });
}

void FOutputDeviceRedirector::Flush()
{
	const FScopeLock Lock(&Guard);
	VisitDevices([](FOutputDevice& Device) { Device.Flush(); });
}

void FOutputDeviceRedirector::Panic(const TCHAR* Message)
{
	for (int32 Attempt = 0; Attempt < 100; ++Attempt)
	{
		if (Guard.TryLock())
		{
			VisitDevices([&](FOutputDevice& Device) { Device.Serialize(Message, ELogVerbosity::Fatal, NAME_None); });
			Flush();
			Guard.Unlock();
			return;
		}
		FPlatformProcess::Sleep(0.01f);
	}
}

void ZConstruct::Detail::AbortWithMessage(const TCHAR* Message)
{
	std::fflush(stdout);
	std::fprintf(stderr, "%s\n", Message);
	GLog->Panic(Message);
	std::abort();
}
