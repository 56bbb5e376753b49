#include "Star.h"

#include "HAL/PlatformProcess.h"
#include "Modules/ModuleManager.h"

UStar::UStar()
{
	if (HasAnyFlags(RF_ClassDefaultObject))
	{
		// Keeps the module half registered for long enough that another thread looks at it.
		FPlatformProcess::Sleep(0.02f);
	}
}

class FLateModule : public IModuleInterface
{
public:
	void StartupModule() override { GetMutableDefault<UStar>()->Origin += TEXT(", started"); }
};

IMPLEMENT_MODULE(FLateModule, ConsumerLate)
