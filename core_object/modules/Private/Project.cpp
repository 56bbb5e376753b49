#include "Modules/Project.h"

#include "HAL/FileManager.h"
#include "Interfaces/IPluginManager.h"
#include "Misc/ConfigCacheIni.h"
#include "Misc/PackageName.h"
#include "Misc/Paths.h"
#include "Misc/Suggestion.h"
#include "Modules/LinkedPlugin.h"
#include "Modules/ModuleManager.h"
#include "ProfilingDebugging/BootTrace.h"

using ZConstruct::Detail::FLinkedPlugin;

static constinit const FLinkedPlugin* GLastLinkedPlugin = nullptr;

FLinkedPlugin::FLinkedPlugin(const char* InFile) noexcept
	: File(InFile)
	, Next(GLastLinkedPlugin)
{
	GLastLinkedPlugin = this;
}

static bool IsLinkedPlugin(const FString& File)
{
	const FLinkedPlugin* It = GLastLinkedPlugin;
	while (It && FPaths::GetBaseFilename(It->File) != FPaths::GetBaseFilename(File))
	{
		It = It->Next;
	}
	return It != nullptr;
}

/** For a plugin that zconstruct_add_plugin built, the build has settled what there is, and has said what it lacks. */
static TResult<FPluginDescriptor> ReadPlugin(const FString& File)
{
	TResult<FPluginDescriptor> Plugin = FPluginDescriptor::Load(File);
	if (Plugin && IsLinkedPlugin(File))
	{
		const TArray<FName> Linked = FModuleManager::Get().GetLinkedModules();
		Plugin->bEnabledByDefault = true;
		for (FModuleDescriptor& Module : Plugin->Modules)
		{
			Module.bIsForThisProgram = Module.bIsForThisTarget && Linked.Contains(Module.Name);
			Module.AdditionalDependencies.RemoveAll([&](FName Name) { return !Linked.Contains(Name); });
		}
		for (FPluginReferenceDescriptor& Reference : Plugin->Plugins)
		{
			Reference.bOptional = true;
		}
	}
	return Plugin;
}

/** Does not look inside a plugin's folder for more, nor deep enough for a loop of links to matter. */
static FStatus FindPluginFiles(const FString& Directory, TMap<FString, FString>& OutFiles, int32 DepthLeft = 6)
{
	TArray<FString> Files;
	TArray<FString> Folders;
	IFileManager::Get().IterateDirectory(*Directory,
		[&](const TCHAR* Path, bool /*bIsDirectory*/)
		{
			if (!FPaths::GetCleanFilename(Path).StartsWith("."))
			{
				(FPaths::GetExtension(Path) == "uplugin" ? Files : Folders).Add(Path);
			}
			return true;
		});
	for (const FString& File : Files)
	{
		if (const FString& First = OutFiles.FindOrAdd(FPaths::GetBaseFilename(File), File); First != File)
		{
			return FStatus::Errorf("%s and %s are two plugins of one name. Remove or rename one", *First, *File);
		}
	}
	FStatus Status;
	for (const FString& Folder : Folders)
	{
		if (Status && Files.IsEmpty() && DepthLeft > 0 && FPaths::DirectoryExists(Folder))
		{
			Status = FindPluginFiles(Folder, OutFiles, DepthLeft - 1);
		}
	}
	return Status;
}

static void ForEachContentRoot(const TArray<FPlugin>& Plugins, void (*Visit)(FStringView Root, FStringView Directory))
{
	for (const FPlugin& Plugin : Plugins)
	{
		if (Plugin.Descriptor.bCanContainContent)
		{
			Visit("/" + Plugin.Name + "/", Plugin.BaseDir / "Content/");
		}
	}
}

FProject::~FProject()
{
	ForEachContentRoot(Plugins, &FPackageName::UnRegisterMountPoint);
	for (const FPlugin& Plugin : Plugins)
	{
		IPluginManager::Get().Plugins.RemoveAll([&](const auto& It) { return It->GetName() == Plugin.Name; });
	}
}

const FPlugin* FProject::FindEnabledPlugin(FStringView Name) const
{
	return Plugins.FindByPredicate([Name](const FPlugin& Plugin) { return Plugin.Name == Name; });
}

FStatus FProject::Open(FStringView ProjectFile)
{
	const FBootTraceScope Span("ReadProject", FPaths::GetCleanFilename(ProjectFile));
	TResult<FProjectDescriptor> Read =
		ProjectFile.IsEmpty() ? FProjectDescriptor() : FProjectDescriptor::Load(ProjectFile);
	if (!Read)
	{
		return Read.GetStatus();
	}
	Descriptor = MoveTemp(*Read);

	const FString BaseDir = FPaths::GetPath(FPaths::ConvertRelativePathToFull(ProjectFile));
	FPluginFiles Files;
	FStatus Status = ProjectFile.IsEmpty() ? FStatus::Ok() : FindPluginFiles(BaseDir / "Plugins", Files);
	for (const FString& Directory : Descriptor.AdditionalPluginDirectories)
	{
		Status = Status ? FindPluginFiles(FPaths::ConvertRelativePathToFull(BaseDir, Directory), Files) : Status;
	}
	for (const FLinkedPlugin* It = GLastLinkedPlugin; It; It = It->Next)
	{
		Files.FindOrAdd(FPaths::GetBaseFilename(It->File), It->File);
	}
	Status = Status ? EnablePlugins(Files) : Status;
	Status = Status ? AddModules(Descriptor, BaseDir, true) : Status;
	if (!Status)
	{
		Plugins.Empty();
		Modules.Empty();
	}
	for (const FPlugin& Plugin : Plugins)
	{
		GConfig->AddLayerDirectory(Plugin.BaseDir / "Config");
		IPluginManager::Get().Plugins.Add(MakeShared<IPlugin>(Plugin));
	}
	ForEachContentRoot(Plugins, &FPackageName::RegisterMountPoint);
	return Status;
}

FStatus FProject::EnablePlugins(const FPluginFiles& Files)
{
	FStatus Status;
	for (const FPluginReferenceDescriptor& Reference : Descriptor.Plugins)
	{
		Status = Status ? EnablePlugin(Reference, Files, {}) : Status;
	}

	TMap<FString, FPluginDescriptor> LeftOut;
	for (const auto& File : Files)
	{
		if (!Status || FindEnabledPlugin(File.Key))
		{
			continue;
		}
		// Disabling a plugin is a way round its broken descriptor.
		const bool bIsDisabled =
			Descriptor.Plugins.ContainsByPredicate([&](const auto& It) { return It.Name == File.Key; });
		const TResult<FPluginDescriptor> Plugin = ReadPlugin(File.Value);
		if (!bIsDisabled && (!Plugin || Plugin->bEnabledByDefault))
		{
			Status = EnablePlugin({File.Key, true, false, File.Value}, Files, {});
		}
		else if (Plugin)
		{
			LeftOut.Add(File.Key, *Plugin);
		}
	}
	for (const auto& [Name, Plugin] : LeftOut)
	{
		Status = Status && !FindEnabledPlugin(Name) ? AddModules(Plugin, {}, false) : Status;
	}
	return Status;
}

FStatus FProject::EnablePlugin(
	const FPluginReferenceDescriptor& Reference, const FPluginFiles& Files, TArray<FString> Path)
{
	const FString& Name = Reference.Name;
	const FString* File = Files.Find(Name);
	const auto* Disabling =
		Descriptor.Plugins.FindByPredicate([&](const auto& It) { return It.Name == Name && !It.bEnabled; });
	if (!Reference.bEnabled || FindEnabledPlugin(Name) || (Reference.bOptional && (!File || Disabling)))
	{
		return {};
	}
	const FString Subject = Reference.Place + ": the plugin " + Name;
	if (!File)
	{
		TArray<FString> Names;
		Files.GetKeys(Names);
		const FString Meant = ZConstruct::Detail::FindClosestName(Name, Names);
		return FStatus::Error(Subject + " is missing: no plugin folder has a " + Name + ".uplugin"
			+ (Meant.IsEmpty() ? FString() : ". Did you mean " + Meant + "?"));
	}
	if (Disabling)
	{
		return FStatus::Error(Subject + " is needed, but is disabled at " + Disabling->Place);
	}
	const bool bIsCycle = Path.Contains(Name);
	Path.Add(Name);
	if (bIsCycle)
	{
		return FStatus::Error(Subject + " depends on itself: " + FString::Join(Path, " -> "));
	}

	const TResult<FPluginDescriptor> Plugin = ReadPlugin(*File);
	FStatus Status = Plugin.GetStatus();
	for (int32 Index = 0; Status && Index < Plugin->Plugins.Num(); ++Index)
	{
		Status = EnablePlugin(Plugin->Plugins[Index], Files, Path);
	}
	if (Status)
	{
		Plugins.Add({FPaths::GetBaseFilename(*File), FPaths::GetPath(*File), *Plugin});
		Status = AddModules(*Plugin, Plugins.Last().BaseDir, true);
	}
	return Status;
}

FStatus FProject::AddModules(const FDescriptorBase& Owner, const FString& BaseDir, bool bEnabled)
{
	for (FModuleDescriptor Module : Owner.Modules)
	{
		Module.bIsForThisProgram &= bEnabled;
		const FModuleDescriptor* Twin =
			Modules.FindByPredicate([&](const auto& It) { return It.Name == Module.Name && It.bIsForThisProgram; });
		if (Twin && Module.bIsForThisProgram)
		{
			return FStatus::Errorf(
				"%s: the module %s is listed already, at %s", *Module.Place, *Module.Name.ToString(), *Twin->Place);
		}
		if (Module.bIsForThisProgram)
		{
			FModuleManager::Get().DescribeModule(
				Module.Name, Module.AdditionalDependencies, BaseDir / "Binaries/Linux");
		}
		Modules.Add(MoveTemp(Module));
	}
	return {};
}

FStatus FProject::LoadModules(ELoadingPhase::Type Phase) const
{
	FModuleManager& Manager = FModuleManager::Get();
	TArray<FModuleDescriptor> Due =
		Modules.FilterByPredicate([Phase](const auto& It) { return It.bIsForThisProgram && It.LoadingPhase == Phase; });
	for (const FName Name : Phase == ELoadingPhase::Default ? Manager.GetLinkedModules() : TArray<FName>())
	{
		if (!Modules.ContainsByPredicate([Name](const auto& It) { return It.Name == Name; }))
		{
			Due.AddDefaulted_GetRef().Name = Name;
		}
	}
	if (Due.IsEmpty())
	{
		return {};
	}
	const FBootTraceScope Span("LoadingPhase", ELoadingPhase::ToString(Phase));
	for (const FModuleDescriptor& Module : Due)
	{
		if (const TResult<IModuleInterface*> Loaded = Manager.TryLoadModule(Module.Name); !Loaded)
		{
			return Module.Place.IsEmpty() ? Loaded.GetStatus() : Loaded.GetStatus().WithContext(Module.Place);
		}
	}
	return {};
}
