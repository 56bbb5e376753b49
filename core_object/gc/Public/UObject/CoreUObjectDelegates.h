#pragma once

#include "Delegates/Delegate.h"

class FString;
class UWorld;

/** Events of the object system. They are broadcast on the game thread. */
struct COREUOBJECT_API FCoreUObjectDelegates
{
	/** Before a collection starts to mark. */
	static FSimpleMulticastDelegate& GetPreGarbageCollectDelegate();

	/** After it has freed its last object. */
	static FSimpleMulticastDelegate& GetPostGarbageCollect();

	/** With the new map's name, before the old world ends. */
	static TMulticastDelegate<void(const FString&)> PreLoadMap;

	/** After the new world has begun play. */
	static TMulticastDelegate<void(UWorld*)> PostLoadMapWithWorld;
};
