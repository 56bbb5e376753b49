#pragma once

#include "CoreTypes.h"

/** Which modules an FObjectSystem starts by itself. */
enum class EModuleLoading : uint8
{
	AllLinked,
	OnDemand, // None. Add config layers, load modules through FModuleManager, and then call FinishStartup.
};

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
	FObjectSystem()
		: FObjectSystem(EModuleLoading::AllLinked)
	{
	}
	explicit FObjectSystem(EModuleLoading Loading);
	~FObjectSystem();

	/** Says that the first modules are in. From then on config loads the assets that it names. */
	void FinishStartup() const;
};
