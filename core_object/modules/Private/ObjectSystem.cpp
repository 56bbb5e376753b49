#include "UObject/ObjectSystem.h"

#include "Async/TaskPump.h"
#include "ConfigLifetime.h"
#include "ModuleRegistry.h"
#include "Modules/ModuleManager.h"
#include "ProfilingDebugging/BootTrace.h"
#include "UObject/ClassAsset.h"
#include "UObject/LoadPackage.h"

static TResult<UObject*> LoadAssetForConfig(FStringView Path, bool bWantsClass)
{
	return ZConstruct::Detail::TryLoadObject(bWantsClass ? UClass::StaticClass() : UObject::StaticClass(), Path, {});
}

FObjectSystem::FObjectSystem(EModuleLoading Loading)
{
	const FBootTraceScope Span("StartObjectSystem");
	ZConstruct::Detail::StartTypeSystem();
	UClassAsset::StaticClass(); // Registers it, for the files that name it.
	if (Loading == EModuleLoading::AllLinked)
	{
		FModuleManager::Get().LoadLinkedModules();
		FinishStartup();
	}
}

void FObjectSystem::FinishStartup() const
{
	ZConstruct::Detail::FinishConfigStartup(LoadAssetForConfig);
}

FObjectSystem::~FObjectSystem()
{
	FModuleManager::Get().ShutDownAll();
	ZConstruct::Detail::FinishTasks(true);
	ZConstruct::Detail::StopTypeSystem();
}
