#pragma once

#include "UObject/NameTypes.h"

/**
 * Takes the types of every module that has been linked or loaded, and not yet registered, through Register,
 * Construct, Bind, Link, CDO and Token stream. Given a name, only that module and those it depends on.
 * FObjectSystem and FModuleManager call this; call it yourself after loading a library by other means.
 */
COREUOBJECT_API void ProcessNewlyLoadedUObjects(FName Module = NAME_None);
