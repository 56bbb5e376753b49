#pragma once

#include "Engine/NetConnection.h"
#include "Net/DataBunch.h"

/**
 * Collects the subobjects that an override of ReplicateSubobjects names. That runs once for an actor's owner and once
 * for all other clients.
 *   return Channel->ReplicateSubobject(Inventory, *Bunch, *RepFlags);
 */
class UActorChannel
{
public:
	/** False if it is null or garbage. */
	bool ReplicateSubobject(UObject* Object, FOutBunch& /*Bunch*/, const FReplicationFlags& /*Flags*/)
	{
		return IsValid(Object) && Collected.Add(Object) >= 0;
	}

	template <class TList>
	bool ReplicateSubobjectList(TList& Objects, FOutBunch& Bunch, const FReplicationFlags& Flags)
	{
		bool bAny = false;
		for (UObject* Object : Objects)
		{
			bAny |= ReplicateSubobject(Object, Bunch, Flags);
		}
		return bAny;
	}

	AActor* GetActor() const { return Actor; }

	AActor* Actor = nullptr;

private:
	friend struct ZConstruct::Detail::FNetAccess;

	TArray<UObject*> Collected;
};
