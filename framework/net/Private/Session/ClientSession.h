#pragma once

#include "Session/SessionBase.h"

namespace ZConstruct::Detail
{
/** A client's copy of an actor or subobject of the server's. */
struct FRemoteObject
{
	/** A value that mentions other objects, kept to be read again when one of them arrives. */
	struct FKeptValue
	{
		TArray<uint8> Bytes;
		TArray<uint32> Mentioned;
	};

	/** A property's index, and the id of an item if it is a fast array. */
	using FValueKey = TPair<int32, int32>;

	/** What the game has not yet been told of one property. */
	struct FNotice
	{
		int32 Index = 0;
		bool bDue = false;
		TUniquePtr<FScopedPropertyValue> Old;
		TArray<int32> AddedItems;
		TArray<int32> ChangedItems;
		int32 OldSize = 0;
	};

	TWeakObjectPtr<UObject> Object;

	/** Its key in Ids, for when it is gone. */
	const UObject* Address = nullptr;

	/** Set for a subobject that was made for the server, which nothing else may hold. */
	TObjectPtr<UObject> Made;
	TSharedPtr<const FClassLayout> Layout;
	uint32 Id = 0;
	uint32 ActorId = 0;
	uint8 Flags = 0;
	bool bIsReceiving = false;
	TArray<uint32> Subobjects;
	TMap<FValueKey, FKeptValue> Kept;
	TArray<FNotice> Notices;
};

/**
 * Applies what the server sends. A run of new actors and values is a batch: only at its end do RepNotify functions run
 * and new actors begin play, so they find each other.
 */
class FClientSession final : public FSessionBase
{
public:
	FClientSession(
		UNetDriver* InDriver, TUniquePtr<ITransport> InTransport, const FURL& Login, const FUniqueNetIdRepl& Id);

	void AddReferencedObjects(FReferenceCollector& Collector) override;
	void Receive() override;
	FStatus ReceiveBytes(UNetConnection* Connection, FByteView Bytes) override;
	void Send() override;
	void Shutdown() override;
	void Close(UNetConnection* Connection, const FString& Reason) override;
	void SendBytes(UNetConnection* Connection, FByteView Bytes) override;
	void SendCall(AActor* Actor, UObject* Target, UFunction* Function, void* Parameters) override;
	void LeaveWorld(bool bSeamless) override;
	void EnterWorld() override;
	void GetTravellers(TArray<AActor*>& OutActors) override;
	void AddLocalPlayer(ULocalPlayer* Player, const FURL& Login) override;
	void RemoveLocalPlayer(ULocalPlayer* Player) override;

private:
	using FRemotePtr = TSharedPtr<FRemoteObject>;

	// ClientConnection.cpp
	void Fail(ENetworkFailure::Type Type, const FString& Cause);
	void ReadMessage(EMessage Type, FWireReader& In);
	void ReadWorldMessage(EMessage Type, FWireReader& In);
	void ReadSchema(FWireReader& In);
	void ReadTravel(FWireReader& In);
	void ReadJoinRefused(FWireReader& In);
	void ReadStream(FWireReader& In);
	void ReadState(FWireReader& In);
	void ReadCall(FWireReader& In);
	void OnLevelChanged(const FLevelEntry& Entry, bool bShown) override;

	// ClientActors.cpp
	uint32 GetIdFor(const UObject* Object) override;
	UObject* FindById(uint32 Id, FWireReader& In) override;
	FRemoteObject& Bind(uint32 Id, uint32 ActorId, UObject* Object);
	void Unbind(uint32 Id, bool bDestroyMade);
	bool IsOfClass(const UObject* Object, uint32 ClassHash);
	void SetFlags(FRemoteObject& Remote, uint8 Flags);
	void ReadOpenPlaced(FWireReader& In);
	void ReadOpenSpawned(FWireReader& In);
	void ReadFlags(FWireReader& In);
	void ReadAddSubobject(FWireReader& In, bool bMade);
	void ReadRemoveSubobject(FWireReader& In);
	void ReadCloseActor(FWireReader& In);
	void ReadDestroyPlaced(FWireReader& In);

	// ClientValues.cpp
	void ReadRecords(FWireReader& In);
	void ReadRecord(const FRemotePtr& Remote, UObject* Object, FWireReader& In);
	FRemoteObject::FNotice& BeginNotice(const FRemotePtr& Remote, UObject* Object, int32 Index);
	void ReadProperty(const FRemotePtr& Remote, UObject* Object, int32 Index, FWireReader& In, bool bIsRepeat);
	void ReadFastArray(const FRemotePtr& Remote, UObject* Object, int32 Index, FWireReader& In);
	void ReadItem(
		const FRemotePtr& Remote, UObject* Object, FRemoteObject::FValueKey Key, int32 Place, FWireReader& In);
	void Keep(FRemoteObject& Remote, FRemoteObject::FValueKey Key, FByteView Bytes);
	void Forget(FRemoteObject& Remote, FRemoteObject::FValueKey Key);
	void ReadKeptValuesAgain();
	void Notify(UObject* Object, const FClassLayout::FEntry& Entry, const FRemoteObject::FNotice& Notice);
	void FinishBatch();

	FOutbox Outbox;
	FWireWriter Message;
	FWireWriter Greeting;
	bool bIsConnected = false;

	/** From a Travel until its map has loaded. */
	bool bIsLoading = true;
	uint32 MapNumber = 0;
	uint32 MapObjectCount = 0;
	TArray<uint32> Travellers;
	TWeakObjectPtr<ULocalPlayer> Players[MaxPlayersOnConnection];

	uint32 LatestState = 0;
	uint64 EarlierStates = 0;
	bool bOwesAck = false;

	TMap<uint32, FRemotePtr> Objects;
	TMap<const UObject*, uint32> Ids;

	/** For each id, the kept values that mention it, with the ids of their objects. */
	TMap<uint32, TSet<TPair<uint32, FRemoteObject::FValueKey>>> Mentions;

	// The batch. A new actor comes with its player's index plus one, or 0.
	TArray<uint32> Arrived;
	TArray<FRemotePtr> Receiving;
	TArray<TPair<TWeakObjectPtr<AActor>, int32>> Spawned;
};
}
