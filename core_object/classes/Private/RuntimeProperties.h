#pragma once

#include "UObject/RuntimeClassBuilder.h"
#include "UObject/UnrealType.h"

// From the text of a definition to a property.

namespace ZConstruct::Detail
{
using FRuntimeClassFinder = TFunctionRef<TResult<UClass*>(FStringView Name)>;

/** An unlinked property of the type that Type spells. */
TResult<TUniquePtr<FProperty>> ParsePropertyType(
	FStringView Type, UClass& Owner, FName Name, FRuntimeClassFinder FindClass);

/** Sets the flags and the category that Specifiers ask for. */
FStatus ApplyPropertySpecifiers(FStringView Specifiers, FProperty& Property);
}
