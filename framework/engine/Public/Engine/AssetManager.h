#pragma once

#include "Engine/StreamableManager.h"

#include "AssetManager.generated.h"

/**
 * Loads assets by FPrimaryAssetId, and owns the shared FStreamableManager. It is made on first use, of the engine's
 * AssetManagerClassName. There is no asset registry: scanning loads the assets, and lets them go again. Bundles are
 * metadata only.
 */
UCLASS(Config = Game)
class ENGINE_API UAssetManager : public UObject
{
	GENERATED_BODY()

public:
	static UAssetManager& Get();
	static bool IsInitialized() { return UObjectInitialized(); }
	static UAssetManager* GetIfInitialized() { return IsInitialized() ? &Get() : nullptr; }
	static UAssetManager* GetIfValid() { return GetIfInitialized(); }
	static FStreamableManager& GetStreamableManager() { return Get().StreamableManager; }

	/** Runs once it is made. Override it to scan. */
	virtual void StartInitialLoading() {}

	/** Lists the assets of BaseClass in these folders whose id has this type, or that have none, and says how many. */
	virtual int32 ScanPathsForPrimaryAssets(FPrimaryAssetType Type, const TArray<FString>& Paths, UClass* BaseClass,
		bool bHasBlueprintClasses, bool bIsEditorOnly = false, bool bForceSynchronousScan = true);
	int32 ScanPathForPrimaryAssets(FPrimaryAssetType Type, const FString& Path, UClass* BaseClass,
		bool bHasBlueprintClasses, bool bIsEditorOnly = false, bool bForceSynchronousScan = true)
	{
		return ScanPathsForPrimaryAssets(
			Type, {Path}, BaseClass, bHasBlueprintClasses, bIsEditorOnly, bForceSynchronousScan);
	}

	// What has been listed. The lists are added to, and each function says whether it added anything.
	bool GetPrimaryAssetIdList(FPrimaryAssetType Type, TArray<FPrimaryAssetId>& OutIds) const;
	bool GetPrimaryAssetPathList(FPrimaryAssetType Type, TArray<FSoftObjectPath>& OutPaths) const;
	bool GetPrimaryAssetObjectList(FPrimaryAssetType Type, TArray<UObject*>& OutObjects) const;
	FSoftObjectPath GetPrimaryAssetPath(const FPrimaryAssetId& Id) const { return PathsById.FindRef(Id); }
	FPrimaryAssetId GetPrimaryAssetIdForPath(const FSoftObjectPath& Path) const;
	FPrimaryAssetId GetPrimaryAssetIdForObject(const UObject* Object) const { return GetPrimaryAssetIdForPath(Object); }

	/** The asset if it is in memory. */
	template <class T = UObject>
	T* GetPrimaryAssetObject(const FPrimaryAssetId& Id) const
	{
		return Cast<T>(GetPrimaryAssetPath(Id).ResolveObject());
	}

	template <class T>
	TSubclassOf<T> GetPrimaryAssetObjectClass(const FPrimaryAssetId& Id) const
	{
		return GetPrimaryAssetObject<UClass>(Id);
	}

	/** Loads in the next frame, and keeps the assets until they are unloaded. An id that is not listed is logged. */
	virtual TSharedPtr<FStreamableHandle> LoadPrimaryAssets(const TArray<FPrimaryAssetId>& Ids,
		const TArray<FName>& Bundles = {}, FStreamableDelegate OnLoaded = {}, TAsyncLoadPriority Priority = 0);
	TSharedPtr<FStreamableHandle> LoadPrimaryAsset(const FPrimaryAssetId& Id, const TArray<FName>& Bundles = {},
		FStreamableDelegate OnLoaded = {}, TAsyncLoadPriority Priority = 0)
	{
		return LoadPrimaryAssets({Id}, Bundles, MoveTemp(OnLoaded), Priority);
	}
	TSharedPtr<FStreamableHandle> LoadPrimaryAssetsWithType(FPrimaryAssetType Type, const TArray<FName>& Bundles = {},
		FStreamableDelegate OnLoaded = {}, TAsyncLoadPriority Priority = 0);
	TSharedPtr<FStreamableHandle> GetPrimaryAssetHandle(const FPrimaryAssetId& Id) const
	{
		return HandlesById.FindRef(Id);
	}

	/** These say how many were loaded. */
	virtual int32 UnloadPrimaryAssets(const TArray<FPrimaryAssetId>& Ids);
	int32 UnloadPrimaryAsset(const FPrimaryAssetId& Id) { return UnloadPrimaryAssets({Id}); }
	int32 UnloadPrimaryAssetsWithType(FPrimaryAssetType Type);

protected:
	FStreamableManager StreamableManager;

private:
	TMap<FPrimaryAssetId, FSoftObjectPath> PathsById;
	TMap<FPrimaryAssetId, TSharedPtr<FStreamableHandle>> HandlesById;
};
