#pragma once

#include "Containers/Set.h"
#include "UObject/ObjectFwd.h"

/**
 * Lists the objects that an object's properties keep alive, each once:
 *   TArray<UObject*> Found; FReferenceFinder(Found).FindReferences(Object);
 */
class COREUOBJECT_API FReferenceFinder
{
public:
	/**
	 * With InLimitOuter it lists only objects inside that, or with bInRequireDirectOuter directly inside. With
	 * bInRecursive it goes on through what it lists. Archetypes are never listed as such.
	 */
	explicit FReferenceFinder(TArray<UObject*>& InFound, UObject* InLimitOuter = nullptr,
		bool bInRequireDirectOuter = true, bool bIgnoreArchetype = false, bool bInRecursive = false,
		bool bInIgnoreTransient = false);

	/** Adds to the array what is not in it yet. */
	void FindReferences(UObject* Object);

private:
	void AddReferencesOf(const UObject* Object);

	TArray<UObject*>& Found;
	TSet<UObject*> Listed;
	const UObject* LimitOuter;
	bool bRequireDirectOuter;
	bool bRecursive;
	bool bIgnoreTransient;
};
