#include "UObject/ObjectSystem.h"

#include "ConfigLifetime.h"
#include "ModuleRegistry.h"
#include "Modules/ModuleManager.h"

FObjectSystem::FObjectSystem()
{
	ZConstruct::Detail::StartTypeSystem();
	FModuleManager::Get().LoadLinkedModules();
	ZConstruct::Detail::FinishConfigStartup();
}

FObjectSystem::~FObjectSystem()
{
	FModuleManager::Get().ShutDownAll();
	ZConstruct::Detail::StopTypeSystem();
}
