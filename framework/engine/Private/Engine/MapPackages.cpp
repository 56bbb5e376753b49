#include "Engine/MapPackages.h"

#include "HAL/FileManager.h"
#include "Misc/PackageName.h"
#include "Misc/Paths.h"
#include "Misc/Suggestion.h"
#include "ProfilingDebugging/BootTrace.h"
#include "UObject/CollectionBlock.h"
#include "UObject/LoadPackage.h"

namespace ZConstruct::Detail
{
static constexpr const TCHAR* EntryMapName = TEXT("/Engine/Maps/Entry");

static TArray<FString> ListPackages()
{
	TArray<FString> Packages{EntryMapName};
	const auto AddFile = [&Packages](const TCHAR* Path, bool bIsDirectory)
	{
		const FString Extension = FPaths::GetExtension(Path, true);
		const bool bIsPackage = Extension == FPackageName::GetMapPackageExtension()
			|| Extension == FPackageName::GetTextAssetPackageExtension();
		if (FString Name; !bIsDirectory && bIsPackage && FPackageName::TryConvertFilenameToLongPackageName(Path, Name))
		{
			Packages.Add(Name);
		}
		return true;
	};
	TArray<FString> Roots;
	FPackageName::QueryRootContentPaths(Roots);
	for (const FString& Root : Roots)
	{
		if (FString Probe; FPackageName::TryConvertLongPackageNameToFilename(Root / TEXT("Probe"), Probe))
		{
			IFileManager::Get().IterateDirectoryRecursively(*FPaths::GetPath(Probe), AddFile);
		}
	}
	return TSet<FString>(Packages).Array();
}

TResult<FString> ResolveMapName(const FString& Name)
{
	FString PackageName = FPackageName::ObjectPathToPackageName(Name);
	if (PackageName == EntryMapName)
	{
		return FString(EntryMapName);
	}
	FStatus Missing = FStatus::Errorf(TEXT("there is no map named '%s' in %s"), *Name, *FPaths::ProjectContentDir());
	if (Name.StartsWith(TEXT("/")))
	{
		Missing = FPackageName::FindPackageFile(PackageName).GetStatus();
		if (Missing.IsOk())
		{
			return PackageName;
		}
	}

	const TArray<FString> Packages = ListPackages();
	TArray<FString> Matches =
		Packages.FilterByPredicate([&](const FString& It) { return It.EndsWith(TEXT("/") + Name); });
	if (Matches.Num() > 1)
	{
		Matches.Remove(EntryMapName);
	}
	if (Matches.Num() > 1)
	{
		return FStatus::Errorf(
			TEXT("'%s' could be %s. Give the whole path"), *Name, *FString::Join(Matches, TEXT(" or ")));
	}
	if (Matches.Num() == 1)
	{
		return Matches[0];
	}
	TArray<FString> ShortNames;
	for (const FString& Package : Packages)
	{
		ShortNames.Add(FPackageName::GetShortName(Package));
	}
	const FString Short = FPackageName::GetShortName(PackageName);
	const int32 Meant = ShortNames.Find(ShortNames.Contains(Short) ? Short : FindClosestName(Short, ShortNames));
	return Meant == INDEX_NONE || Packages[Meant] == PackageName
		? Missing
		: FStatus::Errorf(TEXT("%s. Did you mean %s?"), *Missing.GetError(), *Packages[Meant]);
}

static UPackage* FindMapPackage(const FString& Name)
{
	return GetValid(FindObjectFast<UPackage>(nullptr, FName(Name, FNAME_Find)));
}

/** The lowest free number, since every distinct name stays in the name table for good. */
static FString MakeCopyName(const FString& MapName)
{
	for (int32 Number = 1;; ++Number)
	{
		FString Name = FString::Printf(TEXT("/Temp/Copy_%d%s"), Number, *MapName);
		if (!FindMapPackage(Name))
		{
			return Name;
		}
	}
}

static TResult<UWorld*> LoadWorldInto(const FString& MapName, UPackage* Copy)
{
	if (MapName == EntryMapName)
	{
		UPackage* Package = Copy ? Copy : CreatePackage(EntryMapName);
		UWorld* Unused = UWorld::FindWorldInPackage(Package);
		return Unused ? Unused : NewObject<UWorld>(Package, TEXT("Entry"), RF_Public);
	}
	const TResult<UPackage*> Package = TryLoadPackage(MapName, {.Outer = Copy});
	if (!Package)
	{
		return Package.GetStatus();
	}
	UWorld* World = UWorld::FindWorldInPackage(*Package);
	return World ? TResult<UWorld*>(World)
				 : FStatus::Errorf(TEXT("%s is no map: it has no object of the class World"), *MapName);
}

/** A reloaded map loads under its own name, which its soft references are built from, and then lends it back. */
static TResult<UWorld*> LoadSuccessorOf(const UWorld* Replaced, const FString& MapName)
{
	ReleaseMapName(Replaced);
	TResult<UWorld*> World = LoadWorldInto(MapName, nullptr);
	if (UPackage* Package = FindMapPackage(MapName))
	{
		Package->Rename(*MakeCopyName(MapName));
	}
	ClaimMapName(Replaced, MapName);
	return World;
}

TResult<UWorld*> LoadFreshWorld(const FString& MapName, EWorldType::Type Type, const UWorld* Replaced)
{
	const FCollectionBlock Block;
	const FBootTraceScope Span("LoadPackage", MapName);
	const UPackage* Package = FindMapPackage(MapName);
	const UWorld* Holder = Package ? UWorld::FindWorldInPackage(Package) : nullptr;
	if (Holder && Holder != Replaced && Holder->bIsTearingDown)
	{
		ReleaseMapName(std::exchange(Holder, nullptr));
	}
	const bool bIsTaken = Holder && (Holder->IsInitialized() || Holder->WorldType != EWorldType::Inactive);
	TResult<UWorld*> World = bIsTaken && Holder == Replaced
		? LoadSuccessorOf(Replaced, MapName)
		: LoadWorldInto(MapName, bIsTaken ? CreatePackage(*MakeCopyName(MapName)) : nullptr);
	if (World)
	{
		World->WorldType = Type;
	}
	return World;
}

void ClaimMapName(const UWorld* World, const FString& MapName)
{
	if (!FindMapPackage(MapName))
	{
		World->GetPackage()->Rename(*MapName);
	}
}

void ReleaseMapName(const UWorld* World)
{
	UPackage* Package = World->GetPackage();
	if (Package != GetTransientPackage() && !Package->GetName().StartsWith(TEXT("/Temp/")))
	{
		Package->Rename(*MakeCopyName(Package->GetName()));
	}
}
}
