#include "Modules/Descriptors.h"

#include "DescriptorValue.h"
#include "Misc/App.h"

using namespace ZConstruct::Detail;

static constexpr const TCHAR* GLoadingPhaseNames[] = {"EarliestPossible", "PostConfigInit", "PostSplashScreen",
	"PreEarlyLoadingScreen", "PreLoadingScreen", "PreDefault", "Default", "PostDefault", "PostEngineInit", "None"};

const TCHAR* ELoadingPhase::ToString(Type Phase)
{
	return Phase < Max ? GLoadingPhaseNames[Phase] : "";
}

static bool ListsAllow(FDescriptorFields& Fields, const TCHAR* AllowKey, const TCHAR* DenyKey, const TCHAR* Ours)
{
	TArray<FString> Allowed;
	TArray<FString> Denied;
	Fields.Get(AllowKey, Allowed);
	Fields.Get(DenyKey, Denied);
	return (Allowed.IsEmpty() || Allowed.Contains(Ours)) && !Denied.Contains(Ours);
}

static bool ListsAllowThisTarget(FDescriptorFields& Fields)
{
	return ListsAllow(Fields, "TargetAllowList", "TargetDenyList", IsRunningDedicatedServer() ? "Server" : "Game");
}

static bool ListsAllowThisPlatform(FDescriptorFields& Fields)
{
	const bool bPlatform = ListsAllow(Fields, "PlatformAllowList", "PlatformDenyList", "Linux");
	const bool bOldPlatform = ListsAllow(Fields, "WhitelistPlatforms", "BlacklistPlatforms", "Linux");
	return bPlatform && bOldPlatform;
}

static bool TypeAllowsThisProgram(FDescriptorFields& Fields)
{
	static constexpr const TCHAR* Types[] = {"Runtime", "RuntimeNoCommandlet", "RuntimeAndProgram", "CookedOnly",
		"Developer", "DeveloperTool", "ServerOnly", "ClientOnly", "ClientOnlyNoCommandlet", "Editor",
		"EditorNoCommandlet", "EditorAndProgram", "UncookedOnly", "Program"};
	const FString Type = Types[Fields.GetChoice("Type", Types, 0)];
	return Type.StartsWith("ClientOnly") ? !IsRunningDedicatedServer()
										 : !Type.StartsWith("Editor") && Type != "UncookedOnly" && Type != "Program";
}

static FName MakeModuleName(FDescriptorFields& Fields, const FDescriptorValue& Entry, const FString& Name)
{
	constexpr int32 MaxLength = 200;
	bool bIsIdentifier = !Name.IsEmpty() && Name.Len() <= MaxLength;
	for (const TCHAR Char : Name)
	{
		bIsIdentifier &= FChar::IsAlnum(Char) || Char == '_';
	}
	if (!bIsIdentifier)
	{
		Fields.Fail(Entry, "'" + Name + "' cannot name a module: use letters, digits and underscores");
	}
	return bIsIdentifier ? FName(Name) : FName();
}

static FModuleDescriptor ReadModuleEntry(const FDescriptorValue& Entry, FStatus& Status)
{
	FDescriptorFields Fields(Entry, Status);
	FModuleDescriptor Module;
	Module.Name = MakeModuleName(Fields, Entry, Fields.GetName(Module.Place));
	Module.LoadingPhase =
		static_cast<ELoadingPhase::Type>(Fields.GetChoice("LoadingPhase", GLoadingPhaseNames, ELoadingPhase::Default));
	Module.bIsForThisTarget = TypeAllowsThisProgram(Fields);
	Module.bIsForThisTarget &= ListsAllowThisTarget(Fields);
	Module.bIsForThisProgram = ListsAllowThisPlatform(Fields) && Module.bIsForThisTarget;

	TArray<FString> Dependencies;
	Fields.Get("AdditionalDependencies", Dependencies);
	for (const FString& Dependency : Dependencies)
	{
		// Unreal's templates list these two, which are always running here.
		if (Dependency != "Core" && Dependency != "CoreUObject")
		{
			Module.AdditionalDependencies.Add(MakeModuleName(Fields, Entry, Dependency));
		}
	}
	return Module;
}

static FPluginReferenceDescriptor ReadPluginEntry(const FDescriptorValue& Entry, FStatus& Status)
{
	FDescriptorFields Fields(Entry, Status);
	FPluginReferenceDescriptor Plugin;
	Plugin.Name = Fields.GetName(Plugin.Place);
	Fields.Get("Enabled", Plugin.bEnabled);
	Fields.Get("Optional", Plugin.bOptional);
	Plugin.bEnabled &= ListsAllowThisPlatform(Fields);
	Plugin.bEnabled &= ListsAllowThisTarget(Fields);
	return Plugin;
}

static FStatus ReadDescriptor(
	FStringView Path, FDescriptorBase& Descriptor, TFunctionRef<void(FDescriptorFields&)> ReadOwnFields)
{
	const TResult<FDescriptorValue> Root = FDescriptorValue::ReadFile(Path);
	if (!Root)
	{
		return Root.GetStatus();
	}
	FStatus Status;
	FDescriptorFields Fields(*Root, Status);
	double Version = 0;
	if (const FDescriptorValue* Field = Fields.Find("FileVersion");
		Field && (!LexTryParseString(Version, Field->Text) || Version > 3))
	{
		Fields.Fail(*Field, "\"FileVersion\" must be a number up to 3");
	}
	Fields.Get("Description", Descriptor.Description);
	for (const FDescriptorValue& Entry : Fields.GetList("Modules"))
	{
		Descriptor.Modules.Add(ReadModuleEntry(Entry, Status));
	}
	for (const FDescriptorValue& Entry : Fields.GetList("Plugins"))
	{
		Descriptor.Plugins.Add(ReadPluginEntry(Entry, Status));
	}
	ReadOwnFields(Fields);
	return Status;
}

TResult<FProjectDescriptor> FProjectDescriptor::Load(FStringView Path)
{
	FProjectDescriptor Project;
	const FStatus Status = ReadDescriptor(Path, Project, [&](FDescriptorFields& Fields)
		{ Fields.Get("AdditionalPluginDirectories", Project.AdditionalPluginDirectories); });
	return Status ? TResult<FProjectDescriptor>(MoveTemp(Project)) : Status;
}

TResult<FPluginDescriptor> FPluginDescriptor::Load(FStringView Path)
{
	FPluginDescriptor Plugin;
	const FStatus Status = ReadDescriptor(Path, Plugin,
		[&](FDescriptorFields& Fields)
		{
			Fields.Get("FriendlyName", Plugin.FriendlyName);
			Fields.Get("VersionName", Plugin.VersionName);
			Fields.Get("Category", Plugin.Category);
			Fields.Get("CreatedBy", Plugin.CreatedBy);
			Fields.Get("CreatedByURL", Plugin.CreatedByURL);
			Fields.Get("DocsURL", Plugin.DocsURL);
			Fields.Get("SupportURL", Plugin.SupportURL);
			FString Version;
			Fields.Get("Version", Version);
			LexFromString(Plugin.Version, Version);
			Fields.Get("EnabledByDefault", Plugin.bEnabledByDefault);
			Fields.Get("CanContainContent", Plugin.bCanContainContent);
		});
	return Status ? TResult<FPluginDescriptor>(MoveTemp(Plugin)) : Status;
}
