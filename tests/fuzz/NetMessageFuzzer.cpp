// Any bytes as a packet to a server or to a client. Neither may crash, and an honest client must stay in the game.
// The first byte chooses the receiver, and whether the rest is a packet, or a message or record to put in one.
#include "Engine/Engine.h"
#include "EngineLogs.h"
#include "GameFramework/Character.h"
#include "LaunchEngineLoop.h"
#include "Net/NetTestGame.h"
#include "NetFixtures.h"
#include "UObject/GarbageCollection.h"

namespace
{
struct FFuzzedGame
{
	FFuzzedGame()
	{
		Game.AddClient("?Name=Honest");
		Game.AddClient("?Name=Fuzzed");
		Game.AddClient("?Name=Misled");
		for (const int32 Client : {1, 0})
		{
			auto* Probe = Game.GetServerWorld()->SpawnActor<ANetProbe>();
			Probe->SetOwner(Game.GetServerController(Client));
			Probe->Item = NewObject<UNetItem>(Probe);
			Probe->AddReplicatedSubObject(Probe->Item);
			Probe->Slots.Add(1);
		}
		for (const int32 Client : {1, 2})
		{
			const FVector Location(0, 500 * Client, 0);
			Game.GetServerController(Client)->Possess(Game.GetServerWorld()->SpawnActor<ACharacter>(Location, {}));
		}
		const UWorld* Silent = Game.GetClientWorld(Game.StartClient());
		GEngine->GetWorldContextFromWorld(Silent)->PendingNetDriver->ServerConnection->LowLevelSend({});
		Game.Run(0.2f);
		UNetDriver* Server = Game.GetServerWorld()->GetNetDriver();
		Server->MaxIncomingMessageRate = 100000;
		Receivers[0] = Receivers[1] = Server->ClientConnections[1].Get();
		Receivers[2] = Server->ClientConnections[3].Get();
		Receivers[3] = Game.GetClientWorld(2)->GetNetDriver()->ServerConnection.Get();
	}

	FNetTestGame Game{"?game=NetMode"};
	TWeakObjectPtr<UNetConnection> Receivers[4];
	int32 NumInputs = 0;
};

/** Puts the length of the rest after the first byte. */
void Frame(TArray<uint8>& Bytes)
{
	const int32 Size = Bytes.Num() - 1;
	Bytes.Insert({static_cast<uint8>(Size | 0x80), static_cast<uint8>(Size >> 7)}, 1);
}
}

extern "C" int LLVMFuzzerTestOneInput(const uint8* Data, SIZE_T Size)
{
	constexpr uint8 UpdateMessage = 18;
	// Never destroyed, since the program ends inside libFuzzer.
	static FFuzzedGame* Fuzzed = nullptr;
	if (Size < 2 || Size > 16000)
	{
		return 0;
	}
	if (!GEngine)
	{
		static auto* const Loop = new FEngineLoop;
		Loop->PreInit("", "-LogCmds=\"global NoLogging\"").Check();
		Loop->Init().Check();
	}
	Fuzzed = Fuzzed ? Fuzzed : new FFuzzedGame;

	TArray<uint8> Bytes(Data + 1, static_cast<int32>(Size) - 1);
	if (Data[0] & 8)
	{
		Frame(Bytes);
		Bytes.Insert(UpdateMessage, 0);
	}
	Data[0] & 12 ? Frame(Bytes) : void();
	if (UNetConnection* Receiver = Fuzzed->Receivers[Data[0] & 3].Get())
	{
		(void)Receiver->ReceivedRawPacket(Bytes).IsOk();
	}

	if (++Fuzzed->NumInputs % 32 == 0)
	{
		Fuzzed->Game.Tick();
		checkf(Fuzzed->Game.GetClientController(0), "The honest client is out: %s", *Fuzzed->Game.GetClientError(0));
	}
	if (Fuzzed->NumInputs == 512)
	{
		delete std::exchange(Fuzzed, nullptr);
		CollectGarbage(RF_NoFlags);
	}
	return 0;
}
