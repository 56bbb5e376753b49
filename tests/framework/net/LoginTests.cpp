#include "Engine/LevelStreaming.h"
#include "GameFramework/SpectatorPawn.h"
#include "GameFramework/WorldSettings.h"
#include "NetFixture.h"
#include "UObject/UnrealType.h"

TEST_CASE_METHOD(FNetFixture, "A client logs in, and gets its own controller and everyone's pawns and states")
{
	Start(2, "Field");
	CHECK(TakeModeEvents() == "Pre:127.0.0.1 Post:Ada Pre:127.0.0.1 Post:Bob ");
	const APlayerController* Remote = Game->GetServerController(0);
	APlayerController* Own = Game->GetClientController(0);
	UWorld* World = Game->GetClientWorld(0);
	CHECK((Server()->IsNetMode(NM_DedicatedServer) && World->IsNetMode(NM_Client) && World->HasBegunPlay()));
	CHECK((Remote->Player->IsA<UNetConnection>() && !Remote->IsLocalController() && Own->IsLocalController()));
	CHECK((!World->GetAuthGameMode() && World->GetNumPlayerControllers() == 1));
	REQUIRE(Own->GetPawn());
	CHECK((Own->GetPawn()->GetLocalRole() == ROLE_AutonomousProxy && Own->GetPawn()->IsLocallyControlled()));
	CHECK((Own->GetPawn()->InputComponent && Remote->AcknowledgedPawn == Remote->GetPawn()));
	const APawn* Seen = On(1, Remote->GetPawn());
	CHECK((Seen->GetLocalRole() == ROLE_SimulatedProxy && !Seen->GetController()));
	CHECK((Seen->GetPlayerState()->GetPlayerName() == "Ada" && Seen->GetPlayerState()->GetPawn() == Seen));
	CHECK(Seen->GetPlayerState()->GetUniqueId().ToString() == "service:7");
	const auto* State = World->GetGameState<AGameState>();
	CHECK((State->PlayerArray.Num() == 2 && State->IsMatchInProgress()));
	CHECK(State->GetServerWorldTimeSeconds() == Approx(Server()->GetTimeSeconds()).margin(0.15));
	CHECK(Cast<UNetPlayer>(Own->Player)->NumOnlineInits == 1);
	CHECK(
		Take(Cast<UNetService>(World->GetGameInstance()->GetOnlineSession())->Events) == "Register Start:GameSession ");

	Own->SetName("Eve");
	Server()->GetWorldSettings()->SetTimeDilation(2);
	Settle();
	CHECK((Seen->GetPlayerState()->GetPlayerName() == "Eve" && World->GetWorldSettings()->TimeDilation == 2));
	Server()->GetWorldSettings()->TimeDilation = 25;
	Settle();
	CHECK(World->GetWorldSettings()->TimeDilation == World->GetWorldSettings()->MaxGlobalTimeDilation);
	CHECK(std::string(*Log.Text).empty());
	CHECK((!Own->SetPause(true) && Log.Text.Contains("A client cannot pause")));
}

TEST_CASE_METHOD(FNetFixture, "A refused client is told why, and stays where it was")
{
	const auto [URL, Options, Reason] = GENERATE(table<const char*, const char*, const char*>(
		{{"", "?Banned", "You are banned."}, {"?MaxPlayers=1", "", "Server full."}}));
	Start(1, URL);
	const int32 Late = Game->AddClient(Options);
	Settle();
	CHECK_CONTAINS(Game->GetClientError(Late), Reason);
	CHECK((Game->GetClientWorld(Late)->IsNetMode(NM_Standalone) && Driver()->ClientConnections.Num() == 1));
}

TEST_CASE_METHOD(FNetFixture, "Peers with different replicated classes are refused, and the client names the class")
{
	Start(0);
	UNetItem::StaticClass()->FindPropertyByName("Charges")->ArrayDim = 2;
	const int32 Client = Game->AddClient();
	UNetItem::StaticClass()->FindPropertyByName("Charges")->ArrayDim = 1;
	CHECK_CONTAINS(Game->GetClientError(Client), "/Script/NetFixtures.NetItem differs");
	CHECK(TakeModeEvents().empty());
}

TEST_CASE_METHOD(FNetFixture, "A client whose map differs or is missing says so")
{
	const auto [Actors, Reason] = GENERATE(table<const char*, const char*>({{"", "and 2 on the server"},
		{R"("Coral": {"$class": "Pawn"})", "of another class"}, {"?", "The server's map cannot be loaded"}}));
	Start(0, "Reef");
	WriteMap("Reef", Actors);
	Game->StartClient();
	Game->Run(1);
	CHECK_CONTAINS(Game->GetClientError(0), Reason);
	CHECK((!Game->GetClientWorld(0)->GetNetDriver() && Driver()->ClientConnections.IsEmpty()));
}

TEST_CASE_METHOD(FNetFixture, "A player who quits, is kicked or goes silent is logged out once, and collected")
{
	const std::string Way = GENERATE("quit", "kick", "destroy", "silence");
	Start(2);
	TakeModeEvents();
	APlayerController* Leaver = Game->GetServerController(1);
	const TArray<TWeakObjectPtr<UObject>> Remains{
		Leaver, Leaver->GetPawn(), Leaver->PlayerState.Get(), Leaver->Player.Get(), On(0, Leaver->GetPawn())};
	UNetDriver* Own = Game->GetClientWorld(1)->GetNetDriver();
	Driver()->ConnectionTimeout = Own->ConnectionTimeout = 2;
	Way == "quit"          ? Game->RemoveClient(1)
		: Way == "kick"    ? void(Server()->GetAuthGameMode()->GameSession->KickPlayer(Leaver, INVTEXT("Be nice.")))
		: Way == "destroy" ? void(Leaver->Destroy())
						   : Own->SetPacketSimulationSettings({.PktLoss = 100});
	Game->Run(Way == "silence" ? 6 : 0.3f);
	CollectGarbage(RF_NoFlags);

	CHECK(TakeModeEvents() == "Out:Bob ");
	CHECK(!Remains.ContainsByPredicate([](const auto& It) { return It.IsValid(true); }));
	CHECK(Game->GetClientWorld(0)->GetGameState()->PlayerArray.Num() == 1);
	if (Way != "quit")
	{
		CHECK_CONTAINS(Game->GetClientError(1),
			Way == "kick"          ? "Be nice."
				: Way == "destroy" ? "removed"
								   : "stopped answering");
		CHECK(Game->GetClientWorld(1)->GetAuthGameMode());
		CHECK_CONTAINS(
			Cast<UNetService>(Game->GetClientWorld(1)->GetGameInstance()->GetOnlineSession())->Events, "Lost");
	}
}

TEST_CASE_METHOD(FNetFixture, "Clients hear of a server that shuts down, and give up on one that never answers")
{
	Start(1);
	const int32 Late = Game->StartClient();
	UNetDriver* Pending = Game->GetClientWorld(Late)->GetGameInstance()->GetWorldContext()->PendingNetDriver;
	Pending->InitialConnectTimeout = 1;
	Pending->SetPacketSimulationSettings({.PktLoss = 100});
	Game->Run(1.5f);
	CHECK_CONTAINS(Game->GetClientError(Late), "No server answers at 127.0.0.1:");
	GEngine->ShutdownWorldNetDriver(Server());
	Settle();
	CHECK_CONTAINS(Game->GetClientError(0), "has closed the connection");
	CHECK((Server()->IsNetMode(NM_Standalone) && Server()->GetNumPlayerControllers() == 0));
}

TEST_CASE_METHOD(FNetFixture, "A client that never logs in loses its place, and one beyond MaxConnections gets none")
{
	const TGuardValue<int32> Limit(GetMutableDefault<UNetDriver>()->MaxConnections, 1);
	Start(0);
	Driver()->InitialConnectTimeout = 2;
	const auto StartPending = [this]
	{ return GEngine->GetWorldContextFromWorld(Game->GetClientWorld(Game->StartClient()))->PendingNetDriver.Get(); };
	// It says hello, and then hears no more.
	UNetDriver* Idler = StartPending();
	REQUIRE(Game->RunUntil([&] { return Idler->ServerConnection->OutTotalBytes > 0; }));
	Idler->SetPacketSimulationSettings({.PktLoss = 100});
	StartPending()->InitialConnectTimeout = 1;
	Game->Run(1.5f);
	CHECK_CONTAINS(Game->GetClientError(1), "No server answers");
	CHECK(Driver()->ClientConnections.Num() == 1);
	Game->Run(1);
	CHECK_CONTAINS(Log.Text, "did not log in within InitialConnectTimeout");
	CHECK(Game->GetClientController(Game->AddClient()));
}

TEST_CASE_METHOD(FNetFixture, "A port or address that cannot be used is reported, and the running world stays")
{
	Start(0);
	const UWorld* Before = GEngine->GetWorldContexts()[0].World();
	for (const auto& [Options, Cause] : {std::pair<FString, const char*>{"Port=70000", "from 0 to 65535"},
			 {"Port=0?MultiHome=here", "'here' is no IPv4 address"},
			 {FString::Printf("Port=%d", Driver()->GetLocalPort()), "cannot listen on 127.0.0.1:"}})
	{
		FString Error;
		GEngine->Browse(
			*GEngine->GetWorldContextFromWorld(Before), FURL(*("Reef?listen?MultiHome=127.0.0.1?" + Options)), Error);
		CHECK_CONTAINS(Error, Cause);
		CHECK(GEngine->GetWorldContexts()[0].World() == Before);
	}
}

TEST_CASE_METHOD(FNetFixture, "A listen server has a player of its own, and a spectator flies a pawn that only it has")
{
	Start(1, "?listen");
	CHECK((Server()->IsNetMode(NM_ListenServer) && Server()->GetFirstPlayerController()->IsLocalController()));
	CHECK(On(0, Server()->GetFirstPlayerController()->GetPawn())->GetLocalRole() == ROLE_SimulatedProxy);
	const int32 Watcher = Game->AddClient("?SpectatorOnly=1");
	Settle();
	CHECK((Game->GetClientController(Watcher)->GetSpectatorPawn()
		&& !Game->GetServerController(Watcher)->GetPawnOrSpectator()));
}

TEST_CASE_METHOD(FNetFixture, "A second local player joins over the same connection, within the session's limit")
{
	Start(1, "?MaxPlayers=2");
	UGameInstance* Instance = Game->GetClientWorld(0)->GetGameInstance();
	FString Error;
	ULocalPlayer* Second = Instance->CreateLocalPlayer(-1, Error, true);
	Instance->CreateLocalPlayer(-1, Error, true);
	Settle();
	REQUIRE((Instance->GetNumLocalPlayers() == 2 && Second->PlayerController));
	CHECK_CONTAINS(Log.Text, "refused a further player: Server full.");
	CHECK(Second->PlayerController->GetPawn()->GetLocalRole() == ROLE_AutonomousProxy);
	Second->PlayerController->SetName("Twin");
	Settle();
	CHECK(Driver()->ClientConnections[0]->Children[0]->PlayerController->PlayerState->GetPlayerName() == "Twin");
	Instance->RemoveLocalPlayer(Second);
	Settle();
	CHECK_CONTAINS(TakeModeEvents(), "Out:Twin ");
	CHECK(Game->GetClientWorld(0)->GetNumPlayerControllers() == 1);

	Server()->GetAuthGameMode()->GameSession->MaxSplitscreensPerConnection = 1;
	Instance->CreateLocalPlayer(-1, Error, true);
	Settle();
	CHECK((Instance->GetNumLocalPlayers() == 1 && Log.Text.Contains("Too many players on one connection")));
}

TEST_CASE_METHOD(FNetFixture, "Clients follow their server to another map, and keep their actors if that is seamless")
{
	const bool bSeamless = GENERATE(false, true);
	Start(2, bSeamless ? "Field?Seamless" : "Field", {.PktLag = 40});
	const TWeakObjectPtr<APlayerController> Before = Game->GetClientController(0);
	Game->GetServerController(0)->PlayerState->SetScore(7);
	Server()->ServerTravel("Reef?game=NetMode", true);
	Game->Run(2);

	CHECK(TakeModeEvents() == (bSeamless ? "" : "Pre:127.0.0.1 Post:Ada Pre:127.0.0.1 Post:Bob "));
	const APlayerController* After = Game->GetClientController(0);
	REQUIRE((After && After->GetPawn() && After->GetWorld()->GetMapName() == "Reef"));
	CHECK((After == Before.Get()) == bSeamless);
	CHECK((After->PlayerState->GetPlayerName() == "Ada" && After->PlayerState->GetScore() == (bSeamless ? 7 : 0)));
	CHECK(After->GetWorld()->GetGameState()->PlayerArray.Num() == 2);
	Tagged(Server(), "Coral")->Health = 3;
	Settle();
	CHECK(Tagged(After->GetWorld(), "Coral")->Health == 3);
	CHECK(std::string(*Log.Text).empty());
}

TEST_CASE_METHOD(FNetFixture, "A map's actors and sublevels follow the server's, also for a late client")
{
	Start(1, "Field");
	ANetProbe* Statue = Tagged(Server(), "Statue");
	CHECK(
		(Statue->NumComparisons == 0 && !On(0, Statue)->HasAuthority() && !Tagged(Game->GetClientWorld(0), "Secret")));
	Statue->Health = 5;
	Statue->FlushNetDormancy();
	Tagged(Server(), "Door")->Destroy();
	ULevelStreaming* Cellar = Server()->GetStreamingLevels()[0];
	Cellar->SetShouldBeLoaded(true);
	Cellar->SetShouldBeVisible(true);
	Server()->FlushLevelStreaming();
	Tagged(Server(), "Barrel")->Health = 9;
	Statue->Friend = Tagged(Server(), "Barrel");
	Game->AddClient();
	Game->Run(0.5f);
	for (const int32 Client : {0, 1})
	{
		CHECK(!Tagged(Game->GetClientWorld(Client), "Door"));
		CHECK((On(Client, Statue)->Health == 5 && On(Client, Tagged(Server(), "Barrel"))->Health == 9));
		CHECK(On(Client, Statue)->Friend == Tagged(Game->GetClientWorld(Client), "Barrel"));
	}
	Cellar->SetShouldBeLoaded(false);
	Settle();
	CHECK((!Tagged(Game->GetClientWorld(0), "Barrel") && Game->GetClientError(0).IsEmpty()));
}

TEST_CASE("A test game starts an engine if none is running")
{
	{
		FNetTestGame Game;
		CHECK(Game.GetClientController(Game.AddClient()));
	}
	CHECK(!GEngine);
}

TEST_CASE_METHOD(FNetFixture, "A world that is playing can start to listen")
{
	FURL URL("?Port=0?MultiHome=127.0.0.1");
	UWorld* World = GWorld;
	const auto* Probe = World->SpawnActor<ANetProbe>();
	REQUIRE(World->Listen(URL));
	CHECK(!World->Listen(URL));
	CHECK_CONTAINS(Log.Text, "has a net driver already");

	Start(1);
	Game->GetServerController(0)->ClientTravel(FString::Printf("127.0.0.1:%d", URL.Port), TRAVEL_Absolute);
	Game->RunUntil([&] { return Probe->NumComparisons > 30; });
	CHECK((Driver()->ClientConnections.IsEmpty() && World->GetNumPlayerControllers() == 2));
	CHECK(TActorIterator<ANetProbe>(Game->GetClientWorld(0)));
}
