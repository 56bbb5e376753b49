#include "Collector.h"
#include "CollectorLifetime.h"
#include "HAL/PlatformProcess.h"
#include "ObjectDestruction.h"
#include "Roots.h"

namespace ZConstruct::Detail
{
static void FinishDestroyingAll()
{
	// BeginDestroy and FinishDestroy may create objects, which then need the same.
	for (bool bBusy = true; bBusy;)
	{
		bBusy = false;
		GObjectHeap.ForEachObject([&](UObject* Object) { bBusy |= RouteBeginDestroy(Object); });
		GObjectHeap.ForEachObject(
			[&](UObject* Object)
			{
				if (!Object->HasAnyFlags(RF_FinishDestroyed))
				{
					bBusy = true;
					Object->IsReadyForFinishDestroy() ? void(Object->ConditionalFinishDestroy())
													  : FPlatformProcess::Sleep(0);
				}
			});
	}
}

static void FreeAllObjects()
{
	const FCollectionLock Lock(FDeadline::Never());
	GObjectSystemState = EObjectSystemState::RunningDestructors;
	TArray<UObject*> Types;
	GObjectHeap.ForEachObject([&](UObject* Object)
		{ Object->IsA<UField>() || !Object->GetOuter() ? void(Types.Add(Object)) : FreeObject(Object); });
	for (UObject* Type : Types)
	{
		DestructAndFree(Type);
	}
	FreeAllTokenStreams();
	ForgetRoots();
	ForgetPermanentObjects();
}

void DestroyAllObjects()
{
	FCollector::Get().ShutDown(
		[]
		{
			FinishDestroyingAll();
			FreeAllObjects();
		});
}
}
