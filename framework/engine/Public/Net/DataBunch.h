#pragma once

/** Only for passing from ReplicateSubobjects to UActorChannel. It holds no bytes. */
class FOutBunch
{
};

/** Which clients a call of ReplicateSubobjects is for. */
struct FReplicationFlags
{
	bool bNetOwner = false;
	bool bNetSimulated = true;

	/** Always true, since any client may be new. */
	bool bNetInitial = true;
};
