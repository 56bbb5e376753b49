// The sections, files and layers of GConfig. ConfigValues.cpp has its typed values.
#include "ConfigStore.h"
#include "Misc/Paths.h"

using namespace ZConstruct::Detail;

static constinit FConfigCacheIni GConfigCache;
FConfigCacheIni* const GConfig = &GConfigCache;

// Ready before users' static initializers, however the program is linked.
#define ZC_DEFINE_INI_NAME(Variable, Name) __attribute__((init_priority(101))) const FString Variable = Name;

ZC_DEFINE_INI_NAME(GEngineIni, "Engine")
ZC_DEFINE_INI_NAME(GGameIni, "Game")
ZC_DEFINE_INI_NAME(GInputIni, "Input")
ZC_DEFINE_INI_NAME(GGameUserSettingsIni, "GameUserSettings")
ZC_DEFINE_INI_NAME(GGameplayTagsIni, "GameplayTags")
ZC_DEFINE_INI_NAME(GScalabilityIni, "Scalability")
ZC_DEFINE_INI_NAME(GEditorIni, "Editor")
ZC_DEFINE_INI_NAME(GEditorPerProjectIni, "EditorPerProjectUserSettings")

static TArray<FIniEntry> FindSectionEntries(FStringView Section, FStringView Filename)
{
	const FLockedConfig Config;
	TArray<FIniEntry> Entries;
	for (const FString& Key : Config->GetStack(Filename).GetKeys(Section))
	{
		Entries.Append(GConfig->FindEntries(Section, Key, Filename));
	}
	return Entries;
}

TArray<FIniEntry> FConfigCacheIni::FindEntries(FStringView Section, FStringView Key, FStringView Filename)
{
	const FConfigHistory History = FLockedConfig()->GetStack(Filename).GetHistory(Section, Key);
	TArray<FIniEntry> Entries;
	for (const FIniEntry* Entry : ApplyOperators(History).Entries)
	{
		Entries.Add(*Entry);
	}
	return Entries;
}

bool FConfigCacheIni::RemoveKey(FStringView Section, FStringView Key, FStringView Filename)
{
	const FLockedConfig Config;
	const bool bPresent = !FindEntries(Section, Key, Filename).IsEmpty();
	if (bPresent)
	{
		Config->GetStack(Filename).Change(Section, Key, {FIniEntry(Key, "", EIniOperator::Clear)});
	}
	return bPresent;
}

bool FConfigCacheIni::EmptySection(FStringView Section, FStringView Filename)
{
	const FLockedConfig Config;
	bool bChanged = false;
	for (const FString& Key : Config->GetStack(Filename).GetKeys(Section))
	{
		bChanged |= RemoveKey(Section, Key, Filename);
	}
	return bChanged;
}

bool FConfigCacheIni::DoesSectionExist(FStringView Section, FStringView Filename)
{
	return !FindSectionEntries(Section, Filename).IsEmpty();
}

bool FConfigCacheIni::GetSectionNames(FStringView Filename, TArray<FString>& OutNames)
{
	const FLockedConfig Config;
	OutNames = Config->GetStack(Filename).GetSectionNames();
	OutNames.RemoveAll([&](const FString& Name) { return !DoesSectionExist(Name, Filename); });
	return !OutNames.IsEmpty();
}

bool FConfigCacheIni::GetPerObjectConfigSections(
	FStringView Filename, FStringView ClassName, TArray<FString>& OutNames, int32 MaxResults)
{
	GetSectionNames(Filename, OutNames);
	OutNames.RemoveAll([Suffix = FString(" ") + ClassName](const FString& Name) { return !Name.EndsWith(Suffix); });
	OutNames.SetNum(FMath::Clamp(MaxResults, 0, OutNames.Num()));
	return !OutNames.IsEmpty();
}

bool FConfigCacheIni::GetSection(FStringView Section, TArray<FString>& OutLines, FStringView Filename)
{
	OutLines.Reset();
	for (const FIniEntry& Entry : FindSectionEntries(Section, Filename))
	{
		OutLines.Add(Entry.Key + '=' + Entry.Value);
	}
	return !OutLines.IsEmpty();
}

const FConfigSection* FConfigCacheIni::GetSection(FStringView Section, bool bForce, FStringView Filename)
{
	const FLockedConfig Config;
	auto Copy = MakeUnique<FConfigSection>();
	for (const FIniEntry& Entry : FindSectionEntries(Section, Filename))
	{
		Copy->Add(FName(Entry.Key), FConfigValue{Entry});
	}
	if (Copy->IsEmpty() && !bForce)
	{
		return nullptr;
	}
	return Config->GetStack(Filename).SectionCopies.Add(FString(Section), MoveTemp(Copy)).Get();
}

TArray<FString> FConfigCacheIni::GetLayerFiles(FStringView Filename)
{
	const FLockedConfig Config;
	TArray<FString> Paths;
	for (const FConfigLayer& Layer : Config->GetStack(Filename).Layers)
	{
		Paths.Add(Layer.Path);
	}
	FString::CullArray(&Paths);
	return Paths;
}

TArray<FString> FConfigCacheIni::GetProblems()
{
	return FLockedConfig()->Problems.Array();
}

static void ReloadStacks(FStringView Filename)
{
	const FLockedConfig Config;
	for (FConfigStack* Stack : Config->FindStacks(Filename))
	{
		Stack->Load(Config->AddedLayers);
	}
}

void FConfigCacheIni::AddLayerDirectory(FStringView Directory)
{
	const FLockedConfig Config;
	const FString Full = FPaths::ConvertRelativePathToFull(Directory);
	if (!Config->AddedLayers.ContainsByPredicate([&](const FAddedConfigLayer& Layer)
			{ return !Layer.Document && FPaths::IsSamePath(Layer.Directory, Full); }))
	{
		Config->AddedLayers.Add({Full, {}, nullptr});
		ReloadStacks({});
	}
}

void FConfigCacheIni::AddLayerText(FStringView Name, FStringView Text, FStringView SourceName)
{
	const FLockedConfig Config;
	const TSharedPtr<FIniDocument> Document = MakeShared<FIniDocument>(FString(Text), SourceName);
	for (const FString& Problem : Document->GetProblems())
	{
		ReportConfigProblem(Problem);
	}
	Config->AddedLayers.Add({{}, FString(Name), Document});
	ReloadStacks(Name);
}

FStatus FConfigCacheIni::TryFlush(FStringView Filename)
{
	const FLockedConfig Config;
	TArray<FString> Errors;
	for (FConfigStack* Stack : Config->FindStacks(Filename))
	{
		Errors.Add(Config->Flush(*Stack).GetError());
	}
	return FString::CullArray(&Errors) == 0 ? FStatus::Ok() : FStatus::Error(FString::Join(Errors, "\n"));
}

void FConfigCacheIni::Flush(bool bRemoveFromCache, FStringView Filename)
{
	const FLockedConfig Config;
	const FStatus Status = TryFlush(Filename);
	UE_CLOG(!Status, LogConfig, Error, "%s", *Status.GetError());
	if (Status && bRemoveFromCache)
	{
		UnloadFile(Filename);
	}
}

void FConfigCacheIni::LoadFile(FStringView Filename)
{
	const FLockedConfig Config;
	Config->Problems.Reset();
	ReloadStacks(Filename);
	if (!Filename.IsEmpty())
	{
		Config->GetStack(Filename);
	}
}

void FConfigCacheIni::UnloadFile(FStringView Filename)
{
	const FLockedConfig Config;
	const TArray<FConfigStack*> Unwanted = Config->FindStacks(Filename);
	Config->Stacks.RemoveAll([&](const TUniquePtr<FConfigStack>& Stack) { return Unwanted.Contains(Stack.Get()); });
	Config->Problems.Reset();
}
