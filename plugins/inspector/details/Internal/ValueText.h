#pragma once

#include "UObject/UnrealType.h"

namespace ZConstruct::Details
{
/** A single value as a person reads it: Unreal's text form without needless zeros, and a text's own words. */
DLLEXPORT FString FormatValue(const FProperty* Property, const void* Value);

/** The same, cut short where it is long. A large container gives only its size. */
DLLEXPORT FString SummarizeValue(const FProperty* Property, const void* Value);

/** The doc comment or ToolTip, or nothing. */
inline const FString& GetDocs(const FMetaDataHolder& Holder)
{
	return Holder.GetMetaData("ToolTip");
}

/** With the bounds of a static array. */
DLLEXPORT FString SpellType(const FProperty* Property);

/** "int32 Sharpen(int32 Amount) const" */
DLLEXPORT FString SpellSignature(const UFunction* Function);

/** The elements of an array, set, map or optional. INDEX_NONE for any other property. */
int32 CountElements(const FProperty* Property, const void* Value);

/** Whether a call takes a value for this parameter. */
bool IsInput(const FProperty* Parameter);
}
