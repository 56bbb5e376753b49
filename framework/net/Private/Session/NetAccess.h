#pragma once

#include "Engine/ActorChannel.h"
#include "Engine/NetDriver.h"
#include "Engine/World.h"

namespace ZConstruct::Detail
{
struct FNetAccess
{
	static const auto& GetStartupObjects(const ULevel* Level) { return Level->StartupObjects; }
	static const auto& GetSubObjects(const AActor* Actor) { return Actor->ReplicatedSubObjects.Entries; }
	static const auto& GetSubObjects(const UActorComponent* Component)
	{
		return Component->ReplicatedSubObjects.Entries;
	}

	/** What the actor's ReplicateSubobjects names for such clients. */
	static TArray<UObject*> CollectSubobjects(AActor* Actor, FReplicationFlags Flags)
	{
		UActorChannel Channel;
		Channel.Actor = Actor;
		FOutBunch Bunch;
		Actor->ReplicateSubobjects(&Channel, &Bunch, &Flags);
		return MoveTemp(Channel.Collected);
	}

	static void AwaitNetInit(AActor* Actor) { Actor->bAwaitsNetInit = true; }
	static TObjectPtr<AActor>& GetOwner(AActor* Actor) { return Actor->Owner; }

	static void SetRoles(AActor* Actor, ENetRole Local, ENetRole Remote)
	{
		Actor->Role = Local;
		Actor->RemoteRole = Remote;
	}

	static void SetState(UNetConnection* Connection, EConnectionState State) { Connection->State = State; }
	static void SetAddress(UNetConnection* Connection, const FString& Host, int32 Port)
	{
		Connection->RemoteHost = Host;
		Connection->RemotePort = Port;
	}

	static INetSession* GetSession(const UNetDriver* Driver) { return Driver->Session.Get(); }
	static void FollowServer(UNetDriver* Driver, const FString& Map, bool bSeamless)
	{
		Driver->FollowServer(Map, bSeamless);
	}
	static void LoseServer(UNetDriver* Driver, ENetworkFailure::Type Type, const FString& Cause)
	{
		Driver->LoseServer(Type, Cause);
	}
};
}
