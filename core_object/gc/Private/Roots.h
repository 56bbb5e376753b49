#pragma once

#include "Containers/ArrayView.h"
#include "Templates/Function.h"
#include "UObject/GCObject.h"

namespace ZConstruct::Detail
{
/** Visits the objects of AddToRoot and of strong pointers, each with the name of what holds it. */
void ForEachRootedObject(TFunctionRef<void(UObject* Object, const TCHAR* Holder)> Visit);

/** Has each FGCObject report to Collector, after Announce has been told which one it is. */
void CollectFromGCObjects(FReferenceCollector& Collector, TFunctionRef<void(const FGCObject&)> Announce);

/** Visits the objects that have one of the flags and are not garbage. */
void ForEachKeptObject(EObjectFlags KeepFlags, bool bUnmarkedOnly, TFunctionRef<void(UObject*)> Visit);

void ForgetRoots();

/** Compiled-in packages, types, default objects and their default subobjects. They start each collection marked. */
struct FPermanentSet
{
	TArray<UObject*> Objects;

	/** The few that can refer to an object that is not permanent. */
	TArray<UObject*> Holders;

	/** As the heap's mark bits, up to the last word that has one. */
	TArray<uint64> Bits;

	/** Changes whenever the rest does. */
	uint32 Version = 0;
};

/** Worked out on first use after a module comes or goes, so that start-up pays nothing. */
const FPermanentSet& GetPermanentSet();
void ForgetPermanentObjects();
}
