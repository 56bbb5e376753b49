#pragma once

// Everything for listing, reading, writing, creating and calling by name. Unlike Unreal's own forms, these check names
// and types, and return an error that says what was expected. See docs/reflection.md.

#include "UObject/ClassByName.h"
#include "UObject/FunctionCall.h"
#include "UObject/FunctionHandle.h"
#include "UObject/Object.h"
#include "UObject/PropertyAccess.h"
#include "UObject/PropertyHandle.h"
#include "UObject/UObjectIterator.h"
#include "UObject/UnrealType.h"
