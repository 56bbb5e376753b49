#pragma once

#include "Misc/Result.h"

class UObject;

class UPackage;

// What the layers above tell config about the life of the object system.
namespace ZConstruct::Detail
{
/** Before any class default object exists: reads the files afresh, since the paths may have changed. */
void StartConfig();

/** After each batch of modules has its types: values that waited for those take effect. */
void NotifyConfigOfNewTypes();

/** After the linked modules have started. From now on config loads the assets that it names, with Loader. */
using FConfigAssetLoader = TResult<UObject*> (*)(FStringView Path, bool bWantsClass);
void FinishConfigStartup(FConfigAssetLoader Loader);

/** Before the types of a module are destroyed. */
void ForgetConfigOf(const UPackage* Package);

/** Writes what was changed, and forgets everything. */
void StopConfig();
}
