#pragma once

#include "UObject/ObjectFwd.h"
#include "UObject/ObjectPtr.h"

// What the program does to references between the slices of an incremental collection. All are for the game thread.

namespace ZConstruct::Detail
{
void StartWriteBarrier();

/** Also forgets what was recorded. */
void StopWriteBarrier();

/** The objects that were unmarked when they were stored in a TObjectPtr. They are marked now, but not scanned. */
TArray<UObject*> TakeShadedObjects();

/** The objects with a member container that took over another's elements. */
TArray<UObject*> TakeObjectsGivenBuffers();

/** Puts through the barrier all that a single value refers to, after it was moved as bytes. Any thread. */
void ShadeReferences(const FProperty& Property, const void* Value);
}
