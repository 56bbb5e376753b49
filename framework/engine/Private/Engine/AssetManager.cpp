#include "Engine/AssetManager.h"

#include "Engine/Engine.h"
#include "Engine/ObjectLibrary.h"
#include "EngineLogs.h"
#include "UObject/CollectionBlock.h"

UAssetManager& UAssetManager::Get()
{
	static TWeakObjectPtr<UAssetManager> Instance;
	static uint32 Epoch = 0;
	if (std::exchange(Epoch, ZConstruct::Detail::GRootReferenceEpoch) != ZConstruct::Detail::GRootReferenceEpoch)
	{
		const FSoftClassPath& Path = (GEngine ? GEngine : GetDefault<UEngine>())->AssetManagerClassName;
		UClass* Class = Path.TryLoadClass<UAssetManager>();
		const bool bUsable = Class && !Class->HasAnyClassFlags(CLASS_Abstract);
		UE_CLOG(!bUsable && !Path.IsNull(), LogEngine, Error,
			TEXT("AssetManagerClassName=%s is no concrete subclass of AssetManager, so that is used."),
			*Path.ToString());
		Instance = NewObject<UAssetManager>(
			GetTransientPackage(), bUsable ? Class : StaticClass(), NAME_None, RF_MarkAsRootSet);
		Instance->StartInitialLoading();
	}
	return *Instance;
}

int32 UAssetManager::ScanPathsForPrimaryAssets(FPrimaryAssetType Type, const TArray<FString>& Paths, UClass* BaseClass,
	bool bHasBlueprintClasses, bool /*bIsEditorOnly*/, bool /*bForceSynchronousScan*/)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	UObjectLibrary* Library = UObjectLibrary::CreateLibrary(BaseClass, bHasBlueprintClasses, false);
	Library->LoadAssetsFromPaths(Paths);
	TArray<UObject*> Assets;
	Library->GetObjects(Assets);

	int32 Count = 0;
	for (const UObject* Asset : Assets)
	{
		FPrimaryAssetId Id = Asset->GetPrimaryAssetId();
		FString Name = Asset->GetName();
		if (bHasBlueprintClasses)
		{
			Name.RemoveFromEnd(TEXT("_C"), ESearchCase::CaseSensitive);
		}
		Id = Id.IsValid() ? Id : FPrimaryAssetId(Type, FName(Name));
		if (Id.PrimaryAssetType == Type)
		{
			const FSoftObjectPath& Listed = PathsById.FindOrAdd(Id, FSoftObjectPath(Asset));
			const bool bIsFirst = Listed == FSoftObjectPath(Asset);
			UE_CLOG(!bIsFirst, LogEngine, Warning, TEXT("%s is left out, because %s has the id %s too."),
				*Asset->GetPathName(), *Listed.ToString(), *Id.ToString());
			Count += bIsFirst;
		}
	}
	return Count;
}

bool UAssetManager::GetPrimaryAssetIdList(FPrimaryAssetType Type, TArray<FPrimaryAssetId>& OutIds) const
{
	const int32 Before = OutIds.Num();
	for (const auto& Entry : PathsById)
	{
		if (Entry.Key.PrimaryAssetType == Type)
		{
			OutIds.Add(Entry.Key);
		}
	}
	return OutIds.Num() > Before;
}

static TArray<FPrimaryAssetId> ListAssetIds(const UAssetManager& Manager, FPrimaryAssetType Type)
{
	TArray<FPrimaryAssetId> Ids;
	Manager.GetPrimaryAssetIdList(Type, Ids);
	return Ids;
}

bool UAssetManager::GetPrimaryAssetPathList(FPrimaryAssetType Type, TArray<FSoftObjectPath>& OutPaths) const
{
	const int32 Before = OutPaths.Num();
	for (const FPrimaryAssetId& Id : ListAssetIds(*this, Type))
	{
		OutPaths.Add(PathsById[Id]);
	}
	return OutPaths.Num() > Before;
}

bool UAssetManager::GetPrimaryAssetObjectList(FPrimaryAssetType Type, TArray<UObject*>& OutObjects) const
{
	const int32 Before = OutObjects.Num();
	for (const FPrimaryAssetId& Id : ListAssetIds(*this, Type))
	{
		if (UObject* Asset = GetPrimaryAssetObject(Id))
		{
			OutObjects.Add(Asset);
		}
	}
	return OutObjects.Num() > Before;
}

FPrimaryAssetId UAssetManager::GetPrimaryAssetIdForPath(const FSoftObjectPath& Path) const
{
	const FPrimaryAssetId* Id = PathsById.FindKey(Path);
	return Id ? *Id : FPrimaryAssetId();
}

TSharedPtr<FStreamableHandle> UAssetManager::LoadPrimaryAssets(const TArray<FPrimaryAssetId>& Ids,
	const TArray<FName>& /*Bundles*/, FStreamableDelegate OnLoaded, TAsyncLoadPriority Priority)
{
	TArray<FSoftObjectPath> Paths;
	for (const FPrimaryAssetId& Id : Ids)
	{
		if (const FSoftObjectPath* Path = PathsById.Find(Id))
		{
			// A handle for each, so that each can be unloaded alone.
			HandlesById.Add(Id, StreamableManager.RequestAsyncLoad(*Path));
			Paths.Add(*Path);
		}
		else
		{
			UE_LOG(LogEngine, Warning, TEXT("No asset has the id %s. List its folder with ScanPathsForPrimaryAssets."),
				*Id.ToString());
		}
	}
	return StreamableManager.RequestAsyncLoad(MoveTemp(Paths), MoveTemp(OnLoaded), Priority);
}

TSharedPtr<FStreamableHandle> UAssetManager::LoadPrimaryAssetsWithType(
	FPrimaryAssetType Type, const TArray<FName>& Bundles, FStreamableDelegate OnLoaded, TAsyncLoadPriority Priority)
{
	return LoadPrimaryAssets(ListAssetIds(*this, Type), Bundles, MoveTemp(OnLoaded), Priority);
}

int32 UAssetManager::UnloadPrimaryAssets(const TArray<FPrimaryAssetId>& Ids)
{
	int32 Count = 0;
	for (const FPrimaryAssetId& Id : Ids)
	{
		Count += HandlesById.Remove(Id);
	}
	return Count;
}

int32 UAssetManager::UnloadPrimaryAssetsWithType(FPrimaryAssetType Type)
{
	return UnloadPrimaryAssets(ListAssetIds(*this, Type));
}
