#pragma once

#include "CoreGlobals.h"
#include "Misc/OutputDevice.h"
#include "UObject/ObjectSystem.h"

/** A fresh object system for one test case: TEST_CASE_METHOD(FObjectFixture, ...). */
struct FObjectFixture
{
	FObjectSystem System;
};

/** Collects the warnings and errors that are logged while it exists. */
class FLogCapture : public FOutputDevice
{
public:
	FLogCapture() { GLog->AddOutputDevice(this); }
	~FLogCapture() override { GLog->RemoveOutputDevice(this); }

	void Serialize(const TCHAR* Message, ELogVerbosity::Type Verbosity, const FName& /*Category*/) override
	{
		if (Verbosity <= ELogVerbosity::Warning)
		{
			Text += Message;
			Text += TEXT("\n");
		}
	}

	FString Text;
};
