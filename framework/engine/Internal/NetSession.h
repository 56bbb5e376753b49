#pragma once

#include "Engine/NetDriver.h"

namespace ZConstruct::Detail
{
/** The work behind a UNetDriver, done by the net layer. Any of it may be called from a callback of its own. */
class INetSession
{
public:
	static TResult<TUniquePtr<INetSession>> Listen(UNetDriver* Driver, const FString& Address, int32 Port);
	static TResult<TUniquePtr<INetSession>> Connect(UNetDriver* Driver, const FURL& Login, const FUniqueNetIdRepl& Id);

	virtual ~INetSession() = default;
	virtual void AddReferencedObjects(FReferenceCollector& /*Collector*/) {}
	virtual int32 GetLocalPort() const = 0;
	virtual void Receive() = 0;
	virtual void Send() = 0;

	/** Closes every connection and the socket. It does nothing from then on. */
	virtual void Shutdown() = 0;
	virtual void Close(UNetConnection* Connection, const FString& Reason) = 0;
	virtual void SendBytes(UNetConnection* Connection, TConstArrayView<uint8> Bytes) = 0;
	virtual FStatus ReceiveBytes(UNetConnection* Connection, TConstArrayView<uint8> Bytes) = 0;
	virtual void SendCall(AActor* Actor, UObject* Target, UFunction* Function, void* Parameters) = 0;

	/** The driver's world is about to be replaced, and then has been. No actor of the new one is initialized yet. */
	virtual void LeaveWorld(bool bSeamless) = 0;
	virtual void EnterWorld() = 0;

	/** For a server: an actor should be looked at in this frame, or is being destroyed. */
	virtual void WakeActor(AActor* /*Actor*/) {}
	virtual void RemoveActor(AActor* /*Actor*/) {}

	/** For a client: the actors that the server takes through seamless travel, and changes of the local players. */
	virtual void GetTravellers(TArray<AActor*>& /*OutActors*/) {}
	virtual void AddLocalPlayer(ULocalPlayer* /*Player*/, const FURL& /*Login*/) {}
	virtual void RemoveLocalPlayer(ULocalPlayer* /*Player*/) {}
};
}
