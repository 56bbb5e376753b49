#pragma once

#include "Engine/NetConnection.h"
#include "Net/DataBunch.h"

/** Collects what ReplicateSubobjects names. That runs once for an actor's owner and once for all other clients. */
class UActorChannel
{
public:
	/** False if it is null or garbage. */
	bool ReplicateSubobject(UObject* Object, FOutBunch& /*Bunch*/, const FReplicationFlags& /*Flags*/)
	{
		return IsValid(Object) && Z_Collected.Add(Object) >= 0;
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
	TArray<UObject*> Z_Collected;
};
