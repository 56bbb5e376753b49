#pragma once

#include "OnlineSession.generated.h"

class UNetDriver;

/** Where a game talks to its online service. Derive from it, and name the class in GetOnlineSessionClass. */
UCLASS()
class ENGINE_API UOnlineSession : public UObject
{
	GENERATED_BODY()

public:
	/** The game instance calls these in its Init and its Shutdown. */
	virtual void RegisterOnlineDelegates() {}
	virtual void ClearOnlineDelegates() {}

	/** Run on every machine as a match starts and ends. */
	virtual void StartOnlineSession(FName /*SessionName*/) {}
	virtual void EndOnlineSession(FName /*SessionName*/) {}

	/** This client has lost its server, and will go to the default map unless this asks for another. */
	virtual void HandleDisconnect(UWorld* /*World*/, UNetDriver* /*Driver*/) {}
};
