#pragma once

#include "CoreTypes.h"

/** Which clients get a property or a subobject. */
enum ELifetimeCondition : int
{
	COND_None,
	COND_InitialOnly,
	COND_OwnerOnly,
	COND_SkipOwner,
	COND_SimulatedOnly,
	COND_AutonomousOnly,
	COND_SimulatedOrPhysics,
	COND_InitialOrOwner,
	COND_Custom, // All, while DOREPLIFETIME_ACTIVE_OVERRIDE has not turned it off.
	COND_ReplayOrOwner, // There are no replays, so each form with Replay is the form without.
	COND_ReplayOnly,
	COND_SimulatedOnlyNoReplay,
	COND_SimulatedOrPhysicsNoReplay,
	COND_SkipReplay,
	COND_Never,
	COND_Max,
};

/** Whether a RepNotify function also runs when the value that arrives equals the client's own. */
enum ELifetimeRepNotifyCondition : int
{
	REPNOTIFY_OnChanged,
	REPNOTIFY_Always,
};
