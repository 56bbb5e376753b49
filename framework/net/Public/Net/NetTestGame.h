#pragma once

#include "Engine/NetDriver.h"
#include "Engine/World.h"

class FEngineLoop;

/**
 * A server and its clients in this process, for tests. Each is a game instance of its own, and they talk over loopback
 * on simulated time, so nothing sleeps. It uses the running engine, or else starts one with no project.
 *   FNetTestGame Game("/Game/Maps/Arena?game=ArenaMode", {.PktLag = 75, .PktLoss = 20});
 *   const int32 Ada = Game.AddClient("?Name=Ada");
 *   ADoor* Door = Game.GetServerWorld()->SpawnActor<ADoor>();
 *   Game.RunUntil([&] { return Game.OnClient(Ada, Door) != nullptr; });
 */
class ENGINE_API FNetTestGame
{
public:
	UE_NONCOPYABLE(FNetTestGame)

	/**
	 * The server is dedicated, unless the URL has ?listen. With no map it plays an empty one. The simulation acts at
	 * each receiver, so a round trip has twice its lag. A server that cannot start ends the program, saying why.
	 */
	explicit FNetTestGame(const FString& ServerURL = {}, const FPacketSimulationSettings& InSimulation = {});
	~FNetTestGame();

	/** Runs until the new client has its controller or has failed, and returns its index. */
	int32 AddClient(const FString& Options = {});

	/** The same, but it runs no frame. */
	int32 StartClient(const FString& Options = {});

	/** The client quits. Its index is not used again. */
	void RemoveClient(int32 Client);
	int32 GetNumClients() const { return Clients.Num(); }

	/** For the server and every client, from now on. */
	void SetSimulation(const FPacketSimulationSettings& NewSimulation);

	/** One frame of every machine, frames for a time, and frames until the condition holds or the time is up. */
	void Tick() { Tick(FrameSeconds); }
	void Tick(float DeltaSeconds);
	void Run(float Seconds);
	bool RunUntil(TFunctionRef<bool()> Condition, float MaxSeconds = 30);

	UWorld* GetServerWorld() const;
	UWorld* GetClientWorld(int32 Client) const;

	/** The client's first controller as it has it, and as the server has it. Null while it is not logged in. */
	APlayerController* GetClientController(int32 Client) const;
	APlayerController* GetServerController(int32 Client) const;

	/** Why the client was refused or lost its server, or else nothing. */
	const FString& GetClientError(int32 Client) const { return Clients[Client].Error; }

	/** The client's copy of one of the server's actors or subobjects, or null if it has none. */
	template <class T>
	T* OnClient(int32 Client, const T* ServerObject) const
	{
		return Cast<T>(FindCopy(Client, ServerObject));
	}

	float FrameSeconds = 1 / 30.0f;

private:
	struct FClient
	{
		TWeakObjectPtr<UGameInstance> Instance;
		TWeakObjectPtr<UNetDriver> Driver;
		FString Error;
	};

	UObject* FindCopy(int32 Client, const UObject* ServerObject) const;

	TUniquePtr<FEngineLoop> OwnLoop;
	TWeakObjectPtr<UGameInstance> Server;
	TArray<FClient> Clients;
	FPacketSimulationSettings Simulation;
	FDelegateHandle FailureHandle;
};
