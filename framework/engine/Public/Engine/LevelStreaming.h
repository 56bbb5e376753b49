#pragma once

#include "Engine/LatentActionManager.h"
#include "Engine/World.h"

#include "LevelStreaming.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FLevelStreamingLoadedStatus);
DECLARE_DYNAMIC_MULTICAST_DELEGATE(FLevelStreamingVisibilityStatus);

/**
 * Another map, shown as a sublevel of the world that lists this in StreamingLevels. Say what it should be; the world
 * makes it so at the start of its next tick, or in FlushLevelStreaming.
 */
UCLASS(Abstract, EditInlineNew, BlueprintType)
class ENGINE_API ULevelStreaming : public UObject
{
	GENERATED_BODY()

public:
	void SetWorldAsset(const TSoftObjectPtr<UWorld>& NewWorldAsset);
	void SetWorldAssetByPackageName(FName PackageName);
	const TSoftObjectPtr<UWorld>& GetWorldAsset() const { return WorldAsset; }
	FString GetWorldAssetPackageName() const { return WorldAsset.ToSoftObjectPath().GetLongPackageName(); }
	FName GetWorldAssetPackageFName() const { return FName(GetWorldAssetPackageName()); }

	/** Unloading forgets what happened to its actors. Hiding ends their play, and keeps them. */
	void SetShouldBeLoaded(bool bInShouldBeLoaded);
	void SetShouldBeVisible(bool bInShouldBeVisible) { bShouldBeVisible = bInShouldBeVisible; }
	virtual bool ShouldBeLoaded() const { return bShouldBeLoaded; }
	virtual bool ShouldBeVisible() const { return bShouldBeVisible; }

	/** Unloads it, and takes it off the world's list. */
	void SetIsRequestingUnloadAndRemoval(bool bRemove) { bIsRequestingUnloadAndRemoval = bRemove; }

	ULevel* GetLoadedLevel() const { return LoadedLevel; }
	bool IsLevelLoaded() const { return LoadedLevel != nullptr; }
	bool IsLevelVisible() const { return LoadedLevel && LoadedLevel->OwningWorld; }

	/** Whether the map could not be loaded, which is logged. SetShouldBeLoaded(true) tries again. */
	bool HasLoadFailed() const { return bLoadFailed; }

	/** Calls back once, after the next update. */
	void AddLatentAction(const FLatentActionInfo& Action) { LatentActions.Add(Action); }

	/** Applied to the level's actors when it loads. */
	UPROPERTY(EditAnywhere, Category = LevelStreaming)
	FTransform LevelTransform;

	UPROPERTY(BlueprintAssignable)
	FLevelStreamingLoadedStatus OnLevelLoaded;

	UPROPERTY(BlueprintAssignable)
	FLevelStreamingLoadedStatus OnLevelUnloaded;

	UPROPERTY(BlueprintAssignable)
	FLevelStreamingVisibilityStatus OnLevelShown;

	UPROPERTY(BlueprintAssignable)
	FLevelStreamingVisibilityStatus OnLevelHidden;

private:
	friend class UWorld;

	void Update(UWorld* World);
	void Load(const UWorld* World);
	void Unload();
	void RunLatentActions();

	UPROPERTY(EditAnywhere, Category = LevelStreaming)
	TSoftObjectPtr<UWorld> WorldAsset;

	UPROPERTY(Transient)
	TObjectPtr<ULevel> LoadedLevel;

	UPROPERTY(Transient)
	TArray<FLatentActionInfo> LatentActions;

	bool bShouldBeLoaded = false;
	bool bShouldBeVisible = false;
	bool bIsRequestingUnloadAndRemoval = false;
	bool bLoadFailed = false;
	bool bAssetChanged = false;
};
