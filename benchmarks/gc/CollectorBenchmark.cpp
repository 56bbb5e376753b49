// Our collector beside Boehm's, on the same graphs of 96-byte objects. An argument runs only the part of that name.

#include "Benchmark.h"
#include "GcSubjects.h"
#include "UObject/GarbageCollection.h"
#include "UObject/ObjectSystem.h"

#include <gc/gc.h>
#include <unistd.h>

#include <cstdlib>
#include <ctime>
#include <fstream>
#include <random>

namespace
{
constexpr int32 Million = 1'000'000;

struct FBoehmNode
{
	FBoehmNode* Edges[4];
	int64 Payload[8];
};
static_assert(sizeof(FBoehmNode) == 96 && sizeof(UGraphNode) == 96);

FBoehmNode* volatile GBoehmRoot = nullptr;

enum class EShape : uint8
{
	Random,
	Tree,
};

/** A random graph's first edges make one ring in random order, so all of it is live. A tree is made breadth first. */
template <class TNode>
void Connect(const std::vector<TNode*>& Nodes, EShape Shape)
{
	std::mt19937_64 Random(1); // NOLINT(cert-msc32-c, cert-msc51-cpp): both collectors get the same graph.
	std::vector<TNode*> Ring = Nodes;
	std::shuffle(Ring.begin(), Ring.end(), Random);
	for (size_t Index = 0; Index < Nodes.size(); ++Index)
	{
		for (size_t Edge = 0; Edge < 4; ++Edge)
		{
			if (Shape == EShape::Random)
			{
				Ring[Index]->Edges[Edge] = Edge == 0 ? Ring[(Index + 1) % Ring.size()] : Nodes[Random() % Nodes.size()];
			}
			else if (const size_t Child = Index * 4 + Edge + 1; Child < Nodes.size())
			{
				Nodes[Index]->Edges[Edge] = Nodes[Child];
			}
		}
	}
}

struct FOurGraph
{
	FOurGraph(int32 Count, EShape Shape)
		: Nodes(Count)
	{
		std::generate(Nodes.begin(), Nodes.end(), [] { return NewObject<UGraphNode>(); });
		Connect(Nodes, Shape);
		Nodes[0]->AddToRoot();
	}

	FObjectSystem System;
	std::vector<UGraphNode*> Nodes;
};

struct FBoehmGraph
{
	UE_NONCOPYABLE(FBoehmGraph)

	FBoehmGraph(int32 Count, EShape Shape)
		: Nodes(Count)
	{
		GC_disable();
		std::generate(
			Nodes.begin(), Nodes.end(), [] { return static_cast<FBoehmNode*>(GC_MALLOC(sizeof(FBoehmNode))); });
		Connect(Nodes, Shape);
		GBoehmRoot = Nodes[0];
		GC_enable();
	}

	// One stale pointer on the stack would keep the whole graph, and burden the rows that follow.
	~FBoehmGraph()
	{
		for (FBoehmNode* Node : Nodes)
		{
			*Node = {};
		}
		GBoehmRoot = nullptr;
		GC_gcollect();
	}

	std::vector<FBoehmNode*> Nodes;
};

/** Milliseconds for a collection that must free nothing. */
Bench::FTrial FullCollection(int32 MaxThreads = 0)
{
	return [MaxThreads]
	{
		const TGuardValue Threads(FGarbageCollector::GetSettings().MaxMarkingThreads, MaxThreads);
		const double Seconds = Bench::SecondsOf([] { CollectGarbage(RF_NoFlags); });
		check(FGarbageCollector::GetLastStatistics().NumFreed == 0);
		return Seconds * 1000;
	};
}

void MeasureFullCollection(const std::string& Name, EShape Shape, double Target)
{
	const FOurGraph Ours(Million, Shape);
	const FBoehmGraph Theirs(Million, Shape);
	const std::vector<double> Cost = Bench::BestOfEach(
		{FullCollection(), FullCollection(1), [] { return Bench::SecondsOf(GC_gcollect) * 1000; }}, 11);
	Bench::PrintRow({"full collection, " + Name, "Boehm", Cost[0], Cost[2], Target, "ms"});
	Bench::PrintRow({"full collection on one thread, " + Name, "Boehm", Cost[1], Cost[2], std::nullopt, "ms"});
}

/** Milliseconds of this process's own work, which other programs on the machine do not add to. */
double ProcessorTimeOf(const Bench::FTrial& Trial)
{
	const std::clock_t Before = std::clock();
	Trial();
	return static_cast<double>(std::clock() - Before) * 1000 / CLOCKS_PER_SEC;
}

void MeasureScaling()
{
	const auto NanosecondsPerObject = [](int32 Count, int32 Rounds)
	{
		const FOurGraph Graph(Count, EShape::Random);
		const std::vector<double> Cost =
			Bench::BestOfEach({FullCollection(), [] { return ProcessorTimeOf(FullCollection(1)); }}, Rounds);
		return std::pair(Cost[0] * 1e6 / Count, Cost[1] * 1e6 / Count);
	};
	const auto Small = NanosecondsPerObject(Million, 15);
	const auto Large = NanosecondsPerObject(10 * Million, 4);
	Bench::PrintRow(
		{"collection per object at ten million, random graph", "ours at one million", Large.first, Small.first, 2.0});
	Bench::PrintRow({"the same on one thread, by processor time", "ours at one million", Large.second, Small.second});
}

/** Each side has two ways to get through a million short-lived objects, and its better one counts. */
void MeasureChurn()
{
	const FObjectSystem System;
	const auto Ours = [](int32 Batch)
	{
		const auto CreateAndCollect = [Batch]
		{
			for (int32 Count = 0; Count < Batch; ++Count)
			{
				Bench::DoNotOptimize(NewObject<UGraphNode>());
			}
			CollectGarbage(RF_NoFlags);
		};
		return [=] { return Bench::Loop(CreateAndCollect, Million / Batch)() / Batch; };
	};
	const auto Theirs = [](bool bAtOnce)
	{
		return [bAtOnce]
		{
			bAtOnce ? GC_disable() : void();
			const double Creating = Bench::Loop([] { Bench::DoNotOptimize(GC_MALLOC(sizeof(FBoehmNode))); }, Million)();
			bAtOnce ? GC_enable() : void();
			return Creating + Bench::SecondsOf(GC_gcollect) * 1e9 / Million;
		};
	};
	// This pair goes first, while both heaps are small enough to stay in the cache.
	const std::vector<double> AsTheyGo = Bench::BestOfEach({Ours(10'000), Theirs(false)}, 9);
	const std::vector<double> AtOnce = Bench::BestOfEach({Ours(Million), Theirs(true)}, 9);
	Bench::PrintRow({"create, drop and collect, per object", "Boehm", std::min(AsTheyGo[0], AtOnce[0]),
		std::min(AsTheyGo[1], AtOnce[1]), 1.0});
	Bench::PrintRow({"create, drop and collect a million at once, per object", "Boehm", AtOnce[0], AtOnce[1]});
}

void MeasureSlices()
{
	constexpr double Budget = 0.002;
	const FOurGraph Graph(Million, EShape::Random);
	std::mt19937_64 Random(2); // NOLINT(cert-msc32-c, cert-msc51-cpp)
	const auto Pick = [&] { return Graph.Nodes[Random() % Million]; };

	std::vector<double> Slices;
	std::vector<double> ProcessorTimes;
	while (Slices.size() < 1000)
	{
		// A frame rewires 5,000 edges, and hangs 1,000 new objects where earlier ones may have been.
		for (int32 Count = 0; Count < 5000; ++Count)
		{
			Pick()->Edges[1 + Count % 2] = Pick();
		}
		for (int32 Count = 0; Count < 1000; ++Count)
		{
			Graph.Nodes[Random() % 50'000]->Edges[3] = NewObject<UGraphNode>();
		}
		ProcessorTimes.push_back(ProcessorTimeOf(
			[&] { return Slices.emplace_back(Bench::SecondsOf([] { FGarbageCollector::Step(Budget); }) * 1000); }));
	}
	std::sort(Slices.begin(), Slices.end());
	std::sort(ProcessorTimes.begin(), ProcessorTimes.end());
	Bench::PrintRow({"99th-percentile incremental slice", "its budget", Slices[Slices.size() * 99 / 100], Budget * 1000,
		1.25, "ms"});
	Bench::PrintRow({"longest incremental slice", "its budget", Slices.back(), Budget * 1000, std::nullopt, "ms"});
	Bench::Note(
		"By processor time, which leaves out other programs, the 99th percentile is %.2f ms and the longest %.2f ms.",
		ProcessorTimes[Slices.size() * 99 / 100], ProcessorTimes.back());
	Bench::Note(
		"Those %zu slices made %lld collections.", Slices.size(), FGarbageCollector::GetLastStatistics().Number);
}

void MeasureMemory()
{
	const auto ResidentBytes = []
	{
		double Pages = 0;
		std::ifstream("/proc/self/statm") >> Pages >> Pages;
		return Pages * static_cast<double>(sysconf(_SC_PAGESIZE));
	};
	const FObjectSystem System;
	const double Before = ResidentBytes();
	for (int32 Count = 0; Count < Million; ++Count)
	{
		NewObject<UEmptyObject>();
	}
	CollectGarbage(RF_NoFlags, false);
	Bench::PrintRow({"memory of an empty object", "its limit", (ResidentBytes() - Before) / Million, 64, 1.0, "bytes"});
}
}

int main(int NumArguments, char** Arguments)
{
	// Boehm at its best: no extra byte in each object for interior pointers, all its markers, and no giving back
	// of pages that it will want again.
	setenv("GC_UNMAP_THRESHOLD", "0", 1); // NOLINT(concurrency-mt-unsafe)
	GC_set_all_interior_pointers(0);
	GC_INIT();
	GC_start_mark_threads();
	Bench::Note("Boehm marks with %d threads.", GC_get_parallel() + 1);

	const std::pair<std::string_view, void (*)()> Parts[] = {{"memory", MeasureMemory}, {"churn", MeasureChurn},
		{"tree", [] { MeasureFullCollection("tree in allocation order", EShape::Tree, 0.7); }},
		{"random", [] { MeasureFullCollection("random graph", EShape::Random, 0.33); }}, {"slices", MeasureSlices},
		{"scaling", MeasureScaling}};
	for (const auto& [Name, Measure] : Parts)
	{
		if (NumArguments < 2 || Name == Arguments[1])
		{
			Measure();
		}
	}
}
