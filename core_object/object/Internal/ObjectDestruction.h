#pragma once

#include "ObjectAccess.h"
#include "ObjectHeap.h"
#include "ObjectTable.h"
#include "UObject/Property.h"

// The steps that end an object's life. They are inline because the collector runs them for millions of objects.

namespace ZConstruct::Detail
{
/** The object whose BeginDestroy or FinishDestroy has yet to reach UObject's. */
extern const UObject* GAwaitingSuperCall;

void ReportMissingSuperCall(const UObject* Object, const char* StepName);

template <void (UObject::*Step)()>
FORCEINLINE void CallExpectingSuper(UObject* Object, const char* StepName)
{
	const UObject* Enclosing = GAwaitingSuperCall;
	GAwaitingSuperCall = Object;
	(Object->*Step)();
	if (UNLIKELY(GAwaitingSuperCall == Object))
	{
		ReportMissingSuperCall(Object, StepName);
	}
	GAwaitingSuperCall = Enclosing;
}

/** These two do nothing, and return false, the second time. */
FORCEINLINE bool RouteBeginDestroy(UObject* Object)
{
	if (Object->HasAnyFlags(RF_BeginDestroyed))
	{
		return false;
	}
	Object->SetFlags(RF_BeginDestroyed);
	if (FObjectAccess::GetSlotIndex(Object) != 0)
	{
		GObjectTable.Unlist(Object);
	}
	CallExpectingSuper<&UObject::BeginDestroy>(Object, "BeginDestroy");
	return true;
}

FORCEINLINE bool RouteFinishDestroy(UObject* Object)
{
	if (Object->HasAnyFlags(RF_FinishDestroyed))
	{
		return false;
	}
	Object->SetFlags(RF_FinishDestroyed);
	CallExpectingSuper<&UObject::FinishDestroy>(Object, "FinishDestroy");
	return true;
}

/** Does not read the object's class, so it serves for the types themselves. */
FORCEINLINE void DestructAndFree(UObject* Object)
{
	// The destructor may ask for a weak pointer to the object, so the slot goes last.
	Object->~UObject();
	if (FObjectAccess::GetSlotIndex(Object) != 0)
	{
		GObjectTable.ReleaseSlot(Object);
	}
	GObjectHeap.Free(Object);
}

/** For an object that has had FinishDestroy. Its class must still exist. */
FORCEINLINE void FreeObject(UObject* Object)
{
	for (const FProperty* Property : FObjectAccess::GetRuntimeProperties(Object->GetClass()))
	{
		Property->DestroyValue_InContainer(Object);
	}
	DestructAndFree(Object);
}
}
