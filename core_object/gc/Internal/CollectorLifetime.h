#pragma once

#include "Containers/ArrayView.h"
#include "UObject/ObjectFwd.h"

// What the layers above tell the collector.

namespace ZConstruct::Detail
{
/** The Token stream phase, for newly linked classes. A class that has a stream keeps it. */
void AssembleTokenStreams(TConstArrayView<UClass*> Classes);

/** Gives one class a new stream, after it was linked again. Do the same for its subclasses, parents first. */
void AssembleTokenStream(UClass* Class);

/** From now on the package's permanent objects are never collected, and cost a collection nothing. */
void AddPermanentPackage(UPackage* Package);

/** Appends the package, its compiled-in types, their default objects, and the default subobjects of those. */
void GetPermanentObjects(UPackage* Package, TArray<UObject*>& OutObjects);

/**
 * Makes them ordinary objects, which the next collection frees unless something refers to them. Until then
 * FindReferenceChain tells what does, and AddPermanentPackage takes it back.
 * Types of other permanent packages are never scanned, so the caller must see to it that none names one of these.
 */
void ReleasePermanentPackage(UPackage* Package);

/** Destroys every object, reachable or not: the instances first, then the types. */
void DestroyAllObjects();
}
