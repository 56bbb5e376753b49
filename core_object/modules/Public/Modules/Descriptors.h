#pragma once

#include "CoreMinimal.h"
#include "Misc/Result.h"

/** When a module loads, in order. */
namespace ELoadingPhase
{
enum Type
{
	EarliestPossible,
	PostConfigInit,
	PostSplashScreen,
	PreEarlyLoadingScreen,
	PreLoadingScreen,
	PreDefault,
	Default,
	PostDefault,
	PostEngineInit,
	None, // Only when code asks for it.
	Max,
};

COREUOBJECT_API const TCHAR* ToString(Type Phase);
}

/** An entry of "Modules". */
struct FModuleDescriptor
{
	FName Name;
	ELoadingPhase::Type LoadingPhase = ELoadingPhase::Default;

	/** Modules to start first, besides those that it is built against. */
	TArray<FName> AdditionalDependencies;

	/** False if its "Type" or its platform lists leave it out of this program, as "Editor" does. */
	bool bIsForThisProgram = true;

	/** The same, but for the platform lists. */
	bool bIsForThisTarget = true;

	/** "file:line:column", for messages. */
	FString Place;
};

/** An entry of "Plugins". */
struct FPluginReferenceDescriptor
{
	FString Name;
	bool bEnabled = true;
	bool bOptional = false;
	FString Place;
};

/** What project and plugin files have in common. Keys that only Unreal's tools use are passed over. */
struct FDescriptorBase
{
	FString Description;
	TArray<FModuleDescriptor> Modules;
	TArray<FPluginReferenceDescriptor> Plugins;
};

/** A .uproject file. Load one to read it without opening the project; FProject::GetDescriptor has the open one's. */
struct COREUOBJECT_API FProjectDescriptor : FDescriptorBase
{
	/** An error reads "file:line:column: cause". */
	static TResult<FProjectDescriptor> Load(FStringView Path);

	TArray<FString> AdditionalPluginDirectories;
};

/** A .uplugin file. Load one to read it without enabling the plugin; IPlugin::GetDescriptor has an enabled one's. */
struct COREUOBJECT_API FPluginDescriptor : FDescriptorBase
{
	static TResult<FPluginDescriptor> Load(FStringView Path);

	FString FriendlyName;
	FString VersionName;
	int32 Version = 0;
	FString Category;
	FString CreatedBy;
	FString CreatedByURL;
	FString DocsURL;
	FString SupportURL;
	bool bEnabledByDefault = true;
	bool bCanContainContent = false;
};
