#pragma once

#include "Misc/OutputDevice.h"

/** The type of GError: a message sent to it ends the program, as a failed check does. */
class CORE_API FOutputDeviceError : public FOutputDevice
{
public:
	void Serialize(const TCHAR* Message, ELogVerbosity::Type Verbosity, const FName& Category) override;
};
