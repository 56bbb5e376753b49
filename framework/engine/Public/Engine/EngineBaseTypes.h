#pragma once

#include "Engine/TickFunction.h"
#include "Engine/URL.h"

/** What part this machine plays in a game. */
enum ENetMode
{
	NM_Standalone,
	NM_DedicatedServer,
	NM_ListenServer,
	NM_Client,
	NM_MAX,
};
