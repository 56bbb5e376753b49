#include "Internationalization/Icu.h"

#if ZC_WITH_ICU
#include "HAL/PlatformMisc.h"

#include <dlfcn.h>

namespace
{
void* IcuLibrary = nullptr;

FStatus OpenIcu()
{
	const FString Chosen = FPlatformMisc::GetEnvironmentVariable("ZCONSTRUCT_ICU_LIBRARY");
	const FString Name = Chosen.IsEmpty() ? FString("libicui18n.so." U_ICU_VERSION_SHORT) : Chosen;
	IcuLibrary = dlopen(*Name, RTLD_LAZY | RTLD_LOCAL);
	if (!IcuLibrary || !dlsym(IcuLibrary, "uregex_open_" U_ICU_VERSION_SHORT))
	{
		return FStatus::Errorf("ICU " U_ICU_VERSION_SHORT " cannot be loaded (%s)", dlerror());
	}
	return {};
}
}

void* ZConstruct::Detail::FindIcuFunction(const char* Name)
{
	void* Function = dlsym(IcuLibrary, Name);
	checkf(Function, "ICU has no function %s", Name);
	return Function;
}
#else
namespace
{
FStatus OpenIcu()
{
	return FStatus::Error("ZConstruct was built without ICU (install libicu-dev, and configure it again)");
}
}
#endif

const FStatus& ZConstruct::Detail::LoadIcu()
{
	static const FStatus* const Status = new FStatus(OpenIcu());
	return *Status;
}
