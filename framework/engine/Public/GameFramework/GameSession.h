#pragma once

#include "GameFramework/Info.h"
#include "GameFramework/OnlineReplStructs.h"

#include "GameSession.generated.h"

class APlayerController;

/** Decides who may join, and gives each player an id. The game mode spawns it in InitGame. */
UCLASS(Config = Game)
class ENGINE_API AGameSession : public AInfo
{
	GENERATED_BODY()

public:
	/** Reads ?MaxPlayers= and ?MaxSpectators=. */
	virtual void InitOptions(const FString& Options);

	/** The reason to refuse, or the empty string. */
	virtual FString ApproveLogin(const FString& Options);
	virtual bool AtCapacity(bool bSpectator);
	virtual void RegisterPlayer(APlayerController* NewPlayer, const FUniqueNetIdRepl& UniqueId, bool bWasFromInvite);
	virtual void PostLogin(APlayerController* /*NewPlayer*/) {}
	virtual void NotifyLogout(const APlayerController* /*Player*/) {}

	/** Tells a remote player why, and closes its connection. False for a local player. */
	virtual bool KickPlayer(APlayerController* KickedPlayer, const FText& KickReason);

	/** These start and end the online session of every machine. */
	virtual void HandleMatchHasStarted();
	virtual void HandleMatchHasEnded();

	UPROPERTY(GlobalConfig)
	int32 MaxSplitscreensPerConnection = 4;

	UPROPERTY()
	FName SessionName = TEXT("GameSession");

	/** 0 is no limit. */
	UPROPERTY(GlobalConfig)
	int32 MaxPlayers = 16;

	UPROPERTY(GlobalConfig)
	int32 MaxSpectators = 2;

private:
	int32 NextPlayerId = 0;
};
