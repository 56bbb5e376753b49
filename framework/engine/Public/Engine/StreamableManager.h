#pragma once

#include "Engine/AsyncLoading.h"
#include "UObject/SoftObjectPtr.h"

DECLARE_DELEGATE(FStreamableDelegate);

/** What FStreamableHandle::WaitUntilComplete returns: Complete, or TimeOut for a handle that is left stalled. */
namespace EAsyncPackageState
{
enum Type
{
	TimeOut,
	PendingImports,
	Complete,
};
}

/** One request of an FStreamableManager. It keeps what it loaded alive until it is released or destroyed. */
struct ENGINE_API FStreamableHandle
{
	bool HasLoadCompleted() const { return bLoaded; }
	bool WasCanceled() const { return bCanceled; }
	bool IsLoadingInProgress() const { return !bLoaded && !bCanceled; }
	bool IsActive() const { return !bCanceled && !(bReleased && bLoaded); }
	bool IsStalled() const { return bStalled; }

	/** Whether any asset could not be loaded, which is logged. The request completes all the same. */
	bool HasError() const { return bFailed; }
	float GetProgress() const { return bLoaded ? 1 : 0; }
	const FString& GetDebugName() const { return DebugName; }

	/** These are false once it is too late. */
	bool BindCompleteDelegate(FStreamableDelegate Delegate);
	bool BindCancelDelegate(FStreamableDelegate Delegate);

	void StartStalledHandle();

	/** Loads, and calls the delegate, now. */
	EAsyncPackageState::Type WaitUntilComplete(float Timeout = 0, bool bStartStalledHandles = true);

	/** Lets the assets go, once the delegate has run. */
	void ReleaseHandle();

	/** Lets them go at once. If they were not yet loaded, the cancel delegate runs in place of the other. */
	void CancelHandle();

	void GetRequestedAssets(TArray<FSoftObjectPath>& OutPaths) const { OutPaths = Requested; }

	/** In the order of the request, with null for a failure. */
	template <class T>
	void GetLoadedAssets(TArray<T*>& OutAssets) const
	{
		for (const TStrongObjectPtr<UObject>& Asset : Loaded)
		{
			OutAssets.Add(Cast<T>(Asset));
		}
	}

	template <class T = UObject>
	T* GetLoadedAsset() const
	{
		return Loaded.IsEmpty() ? nullptr : Cast<T>(Loaded[0]);
	}

	void GetLoadedCount(int32& OutLoaded, int32& OutRequested) const
	{
		OutRequested = Requested.Num();
		OutLoaded = bLoaded ? OutRequested : 0;
	}

private:
	friend struct FStreamableManager;

	TWeakPtr<FStreamableHandle> Self;
	TArray<FSoftObjectPath> Requested;
	TArray<TStrongObjectPtr<UObject>> Loaded;
	FStreamableDelegate OnComplete;
	FStreamableDelegate OnCancel;
	FString DebugName;
	bool bStalled = true;
	bool bLoaded = false;
	bool bFailed = false;
	bool bCanceled = false;
	bool bReleased = false;
};

/**
 * Loads soft references. An asynchronous request is served as the next frame begins, even if its assets are in memory:
 *   Handle = UAssetManager::GetStreamableManager().RequestAsyncLoad(Mesh.ToSoftObjectPath(), [this] { Show(); });
 * With bManageActiveHandle the manager holds the handle until it is released. Destroying a manager cancels its
 * requests.
 */
struct ENGINE_API FStreamableManager
{
	/** Metadata only: requests are served in order. */
	static constexpr TAsyncLoadPriority DefaultAsyncLoadPriority = 0;
	static constexpr TAsyncLoadPriority AsyncLoadHighPriority = 100;

	/** One path or several. */
	struct FTargets
	{
		FTargets(const FSoftObjectPath& Path)
			: Paths{Path}
		{
		}
		FTargets(TArray<FSoftObjectPath> InPaths)
			: Paths(MoveTemp(InPaths))
		{
		}
		FTargets(std::initializer_list<FSoftObjectPath> InPaths)
			: Paths(InPaths)
		{
		}

		TArray<FSoftObjectPath> Paths;
	};

	/** A delegate or a lambda. */
	struct FCallback : FStreamableDelegate
	{
		FCallback() = default;
		FCallback(FStreamableDelegate Delegate)
			: FStreamableDelegate(MoveTemp(Delegate))
		{
		}
		template <class TFunctor>
			requires std::is_invocable_v<TFunctor&>
		FCallback(TFunctor Functor)
			: FStreamableDelegate(CreateLambda(MoveTemp(Functor)))
		{
		}
	};

	UE_NONCOPYABLE(FStreamableManager)
	FStreamableManager() = default;
	~FStreamableManager();

	/**
	 * Null paths are left out. If that leaves none, the handle is null and the callback still runs in the next frame.
	 */
	TSharedPtr<FStreamableHandle> RequestAsyncLoad(const FTargets& Targets,
		FCallback OnComplete = FStreamableDelegate(), TAsyncLoadPriority Priority = DefaultAsyncLoadPriority,
		bool bManageActiveHandle = false, bool bStartStalled = false, FString DebugName = {});
	TSharedPtr<FStreamableHandle> RequestSyncLoad(
		const FTargets& Targets, bool bManageActiveHandle = false, FString DebugName = {});

	UObject* LoadSynchronous(const FSoftObjectPath& Path, bool bManageActiveHandle = false,
		TSharedPtr<FStreamableHandle>* OutHandle = nullptr);

	template <class T>
	T* LoadSynchronous(const FSoftObjectPath& Path, bool bManageActiveHandle = false,
		TSharedPtr<FStreamableHandle>* OutHandle = nullptr)
	{
		return Cast<T>(LoadSynchronous(Path, bManageActiveHandle, OutHandle));
	}

	template <class T>
	T* LoadSynchronous(const TSoftObjectPtr<T>& Asset, bool bManageActiveHandle = false,
		TSharedPtr<FStreamableHandle>* OutHandle = nullptr)
	{
		return LoadSynchronous<T>(Asset.ToSoftObjectPath(), bManageActiveHandle, OutHandle);
	}

	template <class T>
	TSubclassOf<T> LoadSynchronous(const TSoftClassPtr<T>& Class, bool bManageActiveHandle = false,
		TSharedPtr<FStreamableHandle>* OutHandle = nullptr)
	{
		return LoadSynchronous<UClass>(Class.ToSoftObjectPath(), bManageActiveHandle, OutHandle);
	}

	bool GetActiveHandles(const FSoftObjectPath& Path, TArray<TSharedRef<FStreamableHandle>>& OutHandles,
		bool bOnlyManagedHandles = false) const;
	bool IsAsyncLoadComplete(const FSoftObjectPath& Path) const;
	bool AreAllAsyncLoadsComplete() const;

	/** Releases the managed handles that asked for the path. */
	void Unload(const FSoftObjectPath& Path);

private:
	TArray<TWeakPtr<FStreamableHandle>> Handles;
	TArray<TSharedPtr<FStreamableHandle>> ManagedHandles;
};
