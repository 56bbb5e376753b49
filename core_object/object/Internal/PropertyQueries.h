#pragma once

#include "UObject/UnrealType.h"

namespace ZConstruct::Detail
{
/** In the order in which C++ declares them. TFieldRange starts with the most derived type. */
COREUOBJECT_API TArray<FProperty*> ListPropertiesBaseFirst(const UStruct& Type);

/** The enum of an FEnumProperty or a TEnumAsByte, or null. */
COREUOBJECT_API const UEnum* FindEnumOf(const FProperty& Property);

/** The class between the angle brackets of a pointer type, or null for another kind of property. */
const FPropertyClassRef* FindNamedClass(const FProperty& Property);
}
