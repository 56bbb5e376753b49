#include "Contender.h"
#include "UObject/ObjectSystem.h"

#include <sys/wait.h>
#include <unistd.h>

static constexpr int NumRecords = 100'000;

/** In a process of its own, so that each size starts with no memory of ours. */
static FCostPerRecord MeasureInChild(int Count, bool bJson)
{
	int Pipe[2];
	FCostPerRecord Cost;
	const pid_t Child = pipe(Pipe) == 0 ? fork() : -1;
	if (Child == 0)
	{
		const FObjectSystem System;
		Cost = MeasureOurRoundTrip(Count, bJson);
		_exit(write(Pipe[1], &Cost, sizeof(Cost)) != sizeof(Cost));
	}
	if (Child < 0 || close(Pipe[1]) != 0 || read(Pipe[0], &Cost, sizeof(Cost)) != sizeof(Cost))
	{
		Bench::Note("The process that measures %d records failed.", Count);
		std::exit(1);
	}
	close(Pipe[0]);
	waitpid(Child, nullptr, 0);
	return Cost;
}

static void CompareSizes(bool bJson)
{
	double Bytes[2] = {};
	const auto MakeRun = [&](int Index, int Count) -> Bench::FTrial
	{
		return [&Bytes, Index, Count, bJson]
		{
			const FCostPerRecord Cost = MeasureInChild(Count, bJson);
			Bytes[Index] = Cost.Bytes;
			return Cost.Nanoseconds;
		};
	};
	const std::vector<double> Time = Bench::BestOfEach({MakeRun(0, 10 * NumRecords), MakeRun(1, NumRecords)}, 3);
	const std::string Form = bJson ? "JSON" : "binary";
	Bench::PrintRow({Form + " time per record, at a million", "ours at 100,000", Time[0], Time[1], 1.3});
	Bench::PrintRow(
		{Form + " peak memory per record, at a million", "ours at 100,000", Bytes[0], Bytes[1], 1.3, "bytes"});
}

static void Race(const char* Name, const char* Peer, const Bench::FTrial& Ours, const Bench::FTrial& Theirs,
	double Target, int Rounds)
{
	const std::vector<double> Cost = Bench::BestOfEach({Ours, Theirs}, Rounds);
	Bench::PrintRow({Name, Peer, Cost[0], Cost[1], Target, "ms"});
}

static void CompareWithPeers()
{
	std::mt19937_64 Random(1);
	FPlainRecords Records(NumRecords);
	std::generate(Records.begin(), Records.end(), [&] { return MakeRecord(Random); });
#ifdef WITH_PROTOBUF
	const FContender Binary = MakeOurContender(Records, false);
	const FContender Protobuf = MakeProtobufContender(Records);
	Race("binary write", "protobuf", Binary.Write, Protobuf.Write, 0.8, 20);
	Race("binary read", "protobuf", Binary.Read, Protobuf.Read, 0.8, 20);
	Bench::PrintRow({"binary size", "protobuf", Binary.Megabytes, Protobuf.Megabytes, 1.2, "MB"});
#else
	Bench::Note("protobuf is not installed, so the binary rows are left out.");
#endif
	const FContender Json = MakeOurContender(Records, true);
#ifdef WITH_CEREAL
	Race("JSON write", "cereal", Json.Write, MakeCerealContender(Records).Write, 0.5, 7);
#else
	Bench::Note("cereal is not installed, so the row for writing JSON is left out.");
#endif
	Race("JSON read", "nlohmann", Json.Read, MakeNlohmannContender(Records).Read, 0.7, 5);
}

/** An argument picks one group of rows: sizes, peers or objects. */
int main(int NumArguments, char** Arguments)
{
	const auto IsWanted = [&](const std::string& Group) { return NumArguments < 2 || Group == Arguments[1]; };
	if (IsWanted("sizes"))
	{
		CompareSizes(false);
		CompareSizes(true);
	}
	const FObjectSystem System;
	if (IsWanted("objects"))
	{
		const std::vector<double> Cost =
			Bench::BestOfEach({MakePlacedObjectsTrial(100'000), MakePlacedObjectsTrial(10'000)}, 7);
		Bench::PrintRow({"load typed JSON, per object, at 100,000", "ours at 10,000", Cost[0], Cost[1]});
	}
	if (IsWanted("peers"))
	{
		CompareWithPeers();
	}
}
