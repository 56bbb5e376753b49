#include "UObject/ObjectSystem.h"

#include "ModuleRegistry.h"
#include "Modules/ModuleManager.h"

FObjectSystem::FObjectSystem()
{
	ZConstruct::Detail::StartTypeSystem();
	FModuleManager::Get().LoadLinkedModules();
}

FObjectSystem::~FObjectSystem()
{
	FModuleManager::Get().ShutDownAll();
	ZConstruct::Detail::StopTypeSystem();
}
