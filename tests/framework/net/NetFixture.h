#pragma once

#include "Engine/Engine.h"
#include "EngineUtils.h"
#include "GameFramework/PlayerState.h"
#include "LaunchEngineLoop.h"
#include "Misc/CommandLine.h"
#include "Net/NetTestGame.h"
#include "NetFixtures.h"
#include "ObjectFixture.h"
#include "ScratchDirectory.h"
#include "TestFramework.h"
#include "UObject/GarbageCollection.h"

/** An engine whose project has the maps Field, Reef and Field's sublevel Cellar. */
struct FNetFixture
{
	FNetFixture()
	{
		Directory.Write("Net.uproject", R"({"FileVersion": 3, "Modules": [{"Name": "NetFixtures"}]})");
		Directory.Write("Config/DefaultEngine.ini",
			"[/Script/Engine.Engine]\nLocalPlayerClassName=/Script/NetFixtures.NetPlayer\n"
			"[/Script/EngineSettings.GameMapsSettings]\nGameInstanceClass=/Script/NetFixtures.NetInstance\n");
		WriteMap("Field", R"("Door": {"$class": "NetProbe", "Health": 1, "Tags": ["Door"]},
			"Statue": {"$class": "NetProbe", "NetDormancy": "DORM_Initial", "Tags": ["Statue"]},
			"Secret": {"$class": "NetProbe", "bNetLoadOnClient": false, "Tags": ["Secret"]})",
			R"("StreamingLevels": ["Map.Below"],)",
			R"("Below": {"$class": "LevelStreamingDynamic", "WorldAsset": "/Game/Cellar.Cellar"},)");
		WriteMap("Cellar", R"("Barrel": {"$class": "NetProbe", "Tags": ["Barrel"]})");
		WriteMap("Reef", R"("Coral": {"$class": "NetProbe", "Tags": ["Coral"]})");
		Loop.PreInit(Directory.Root / "Net.uproject", "").Check();
		Loop.Init().Check();
	}

	~FNetFixture()
	{
		Game.Reset();
		Loop.Exit();
		FCommandLine::Set("");
	}

	void WriteMap(
		const FString& Name, const FString& Actors, const FString& Values = {}, const FString& Inners = {}) const
	{
		Directory.Write("Content/" + Name + ".json",
			R"({"objects": {"Map": {"$class": "World", )" + Values + R"("$objects": {)" + Inners
				+ R"("PersistentLevel": {"$objects": {)" + Actors + "}}}}}}");
	}

	/** With the clients Ada, Bob and so on, logged in. */
	void Start(int32 NumClients, const FString& URL = {}, const FPacketSimulationSettings& Simulation = {})
	{
		Game = MakeUnique<FNetTestGame>(URL + "?game=NetMode", Simulation);
		for (int32 Client = 0; Client < NumClients; ++Client)
		{
			Game->AddClient(std::array{"?Name=Ada", "?Name=Bob", "?Name=Cyd"}[Client]);
			REQUIRE(Game->GetClientController(Client));
		}
		Settle();
	}

	void Settle() const { Game->Run(0.2f); }
	UWorld* Server() const { return Game->GetServerWorld(); }
	UNetDriver* Driver() const { return Server()->GetNetDriver(); }
	std::string TakeModeEvents() const { return Take(Server()->GetAuthGameMode<ANetMode>()->Events); }
	static std::string Take(FString& Events) { return *std::exchange(Events, {}); }

	ANetProbe* Spawn(int32 OwningClient = INDEX_NONE, const FVector& Location = {}) const
	{
		auto* Probe = Server()->SpawnActor<ANetProbe>(Location, FRotator());
		Probe->SetOwner(OwningClient == INDEX_NONE ? nullptr : Game->GetServerController(OwningClient));
		return Probe;
	}

	/** The client's copy, which must be there. */
	template <class T>
	T* On(int32 Client, T* Object) const
	{
		T* Copy = Game->OnClient(Client, Object);
		REQUIRE(Copy);
		return Copy;
	}

	static ANetProbe* Tagged(UWorld* World, FName Tag)
	{
		for (ANetProbe* Probe : TActorRange<ANetProbe>(World))
		{
			if (Probe->ActorHasTag(Tag))
			{
				return Probe;
			}
		}
		return nullptr;
	}

	FScratchDirectory Directory;
	FLogCapture Log;
	FEngineLoop Loop;
	TUniquePtr<FNetTestGame> Game;
};
