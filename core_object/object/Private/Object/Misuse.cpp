// The messages for programmer errors that inline code detects.

#include "ObjectAccess.h"
#include "ObjectHeap.h"
#include "Templates/Casts.h"
#include "UObject/GeneratedTables.h"
#include "UObject/UObjectGlobals.h"

namespace ZConstruct::Detail
{
void CalledOffGameThread(const char* Action)
{
	FatalError("%s is only allowed on the game thread, which is the one that started the FObjectSystem.", Action);
}

void RequireObjectSystem(const char* Action, const char* Subject)
{
	if (GObjectSystemState == EObjectSystemState::Stopped)
	{
		FatalError("%s (%s) needs the object system, which is not running. Put `FObjectSystem System;` (from "
				   "UObject/ObjectSystem.h) at the top of main, and use no reflected type in a static initializer.",
			Action, Subject);
	}
	RequireGameThread(Action);
}

void RequireReachable(const UObjectBase* Object, const char* Fate)
{
	if (UNLIKELY(GObjectHeap.IsUnreachable(Object)))
	{
		FatalError("The %s named %s is being collected, so it cannot be %s. Nothing brings such an object back.",
			*Object->GetClass()->GetName(), *Object->GetFName().ToString(), Fate);
	}
}

const UClass* RequireSubclass(const UClass* Class, const UClass* Base)
{
	if (!Class || !Class->IsChildOf(Base))
	{
		FatalError("Expected the class %s or a subclass, but got %s.", *Base->GetName(), *GetPathNameSafe(Class));
	}
	return Class;
}

void CastFailed(const UObject* Object, const UClass* Target)
{
	FatalError("CastChecked failed: %s is not a %s.", Object ? *Object->GetFullName() : "null", *Target->GetName());
}

void PureVirtualCalled(const char* Function)
{
	FatalError("%s is PURE_VIRTUAL, and this object's class does not override it.", Function);
}

void InterfaceEventCalledDirectly(const char* Interface, const char* Function)
{
	FatalError("%s::%s is an event. Call it as %s::Execute_%s(Object, ...).", Interface, Function, Interface, Function);
}
}
