// A server's connections: their start, their limits and their end.

#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerState.h"
#include "Session/ServerSession.h"

namespace ZConstruct::Detail
{
TResult<TUniquePtr<INetSession>> INetSession::Listen(UNetDriver* Driver, const FString& Address, int32 Port)
{
	TResult<TUniquePtr<ITransport>> Transport = ITransport::Listen(Address, Port, Driver->MaxConnections);
	if (!Transport)
	{
		return Transport.GetStatus();
	}
	return TUniquePtr<INetSession>(MakeUnique<FServerSession>(Driver, MoveTemp(*Transport)));
}

void FServerSession::ForEachLink(TFunctionRef<void(FClientLink&)> Visit)
{
	for (int32 Peer = 0; Peer < Links.Num() && !bIsShutDown; ++Peer)
	{
		Links[Peer] ? Visit(*Links[Peer]) : void();
	}
}

FClientLink* FServerSession::FindLink(const UNetConnection* Connection) const
{
	if (const auto* Child = Cast<UChildConnection>(Connection))
	{
		Connection = Child->Parent;
	}
	const auto* Found = Connection && !bIsShutDown
		? Links.FindByPredicate([&](const TUniquePtr<FClientLink>& It) { return It && It->Connection == Connection; })
		: nullptr;
	return Found ? Found->Get() : nullptr;
}

void FServerSession::AddLink(int32 Peer)
{
	auto* Connection = NewObject<UNetConnection>(Driver);
	FString Host;
	int32 Port = 0;
	Transport->GetAddress(Peer, Host, Port);
	FNetAccess::SetAddress(Connection, Host, Port);
	Connection->Driver = Driver;
	Connection->CurrentNetSpeed = Driver->MaxClientRate;
	Driver->ClientConnections.Add(Connection);
	Links.SetNum(FMath::Max(Links.Num(), Peer + 1));
	Links[Peer] = MakeUnique<FClientLink>(*Transport, Peer, Connection);
	Links[Peer]->WaitingSince = GetTime();
}

void FServerSession::EndLink(FClientLink& Link, const FString& Reason)
{
	UE_LOG(LogNet, Log, TEXT("%s has left: %s"), *Link.Connection->LowLevelGetRemoteAddress(true), *Reason);
	const TUniquePtr<FClientLink> Ending = MoveTemp(Links[Link.Peer]);
	for (const auto& [Id, Record] : Records)
	{
		CloseChannel(*Record, Link, {});
		Record->OwnerPeer = Record->OwnerPeer == Link.Peer ? INDEX_NONE : Record->OwnerPeer;
	}
	for (int32 Index = MaxPlayersOnConnection - 1; Index >= 0; --Index)
	{
		LogOut(Link, Index);
	}
	Driver->ClientConnections.Remove(Link.Connection);
}

void FServerSession::Refuse(FClientLink& Link, ENetworkFailure::Type Type, const FString& Reason)
{
	if (!Link.Closing)
	{
		UE_LOG(LogNet, Warning, TEXT("Closing the connection of %s: %s"),
			*Link.Connection->LowLevelGetRemoteAddress(true), *Reason);
		Link.Closing.Emplace(Type, Reason);
	}
}

void FServerSession::Close(UNetConnection* Connection, const FString& Reason)
{
	if (FClientLink* Link = FindLink(Connection); Link && !Link->Closing)
	{
		Link->Closing.Emplace(ENetworkFailure::FailureReceived, Reason);
	}
}

// A callback may be in the middle of anything, so the links stay until the session is deleted.
void FServerSession::Shutdown()
{
	if (std::exchange(bIsShutDown, true))
	{
		return;
	}
	Transport->Close();
	for (const TUniquePtr<FClientLink>& Link : Links)
	{
		for (int32 Index = MaxPlayersOnConnection - 1; Link && Index >= 0; --Index)
		{
			LogOut(*Link, Index);
		}
	}
	Driver->ClientConnections.Reset();
}

void FServerSession::SendBytes(UNetConnection* Connection, FByteView Bytes)
{
	if (FClientLink* Link = FindLink(Connection))
	{
		Link->Outbox.AddPacket(Bytes);
	}
}

void FServerSession::TendLink(FClientLink& Link, double Elapsed)
{
	Link.MessagesUsed = FMath::Max(0.0, Link.MessagesUsed - Elapsed * Driver->MaxIncomingMessageRate);
	Link.BytesUsed = FMath::Max(0.0, Link.BytesUsed - Elapsed * Driver->MaxIncomingByteRate);
	Link.Connection->AvgLag = static_cast<float>(Transport->GetRoundTrip(Link.Peer));
	if (Link.Stage == FClientLink::EStage::Loaded && IsValid(Link.Connection->PlayerController))
	{
		Link.WaitingSince = GetTime();
	}
	else if (GetTime() - Link.WaitingSince > Driver->InitialConnectTimeout)
	{
		Refuse(Link, ENetworkFailure::ConnectionTimeout, "It did not log in within InitialConnectTimeout.");
	}
	if (Transport->GetBacklog(Link.Peer) + Link.CallBytes > MaxBacklog)
	{
		Refuse(Link, ENetworkFailure::FailureReceived, "It is more than 8 MiB behind.");
	}
	if (FMath::FloorToInt64(GetTime()) == FMath::FloorToInt64(GetTime() - Elapsed))
	{
		return;
	}
	for (auto It = Link.FormerlyOwned.CreateIterator(); It; ++It)
	{
		It.Value() < GetTime() ? It.RemoveCurrent() : void();
	}
	for (const UNetConnection* Player : Link.Players)
	{
		if (Player && IsValid(Player->PlayerController) && Player->PlayerController->PlayerState)
		{
			Player->PlayerController->PlayerState->UpdatePing(Link.Connection->AvgLag);
		}
	}
}

void FServerSession::Receive()
{
	const double Elapsed = GetTime() - std::exchange(LastReceive, GetTime());
	ForEachLink([&](FClientLink& Link) { TendLink(Link, Elapsed); });
	Transport->BeginFrame(GetTime(), Driver->ConnectionTimeout, Driver->PacketSimulationSettings);
	for (FTransportEvent Event; Transport->Poll(Event);)
	{
		using enum FTransportEvent::EType;
		FClientLink* Link = Links.IsValidIndex(Event.Peer) ? Links[Event.Peer].Get() : nullptr;
		if (Link && Event.Type == Packet)
		{
			ReceivePacket(*Link, Event.Bytes);
		}
		else if (Link)
		{
			EndLink(*Link, Event.Type == Left ? "it closed the connection." : "it timed out.");
		}
		if (Event.Type == Connected && !bIsShutDown)
		{
			AddLink(Event.Peer);
		}
	}
}

void FServerSession::ReceivePacket(FClientLink& Link, FByteView Packet)
{
	if (Link.Closing)
	{
		return;
	}
	Link.Connection->InTotalBytes += Packet.Num();
	Link.BytesUsed += Packet.Num();
	const FStatus Status = Link.BytesUsed > RateBurstSeconds * Driver->MaxIncomingByteRate
		? FStatus::Error("it sends more bytes than MaxIncomingByteRate")
		: ReadPacket(Link, Packet);
	if (!Status)
	{
		Refuse(Link, ENetworkFailure::FailureReceived, "The server refused a message: " + Status.GetError() + ".");
	}
}

FStatus FServerSession::ReceiveBytes(UNetConnection* Connection, FByteView Bytes)
{
	FClientLink* Link = FindLink(Connection);
	return Link ? ReadPacket(*Link, Bytes) : FStatus::Error("the connection is closed");
}

FStatus FServerSession::ReadPacket(FClientLink& Link, FByteView Packet)
{
	if (Packet.Num() > MaxClientPacketSize)
	{
		return FStatus::Error("it is larger than 64 KiB");
	}
	const TGuardValue<FClientLink*> Reading(Sender, &Link);
	return ForEachMessage(Packet,
		[&](EMessage Type, FWireReader& In)
		{
			// These two spawn actors, or look at all of them.
			Link.MessagesUsed += Type == EMessage::Join ? Driver->MaxIncomingMessageRate / 4.0
				: Type == EMessage::LevelShown          ? Driver->MaxIncomingMessageRate / 250.0
														: 1;
			if (In.Require(Link.MessagesUsed <= RateBurstSeconds * Driver->MaxIncomingMessageRate,
					"it sends more messages than MaxIncomingMessageRate"))
			{
				SeenIds.Reset();
				ReadMessage(Link, Type, In);
			}
			return !Link.Closing && !bIsShutDown;
		});
}

void FServerSession::ReadMessage(FClientLink& Link, EMessage Type, FWireReader& In)
{
	if (!In.Require((Type == EMessage::Hello) == (Link.Stage == FClientLink::EStage::Greeting), "it is out of turn"))
	{
		return;
	}
	switch (Type)
	{
	case EMessage::Hello: ReadHello(Link, In); break;
	case EMessage::Loaded: ReadLoaded(Link, In); break;
	case EMessage::LevelShown: ReadLevelShown(Link, In); break;
	case EMessage::Join: ReadJoin(Link, In); break;
	case EMessage::Ack: ReadAck(Link, In); break;
	case EMessage::Call: ReadCall(Link, In); break;
	case EMessage::Leave:
		if (const uint32 Index = In.NumberBelow(MaxPlayersOnConnection); In.Finish())
		{
			Index == 0 ? Close(Link.Connection, "The first player has left.") : LogOut(Link, static_cast<int32>(Index));
		}
		break;
	default: In.Fail("only a server sends its kind"); break;
	}
}

void FServerSession::Send()
{
	if (bIsShutDown || !GetWorld())
	{
		return;
	}
	const double Elapsed = GetTime() - std::exchange(LastSend, GetTime());
	AnnounceLevels();
	ForEachLink([this](FClientLink& Link) { FindViewers(Link); });
	UpdateActors();
	ConsiderSleepers(Elapsed);
	ForEachLink(
		[&](FClientLink& Link)
		{
			// What is not used carries over for a tenth of a second.
			const double Rate = FMath::Max(Link.Connection->CurrentNetSpeed, 1);
			Link.Outbox.Credit = FMath::Min(Link.Outbox.Credit + Rate * Elapsed, Rate * FMath::Max(Elapsed, 0.1));
			SendTo(Link);
		});
	DeleteEndedRecords();
	ForEachLink(
		[this](FClientLink& Link)
		{
			if (Link.Closing)
			{
				const FString Reason = Link.Closing->Value;
				Link.Outbox.Add(EMessage::Close, Message.Reset().Number(Link.Closing->Key).String(Reason));
				Link.Outbox.Flush();
				Transport->Disconnect(Link.Peer);
				EndLink(Link, Reason);
			}
		});
	Transport->Flush();
}
}
