#include "Engine/StreamableManager.h"

#include "Engine/LoadQueue.h"

bool FStreamableHandle::BindCompleteDelegate(FStreamableDelegate Delegate)
{
	if (IsLoadingInProgress())
	{
		OnComplete = MoveTemp(Delegate);
	}
	return IsLoadingInProgress();
}

bool FStreamableHandle::BindCancelDelegate(FStreamableDelegate Delegate)
{
	if (IsLoadingInProgress())
	{
		OnCancel = MoveTemp(Delegate);
	}
	return IsLoadingInProgress();
}

void FStreamableHandle::StartStalledHandle()
{
	if (std::exchange(bStalled, false))
	{
		ZConstruct::Detail::QueueLoad([Handle = Self.Pin()] { Handle->WaitUntilComplete(); });
	}
}

EAsyncPackageState::Type FStreamableHandle::WaitUntilComplete(float /*Timeout*/, bool bStartStalledHandles)
{
	if (!IsLoadingInProgress())
	{
		return EAsyncPackageState::Complete;
	}
	if (bStalled && !bStartStalledHandles)
	{
		return EAsyncPackageState::TimeOut;
	}

	// The delegate may drop the last other pointer to this.
	const TSharedPtr<FStreamableHandle> KeptAlive = Self.Pin();
	bStalled = false;
	for (const FSoftObjectPath& Path : Requested)
	{
		bFailed |= !Loaded.Emplace_GetRef(Path.TryLoad());
	}
	bLoaded = true;
	OnCancel.Unbind();
	std::exchange(OnComplete, {}).ExecuteIfBound();
	if (bReleased)
	{
		Loaded.Empty();
	}
	return EAsyncPackageState::Complete;
}

void FStreamableHandle::ReleaseHandle()
{
	bReleased = true;
	Loaded.Empty();
}

void FStreamableHandle::CancelHandle()
{
	const TSharedPtr<FStreamableHandle> KeptAlive = Self.Pin();
	bCanceled = true;
	Loaded.Empty();
	OnComplete.Unbind();
	std::exchange(OnCancel, {}).ExecuteIfBound();
}

FStreamableManager::~FStreamableManager()
{
	for (const TWeakPtr<FStreamableHandle>& Weak : Handles)
	{
		if (const TSharedPtr<FStreamableHandle> Handle = Weak.Pin())
		{
			// This may be a destructor in a collection, where no game code should run.
			Handle->OnCancel.Unbind();
			Handle->CancelHandle();
		}
	}
}

TSharedPtr<FStreamableHandle> FStreamableManager::RequestAsyncLoad(const FTargets& Targets, FCallback OnComplete,
	TAsyncLoadPriority /*Priority*/, bool bManageActiveHandle, bool bStartStalled, FString DebugName)
{
	// Pruned only when the list would grow, so that many requests do not cost the square of their number.
	if (Handles.Num() == Handles.Max())
	{
		ManagedHandles.RemoveAll([](const TSharedPtr<FStreamableHandle>& It) { return !It->IsActive(); });
		Handles.RemoveAll([](const TWeakPtr<FStreamableHandle>& It) { return !It.IsValid(); });
	}

	const TSharedPtr<FStreamableHandle> Handle = MakeShared<FStreamableHandle>();
	Handle->Self = Handle;
	Handle->Requested = Targets.Paths.FilterByPredicate([](const FSoftObjectPath& Path) { return !Path.IsNull(); });
	Handle->OnComplete = MoveTemp(OnComplete);
	Handle->DebugName = MoveTemp(DebugName);
	Handles.Add(Handle);
	const bool bIsEmpty = Handle->Requested.IsEmpty();
	if (!bStartStalled || bIsEmpty)
	{
		Handle->StartStalledHandle();
	}
	if (bManageActiveHandle && !bIsEmpty)
	{
		ManagedHandles.Add(Handle);
	}
	return bIsEmpty ? nullptr : Handle;
}

TSharedPtr<FStreamableHandle> FStreamableManager::RequestSyncLoad(
	const FTargets& Targets, bool bManageActiveHandle, FString DebugName)
{
	TSharedPtr<FStreamableHandle> Handle =
		RequestAsyncLoad(Targets, {}, 0, bManageActiveHandle, true, MoveTemp(DebugName));
	if (Handle)
	{
		Handle->WaitUntilComplete();
	}
	return Handle;
}

UObject* FStreamableManager::LoadSynchronous(
	const FSoftObjectPath& Path, bool bManageActiveHandle, TSharedPtr<FStreamableHandle>* OutHandle)
{
	const TSharedPtr<FStreamableHandle> Handle = RequestSyncLoad(Path, bManageActiveHandle);
	if (OutHandle)
	{
		*OutHandle = Handle;
	}
	return Handle ? Handle->GetLoadedAsset() : nullptr;
}

bool FStreamableManager::GetActiveHandles(
	const FSoftObjectPath& Path, TArray<TSharedRef<FStreamableHandle>>& OutHandles, bool bOnlyManagedHandles) const
{
	OutHandles.Reset();
	for (const TWeakPtr<FStreamableHandle>& Weak : Handles)
	{
		if (const TSharedPtr<FStreamableHandle> Handle = Weak.Pin(); Handle && Handle->IsActive()
			&& Handle->Requested.Contains(Path) && (!bOnlyManagedHandles || ManagedHandles.Contains(Handle)))
		{
			OutHandles.Add(Handle.ToSharedRef());
		}
	}
	return !OutHandles.IsEmpty();
}

bool FStreamableManager::IsAsyncLoadComplete(const FSoftObjectPath& Path) const
{
	TArray<TSharedRef<FStreamableHandle>> Active;
	GetActiveHandles(Path, Active);
	return !Active.ContainsByPredicate([](const auto& Handle) { return Handle->IsLoadingInProgress(); });
}

bool FStreamableManager::AreAllAsyncLoadsComplete() const
{
	return !Handles.ContainsByPredicate(
		[](const auto& Weak) { return Weak.IsValid() && Weak.Pin()->IsLoadingInProgress(); });
}

void FStreamableManager::Unload(const FSoftObjectPath& Path)
{
	TArray<TSharedRef<FStreamableHandle>> Managed;
	GetActiveHandles(Path, Managed, true);
	for (const TSharedRef<FStreamableHandle>& Handle : Managed)
	{
		Handle->ReleaseHandle();
	}
}
