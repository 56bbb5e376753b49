// A server's side of logging in, of travel and of sublevels.

#include "Engine/LevelStreaming.h"
#include "EngineUtils.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/PlayerController.h"
#include "Session/ServerSession.h"

namespace ZConstruct::Detail
{
/** A player's options and portal, and its id. */
static void ReadLoginText(FWireReader& In, FURL& OutURL, FUniqueNetIdRepl& OutId)
{
	OutURL = FURL(*("?" + FString(In.String(MaxLoginTextSize))));
	OutId.Id = FString(In.String(MaxLoginTextSize));
	In.Require(OutURL.Valid != 0, "its options are malformed");
}

FString FServerSession::PreLogin(const UNetConnection* Player) const
{
	AGameModeBase* GameMode = GetWorld() ? GetValid(GetWorld()->GetAuthGameMode()) : nullptr;
	FString Error = GameMode ? "" : "The server has no game mode.";
	if (GameMode)
	{
		GameMode->PreLogin(Player->URL.GetOptionString(), Player->LowLevelGetRemoteAddress(), Player->PlayerId, Error);
	}
	return Error;
}

void FServerSession::ReadHello(FClientLink& Link, FWireReader& In)
{
	if (const uint32 Version = In.Number(); In.IsOk() && Version != NetProtocolVersion)
	{
		Refuse(Link, Version < NetProtocolVersion ? ENetworkFailure::OutdatedClient : ENetworkFailure::OutdatedServer,
			FString::Printf("The client speaks version %u of the protocol, and the server version %u.", Version,
				NetProtocolVersion));
		return;
	}
	const auto Hash = In.Fixed<uint32>();
	ReadLoginText(In, Link.Connection->URL, Link.Connection->PlayerId);
	if (!In.Finish())
	{
		return;
	}
	if (Hash != Schema.GetHash())
	{
		Message.Reset().Number(Schema.Classes.Num());
		for (const auto& [Path, ClassHash] : Schema.Classes)
		{
			Message.String(Path).Fixed(ClassHash);
		}
		Link.Outbox.Add(EMessage::Schema, Message);
		Refuse(Link, ENetworkFailure::NetChecksumMismatch,
			"The two sides have different replicated properties or remote functions. The client's log names them.");
	}
	else if (const FString Error = PreLogin(Link.Connection); !Error.IsEmpty())
	{
		Refuse(Link, ENetworkFailure::PendingConnectionFailure, Error);
	}
	else if (!bIsShutDown)
	{
		Link.ApprovedMap = MapNumber;
		FNetAccess::SetState(Link.Connection, USOCK_Open);
		SendTravel(Link, false);
	}
}

void FServerSession::SendTravel(FClientLink& Link, bool bSeamless)
{
	TArray<uint32> Travellers;
	for (const auto& [Id, Record] : Records)
	{
		Record->IsOpenOn(Link.Peer) ? void(Travellers.Add(Id)) : void();
	}
	const UWorld* World = GetWorld();
	Message.Reset().Number(MapNumber).String(World->URL.Map.IsEmpty() ? "/Engine/Maps/Entry" : World->URL.Map);
	Message.Number(FNetAccess::GetStartupObjects(World->PersistentLevel).Num())
		.Number(bSeamless)
		.Number(Travellers.Num());
	for (const uint32 Id : Travellers)
	{
		Message.Number(Id);
	}
	Link.Outbox.Add(EMessage::Travel, Message);
	Link.Stage = FClientLink::EStage::Loading;
	Link.WaitingSince = GetTime();
	Link.ShownLevels.Reset();
	Link.Viewers.Reset();
}

void FServerSession::ReadLoaded(FClientLink& Link, FWireReader& In)
{
	const uint32 Number = In.NumberBelow(MapNumber + 1);
	if (In.Finish() && Number == MapNumber
		&& In.Require(Link.Stage == FClientLink::EStage::Loading, "it is out of turn"))
	{
		Link.Stage = FClientLink::EStage::Loaded;
		SendStreaming(Link);
	}
}

void FServerSession::ReadJoin(FClientLink& Link, FWireReader& In)
{
	const auto Index = static_cast<int32>(In.NumberBelow(MaxPlayersOnConnection));
	FURL URL;
	FUniqueNetIdRepl Id;
	ReadLoginText(In, URL, Id);
	UNetConnection* Player = Link.Players[Index];
	if (!In.Finish() || Link.Stage != FClientLink::EStage::Loaded || (Player && IsValid(Player->PlayerController)))
	{
		return;
	}
	// The first player keeps what PreLogin has seen.
	if (Index > 0)
	{
		LogOut(Link, Index);
		auto* Child = NewObject<UChildConnection>(Driver);
		Child->Parent = Link.Connection;
		Child->Driver = Driver;
		Child->URL = URL;
		Child->PlayerId = Id;
		FNetAccess::SetAddress(Child, Link.Connection->LowLevelGetRemoteAddress(), 0);
		FNetAccess::SetState(Child, USOCK_Open);
		Link.Connection->Children.Add(Child);
		Link.Players[Index] = Player = Child;
	}
	const AGameModeBase* GameMode = GetWorld()->GetAuthGameMode();
	FString Error = GameMode && GameMode->GameSession
			&& Link.Connection->Children.Num() >= GameMode->GameSession->MaxSplitscreensPerConnection && Index > 0
		? FString("Too many players on one connection.")
		: Index > 0 || std::exchange(Link.ApprovedMap, MapNumber) != MapNumber ? PreLogin(Player)
																			   : FString();
	if (bIsShutDown
		|| (Error.IsEmpty()
			&& GetWorld()->SpawnPlayActor(Player, ROLE_AutonomousProxy, Player->URL, Player->PlayerId, Error)))
	{
		UE_LOG(LogNet, Log, TEXT("%s has joined."), *Link.Connection->LowLevelGetRemoteAddress(true));
		Link.Viewers.Reset();
	}
	else if (Index == 0)
	{
		Refuse(Link, ENetworkFailure::PendingConnectionFailure, Error);
	}
	else
	{
		Link.Outbox.Add(EMessage::JoinRefused, Message.Reset().Number(Index).String(Error));
		LogOut(Link, Index);
	}
}

void FServerSession::LogOut(FClientLink& Link, int32 PlayerIndex)
{
	UNetConnection* Player = std::exchange(Link.Players[PlayerIndex], nullptr);
	if (!Player)
	{
		return;
	}
	FNetAccess::SetState(Player, USOCK_Closed);
	Link.Connection->Children.Remove(Cast<UChildConnection>(Player));
	Link.Viewers.Reset();
	if (APlayerController* Controller = Player->PlayerController;
		IsValid(Controller) && Controller->GetWorld() && !Controller->GetWorld()->bIsTearingDown)
	{
		Controller->OnNetCleanup(Player);
	}
	Player->PlayerController = nullptr;
	Player->OwningActor = nullptr;
}

void FServerSession::LeaveWorld(bool bSeamless)
{
	Send();
	bTravelIsSeamless = bSeamless;
	ForEachLink(
		[bSeamless](FClientLink& Link)
		{
			Link.Viewers.Reset();
			for (UNetConnection* Player : Link.Players)
			{
				if (Player && !bSeamless)
				{
					Player->PlayerController = nullptr;
					Player->OwningActor = nullptr;
				}
			}
		});
}

void FServerSession::EnterWorld()
{
	++MapNumber;
	Schema = FNetSchema::OfThisProcess();
	Levels.Reset();
	// A client drops the old world's actors by itself.
	for (const auto& [Id, Record] : Records)
	{
		if (!Record->Actor.IsValid() || Record->Actor->GetWorld() != GetWorld())
		{
			ForEachLink([&, &Record = Record](FClientLink& Link) { CloseChannel(*Record, Link, {}); });
			EndRecord(*Record, ECloseReason::Irrelevant);
		}
	}
	DeleteEndedRecords();
	ForEachLink(
		[this](FClientLink& Link)
		{
			if (Link.Stage != FClientLink::EStage::Greeting)
			{
				SendTravel(Link, bTravelIsSeamless);
			}
		});
	for (AActor* Actor : FActorRange(GetWorld()))
	{
		WakeActor(Actor);
	}
}

void FServerSession::SendStreaming(FClientLink& Link)
{
	// The game shows an instance that it made on each machine by itself.
	for (const ULevelStreaming* Streaming : GetWorld()->GetStreamingLevels())
	{
		if (Streaming && !Streaming->HasAnyFlags(RF_Transient))
		{
			Link.Outbox.Add(EMessage::Stream,
				Message.Reset().String(Streaming->GetWorldAssetPackageName()).Number(Streaming->IsLevelVisible()));
		}
	}
}

void FServerSession::SendDestroyedActors(FClientLink& Link, const FLevelEntry& Entry)
{
	const auto& Objects = FNetAccess::GetStartupObjects(Entry.Level.Get());
	for (int32 Index = 0; Index < Objects.Num(); ++Index)
	{
		if (!Objects[Index].IsValid())
		{
			Link.Outbox.Add(EMessage::DestroyPlaced, Message.Reset().String(Entry.Key).Number(Index + 1));
		}
	}
}

void FServerSession::ReadLevelShown(FClientLink& Link, FWireReader& In)
{
	const FString Key(In.String(NAME_SIZE));
	const bool bShown = In.Flag();
	if (!In.Finish() || Link.Stage != FClientLink::EStage::Loaded || Link.ShownLevels.Contains(Key) == bShown
		|| !In.Require(!bShown || Link.ShownLevels.Num() < MaxShownLevels, "it shows too many levels"))
	{
		return;
	}
	bShown ? void(Link.ShownLevels.Add(Key)) : void(Link.ShownLevels.Remove(Key));
	const FLevelEntry* Entry = Levels.FindByPredicate([&](const FLevelEntry& It) { return It.Key == Key; });
	if (!Entry || !Entry->Level.IsValid())
	{
		return;
	}
	if (bShown)
	{
		SendDestroyedActors(Link, *Entry);
		Link.Viewers.Reset();
		return;
	}
	for (const AActor* Actor : Entry->Level->Actors)
	{
		if (FActorRecord* Record = FindRecord(FindId(Actor)))
		{
			CloseChannel(*Record, Link, ECloseReason::Irrelevant);
		}
	}
}

void FServerSession::OnLevelChanged(const FLevelEntry& Entry, bool bShown)
{
	for (const auto& [Id, Record] : Records)
	{
		if (!bShown && (!Record->Actor.IsValid() || Record->Actor->GetWorld() != GetWorld()))
		{
			EndRecord(*Record, ECloseReason::Irrelevant);
		}
	}
	ForEachLink(
		[&](FClientLink& Link)
		{
			if (Link.Stage == FClientLink::EStage::Loaded)
			{
				SendStreaming(Link);
				bShown&& Link.ShownLevels.Contains(Entry.Key) ? SendDestroyedActors(Link, Entry) : void();
			}
		});
}
}
