#include "WriteBarrier.h"

#include "Containers/Set.h"
#include "CoreGlobals.h"
#include "HAL/CriticalSection.h"
#include "Misc/ScopeLock.h"
#include "ObjectHeap.h"

namespace ZConstruct::Detail
{
constinit bool GIsWriteBarrierOn = false;

namespace
{
struct FBarrierRecord
{
	TArray<UObject*> Shaded; // Only the game thread may touch this, or the heap's tables.

	FCriticalSection Lock;
	TSet<const void*> StoredByOtherThreads;
	TSet<const void*> ContainersGivenBuffers;
};

FBarrierRecord& GetBarrierRecord()
{
	static auto* const Record = new FBarrierRecord();
	return *Record;
}

void RecordHandover(const void* Container)
{
	if (GObjectHeap.IsInRange(Container))
	{
		FBarrierRecord& Record = GetBarrierRecord();
		const FScopeLock Guard(&Record.Lock);
		Record.ContainersGivenBuffers.Add(Container);
	}
}

void SetBarrier(bool bOn)
{
	__atomic_store_n(&GIsWriteBarrierOn, bOn, __ATOMIC_RELAXED);
	__atomic_store_n(&GBufferHandoverObserver, bOn ? &RecordHandover : nullptr, __ATOMIC_RELAXED);
}
}

void ShadeObject(const void* Object)
{
	if (!Object)
	{
		return;
	}
	if (UNLIKELY(!IsInGameThread()))
	{
		const FScopeLock Guard(&GetBarrierRecord().Lock);
		GetBarrierRecord().StoredByOtherThreads.Add(Object);
	}
	// A TObjectPtr that is no property may dangle, and copying it is harmless.
	else if (GObjectHeap.IsInRange(Object) && !GObjectHeap.IsMarked(Object) && GObjectHeap.IsLive(Object))
	{
		GObjectHeap.Mark(Object);
		GetBarrierRecord().Shaded.Add(static_cast<UObject*>(const_cast<void*>(Object)));
	}
}

void StartWriteBarrier()
{
	SetBarrier(true);
}

void StopWriteBarrier()
{
	SetBarrier(false);
	FBarrierRecord& Record = GetBarrierRecord();
	const FScopeLock Guard(&Record.Lock);
	Record.Shaded.Empty();
	Record.StoredByOtherThreads.Empty();
	Record.ContainersGivenBuffers.Empty();
}

TArray<UObject*> TakeShadedObjects()
{
	FBarrierRecord& Record = GetBarrierRecord();
	const FScopeLock Guard(&Record.Lock);
	if (IsWriteBarrierOn())
	{
		for (const void* Object : Record.StoredByOtherThreads)
		{
			ShadeObject(Object);
		}
	}
	Record.StoredByOtherThreads.Reset();
	return MoveTemp(Record.Shaded);
}

TArray<UObject*> TakeObjectsGivenBuffers()
{
	FBarrierRecord& Record = GetBarrierRecord();
	const FScopeLock Guard(&Record.Lock);
	TSet<UObject*> Owners;
	for (const void* Container : Record.ContainersGivenBuffers)
	{
		if (UObject* Owner = GObjectHeap.FindObjectAround(Container))
		{
			Owners.Add(Owner);
		}
	}
	Record.ContainersGivenBuffers.Reset();
	return Owners.Array();
}
}
