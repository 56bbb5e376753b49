#pragma once

#include "UObject/Property.h"

// The plain walk over what a property holds: the elements of a static array, the members of structs, and the elements,
// keys and values of containers. It never follows a pointer into another object.

/** One single value that a walk has reached, and the way there. It lasts only as long as the visit. */
struct COREUOBJECT_API FPropertyWalkStep
{
	/** "Items[2].Owner", "Map[Key]" for a map's value, and "Map{Key}" for a key or an element of a set. */
	FString GetPath() const;

	const FProperty* Property = nullptr;
	const void* Value = nullptr;

	/** The struct or container that holds the value. Null where the walk started. */
	const FPropertyWalkStep* Parent = nullptr;

	/** The place in a static or dynamic array. */
	int32 Index = 0;

	/** In a set or map, the entry's key. For the key itself it equals Value. */
	const void* Key = nullptr;
};

/** What a walk does after a visit. */
enum class EPropertyWalk : uint8
{
	Enter, // Goes on to what the value holds.
	Skip,
	Stop,
};

/** Visits each value under Property in Container, a holder before what it holds. False if Visit stopped the walk. */
COREUOBJECT_API bool WalkPropertyValues(
	const FProperty* Property, const void* Container, TFunctionRef<EPropertyWalk(const FPropertyWalkStep&)> Visit);

/** A reference that ForEachObjectReference found. */
struct FObjectReferenceVisit
{
	FString GetPath() const { return Step.GetPath(); }

	UObject* Object;

	/** Whether it keeps the object alive: false for weak pointers and delegates. */
	bool bStrong;

	/** Its Property is the pointer or delegate. */
	const FPropertyWalkStep& Step;
};

/**
 * Visits each object, class, interface, weak and delegate reference under Property in Container that is not null.
 * Soft pointers are paths, and are not visited. Nor is what a struct reports through AddStructReferencedObjects.
 */
COREUOBJECT_API void ForEachObjectReference(
	const FProperty* Property, const void* Container, TFunctionRef<void(const FObjectReferenceVisit&)> Visit);

/**
 * Visits the same references, and replaces each with what Visit returns, which must be null or fit Leaf.
 * Sets and maps whose keys changed are rehashed, and keys that became equal merge. A binding given null is removed.
 */
COREUOBJECT_API void RemapObjectReferences(const FProperty* Property, void* Container,
	TFunctionRef<UObject*(UObject* Referenced, const FProperty* Leaf)> Visit);
