// Random changes to random graphs, checked against a model of reachability that reads the C++ members directly.

#include "GcTestSupport.h"
#include "UObject/ReferenceChainSearch.h"

namespace
{
using FNodes = TArray<UGcNode*>;

/** What one object keeps alive, by the documented rules. */
class FEdgeList
{
public:
	explicit FEdgeList(UGcNode* Node)
	{
		Nodes.Add(Cast<UGcNode>(Node->GetOuter()));
		Add(Node->Next);
		if (auto* Watched = Cast<UGcWatched>(Node))
		{
			Add(Watched->Fixed, Watched->Link, Watched->Link.Second, Watched->FixedLinks, Watched->Array,
				Watched->Links);
			Add(Cast<UGcNode>(Watched->Tagged.GetObject()), Watched->Maybe.Get(nullptr), Watched->Set,
				Watched->LinkSet);
			Add(Watched->ByName, Watched->Map);
		}
		else if (auto* Raw = Cast<UGcRaw>(Node))
		{
			Add(Raw->Raw, Raw->RawArray);
		}
		else if (auto* Nested = Cast<UGcNested>(Node))
		{
			Add(Nested->Tree, Nested->Groups);
		}
		else if (auto* Standard = Cast<UGcStandard>(Node))
		{
			Add(Standard->Vector, Standard->Pair, Standard->Maybe.value_or(FGcLink()), Standard->Set, Standard->Map,
				Standard->Groups);
		}
		else if (auto* Reporter = Cast<UGcReporter>(Node))
		{
			Add(Reporter->Pouch, Reporter->Pouches, Reporter->Hidden, Reporter->HiddenArray, Reporter->HiddenMap);
		}
	}

	FNodes Nodes;

private:
	template <class T>
	void AddOne(const T& Value)
	{
		if constexpr (std::is_convertible_v<T, UGcNode*>)
		{
			Nodes.Add(GetValid<UGcNode>(Value));
		}
		else if constexpr (requires { Value.Target; })
		{
			Add(Value.Target);
		}
		else if constexpr (requires { Value.Hidden; })
		{
			Add(Value.Hidden);
		}
		else if constexpr (requires { Value.Fruit; })
		{
			Add(Value.Fruit, Value.Branches);
		}
		else if constexpr (requires { Value.Key; } || requires { Value.first; })
		{
			const auto& [Key, Mapped] = Value;
			if constexpr (std::is_convertible_v<decltype(Key), UGcNode*>)
			{
				Add(Key);
				if (Key && Key->IsGarbage())
				{
					return;
				}
			}
			Add(Mapped);
		}
		else
		{
			for (const auto& Element : Value)
			{
				Add(Element);
			}
		}
	}

	void Add(const auto&... Values) { (AddOne(Values), ...); }
};

class FRandomGraph
{
public:
	explicit FRandomGraph(int32 Seed)
		: Random(Seed)
	{
	}

	UGcNode* AddNode()
	{
		UClass* const Classes[] = {UGcNode::StaticClass(), UGcWatched::StaticClass(), UGcWatched::StaticClass(),
			UGcRaw::StaticClass(), UGcNested::StaticClass(), UGcStandard::StaticClass(), UGcReporter::StaticClass()};
		auto* Node = NewObject<UGcNode>(Below(8) == 0 ? Pick() : nullptr, Classes[Below(UE_ARRAY_COUNT(Classes))]);
		All.Add(Node);
		return Node;
	}

	void Mutate()
	{
		UGcNode* Holder = Pick();
		const int32 Choice = Below(100);
		if (!Holder || Choice < 10)
		{
			Store(Holder ? Holder : AddNode(), AddNode());
		}
		else if (Choice < 60)
		{
			Store(Holder, Pick());
		}
		else if (Choice < 90)
		{
			MoveContents(Holder, Choice < 80 ? Pick() : NewObject<UGcNode>(nullptr, Holder->GetClass()));
		}
		else
		{
			ChangeStanding(Holder);
		}
	}

	void Store(UGcNode* Holder, UGcNode* Node)
	{
		if (auto* Watched = Cast<UGcWatched>(Holder))
		{
			OneOf([&] { Watched->Fixed[Below(2)] = Node; }, [&] { Watched->Link.Target = Node; },
				[&] { Watched->Link.Second = Node; }, [&] { Watched->FixedLinks[Below(2)] = {0, Node}; },
				[&] { Watched->Tagged = Node; }, [&] { Watched->Maybe.Emplace(Node); },
				[&] { Watched->Array.Insert(Node, 0); }, [&] { Watched->Links.Add({0, Node}); },
				[&] { Watched->Set.Add(Node); }, [&] { Watched->LinkSet.Add({0, Node}); },
				[&] { Watched->ByName.Add(FName("Key", Below(3)), Node); }, [&] { Watched->Map.Add(Pick(), Node); });
		}
		else if (auto* Raw = Cast<UGcRaw>(Holder))
		{
			OneOf([&] { Raw->Raw = Node; }, [&] { Raw->RawArray.Add(Node); });
		}
		else if (auto* Nested = Cast<UGcNested>(Holder))
		{
			OneOf(
				[&] { Nested->Groups.FindOrAdd(Below(3)).Add(Node); }, [&] { Nested->Tree = {{Nested->Tree}, Node}; });
		}
		else if (auto* Standard = Cast<UGcStandard>(Holder))
		{
			OneOf([&] { Standard->Vector.emplace_back(Node); }, [&] { Standard->Pair[Below(2)] = Node; },
				[&] { Standard->Maybe = FGcLink{0, Node}; }, [&] { Standard->Set.insert(Node); },
				[&] { Standard->Map[Pick()] = Node; }, [&] { Standard->Groups[Below(3)].push_back(Node); });
		}
		else if (auto* Reporter = Cast<UGcReporter>(Holder))
		{
			OneOf([&] { Reporter->Pouch.Hidden = Node; },
				[&] { Reporter->Pouches.AddDefaulted_GetRef().Hidden = Node; }, [&] { Reporter->Hidden = Node; },
				[&] { Reporter->HiddenArray.Add(Node); }, [&] { Reporter->HiddenMap.Add(Pick(), Node); });
		}
		else
		{
			OneOf([&] { Holder->Next = Node; }, [&] { Holder->Next = Node; }, [&] { Holder->Observed = Node; });
		}
	}

	/** Any object that is still there, whether or not it is reachable. Sometimes null. */
	UGcNode* Pick() { return All.IsEmpty() ? nullptr : All[Below(All.Num())].Get(true); }

	FNodes FindRoots() const
	{
		FNodes Roots = Shelf.Items.FilterByPredicate([](const UGcNode* Node) { return IsValid(Node); });
		Roots.Add(Strong.Get());
		for (const FWeakNode& Weak : All)
		{
			UGcNode* Node = Weak.Get(true);
			const bool bIsRoot = Node && (Node->IsRooted() || (Node->HasAnyFlags(RF_Standalone) && !Node->IsGarbage()));
			if (bIsRoot)
			{
				Roots.Add(Node);
			}
		}
		return Roots;
	}

	/** Fails the test on meeting an object that the collector has given up. */
	static TSet<UGcNode*> FindReachable(FNodes Pending)
	{
		TSet<UGcNode*> Reached;
		while (!Pending.IsEmpty())
		{
			if (UGcNode* Node = Pending.Pop(); Node && !Reached.Contains(Node))
			{
				if (!Node->IsValidLowLevel() || Node->IsUnreachable())
				{
					FAIL("An object that the model reaches was collected");
				}
				Reached.Add(Node);
				Pending.Append(FEdgeList(Node).Nodes);
			}
		}
		return Reached;
	}

	/** Runs the least slice, and says whether the collection has ended. It may keep more than the model does. */
	bool StepAndCheck() const
	{
		const FNodes Roots = FindRoots();
		const bool bWasPurging = IsIncrementalPurgePending();
		const bool bEnded = FGarbageCollector::Step(0, RF_Standalone);
		if (bEnded || bWasPurging != IsIncrementalPurgePending())
		{
			FindReachable(Roots);
		}
		return bEnded;
	}

	/** The survivors of a whole collection must be exactly what the model reaches. */
	void CollectAndCheck()
	{
		const TSet<UGcNode*> Expected = FindReachable(FindRoots());
		CollectGarbage(RF_Standalone);
		All.RemoveAll([](const FWeakNode& Weak) { return !Weak.IsValid(true); });
		REQUIRE(All.Num() == Expected.Num());
		REQUIRE_FALSE(
			All.ContainsByPredicate([&](const FWeakNode& Weak) { return !Expected.Contains(Weak.Get(true)); }));
	}

	int32 Below(int32 Limit) { return Random.RandRange(0, Limit - 1); }

private:
	void OneOf(const auto&... Actions)
	{
		int32 Left = Below(sizeof...(Actions));
		((Left-- == 0 ? Actions() : void()), ...);
	}

	/** Moves or swaps one container. With an empty Other, that drops references. */
	void MoveContents(UGcNode* Holder, UGcNode* Other)
	{
		const auto Trade = [&]<class TClass>(auto TClass::*... Members)
		{
			auto* A = Cast<TClass>(Holder);
			auto* B = Cast<TClass>(Other);
			if (A && B && A != B)
			{
				OneOf([&]
					{ Below(2) == 0 ? Swap(A->*Members, B->*Members) : void(A->*Members = MoveTemp(B->*Members)); }...);
			}
		};
		Trade(&UGcWatched::Array, &UGcWatched::Links, &UGcWatched::Set, &UGcWatched::LinkSet, &UGcWatched::ByName,
			&UGcWatched::Map, &UGcWatched::Maybe);
		Trade(&UGcRaw::RawArray);
		Trade(&UGcNested::Tree, &UGcNested::Groups);
		Trade(&UGcStandard::Vector, &UGcStandard::Set, &UGcStandard::Map, &UGcStandard::Groups);
		Trade(&UGcReporter::Pouches, &UGcReporter::HiddenArray, &UGcReporter::HiddenMap);
	}

	void ChangeStanding(UGcNode* Node)
	{
		const auto MoveIntoAnother = [&]
		{
			if (UGcNode* Outer = Pick(); Outer && Outer != Node && !Outer->IsIn(Node))
			{
				Node->Rename(nullptr, Outer);
			}
		};
		OneOf([&] { Node->IsRooted() ? Node->RemoveFromRoot() : Node->MarkAsGarbage(); },
			[&] { Node->IsGarbage() ? Node->ClearGarbage() : Node->AddToRoot(); },
			[&] { Node->SetFlags(RF_Standalone); }, [&] { Node->ClearFlags(RF_Standalone); },
			[&] { Strong.Reset(Node); }, [&] { Shelf.Items = {Node, Pick()}; }, MoveIntoAnother);
	}

	FRandomStream Random;
	TArray<FWeakNode> All;
	TStrongObjectPtr<UGcNode> Strong;
	FGcShelf Shelf;
};
}

TEST_CASE_METHOD(FGcFixture, "Survivors match the model as random graphs change between and during collections")
{
	const int32 Seed = GENERATE(range(1, 9));
	CAPTURE(Seed);
	FRandomGraph Graph(Seed);
	for (int32 Round = 0; Round < 3; ++Round)
	{
		for (int32 Count = 0; Count < 400; ++Count)
		{
			Graph.Mutate();
		}
		for (bool bEnded = false; !bEnded;)
		{
			for (int32 Count = Graph.Below(3); Count > 0; --Count)
			{
				Graph.Mutate();
			}
			bEnded = Graph.StepAndCheck();
		}
		if (UGcNode* Node = Graph.Pick())
		{
			CHECK(FindReferenceChain(Node, RF_Standalone).IsAlive()
				== FRandomGraph::FindReachable(Graph.FindRoots()).Contains(Node));
		}
		Graph.CollectAndCheck();
	}
}

TEST_CASE_METHOD(
	FObjectFixture, "Survivors match the model when a wide heap is marked, by one thread or several", "[threads]")
{
	const int32 NumThreads = GENERATE(1, 2, 5);
	const TGuardValue Settings(FGarbageCollector::GetSettings(),
		FGarbageCollectionSettings{.MaxMarkingThreads = NumThreads, .MinObjectsForParallelMarking = 0});
	FRandomGraph Graph(NumThreads);
	for (int32 Count = 0; Count < 6000; ++Count)
	{
		UGcNode* Root = Graph.AddNode();
		Root->AddToRoot();
		Graph.Store(Root, Graph.AddNode());
		Graph.AddNode();
	}
	for (int32 Round = 0; Round < 2; ++Round)
	{
		for (int32 Count = 0; Count < 15'000; ++Count)
		{
			Graph.Mutate();
		}
		Graph.CollectAndCheck();
		CHECK(FGarbageCollector::GetLastStatistics().NumMarkingThreads == NumThreads);
	}
}

TEST_CASE_METHOD(FObjectFixture, "Each object of a wide heap is scanned once, wherever its holder lies", "[threads]")
{
	const TGuardValue Settings(FGarbageCollector::GetSettings(),
		FGarbageCollectionSettings{.MaxMarkingThreads = GENERATE(1, 3), .MinObjectsForParallelMarking = 0});
	CollectGarbage(RF_NoFlags);
	const int64 NumScannedBefore = FGarbageCollector::GetLastStatistics().NumScanned;

	// Each chain leads back through memory, against the order of a pass. One goes on after the rest have ended.
	constexpr int32 Width = 10'000;
	constexpr int32 Depth = 4;
	constexpr int32 TailLength = 300;
	FNodes Heads;
	Heads.SetNum(Width);
	const auto Extend = [](UGcNode*& Head)
	{
		NewObject<UGcNode>()->Next = Head;
		UGcNode* Node = NewObject<UGcNode>();
		Node->Next = std::exchange(Head, Node);
	};
	for (int32 Count = 0; Count < TailLength; ++Count)
	{
		Extend(Heads[0]);
	}
	for (int32 Index = 0; Index < Width * Depth; ++Index)
	{
		Extend(Heads[Index % Width]);
	}
	FGcShelf Shelf;
	Shelf.Items = Heads;

	CollectGarbage(RF_NoFlags);

	constexpr int32 NumReached = Width * Depth + TailLength;
	CHECK(FGarbageCollector::GetLastStatistics().NumScanned - NumScannedBefore == NumReached);
	CHECK(FGarbageCollector::GetLastStatistics().NumFreed == NumReached);
}
