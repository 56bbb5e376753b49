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

namespace ENetworkFailure
{
/** What UEngine::OnNetworkFailure reports. */
enum Type
{
	NetDriverAlreadyExists,
	NetDriverCreateFailure,
	NetDriverListenFailure,
	ConnectionLost,
	ConnectionTimeout,
	FailureReceived, // The server closed the connection, and said why.
	OutdatedClient,
	OutdatedServer,
	PendingConnectionFailure, // The server refused the login, or never answered.
	NetGuidMismatch,
	NetChecksumMismatch, // The two sides have different replicated classes or maps.
};

ENGINE_API const TCHAR* ToString(Type Failure);
}
