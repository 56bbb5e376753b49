#include "Interfaces/IPluginManager.h"

IPluginManager& IPluginManager::Get()
{
	// Never destroyed, since an FProject may be a static too.
	static IPluginManager* const Manager = new IPluginManager();
	return *Manager;
}

TSharedPtr<IPlugin> IPluginManager::FindPlugin(FStringView Name) const
{
	const TSharedRef<IPlugin>* Found =
		Plugins.FindByPredicate([Name](const auto& It) { return It->GetName() == Name; });
	return Found ? TSharedPtr<IPlugin>(*Found) : nullptr;
}

TArray<TSharedRef<IPlugin>> IPluginManager::GetEnabledPluginsWithContent() const
{
	return Plugins.FilterByPredicate([](const auto& It) { return It->CanContainContent(); });
}
