#include "CollectorLifetime.h"

#include "HAL/PlatformProcess.h"
#include "ObjectAccess.h"
#include "ObjectHeap.h"
#include "ObjectTable.h"
#include "UObject/Object.h"

namespace ZConstruct::Detail
{
void AssembleTokenStreams(TConstArrayView<UClass*> /*Classes*/) {}

static void FinishDestroyingAll()
{
	// BeginDestroy and FinishDestroy may create objects, which then need the same.
	for (bool bBusy = true; bBusy;)
	{
		bBusy = false;
		GObjectHeap.ForEachObject([&](UObject* Object) { bBusy |= Object->ConditionalBeginDestroy(); });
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

void DestroyAllObjects()
{
	FinishDestroyingAll();
	GObjectSystemState = EObjectSystemState::RunningDestructors;
	TArray<UObject*> Types;
	GObjectHeap.ForEachObject([&](UObject* Object)
		{ Object->IsA<UField>() || !Object->GetOuter() ? void(Types.Add(Object)) : FreeObject(Object); });
	// FreeObject reads the object's class, and these are the classes.
	for (UObject* Type : Types)
	{
		Type->~UObject();
		GObjectTable.ReleaseSlot(Type);
		GObjectHeap.Free(Type);
	}
	GetRootSet().Empty();
}
}
