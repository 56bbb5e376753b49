#pragma once

#include "Delegates/Delegate.h"

/** Events of the object system. They are broadcast on the game thread. */
struct COREUOBJECT_API FCoreUObjectDelegates
{
	/** Before a collection starts to mark. */
	static FSimpleMulticastDelegate& GetPreGarbageCollectDelegate();

	/** After it has freed its last object. */
	static FSimpleMulticastDelegate& GetPostGarbageCollect();
};
