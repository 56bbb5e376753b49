#pragma once

#include "Dom/JsonObject.h"
#include "UObject/Object.h"

// JSON Schemas (draft 2020-12), with which editors complete and check files. They carry each property's tooltip,
// default, ClampMin and ClampMax. They ask for the spelling that we write, although the readers take any case.

/** The schema of what FJsonObjectConverter writes for a struct or class, given the same flags. */
JSON_API TSharedRef<FJsonObject> MakeJsonSchema(const UStruct* Type, int64 CheckFlags = 0, int64 SkipFlags = 0);

/**
 * The schema of packages and object graphs in their JSON form. It describes Classes, their subclasses and the classes
 * of the objects that those can hold; with none given, every class.
 */
JSON_API TSharedRef<FJsonObject> MakeSavedFileJsonSchema(TConstArrayView<const UClass*> Classes = {});
