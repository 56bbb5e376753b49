#include "UObject/ObjectSystem.h"

#include "ConfigLifetime.h"
#include "ModuleRegistry.h"
#include "Modules/ModuleManager.h"
#include "UObject/ClassAsset.h"

FObjectSystem::FObjectSystem()
{
	ZConstruct::Detail::StartTypeSystem();
	UClassAsset::StaticClass(); // Registers it, for the files that name it.
	FModuleManager::Get().LoadLinkedModules();
	ZConstruct::Detail::FinishConfigStartup();
}

FObjectSystem::~FObjectSystem()
{
	FModuleManager::Get().ShutDownAll();
	ZConstruct::Detail::StopTypeSystem();
}
