#pragma once

#include "Modules/Project.h"

/** An enabled plugin, from IPluginManager::Get().FindPlugin. Ask it where its files and content are. */
class IPlugin : public TSharedFromThis<IPlugin>
{
public:
	explicit IPlugin(FPlugin InPlugin)
		: Plugin(MoveTemp(InPlugin))
	{
	}

	const FString& GetName() const { return Plugin.Name; }
	const FString& GetFriendlyName() const
	{
		return Plugin.Descriptor.FriendlyName.IsEmpty() ? Plugin.Name : Plugin.Descriptor.FriendlyName;
	}
	const FPluginDescriptor& GetDescriptor() const { return Plugin.Descriptor; }
	FString GetDescriptorFileName() const { return Plugin.BaseDir / Plugin.Name + ".uplugin"; }
	FString GetBaseDir() const { return Plugin.BaseDir; }
	FString GetContentDir() const { return Plugin.BaseDir / "Content"; }

	/** "/Name/". */
	FString GetMountedAssetPath() const { return "/" + Plugin.Name + "/"; }
	bool CanContainContent() const { return Plugin.Descriptor.bCanContainContent; }
	bool IsEnabled() const { return true; }

private:
	FPlugin Plugin;
};

/** Finds the plugins that the open project has enabled. It knows nothing of disabled ones. Game thread only. */
class COREUOBJECT_API IPluginManager
{
public:
	static IPluginManager& Get();

	/** Null if there is none of that name. */
	TSharedPtr<IPlugin> FindPlugin(FStringView Name) const;
	TSharedPtr<IPlugin> FindEnabledPlugin(FStringView Name) const { return FindPlugin(Name); }

	/** Each comes after those that it depends on. */
	TArray<TSharedRef<IPlugin>> GetEnabledPlugins() const { return Plugins; }
	TArray<TSharedRef<IPlugin>> GetDiscoveredPlugins() const { return Plugins; }
	TArray<TSharedRef<IPlugin>> GetEnabledPluginsWithContent() const;

private:
	friend class FProject;

	TArray<TSharedRef<IPlugin>> Plugins;
};
