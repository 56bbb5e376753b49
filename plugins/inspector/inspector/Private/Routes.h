#pragma once

#include "Inspector.h"

namespace ZConstruct::Inspector
{
void AddTypeRoutes(FInspector& Inspector);
void AddObjectRoutes(FInspector& Inspector);

/** Collections is read at each request. */
void AddMemoryRoutes(FInspector& Inspector, const TArray<FGarbageCollectionStatistics>& Collections);
}
