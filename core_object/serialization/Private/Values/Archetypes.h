#pragma once

#include "UObject/Object.h"

namespace ZConstruct::Detail::Saving
{
/**
 * As UObject::GetArchetype, but generated names match nothing and only the nearest outers count, so that a long chain
 * of outers costs nothing. Saving and loading must agree on this.
 */
UObject* FindArchetype(const UObject* Object);

/** The archetype that an object of this class and name would have in Outer. */
UObject* FindArchetype(const UObject* Outer, FName Name, const UClass* Class);

/** The outer whose construction makes Object, or Object itself if its Archetype is a class default object. */
const UObject* FindMaker(const UObject* Object, const UObject* Archetype);

/** Whether a new Object starts with a reference to Value where its Archetype has one to Default. */
bool IsInitialReference(const UObject* Value, const UObject* Default, const UObject* Object, const UObject* Archetype);
}
