#pragma once

#include "Containers/Array.h"
#include "Misc/Result.h"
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

/** Collects garbage, and then destroys the types of a registered module, or names what still uses them. */
FStatus UnregisterModule(const FModuleTable& Module);

/** Lets StaticEnum<T> find a constructed enum. */
void RememberEnum(const FEnumTable& Table);
void ForgetEnums();
void ForgetUnregisteredEnums();
}
