#include "NetFixture.h"

#include <functional>

TEST_CASE_METHOD(FNetFixture, "A call runs where its specifier says")
{
	Start(2);
	ANetProbe* Owned = Spawn(0);
	ANetProbe* Free = Spawn();
	Owned->ClientNote(1);
	Owned->ServerNote(2);
	Free->ClientNote(3);
	Owned->MulticastBlob({0, 0, 0, 0});
	Settle();
	On(0, Owned)->ServerNote(5);
	On(1, Owned)->ServerNote(6);
	On(1, Owned)->MulticastBlob({});
	Settle();
	CHECK((Owned->Notes == TArray{2, 4, 5} && Free->Notes == TArray{3}));
	CHECK((On(0, Owned)->Notes == TArray{1, 4} && On(1, Owned)->Notes == TArray{4, 0}));
	CHECK_CONTAINS(Log.Text, "this client does not own the actor");
	CHECK(Game->GetClientError(1).IsEmpty());
}

TEST_CASE_METHOD(FNetFixture, "A call waits for the spawn of what it mentions, within a bound")
{
	Start(1);
	ANetProbe* Host = Spawn();
	auto* Guest = Server()->SpawnActorDeferred<ANetProbe>(ANetProbe::StaticClass(), {});
	Host->MulticastMeet(Guest);
	Guest->MulticastMeet(Host);
	Game->Run(1);
	CHECK(Take(On(0, Host)->Events) == "Begin:100 ");
	Guest->FinishSpawning({});
	Settle();
	CHECK(Take(On(0, Host)->Events) + Take(On(0, Guest)->Events) == "Met Begin:100 Met ");

	auto* Stuck = Server()->SpawnActorDeferred<ANetProbe>(ANetProbe::StaticClass(), {});
	Host->MulticastMeet(Stuck);
	Stuck->MulticastMeet(Host);
	Game->Run(6);
	CHECK(Take(On(0, Host)->Events) == "Missed ");
	CHECK_CONTAINS(Log.Text, "is dropped");
}

TEST_CASE_METHOD(FNetFixture, "An actor's last call arrives, and calls that come too late are dropped without blame")
{
	Start(1, {}, {.PktLag = 100});
	ANetProbe* Doomed = Spawn(0);
	ANetProbe* Sold = Spawn(0);
	ANetProbe* Flash = Spawn();
	ANetProbe::NumMeetingsOnClients = 0;
	Flash->MulticastMeet(nullptr);
	Flash->Destroy();
	Game->Run(1);
	CHECK((ANetProbe::NumMeetingsOnClients == 1 && !Game->OnClient(0, Flash)));

	ANetProbe* const Copies[] = {On(0, Doomed), On(0, Sold)};
	Doomed->Destroy();
	Sold->SetOwner(nullptr);
	for (ANetProbe* Copy : Copies)
	{
		Copy->ServerNote(1);
	}
	Game->Run(1);
	CHECK((Sold->Notes.IsEmpty() && Game->GetClientError(0).IsEmpty()));
}

TEST_CASE_METHOD(
	FNetFixture, "An unreliable call above a datagram's size stays unreliable, and one above 64 KiB is refused")
{
	Start(1);
	ANetProbe* Probe = Spawn(0);
	Settle();
	TArray<uint8> Blob;
	Blob.SetNumZeroed(5000);
	On(0, Probe)->ServerBlob(Blob);
	Settle();
	Game->SetSimulation({.PktLoss = 100});
	On(0, Probe)->ServerBlob(Blob);
	Probe->MulticastBlob(Blob);
	Settle();
	Game->SetSimulation({});
	Blob.SetNumZeroed(70000);
	On(0, Probe)->ServerBlob(Blob);
	Game->Run(3);
	CHECK((Probe->Notes == TArray{5000, 5000} && On(0, Probe)->Notes.IsEmpty()));
	CHECK_CONTAINS(Log.Text, "more than 64 KiB");
}

TEST_CASE_METHOD(FNetFixture, "A formatted text keeps its recipe on the way to a client, and not on the way back")
{
	Start(1);
	ANetProbe* Probe = Spawn(0);
	Probe->Kinds.Text = Probe->Kinds.Packed.Caption = FText::Format(INVTEXT("{0} coins"), 3);
	const auto Spell = [](const FNetKinds& Kinds)
	{
		FString Buffer;
		FTextStringHelper::WriteToBuffer(Buffer, Kinds.Text, true);
		FTextStringHelper::WriteToBuffer(Buffer, Kinds.Packed.Caption, true);
		return std::string(*Buffer);
	};
	Settle();
	CHECK(Spell(On(0, Probe)->Kinds) == Spell(Probe->Kinds));
	On(0, Probe)->ServerKinds(On(0, Probe)->Kinds);
	Settle();
	CHECK(Spell(Probe->Kinds) == R"("3 coins""3 coins")");
}

TEST_CASE_METHOD(FNetFixture, "A bad message costs its client the connection, and nobody else anything")
{
	Start(1);
	ANetProbe* Honest = Spawn(0);
	ANetProbe* Own = nullptr;
	UNetConnection* Line = nullptr;
	TArray<uint8> Huge;
	Huge.SetNumZeroed(100000);
	// A Call is 1, then its length, the actor's id, 0 for the actor itself, the function's index and the arguments.
	uint8 HonestId = 0;
	uint8 OwnId = 0;
	const auto Repeat = [](int32 Count, TFunctionRef<void(int32)> Do)
	{
		for (int32 Index = 0; Index < Count; ++Index)
		{
			Do(Index);
		}
	};
	const auto SendKinds = [&](TFunctionRef<void(FNetKinds&)> Spoil)
	{
		FNetKinds Kinds;
		Spoil(Kinds);
		Own->ServerKinds(Kinds);
	};
	// In bytes, since a name that the client had made would not be new to this process.
	const auto SendNewName = [&](int32 Index)
	{
		const FString Name = FString::Printf("%0120dx", Index);
		TArray<uint8> Call{1, 125, OwnId, 0, 6, 121};
		Call.Append(reinterpret_cast<const uint8*>(*Name), Name.Len());
		Line->LowLevelSend(Call);
	};
	// The reference 1 is the world.
	const auto Say = [&](const FString& Text, uint8 Listener)
	{
		const auto Length = static_cast<uint8>(Text.Len());
		TArray<uint8> Call{1, static_cast<uint8>(Length + 5), OwnId, 0, 7, Length};
		Call.Append(reinterpret_cast<const uint8*>(*Text), Length);
		Call.Add(Listener);
		Line->LowLevelSend(Call);
	};
	const std::pair<const char*, std::function<void()>> Cases[] = {
		{"out of range", [&] { Line->LowLevelSend({99, 0}); }},
		{"ends early", [&] { Line->LowLevelSend({1, 9, 0}); }},
		{"only a server sends", [&] { Line->LowLevelSend({20, 2, 1, 1}); }},
		{"out of turn", [&] { Line->LowLevelSend({2, 1, 1}); }},
		{"larger than 64 KiB", [&] { Line->LowLevelSend(Huge); }},
		{"does not own", [&] { Line->LowLevelSend({1, 7, HonestId, 0, 0, 1, 0, 0, 0}); }},
		{"for the other side", [&] { Line->LowLevelSend({1, 7, OwnId, 0, 3, 1, 0, 0, 0}); }},
		{"surplus bytes", [&] { Line->LowLevelSend({1, 8, OwnId, 0, 0, 1, 0, 0, 0, 0}); }},
		{"a count exceeds", [&] { Line->LowLevelSend({1, 8, OwnId, 0, 2, 255, 255, 255, 255, 7}); }},
		{"ServerNote_Validate refused", [&] { Own->ServerNote(-1); }},
		{"outside its enum", [&] { SendKinds([](FNetKinds& It) { It.Mood = static_cast<ENetMood>(200); }); }},
		{"of the wrong class", [&] { Say(R"("Hello")", 1); }},
		{"a text is malformed", [&] { Say(R"(LOCTABLE("/Game/Table", "Key"))", 0); }},
		{"a text is malformed", [&] { Say(R"(LOCGEN_FORMAT_ORDERED("{0}{0}", "x"))", 0); }},
		{"MaxIncomingMessageRate", [&] { Repeat(6000, [&](int32) { Own->ServerNote(1); }); }},
		{"MaxIncomingByteRate", [&]
			{ Repeat(60, [&](int32) { SendKinds([](FNetKinds& It) { It.String = FString::ChrN(60000, 'x'); }); }); }},
		{"too many new names", [&] { Repeat(2000, SendNewName); }},
	};
	// The ids are found as the one number with which a call reaches the actor.
	const auto FindId = [&](ANetProbe* Probe)
	{
		uint8 Id = 0;
		while (Probe->Notes.IsEmpty() && ++Id < 128)
		{
			(void)Probe->GetNetConnection()->ReceivedRawPacket({1, 7, Id, 0, 0, 1, 0, 0, 0}).IsOk();
		}
		Probe->Notes.Reset();
		return Id;
	};
	Driver()->MaxIncomingByteRate = 100000;
	for (const auto& [Cause, Misbehave] : Cases)
	{
		CAPTURE(Cause);
		const int32 Client = Game->AddClient();
		ANetProbe* Owned = Spawn(Client);
		Settle();
		HonestId = FindId(Honest);
		OwnId = FindId(Owned);
		Own = On(Client, Owned);
		Line = Own->GetNetConnection();
		Misbehave();
		On(0, Honest)->ServerNote(++Honest->Health);
		Game->RunUntil([&] { return !Game->GetClientError(Client).IsEmpty(); }, 5);
		CHECK_CONTAINS(Game->GetClientError(Client), Cause);
		CHECK((std::exchange(Honest->Notes, {}) == TArray{Honest->Health} && Driver()->ClientConnections.Num() == 1));
		Owned->Destroy();
		Game->RemoveClient(Client);
	}
}

TEST_CASE_METHOD(
	FNetFixture, "A client of another version is told so, and a client leaves a server that sends nonsense")
{
	Start(1);
	const int32 Newer = Game->StartClient();
	GEngine->GetWorldContextFromWorld(Game->GetClientWorld(Newer))
		->PendingNetDriver->ServerConnection->LowLevelSend({2, 1, 9});
	Driver()->ClientConnections[0]->LowLevelSend({19, 3, 0, 0, 0});
	Settle();
	CHECK_CONTAINS(Game->GetClientError(Newer), "speaks version 9 of the protocol, and the server version 1");
	CHECK_CONTAINS(Game->GetClientError(0), "The client refused a message");
}

TEST_CASE_METHOD(
	FNetFixture, "A client that falls too far behind is dropped, and a value that is too large is reported")
{
	Start(1);
	ANetProbe* Probe = Spawn(0);
	Probe->Kinds.String = FString::ChrN(2 << 20, 'x');
	Probe->Health = 1;
	Settle();
	CHECK(On(0, Probe)->Health == 1);
	CHECK_CONTAINS(Log.Text, "takes more than 1 MiB");
	for (int32 Count = 0; Count < 150; ++Count)
	{
		Game->GetServerController(0)->ClientGotoState(FName(FString::ChrN(60000, 'x')));
	}
	Game->Tick();
	CHECK(Driver()->ClientConnections.IsEmpty());
	CHECK_CONTAINS(Log.Text, "more than 8 MiB behind");
}
