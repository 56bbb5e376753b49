// A client's connection: logging in, following the server from map to map, and calls.

#include "Engine/GameInstance.h"
#include "Engine/LevelStreaming.h"
#include "Kismet/GameplayStatics.h"
#include "Session/ClientSession.h"

namespace ZConstruct::Detail
{
static FString GetLoginText(const FURL& Login)
{
	return Login.GetOptionString() + (Login.Portal.IsEmpty() ? FString() : "#" + Login.Portal);
}

TResult<TUniquePtr<INetSession>> INetSession::Connect(UNetDriver* Driver, const FURL& Login, const FUniqueNetIdRepl& Id)
{
	if (GetLoginText(Login).Len() > MaxLoginTextSize || Id.Id.Len() > MaxLoginTextSize)
	{
		return FStatus::Errorf("the options or the player's id take more than %d bytes", MaxLoginTextSize);
	}
	TResult<TUniquePtr<ITransport>> Transport = ITransport::Connect(Login.Host, Login.Port);
	if (!Transport)
	{
		return Transport.GetStatus();
	}
	FNetAccess::SetAddress(Driver->ServerConnection, Login.Host, Login.Port);
	return TUniquePtr<INetSession>(MakeUnique<FClientSession>(Driver, MoveTemp(*Transport), Login, Id));
}

FClientSession::FClientSession(
	UNetDriver* InDriver, TUniquePtr<ITransport> InTransport, const FURL& Login, const FUniqueNetIdRepl& Id)
	: FSessionBase(InDriver, MoveTemp(InTransport))
	, Outbox(*Transport, 0, InDriver->ServerConnection, MaxCallSize / 2)
{
	Message.Number(NetProtocolVersion).Fixed(FNetSchema::OfThisProcess().GetHash());
	Greeting.Fixed(EMessage::Hello).Block(Message.String(GetLoginText(Login)).String(Id.Id));
}

void FClientSession::Shutdown()
{
	if (!std::exchange(bIsShutDown, true))
	{
		bIsConnected ? Outbox.Flush() : void();
		Transport->Close();
		FNetAccess::SetState(Driver->ServerConnection, USOCK_Closed);
	}
}

void FClientSession::Fail(ENetworkFailure::Type Type, const FString& Cause)
{
	if (!bIsShutDown)
	{
		Shutdown();
		FNetAccess::LoseServer(Driver, Type, Cause);
	}
}

void FClientSession::Close(UNetConnection* /*Connection*/, const FString& Reason)
{
	Fail(ENetworkFailure::ConnectionLost, Reason);
}

void FClientSession::SendBytes(UNetConnection* /*Connection*/, FByteView Bytes)
{
	bIsConnected ? Outbox.AddPacket(Bytes) : void(Greeting.Reset().Raw(Bytes));
}

void FClientSession::Receive()
{
	const auto Server = [this] { return Driver->ServerConnection->LowLevelGetRemoteAddress(true); };
	Transport->BeginFrame(GetTime(), bIsConnected ? Driver->ConnectionTimeout : Driver->InitialConnectTimeout,
		Driver->PacketSimulationSettings);
	Driver->ServerConnection->AvgLag = static_cast<float>(Transport->GetRoundTrip(0));
	for (FTransportEvent Event; Transport->Poll(Event);)
	{
		switch (Event.Type)
		{
		case FTransportEvent::EType::Connected:
			bIsConnected = true;
			Outbox.AddPacket(Greeting);
			break;
		case FTransportEvent::EType::Left:
			Fail(ENetworkFailure::ConnectionLost, Server() + " has closed the connection.");
			break;
		case FTransportEvent::EType::TimedOut:
			bIsConnected ? Fail(ENetworkFailure::ConnectionTimeout, Server() + " has stopped answering.")
						 : Fail(ENetworkFailure::PendingConnectionFailure, "No server answers at " + Server() + ".");
			break;
		case FTransportEvent::EType::Packet:
			Driver->ServerConnection->InTotalBytes += Event.Bytes.Num();
			if (const FStatus Status = ReceiveBytes(nullptr, Event.Bytes); !Status)
			{
				Fail(ENetworkFailure::ConnectionLost, "The client refused a message: " + Status.GetError() + ".");
			}
			break;
		}
	}
	if (MapNumber == 0 && GetTime() > Driver->InitialConnectTimeout)
	{
		Fail(ENetworkFailure::PendingConnectionFailure, "No server answers at " + Server() + ".");
	}
	if (Transport->GetBacklog(0) > MaxBacklog)
	{
		Fail(ENetworkFailure::ConnectionLost, "More than 8 MiB of reliable calls are waiting for the server.");
	}
}

void FClientSession::Send()
{
	if (bIsShutDown || !bIsConnected)
	{
		return;
	}
	if (!bIsLoading)
	{
		AnnounceLevels();
		FinishBatch();
	}
	if (std::exchange(bOwesAck, false))
	{
		Outbox.Add(EMessage::Ack, Message.Reset().Number(LatestState).Fixed(EarlierStates), false);
	}
	Outbox.Flush();
	Transport->Flush();
}

FStatus FClientSession::ReceiveBytes(UNetConnection* /*Connection*/, FByteView Bytes)
{
	FStatus Status = ForEachMessage(Bytes,
		[this](EMessage Type, FWireReader& In)
		{
			using enum EMessage;
			const bool bInBatch = Type == OpenPlaced || Type == OpenSpawned || Type == Flags || Type == AddNamed
				|| Type == AddMade || Type == RemoveSubobject || Type == Update;
			bInBatch ? void() : FinishBatch();
			SeenIds.Reset();
			bIsShutDown ? void() : ReadMessage(Type, In);
			return !bIsShutDown;
		});
	FinishBatch();
	return Status;
}

void FClientSession::ReadMessage(EMessage Type, FWireReader& In)
{
	if (Type == EMessage::Close)
	{
		const auto Failure =
			static_cast<ENetworkFailure::Type>(In.NumberBelow(ENetworkFailure::NetChecksumMismatch + 1));
		const FString Reason(In.String());
		In.Finish() ? Fail(Failure, Reason) : void();
	}
	else if (Type == EMessage::Schema || Type == EMessage::Travel)
	{
		Type == EMessage::Schema ? ReadSchema(In) : ReadTravel(In);
	}
	else if (In.Require(!bIsLoading, "it is out of turn"))
	{
		ReadWorldMessage(Type, In);
	}
}

void FClientSession::ReadWorldMessage(EMessage Type, FWireReader& In)
{
	switch (Type)
	{
	case EMessage::Call: ReadCall(In); break;
	case EMessage::JoinRefused: ReadJoinRefused(In); break;
	case EMessage::Stream: ReadStream(In); break;
	case EMessage::OpenPlaced: ReadOpenPlaced(In); break;
	case EMessage::OpenSpawned: ReadOpenSpawned(In); break;
	case EMessage::Flags: ReadFlags(In); break;
	case EMessage::AddNamed: ReadAddSubobject(In, false); break;
	case EMessage::AddMade: ReadAddSubobject(In, true); break;
	case EMessage::RemoveSubobject: ReadRemoveSubobject(In); break;
	case EMessage::Update: ReadRecords(In); break;
	case EMessage::State: ReadState(In); break;
	case EMessage::CloseActor: ReadCloseActor(In); break;
	case EMessage::DestroyPlaced: ReadDestroyPlaced(In); break;
	default: In.Fail("only a client sends its kind"); break;
	}
}

void FClientSession::ReadSchema(FWireReader& In)
{
	FNetSchema Server;
	for (int32 Count = In.Count(); Count > 0 && In.IsOk(); --Count)
	{
		const FString Path(In.String());
		Server.Classes.Add(Path, In.Fixed<uint32>());
	}
	if (In.Finish())
	{
		Fail(ENetworkFailure::NetChecksumMismatch, FNetSchema::OfThisProcess().DescribeDifference(Server));
	}
}

void FClientSession::ReadTravel(FWireReader& In)
{
	const uint32 Number = In.Number();
	const FString Map(In.String(NAME_SIZE));
	const uint32 ObjectCount = In.Number();
	const bool bSeamless = In.Flag();
	TArray<uint32> Kept;
	for (int32 Count = In.Count(); Count > 0; --Count)
	{
		Kept.Add(In.Number());
	}
	if (In.Finish() && In.Require(Number > MapNumber && Map.StartsWith("/"), "it names no new map"))
	{
		MapNumber = Number;
		MapObjectCount = ObjectCount;
		Travellers = MoveTemp(Kept);
		bIsLoading = true;
		FNetAccess::SetState(Driver->ServerConnection, USOCK_Open);
		FNetAccess::FollowServer(Driver, Map, bSeamless && GetWorld());
	}
}

void FClientSession::GetTravellers(TArray<AActor*>& OutActors)
{
	for (const uint32 Id : Travellers)
	{
		if (const FRemotePtr Remote = Objects.FindRef(Id))
		{
			OutActors.Add(Cast<AActor>(Remote->Object.Get()));
		}
	}
}

void FClientSession::LeaveWorld(bool bSeamless)
{
	TArray<uint32> Staying;
	for (const auto& [Id, Remote] : Objects)
	{
		bSeamless&& Travellers.Contains(Remote->ActorId) ? void() : void(Staying.Add(Id));
	}
	for (const uint32 Id : Staying)
	{
		Unbind(Id, false);
	}
	Driver->ServerConnection->PlayerController = nullptr;
	Driver->ServerConnection->OwningActor = nullptr;
}

void FClientSession::EnterWorld()
{
	Levels.Reset();
	const int32 Count = FNetAccess::GetStartupObjects(GetWorld()->PersistentLevel).Num();
	if (static_cast<uint32>(Count) != MapObjectCount)
	{
		Fail(ENetworkFailure::NetChecksumMismatch,
			FString::Printf("The map %s has %d actors and added components here, and %u on the server.",
				*GetWorld()->URL.Map, Count, MapObjectCount));
		return;
	}
	bIsLoading = false;
	Outbox.Add(EMessage::Loaded, Message.Reset().Number(MapNumber));
	AnnounceLevels();
}

void FClientSession::OnLevelChanged(const FLevelEntry& Entry, bool bShown)
{
	Outbox.Add(EMessage::LevelShown, Message.Reset().String(Entry.Key).Number(bShown));
	Arrived.Add(0);
}

void FClientSession::ReadStream(FWireReader& In)
{
	const FStringView Package = In.String();
	const bool bShown = In.Flag();
	for (ULevelStreaming* Streaming : GetWorld()->GetStreamingLevels())
	{
		if (In.IsOk() && Streaming && !Streaming->HasAnyFlags(RF_Transient)
			&& Streaming->GetWorldAssetPackageName() == Package)
		{
			Streaming->SetShouldBeLoaded(bShown);
			Streaming->SetShouldBeVisible(bShown);
		}
	}
}

void FClientSession::AddLocalPlayer(ULocalPlayer* Player, const FURL& Login)
{
	int32 Place = INDEX_NONE;
	for (int32 Index = MaxPlayersOnConnection - 1; Index >= 0; --Index)
	{
		Place = Players[Index] == Player || (!Players[Index].IsValid() && (Place < 0 || Players[Place] != Player))
			? Index
			: Place;
	}
	UE_CLOG(Place < 0, LogNet, Error, TEXT("A connection has room for %d players."), MaxPlayersOnConnection);
	if (Place >= 0)
	{
		Players[Place] = Player;
		Outbox.Add(EMessage::Join,
			Message.Reset().Number(Place).String(GetLoginText(Login)).String(Player->GetPreferredUniqueNetId().Id));
	}
}

void FClientSession::RemoveLocalPlayer(ULocalPlayer* Player)
{
	for (int32 Index = 0; Index < MaxPlayersOnConnection; ++Index)
	{
		if (Players[Index] == Player)
		{
			Players[Index] = nullptr;
			Outbox.Add(EMessage::Leave, Message.Reset().Number(Index));
		}
	}
}

void FClientSession::ReadJoinRefused(FWireReader& In)
{
	const uint32 Index = In.NumberBelow(MaxPlayersOnConnection);
	const FString Reason(In.String());
	if (ULocalPlayer* Player = In.Finish() ? std::exchange(Players[Index], nullptr).Get() : nullptr)
	{
		UE_LOG(LogNet, Warning, TEXT("The server refused a further player: %s"), *Reason);
		Player->GetGameInstance()->RemoveLocalPlayer(Player);
	}
}

void FClientSession::ReadState(FWireReader& In)
{
	const uint32 Sequence = In.Number();
	if (In.Require(Sequence > LatestState, "it is out of turn"))
	{
		const uint32 Step = Sequence - std::exchange(LatestState, Sequence);
		EarlierStates = Step > 64 ? 0 : (EarlierStates << 1 | 1) << (Step - 1);
		bOwesAck = true;
		ReadRecords(In);
	}
}

void FClientSession::SendCall(AActor* Actor, UObject* Target, UFunction* Function, void* Parameters)
{
	if (bIsShutDown)
	{
		return;
	}
	const FRemotePtr Remote = Objects.FindRef(GetIdFor(Actor));
	if (!Remote || !(Remote->Flags & CHANNEL_Owned))
	{
		UE_LOG(LogNet, Warning,
			TEXT("%s on %s is not sent: this client does not own the actor. On the server, give it the player's "
				 "controller or pawn as its owner."),
			*Function->GetName(), *Target->GetPathName());
	}
	else if (FWireWriter Body; WriteCall(Body, Remote->Id, Actor, Target, Function, Parameters))
	{
		Outbox.Add(EMessage::Call, Body, Function->HasAnyFunctionFlags(FUNC_NetReliable));
	}
}

void FClientSession::ReadCall(FWireReader& In)
{
	UObject* Actor = FindById(In.Number(), In);
	const bool bOnActor = In.Left() > 0 && *In.GetPosition() == 0;
	UObject* Named = ReadReference(In);
	UObject* Target = bOnActor ? Actor : Named;
	Target ? RunCall(In, Target, FUNC_NetClient | FUNC_NetMulticast, nullptr) : void(In.Raw(In.Left()));
}
}
