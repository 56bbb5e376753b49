#pragma once

#include "Delegates/Delegate.h"

/** Events of the engine loop, in the order in which they fire. Remove what you add: they outlive the loop. */
struct CORE_API FCoreDelegates
{
	/** GEngine, the game instance and the first player exist. No map has loaded. */
	static FSimpleMulticastDelegate OnPostEngineInit;

	/** The modules of the last loading phase have started. */
	static FSimpleMulticastDelegate OnAllModuleLoadingPhasesComplete;

	/** The first map has begun play. */
	static FSimpleMulticastDelegate OnFEngineLoopInitComplete;

	static FSimpleMulticastDelegate OnBeginFrame;
	static FSimpleMulticastDelegate OnEndFrame;

	/** The worlds are still playing. */
	static FSimpleMulticastDelegate OnEnginePreExit;

	/** The engine has gone. The modules shut down next. */
	static FSimpleMulticastDelegate OnPreExit;
	static FSimpleMulticastDelegate OnExit;
};
