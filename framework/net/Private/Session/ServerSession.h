#pragma once

#include "Session/SessionBase.h"
#include "Wire/ObjectState.h"

class APlayerController;

namespace ZConstruct::Detail
{
/** What one client has of one actor. */
struct FChannel
{
	/** The client has, or is being sent, every change up to this. A lost packet turns it back. */
	uint32 SentVersion = 0;
	uint32 StructureVersion = 0;
	float LastRelevant = 0;
	float QueuedAt = 0;
	uint8 Flags = 0;
	bool bOpen = false;
	bool bQueued = false;
	TArray<uint32> Subobjects;
};

/** One replicated actor. */
struct FActorRecord
{
	uint8 GetFlagsFor(int32 Peer) const { return Peer == OwnerPeer ? OwnerFlags : 0; }
	bool IsOpenOn(int32 Peer) const { return Peer < Channels.Num() && Channels[Peer].bOpen; }

	TWeakObjectPtr<AActor> Actor;
	uint32 Id = 0;

	/** 0 until it is first compared. The second is the version in which its subobjects last changed. */
	uint32 Version = 0;
	uint32 StructureVersion = 0;
	int32 OwnerPeer = INDEX_NONE;
	uint8 OwnerFlags = 0;
	bool bAwake = false;
	bool bSleeper = false;
	bool bForced = false;
	TOptional<ECloseReason> Ending;
	int32 NumOpen = 0;
	double NextUpdate = 0;
	double NextRelevancy = 0;

	/** The actor, and then its subobjects. */
	TArray<FObjectState> Objects;

	/** By peer. */
	TArray<FChannel> Channels;

	/** The records that were made last, which most clients need alike, and what they were made for. */
	FWireWriter Shared;
	TTuple<uint32, uint32, uint8> SharedFor{0, 0, 0};
};

/** A call that waits for the end of the frame. */
struct FQueuedCall
{
	uint32 ActorId = 0;
	bool bReliable = false;
	double Time = 0;
	TArray<uint32> Mentioned;
	FWireWriter Body;
};

/** A State message that has not been acknowledged: its actors, each with the SentVersion from before. */
struct FStateInFlight
{
	uint32 Sequence = 0;
	double Time = 0;
	TArray<TPair<uint32, uint32>> Actors;
};

/** One client machine. */
struct FClientLink
{
	enum class EStage : uint8
	{
		Greeting,
		Loading,
		Loaded,
	};

	struct FViewer
	{
		AActor* Controller;
		AActor* Target;
		FVector Location;
		FVector Direction;
	};

	FClientLink(ITransport& Transport, int32 InPeer, UNetConnection* InConnection)
		: Peer(InPeer)
		, Connection(InConnection)
		, Outbox(Transport, InPeer, InConnection, 256 * 1024)
	{
		Players[0] = InConnection;
	}

	const int32 Peer;
	UNetConnection* const Connection;
	FOutbox Outbox;
	EStage Stage = EStage::Greeting;

	/** Once set, nothing more is read, and the link ends with the frame. */
	TOptional<TPair<ENetworkFailure::Type, FString>> Closing;

	/** When it began to wait for a login or a map, and the map for which PreLogin ran. */
	double WaitingSince = 0;
	uint32 ApprovedMap = 0;
	UNetConnection* Players[MaxPlayersOnConnection] = {};

	/** Valid only in the frame in which FindViewers has run. */
	TArray<FViewer, TInlineAllocator<1>> Viewers;
	TSet<FString> ShownLevels;

	double MessagesUsed = 0;
	double BytesUsed = 0;
	int64 NameBudget = MaxNewNameBytesOfClient;

	/** Until when its calls on an actor that it owned may still be on their way. */
	TMap<uint32, double> FormerlyOwned;

	TArray<FActorRecord*> Queue;
	TArray<TSharedPtr<const FQueuedCall>> Calls;
	int64 CallBytes = 0;
	TArray<FStateInFlight> InFlight;
	uint32 NextSequence = 1;
};

/**
 * Each frame it compares the actors that are awake and due, and queues those that changed for the clients that have
 * them. Then each client gets, in order: new actors, changes, calls, and the ends of actors. Changes go unreliably;
 * when one is lost, what has changed since is sent in its place.
 */
class FServerSession final : public FSessionBase, private IRepChangedPropertyTracker
{
public:
	FServerSession(UNetDriver* InDriver, TUniquePtr<ITransport> InTransport)
		: FSessionBase(InDriver, MoveTemp(InTransport))
	{
	}

	void Receive() override;
	FStatus ReceiveBytes(UNetConnection* Connection, FByteView Bytes) override;
	void Send() override;
	void Shutdown() override;
	void Close(UNetConnection* Connection, const FString& Reason) override;
	void SendBytes(UNetConnection* Connection, FByteView Bytes) override;
	void SendCall(AActor* Actor, UObject* Target, UFunction* Function, void* Parameters) override;
	void LeaveWorld(bool bSeamless) override;
	void EnterWorld() override;
	void WakeActor(AActor* Actor) override;
	void RemoveActor(AActor* Actor) override;

private:
	// ServerConnections.cpp
	FClientLink* FindLink(const UNetConnection* Connection) const;
	void AddLink(int32 Peer);
	void EndLink(FClientLink& Link, const FString& Reason);
	void Refuse(FClientLink& Link, ENetworkFailure::Type Type, const FString& Reason);
	void TendLink(FClientLink& Link, double Elapsed);
	void ReceivePacket(FClientLink& Link, FByteView Packet);
	FStatus ReadPacket(FClientLink& Link, FByteView Packet);
	void ReadMessage(FClientLink& Link, EMessage Type, FWireReader& In);
	void ForEachLink(TFunctionRef<void(FClientLink&)> Visit);

	// ServerLogin.cpp
	void ReadHello(FClientLink& Link, FWireReader& In);
	void ReadJoin(FClientLink& Link, FWireReader& In);
	void ReadLoaded(FClientLink& Link, FWireReader& In);
	void ReadLevelShown(FClientLink& Link, FWireReader& In);
	FString PreLogin(const UNetConnection* Player) const;
	void LogOut(FClientLink& Link, int32 PlayerIndex);
	void SendTravel(FClientLink& Link, bool bSeamless);
	void SendStreaming(FClientLink& Link);
	void SendDestroyedActors(FClientLink& Link, const FLevelEntry& Entry);
	void OnLevelChanged(const FLevelEntry& Entry, bool bShown) override;

	// ServerActors.cpp
	uint32 GetIdFor(const UObject* Object) override;
	uint32 FindId(const UObject* Object) const;
	uint32 AssignId(const UObject* Object);
	UObject* FindById(uint32 Id, FWireReader& In) override;
	FActorRecord* FindRecord(uint32 Id) const;
	void SetCustomIsActiveOverride(const UObject* Object, uint16 RepIndex, bool bIsActive) override;
	bool GatherSubobjects(FActorRecord& Record, AActor* Actor);
	bool Compare(FActorRecord& Record, AActor* Actor);
	bool Update(FActorRecord& Record);
	void UpdateActors();
	void EndRecord(FActorRecord& Record, ECloseReason Reason);
	void DeleteEndedRecords();
	void ForgetDeadIds();

	// ServerRelevancy.cpp
	void FindViewers(FClientLink& Link);
	bool IsRelevant(const AActor* Actor, const FClientLink& Link);
	void Consider(FActorRecord& Record, const AActor* Actor, FClientLink& Link);
	void ConsiderAll(FClientLink& Link);
	void ConsiderSleepers(double Elapsed);
	void AddSleeper(FActorRecord& Record);
	void Enqueue(FActorRecord& Record, FClientLink& Link);
	void CloseChannel(FActorRecord& Record, FClientLink& Link, TOptional<ECloseReason> Reason);
	void SortByPriority(FClientLink& Link);

	// ServerSending.cpp
	void SendTo(FClientLink& Link);
	void SendQueue(FClientLink& Link);
	bool NeedsSync(const FActorRecord& Record, const FClientLink& Link) const;
	void Sync(FActorRecord& Record, FClientLink& Link);
	void WriteOpen(const FActorRecord& Record, AActor* Actor, FClientLink& Link);
	void WriteSubobject(const FActorRecord& Record, const FObjectState& State, FClientLink& Link);
	FByteView GetChanges(FActorRecord& Record, const FChannel& Channel);
	void ReadAck(FClientLink& Link, FWireReader& In);
	void ResendLost(FClientLink& Link, const FStateInFlight& Lost);

	// ServerCalls.cpp
	void QueueCall(FClientLink& Link, const TSharedPtr<const FQueuedCall>& Call);
	FActorRecord* FindRecordHolding(uint32 Id) const;
	void OpenForCalls(FClientLink& Link);
	void SendCalls(FClientLink& Link);
	void ReadCall(FClientLink& Link, FWireReader& In);

	/** By peer, and null where there is none. */
	TArray<TUniquePtr<FClientLink>> Links;
	FClientLink* Sender = nullptr;
	FNetSchema Schema;
	uint32 MapNumber = 0;
	bool bTravelIsSeamless = false;
	double LastReceive = 0;
	double LastSend = 0;

	TMap<const UObject*, uint32> Ids;
	TMap<uint32, TWeakObjectPtr<UObject>> ObjectsById;
	uint32 NextId = 1;
	int32 IdsToForgetAt = 1024;

	TMap<uint32, TUniquePtr<FActorRecord>> Records;
	TArray<FActorRecord*> Awake;
	TArray<FActorRecord*> Ended;

	/** The dormant actors that some client lacks. A few are considered in each frame. */
	TArray<uint32> Sleepers;
	int32 NextSleeper = 0;

	FActorRecord* Compared = nullptr;
	FWireWriter Scratch;
	FWireWriter Message;
};
}
