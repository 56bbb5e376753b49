#pragma once

#include "GameplayTagsManager.h"
#include "Modules/ModuleManager.h"

/** The module GameplayTags. */
class GAMEPLAYTAGS_API IGameplayTagsModule : public IModuleInterface
{
public:
	static IGameplayTagsModule& Get() { return FModuleManager::LoadModuleChecked<IGameplayTagsModule>("GameplayTags"); }
	static bool IsAvailable() { return FModuleManager::Get().IsModuleLoaded("GameplayTags"); }

	/** Fires when tags have been added or read again. */
	static FSimpleMulticastDelegate OnGameplayTagTreeChanged;
};
