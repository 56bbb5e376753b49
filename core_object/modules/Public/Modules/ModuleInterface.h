#pragma once

#include "CoreTypes.h"

/** A module's own start-up and shut-down. Name the class that derives from this in IMPLEMENT_MODULE. */
class COREUOBJECT_API IModuleInterface
{
public:
	virtual ~IModuleInterface() = default;

	/** Runs once the module's types are registered, and after the modules that it depends on have started. */
	virtual void StartupModule() {}

	/** Runs in the reverse order of starting, while objects still exist. */
	virtual void ShutdownModule() {}

	/** False refuses FModuleManager::UnloadModule. */
	virtual bool SupportsDynamicReloading() { return true; }

	virtual bool IsGameModule() const { return false; }
};
