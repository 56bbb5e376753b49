#pragma once

#include "Engine/EngineBaseTypes.h"
#include "Engine/NetConnection.h"
#include "Misc/Result.h"

#include "NetDriver.generated.h"

class ULocalPlayer;
struct FWorldContext;

namespace ZConstruct::Detail
{
class INetSession;
}

/** A bad network, for tests. It acts on what arrives at one driver, so give it to both sides to spoil both ways. */
USTRUCT()
struct FPacketSimulationSettings
{
	GENERATED_BODY()

	/** Milliseconds that each datagram is held. */
	UPROPERTY()
	int32 PktLag = 0;

	/** Up to this many more or fewer, which also changes their order. */
	UPROPERTY()
	int32 PktLagVariance = 0;

	/** The percentages that are dropped, and that arrive twice. */
	UPROPERTY()
	int32 PktLoss = 0;

	UPROPERTY()
	int32 PktDup = 0;
};

/**
 * A server's or a client's end of the network. The engine makes one for a world that listens or connects, and hands
 * it on from map to map. Its settings are in [/Script/Engine.NetDriver].
 */
UCLASS(Transient, Config = Engine)
class ENGINE_API UNetDriver : public UObject
{
	GENERATED_BODY()

public:
	UNetDriver();
	virtual ~UNetDriver() override;
	static void AddReferencedObjects(UObject* This, FReferenceCollector& Collector);
	virtual void BeginDestroy() override;
	virtual UWorld* GetWorld() const override { return World; }

	bool IsServer() const { return ServerConnection == nullptr; }
	ENetMode GetNetMode() const { return NetMode; }

	/** The port that it is bound to. */
	int32 GetLocalPort() const;

	/** Seconds since it started. */
	double GetElapsedTime() const { return ElapsedTime; }
	void SetPacketSimulationSettings(const FPacketSimulationSettings& Settings) { PacketSimulationSettings = Settings; }

	/** Sends a call of Actor's, or of its SubObject's, at the end of the frame. */
	void ProcessRemoteFunction(AActor* Actor, UFunction* Function, void* Parameters, FOutParmRec* OutParameters,
		FFrame* Stack, UObject* SubObject = nullptr);

	/** Null on a server. */
	UPROPERTY(Transient)
	TObjectPtr<UNetConnection> ServerConnection;

	UPROPERTY(Transient)
	TArray<TObjectPtr<UNetConnection>> ClientConnections;

	/** Seconds of silence that end a connection, and seconds that a client has to log in or to load a map. */
	UPROPERTY(Config)
	float ConnectionTimeout = 60;

	UPROPERTY(Config)
	float InitialConnectTimeout = 60;

	/** Seconds that an actor stays on a client after it was last relevant. */
	UPROPERTY(Config)
	float RelevantTimeout = 5;

	/** Bytes in a second to each client. */
	UPROPERTY(Config)
	int32 MaxClientRate = 100000;

	/** Read when it starts to listen. */
	UPROPERTY(Config)
	int32 MaxConnections = 128;

	/** What a server takes from each client in a second. Five seconds' worth may come at once. */
	UPROPERTY(Config)
	int32 MaxIncomingMessageRate = 1000;

	UPROPERTY(Config)
	int32 MaxIncomingByteRate = 256 * 1024;

	UPROPERTY(Config)
	FPacketSimulationSettings PacketSimulationSettings;

	/** Counts time by frames, not by the clock. For tests, where every machine is stepped together. */
	UPROPERTY(Config)
	bool bUseFrameTime = false;

private:
	friend class AActor;
	friend class UEngine;
	friend class UGameInstance;
	friend class ULocalPlayer;
	friend class UNetConnection;
	friend class UWorld;
	friend struct ZConstruct::Detail::FNetAccess;

	/** Both return a driver with no world yet. */
	static TResult<UNetDriver*> Listen(const FURL& URL, bool bIsDedicated);
	static TResult<UNetDriver*> Connect(const FURL& Login, const FUniqueNetIdRepl& Id);

	/** The world calls these first and last in its tick, to receive and to send. */
	void TickDispatch(float DeltaSeconds);
	void TickFlush();

	void SetWorld(UWorld* NewWorld);
	void Shutdown();
	FWorldContext* FindContext() const;

	/** Has the engine load the server's map before the next frame, and then does that. */
	void FollowServer(const FString& Map, bool bSeamless);
	void LoadServerMap(FWorldContext& Context, FURL URL, bool bSeamless);
	void LoseServer(ENetworkFailure::Type Type, const FString& Cause);

	TUniquePtr<ZConstruct::Detail::INetSession> Session;
	ENetMode NetMode = NM_Client;
	double ElapsedTime = 0;
	double LastClock = 0;

	UPROPERTY(Transient)
	TObjectPtr<UWorld> World;
};
