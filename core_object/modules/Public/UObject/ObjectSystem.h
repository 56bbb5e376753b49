#pragma once

#include "CoreTypes.h"

/**
 * Runs the object system for as long as it exists: `FObjectSystem System;` at the top of main.
 *
 * Starting registers the types of every linked module and then starts the modules. Leaving the scope shuts the
 * modules down and destroys every object. Another may be started afterwards. Its thread is the game thread.
 */
class COREUOBJECT_API FObjectSystem
{
public:
	UE_NONCOPYABLE(FObjectSystem)
	FObjectSystem();
	~FObjectSystem();
};
