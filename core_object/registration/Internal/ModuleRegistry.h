#pragma once

#include "Containers/Array.h"
#include "UObject/GeneratedTables.h"
#include "UObject/NameTypes.h"

namespace ZConstruct::Detail
{
/** Starts the heap and the tables, and registers the intrinsic types. */
void StartTypeSystem();

/** Destroys every object and type. The collected modules stay, for the next start. */
void StopTypeSystem();

/** The modules with reflected types that are linked or loaded, sorted by name so that link order does not matter. */
TArray<const FModuleTable*> GetCollectedModules();
const FModuleTable* FindCollectedModule(FName Name);

/** Lets StaticEnum<T> find a constructed enum. */
void RememberEnum(const FEnumTable& Table);
void ForgetEnums();
}
