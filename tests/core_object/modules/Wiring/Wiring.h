#pragma once

#include "Modules/ModuleManager.h"

/** "+Name " for each start, and "-Name " for each shut-down. */
WIRING_API FString& GetModuleEvents();

/** Notes its start and its end. */
class FNotingModule : public IModuleInterface
{
public:
	explicit FNotingModule(const TCHAR* InName)
		: Name(InName)
	{
	}
	void StartupModule() override { GetModuleEvents() += "+" + Name + " "; }
	void ShutdownModule() override { GetModuleEvents() += "-" + Name + " "; }

private:
	FString Name;
};

#define IMPLEMENT_NOTING_MODULE(Name) \
	struct F##Name##Module : FNotingModule \
	{ \
		F##Name##Module() \
			: FNotingModule(#Name) \
		{ \
		} \
	}; \
	IMPLEMENT_MODULE(F##Name##Module, Name)
