#pragma once

#include "HAL/CriticalSection.h"
#include "Misc/OutputDevice.h"

/**
 * The type of GLog: passes each message to the terminal and to every device added. Any thread may use it, and devices
 * are called one at a time, on the thread that logs. What a device logs itself reaches only the terminal.
 */
class CORE_API FOutputDeviceRedirector : public FOutputDevice
{
public:
	/** The device must be removed before it is destroyed. Adding it twice changes nothing. */
	void AddOutputDevice(FOutputDevice* Device);
	void RemoveOutputDevice(FOutputDevice* Device);
	[[nodiscard]] bool IsRedirectingTo(FOutputDevice* Device);

	/** How much is printed: Display at first, NoLogging for nothing. Warnings and errors go to standard error. */
	void SetTerminalVerbosity(ELogVerbosity::Type Verbosity);
	[[nodiscard]] ELogVerbosity::Type GetTerminalVerbosity();

	void Serialize(const TCHAR* Message, ELogVerbosity::Type Verbosity, const FName& Category) override;
	void SerializeRecord(const UE::FLogRecord& Record) override;
	void Flush() override;

	/** Hands the devices a last message and flushes them, unless that would mean waiting for a stuck thread. */
	void Panic(const TCHAR* Message);

private:
	template <typename VisitorType>
	void VisitDevices(const VisitorType& Visit);

	FCriticalSection Guard;
	TArray<FOutputDevice*> Devices;
	ELogVerbosity::Type TerminalVerbosity = ELogVerbosity::Display;
	bool bVisiting = false;
};
