#pragma once

#include "Misc/ConfigCacheIni.h"
#include "UObject/Object.h"

/**
 * The lines that config gives one of an object's properties from: one for a single value, one for each element of a
 * list, and none if it is left to the constructor. `FindConfigEntries(Pawn, "Lives")[0].GetPlace()` is "<file>:<line>".
 */
COREUOBJECT_API TArray<FIniEntry> FindConfigEntries(const UObject* Object, FName PropertyName);

/**
 * Tries again, loading assets, each config value that named an object which did not exist yet, and reports those that
 * still fail. Call it once every module is loaded and all content is mounted. Returns how many are left.
 */
COREUOBJECT_API int32 ResolveConfigReferences();
