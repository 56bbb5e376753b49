#pragma once

#include "Engine/World.h"
#include "EngineLogs.h"

namespace ZConstruct::Detail
{
inline UWorld* WorldOf(const UObject* Context)
{
	return Context ? Context->GetWorld() : nullptr;
}

/** The context's world, or null with a warning that Function has done nothing. */
inline UWorld* RequireWorldOf(const UObject* Context, const TCHAR* Function)
{
	UE_CLOG(!WorldOf(Context), LogWorld, Warning, TEXT("%s does nothing, because %s is in no world."), Function,
		*GetPathNameSafe(Context));
	return WorldOf(Context);
}
}
