#pragma once

#include "EngineLogs.h"
#include "NetSession.h"
#include "Session/NetAccess.h"
#include "Session/Outbox.h"
#include "Wire/ValueCodec.h"

namespace ZConstruct::Detail
{
/**
 * What a server and a client share: the transport, the layouts, and references. An object that the server made is
 * known by an id, which is never used again. One that both sides have is known by its place in a map, or by its name.
 */
class FSessionBase : public INetSession, public IReferenceCodec
{
public:
	int32 GetLocalPort() const final { return Transport->GetLocalPort(); }
	void WriteReference(FWireWriter& Out, const UObject* Object) final;
	UObject* ReadReference(FWireReader& In) final { return ReadNestedReference(In, 0); }

protected:
	struct FLevelEntry
	{
		TWeakObjectPtr<ULevel> Level;

		/** Empty for the persistent level. */
		FString Key;
		TMap<const UObject*, int32> Indices;
		bool bAnnounced = false;
	};

	FSessionBase(UNetDriver* InDriver, TUniquePtr<ITransport> InTransport)
		: Driver(InDriver)
		, Transport(MoveTemp(InTransport))
	{
	}

	/** 0 if it has none. A server gives one to an object that may come to replicate. */
	virtual uint32 GetIdFor(const UObject* Object) = 0;
	virtual UObject* FindById(uint32 Id, FWireReader& In) = 0;
	virtual void OnLevelChanged(const FLevelEntry& Entry, bool bShown) = 0;

	UWorld* GetWorld() const { return Driver->GetWorld(); }
	double GetTime() const { return Driver->GetElapsedTime(); }
	const TSharedPtr<const FClassLayout>& GetLayout(const UClass* Class);
	static uint32 HashClassName(const UObject* Object);

	/** Calls OnLevelChanged for the levels that have come or gone. */
	void AnnounceLevels();
	const FLevelEntry* FindLevel(const ULevel* Level);
	UObject* ReadPlacedReference(FWireReader& In);

	/** Appends a Call's body. False, with a logged reason, if it cannot be sent. */
	bool WriteCall(
		FWireWriter& Out, uint32 ActorId, AActor* Actor, UObject* Target, UFunction* Function, void* Parameters);

	/** Reads the function of a Call, which must have one of the flags, and its arguments, and runs it. */
	void RunCall(FWireReader& In, UObject* Target, EFunctionFlags Allowed, int64* NameBudget);

	/** Passes each message to Handle, until one fails or Handle returns false. */
	static FStatus ForEachMessage(FByteView Packet, TFunctionRef<bool(EMessage, FWireReader&)> Handle);

	UNetDriver* const Driver;
	const TUniquePtr<ITransport> Transport;
	TArray<FLevelEntry> Levels;

	/** The ids in the references that were written or read last, and 0 for one into a level that is not here. */
	TArray<uint32> SeenIds;
	bool bIsShutDown = false;

private:
	UObject* ReadNestedReference(FWireReader& In, int32 Depth);
	bool WritePlacedReference(FWireWriter& Out, const UObject* Object);

	TMap<const UClass*, TSharedPtr<const FClassLayout>> Layouts;
};
}
