#pragma once

#include "Containers/ArrayView.h"
#include "UObject/ObjectFwd.h"

// What registration tells the collector.

namespace ZConstruct::Detail
{
/** The Token stream phase, for newly linked classes. */
void AssembleTokenStreams(TConstArrayView<UClass*> Classes);

/** Destroys every object, reachable or not: the instances first, then the types. */
void DestroyAllObjects();
}
