#pragma once

#include "UObject/Object.h"

/** What StaticDuplicateObjectEx is to do. Start from InitStaticDuplicateObjectParams, or name the source and outer. */
struct FObjectDuplicationParameters
{
	FObjectDuplicationParameters(const UObject* InSourceObject, UObject* InDestOuter)
		: SourceObject(const_cast<UObject*>(InSourceObject))
		, DestOuter(InDestOuter)
	{
	}

	UObject* SourceObject;
	UObject* DestOuter;
	FName DestName;

	/** Each copy has those of its source's flags that are in FlagMask, and ApplyFlags. */
	EObjectFlags FlagMask = RF_AllFlags;
	EObjectFlags ApplyFlags = RF_NoFlags;

	/** Null for the source's class, or else a subclass of that. */
	UClass* DestClass = nullptr;
	EDuplicateMode::Type DuplicateMode = EDuplicateMode::Normal;
	bool bSkipPostLoad = false;

	/** These keys are not copied: a reference to one becomes a reference to its value, which must fit there. */
	TMap<UObject*, UObject*> DuplicationSeed;

	/** If given, it receives each source with its copy. */
	TMap<UObject*, UObject*>* CreatedObjects = nullptr;
};

COREUOBJECT_API FObjectDuplicationParameters InitStaticDuplicateObjectParams(const UObject* Source, UObject* DestOuter,
	FName DestName = FName(), EObjectFlags FlagMask = RF_AllFlags, UClass* DestClass = nullptr,
	EDuplicateMode::Type Mode = EDuplicateMode::Normal);

/** DuplicateObject with every option. */
COREUOBJECT_API UObject* StaticDuplicateObjectEx(const FObjectDuplicationParameters& Parameters);
