#pragma once

#include "Engine/Player.h"
#include "Engine/URL.h"
#include "GameFramework/OnlineReplStructs.h"
#include "Misc/Result.h"
#include "Net/SubObjectList.h"

#include "NetConnection.generated.h"

class AActor;
class UChildConnection;
class UNetDriver;

/** A connection is pending until the server has accepted its login. Once closed, it never opens again. */
enum EConnectionState
{
	USOCK_Invalid,
	USOCK_Closed,
	USOCK_Pending,
	USOCK_Open,
};

/** On a server, one remote player. On a client, the server. Its net driver makes it and owns it. */
UCLASS(Transient)
class ENGINE_API UNetConnection : public UPlayer
{
	GENERATED_BODY()

public:
	virtual UWorld* GetWorld() const override;
	UNetDriver* GetDriver() const { return Driver; }
	EConnectionState GetConnectionState() const { return State; }
	virtual UChildConnection* GetUChildConnection() { return nullptr; }
	FString LowLevelGetRemoteAddress(bool bAppendPort = false) const;

	/** Tells the other side the reason. On a server, the connection's players log out before the next frame. */
	void Close(const FString& Reason = TEXT("The connection was closed."));

	/** For tests of bad input: sends any bytes as one reliable packet, or before that can be done, as the greeting. */
	void LowLevelSend(TConstArrayView<uint8> Bytes);

	/** Acts on bytes as if they had arrived, and says what is wrong with them. The connection stays open. */
	FStatus ReceivedRawPacket(TConstArrayView<uint8> Bytes);

	UPROPERTY(Transient)
	TObjectPtr<UNetDriver> Driver;

	/** The player's controller. */
	UPROPERTY(Transient)
	TObjectPtr<AActor> OwningActor;

	/** The further players at that machine. */
	UPROPERTY(Transient)
	TArray<TObjectPtr<UChildConnection>> Children;

	/** On a server, the options that the player logged in with. On a client, the server's address too. */
	FURL URL;
	FUniqueNetIdRepl PlayerId;

	/** The most bytes in a second that replication sends it. */
	int32 CurrentNetSpeed = 0;

	/** The round trip, in seconds. */
	float AvgLag = 0;

	/** Without the transport's headers or what it sends again. */
	int64 InTotalBytes = 0;
	int64 OutTotalBytes = 0;

private:
	friend struct ZConstruct::Detail::FNetAccess;

	EConnectionState State = USOCK_Pending;
	FString RemoteHost;
	int32 RemotePort = 0;
};

/** A split-screen player, who shares the first player's connection. */
UCLASS(Transient)
class ENGINE_API UChildConnection : public UNetConnection
{
	GENERATED_BODY()

public:
	virtual UChildConnection* GetUChildConnection() override { return this; }

	UPROPERTY(Transient)
	TObjectPtr<UNetConnection> Parent;
};
