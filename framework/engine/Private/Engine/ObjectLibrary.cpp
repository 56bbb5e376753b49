#include "Engine/ObjectLibrary.h"

#include "EngineUtils.h"
#include "HAL/FileManager.h"
#include "Misc/PackageName.h"
#include "Misc/Paths.h"
#include "UObject/ClassAsset.h"
#include "UObject/CollectionBlock.h"
#include "UObject/MetaData.h"
#include "UObject/UObjectIterator.h"

static void LoadPackagesBelow(const FString& Folder)
{
	FString AnyFile;
	if (!FPackageName::TryConvertLongPackageNameToFilename(Folder + TEXT("Any"), AnyFile))
	{
		UE_LOG(LogObject, Warning, TEXT("Cannot look for assets in %s: it is under no mount point, such as /Game/."),
			*Folder);
		return;
	}
	TArray<FString> Files;
	IFileManager::Get().FindFilesRecursive(Files, *FPaths::GetPath(AnyFile), TEXT("*"), true, false);
	Files.Sort();
	for (const FString& File : Files)
	{
		if (File.EndsWith(FPackageName::GetAssetPackageExtension())
			|| File.EndsWith(FPackageName::GetTextAssetPackageExtension()))
		{
			LoadPackage(nullptr, *File);
		}
	}
}

bool EngineUtils::FindOrLoadAssetsByPath(const FString& Path, TArray<UObject*>& OutAssets, EAssetToLoadType Type)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	const FString Folder = Path.EndsWith(TEXT("/")) ? Path : Path + TEXT("/");
	LoadPackagesBelow(Folder);

	TArray<UObject*> Found;
	for (const UPackage* Package : TObjectRange<UPackage>())
	{
		if (Package->GetName().StartsWith(Folder))
		{
			GetObjectsWithPackage(Package, Found, false, RF_ClassDefaultObject);
		}
	}
	Found.RemoveAll(
		[Type](const UObject* It)
		{
			return Type == ATL_Class
				? !It->IsA<UClass>()
				: It->HasAnyFlags(RF_Transient) || It->IsA<UClass>() || It->IsA<UClassAsset>() || It->IsA<UMetaData>();
		});
	Found.Sort([](const UObject& A, const UObject& B) { return A.GetPathName() < B.GetPathName(); });
	OutAssets.Append(Found);
	return !Found.IsEmpty();
}

UObjectLibrary* UObjectLibrary::CreateLibrary(
	UClass* BaseClass, bool bInHasBlueprintClasses, bool /*bUseWeakReferences*/)
{
	auto* Library = NewObject<UObjectLibrary>();
	Library->ObjectBaseClass = BaseClass;
	Library->bHasBlueprintClasses = bInHasBlueprintClasses;
	return Library;
}

bool UObjectLibrary::Fits(const UObject* Object) const
{
	const UClass* Class = !Object ? nullptr : bHasBlueprintClasses ? Cast<UClass>(Object) : Object->GetClass();
	return Class && (!ObjectBaseClass || Class->IsChildOf(ObjectBaseClass));
}

bool UObjectLibrary::AddObject(UObject* Object)
{
	const bool bIsNew = Fits(Object) && !Objects.Contains(Object);
	if (bIsNew)
	{
		Objects.Add(Object);
	}
	return bIsNew;
}

int32 UObjectLibrary::LoadAssetsFromPaths(const TArray<FString>& Paths)
{
	TArray<UObject*> Found;
	for (const FString& Path : Paths)
	{
		EngineUtils::FindOrLoadAssetsByPath(
			Path, Found, bHasBlueprintClasses ? EngineUtils::ATL_Class : EngineUtils::ATL_Regular);
	}
	Found.RemoveAll([this](const UObject* It) { return !Fits(It); });
	for (UObject* Object : Found)
	{
		AddObject(Object);
	}
	return Found.Num();
}
