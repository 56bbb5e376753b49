#pragma once

#include "ObjectAccess.h"
#include "Templates/Function.h"

namespace ZConstruct::Detail
{
/** The first half of making an object: a zeroed cell and the constructor. The name must be free. */
UObject* AllocateAndConstruct(const FObjectAccess::FConstruction& What);

/** The last step of making an object. */
void FinishInitialization(UObject* Object);

/**
 * The middle: copies Template's values to Object, and those of its subobjects to their namesakes. Instanced
 * references get copies of their own, and every reference into Template is pointed at the matching part of Object.
 */
void CopyFromTemplate(UObject* Object, UObject* Template, bool bCopyTransientsFromClassDefaults = false);

/** Makes a run-time class's default object. Override runs once that has its parent's values, and before config. */
void CreateDefaultObjectWith(const UClass* Class, TFunctionRef<void(UObject*)> Override);

/** Whether the constructor has already given an instance all that Template has, but for config. */
inline bool IsNativeDefaultObject(const UObject* Template)
{
	return Template->HasAnyFlags(RF_ClassDefaultObject) && Template->GetClass()->HasAnyClassFlags(CLASS_Native);
}
}
