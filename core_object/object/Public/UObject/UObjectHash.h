#pragma once

#include "Templates/Function.h"
#include "UObject/Object.h"

// Listings of objects. Each works on a snapshot, so the callback may create and rename objects.

/** The objects whose outer is Outer, oldest first, and then theirs if bIncludeNested. Garbage is left out. */
COREUOBJECT_API void GetObjectsWithOuter(const UObject* Outer, TArray<UObject*>& OutObjects, bool bIncludeNested = true,
	EObjectFlags ExcludedFlags = RF_NoFlags);
COREUOBJECT_API void ForEachObjectWithOuter(const UObject* Outer, TFunctionRef<void(UObject*)> Visit,
	bool bIncludeNested = true, EObjectFlags ExcludedFlags = RF_NoFlags);

/** The instances of Class, in no particular order. Garbage is left out. */
COREUOBJECT_API void GetObjectsOfClass(const UClass* Class, TArray<UObject*>& OutObjects, bool bIncludeDerived = true,
	EObjectFlags ExcludedFlags = RF_ClassDefaultObject);
COREUOBJECT_API void ForEachObjectOfClass(const UClass* Class, TFunctionRef<void(UObject*)> Visit,
	bool bIncludeDerived = true, EObjectFlags ExcludedFlags = RF_ClassDefaultObject);

COREUOBJECT_API void GetDerivedClasses(const UClass* Class, TArray<UClass*>& OutClasses, bool bRecursive = true);

/** GetObjectsWithOuter for a package. */
COREUOBJECT_API void GetObjectsWithPackage(const UPackage* Package, TArray<UObject*>& OutObjects,
	bool bIncludeNested = true, EObjectFlags ExcludedFlags = RF_NoFlags);

/** Stops when Visit returns false. */
COREUOBJECT_API void ForEachObjectWithPackage(const UPackage* Package, TFunctionRef<bool(UObject*)> Visit,
	bool bIncludeNested = true, EObjectFlags ExcludedFlags = RF_NoFlags);

/** The first object directly in Outer that has the class and the name. Null or None matches any. */
COREUOBJECT_API UObject* FindObjectWithOuter(const UObject* Outer, const UClass* Class = nullptr, FName Name = FName());
