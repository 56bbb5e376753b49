#pragma once

#include "UObject/CoreNetTypes.h"
#include "UObject/Object.h"

class FOutBunch;
class IRepChangedPropertyTracker;
class UActorChannel;
struct FReplicationFlags;

namespace ZConstruct::Detail
{
/** The net driver's way in to what actors, components, levels and worlds keep private. */
struct FNetAccess;

/** The subobjects that an actor or a component has registered. It does not keep them alive. */
struct ENGINE_API FSubObjectList
{
	struct FEntry
	{
		TWeakObjectPtr<UObject> Object;
		ELifetimeCondition Condition;
	};

	void Add(UObject* Object, ELifetimeCondition Condition);
	void Remove(const UObject* Object);
	bool Contains(const UObject* Object) const;

	TArray<FEntry> Entries;
};
}
