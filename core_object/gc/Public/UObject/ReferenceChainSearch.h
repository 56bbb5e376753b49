#pragma once

#include "UObject/Object.h"

/** One object on the way from a root. */
struct FReferenceChainLink
{
	UObject* Object = nullptr;

	/**
	 * How the link before holds it: a property path such as "Items[2].Owner", or "(outer)", "(class)", "(type)" or
	 * "(AddReferencedObjects)". For the first link, what makes it a root, such as "AddToRoot".
	 */
	FString HeldBy;
};

/** The answer to "why is this alive?". It does not keep its objects alive. */
struct COREUOBJECT_API FReferenceChain
{
	/** False if nothing keeps the object, so that the next collection frees it. */
	bool IsAlive() const { return !Links.IsEmpty(); }

	/** A line for each link. */
	FString ToString() const;

	/** From a root to the object that was asked about. */
	TArray<FReferenceChainLink> Links;
};

/** A shortest chain of strong references from a root to Object. It changes nothing. Game thread only. */
COREUOBJECT_API FReferenceChain FindReferenceChain(const UObject* Object, EObjectFlags KeepFlags = RF_NoFlags);
