#include "Engine/AsyncLoading.h"

#include "Engine/LoadQueue.h"
#include "UObject/CollectionBlock.h"

static TArray<TFunction<void()>>& GetQueuedLoads()
{
	static auto* const Loads = new TArray<TFunction<void()>>();
	static uint32 Epoch = 0;
	if (std::exchange(Epoch, ZConstruct::Detail::GRootReferenceEpoch) != ZConstruct::Detail::GRootReferenceEpoch)
	{
		Loads->Empty();
	}
	return *Loads;
}

void ZConstruct::Detail::QueueLoad(TFunction<void()> Load)
{
	checkf(IsInGameThread(), "Ask for an asynchronous load on the game thread");
	GetQueuedLoads().Add(MoveTemp(Load));
}

void ZConstruct::Detail::RunQueuedLoads()
{
	const FCollectionBlock Block;
	for (const TFunction<void()>& Load : std::exchange(GetQueuedLoads(), {}))
	{
		Load();
	}
}

int32 LoadPackageAsync(const FString& Name, const FLoadPackageAsyncDelegate& OnLoaded, TAsyncLoadPriority /*Priority*/)
{
	ZConstruct::Detail::QueueLoad(
		[=]
		{
			UPackage* Package = LoadPackage(nullptr, *Name);
			OnLoaded.ExecuteIfBound(
				FName(Name), Package, Package ? EAsyncLoadingResult::Succeeded : EAsyncLoadingResult::Failed);
		});
	static int32 NumRequests = 0;
	return ++NumRequests;
}

void FlushAsyncLoading(int32 /*Request*/)
{
	while (IsAsyncLoading())
	{
		ZConstruct::Detail::RunQueuedLoads();
	}
}

bool IsAsyncLoading()
{
	return !GetQueuedLoads().IsEmpty();
}
