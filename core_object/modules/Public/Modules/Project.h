#pragma once

#include "Modules/Descriptors.h"

/** A plugin that a project has found. */
struct FPlugin
{
	/** Its file's name without the extension, which is also its content's root: /Name/. */
	FString Name;
	FString BaseDir;
	FPluginDescriptor Descriptor;
};

/**
 * A project and its plugins. FEngineLoop has one. To use one without the engine, set FPaths::SetProjectFilePath, start
 * an FObjectSystem with EModuleLoading::OnDemand, call Open, and then LoadModules for each phase.
 */
class COREUOBJECT_API FProject
{
public:
	UE_NONCOPYABLE(FProject)
	FProject() = default;

	/** Unmounts the plugins' content. */
	~FProject();

	/**
	 * Reads the descriptors, adds each enabled plugin's Config folder as a layer, and mounts its content. With no
	 * project file, the plugins are those that zconstruct_add_plugin linked into the program.
	 */
	FStatus Open(FStringView ProjectFile);

	/** Stops at the first failure. Linked modules that no descriptor names load at the end of Default. */
	FStatus LoadModules(ELoadingPhase::Type Phase) const;

	const FProjectDescriptor& GetDescriptor() const { return Descriptor; }

	/** Each comes after those that it depends on. */
	const TArray<FPlugin>& GetEnabledPlugins() const { return Plugins; }
	const FPlugin* FindEnabledPlugin(FStringView Name) const;

private:
	using FPluginFiles = TMap<FString, FString>;

	FStatus EnablePlugin(const FPluginReferenceDescriptor& Reference, const FPluginFiles& Files, TArray<FString> Path);
	FStatus AddModules(const FDescriptorBase& Owner, const FString& BaseDir, bool bEnabled);
	FStatus EnablePlugins(const FPluginFiles& Files);

	FProjectDescriptor Descriptor;
	TArray<FPlugin> Plugins;

	/** Of every descriptor, the plugins' first. Those of disabled plugins are not for this program. */
	TArray<FModuleDescriptor> Modules;
};
