#include "Benchmark.h"
#include "EngineLogs.h"
#include "LaunchEngineLoop.h"
#include "Net/NetTestGame.h"
#include "NetSubjects.h"
#include "UObject/GarbageCollection.h"

static constexpr int32 NumClients = 64;
static constexpr int32 NumUnits = 1000;
static constexpr int32 NumChanging = NumUnits / 10;
static constexpr int32 FramesInTrial = 30;
static constexpr float FrameSeconds = 1 / 30.0f;

/** A server and its clients over loopback, with the driver's default settings. */
class FArena
{
public:
	explicit FArena(int32 NumDormant)
	{
		for (int32 Index = 0; Index < NumUnits + NumDormant; ++Index)
		{
			auto* Unit = Game.GetServerWorld()->SpawnActor<ABenchUnit>(
				FVector(FIntVector(Index % 100, Index / 100, 0)) * 50, FRotator());
			Index < NumUnits ? void(Units.Add(Unit)) : Unit->SetNetDormancy(DORM_DormantAll);
			Unit->Count = Index < NumUnits ? 0 : -1;
		}
		for (int32 Client = 0; Client < NumClients; ++Client)
		{
			Game.StartClient();
		}
		// Until a second has passed in which only the game state's clock was sent.
		for (int64 Before = -1; Before <= 0 || CountBytes() - Before > NumClients * 1000;)
		{
			Before = CountBytes();
			Game.Run(1);
			CollectGarbage(RF_NoFlags);
		}
	}

	/** The mean of the server's frames in milliseconds: its whole tick, with the reading and writing of its socket. */
	double MeasureFrame()
	{
		double Seconds = 0;
		for (int32 Frame = 0; Frame < FramesInTrial; ++Frame)
		{
			Seconds += Bench::SecondsOf([this] { RunServerFrame(); });
			for (int32 Client = 0; Client < NumClients; ++Client)
			{
				Game.GetClientWorld(Client)->Tick(LEVELTICK_All, FrameSeconds);
			}
		}
		CheckClients();
		return Seconds * 1e3 / FramesInTrial;
	}

	/** All that the server sends one client in a frame. */
	double MeasureBytes()
	{
		const int64 Before = CountBytes();
		MeasureFrame();
		return static_cast<double>(CountBytes() - Before) / (NumClients * FramesInTrial);
	}

private:
	void RunServerFrame()
	{
		++Round;
		for (int32 Index = Round % 10; Index < NumUnits; Index += 10)
		{
			Units[Index]->Count = Round;
			Units[Index]->Heading = FVector3f(Round, Index, 0.5f) * 1.1f;
		}
		Game.GetServerWorld()->Tick(LEVELTICK_All, FrameSeconds);
	}

	int64 CountBytes() const
	{
		int64 Bytes = 0;
		for (const UNetConnection* Connection : Game.GetServerWorld()->GetNetDriver()->ClientConnections)
		{
			Bytes += Connection->OutTotalBytes;
		}
		return Bytes;
	}

	void CheckClients() const
	{
		for (int32 Client = 0; Client < NumClients; ++Client)
		{
			for (const ABenchUnit* Unit : Units)
			{
				const ABenchUnit* Copy = Game.OnClient(Client, Unit);
				checkf(Copy && Copy->Count == Unit->Count && Copy->Heading == Unit->Heading, "Client %d is behind",
					Client);
			}
		}
	}

	FNetTestGame Game{"?MaxPlayers=64"};
	TArray<ABenchUnit*> Units;
	int32 Round = 0;
};

int main()
{
	UE_SET_LOG_VERBOSITY(LogNet, Warning);
	FEngineLoop Loop;
	Loop.PreInit(TEXT(""), TEXT("")).Check();
	Loop.Init().Check();
	// In the heap that the crowded one leaves behind, the plain one would be slower, and flatter the second row.
	FArena Plain(0);
	FArena Crowded(9000);
	const std::vector<double> Frame =
		Bench::BestOfEach({[&] { return Plain.MeasureFrame(); }, [&] { return Crowded.MeasureFrame(); }}, 10);
	Bench::PrintRow(
		{"server frame: 64 clients, 1,000 actors, a tenth changing", "a frame of 33 ms", Frame[0], 33, 0.15, "ms"});
	Bench::PrintRow({"the same with 9,000 more dormant actors", "ours without them", Frame[1], Frame[0], 1.2, "ms"});
	Bench::PrintRow({"bytes to a client in that frame", "the values and a 2-byte id", Plain.MeasureBytes(),
		NumChanging * (sizeof(int32) + sizeof(FVector3f) + 2), 1.3, "bytes"});
	return 0;
}
