#include "Algo/Compare.h"
#include "Algo/Find.h"
#include "Algo/Partition.h"
#include "Algo/RandomShuffle.h"
#include "Algo/TopologicalSort.h"
#include "Algo/Transform.h"
#include "Containers/Deque.h"
#include "Containers/List.h"
#include "Containers/MpscQueue.h"
#include "Containers/SortedMap.h"
#include "Containers/SparseArray.h"
#include "CoreMinimal.h"
#include "FatalError.h"
#include "Misc/Attribute.h"
#include "Misc/EnumRange.h"
#include "Misc/TVariant.h"
#include "StringChecks.h"
#include "Templates/PimplPtr.h"
#include "Templates/ValueOrError.h"

#include <deque>

namespace
{
struct FRunner
{
	FString Name;
	int32 Time;
};

enum class ESuit
{
	Clubs,
	Hearts,
	Spades,
	Count
};

FString ListDigits(auto&& Range)
{
	FString Text;
	for (const auto& Item : Range)
	{
		Text.AppendInt(static_cast<int32>(Item));
	}
	return Text;
}

bool IsOddNumber(int32 Value)
{
	return Value % 2 != 0;
}
}

ENUM_RANGE_BY_COUNT(ESuit, ESuit::Count)

TEST_CASE("Algo sorts and searches by a projection", "[algo]")
{
	TArray<FRunner> Runners{{"c", 9}, {"a", 5}, {"d", 1}, {"b", 5}};
	CHECK((Algo::MinElementBy(Runners, &FRunner::Time)->Name == "d"
		&& Algo::MaxElementBy(Runners, &FRunner::Name)->Time == 1));
	CHECK((Algo::FindBy(Runners, 5, &FRunner::Time)->Name == "a"
		&& Algo::FindLastBy(Runners, 5, &FRunner::Time)->Name == "b"));
	CHECK_FALSE(Algo::IsSortedBy(Runners, &FRunner::Time));
	Algo::StableSortBy(Runners, &FRunner::Time);
	CHECK_TEXT(FString::JoinBy(Runners, "", &FRunner::Name), "dabc");
	CHECK_TEXT(ListDigits(TArray<int32>{Algo::LowerBoundBy(Runners, 5, &FRunner::Time),
				   Algo::UpperBoundBy(Runners, 5, &FRunner::Time), Algo::BinarySearchBy(Runners, 9, &FRunner::Time),
				   Algo::BinarySearchBy(Runners, 6, &FRunner::Time), Algo::IndexOfBy(Runners, "b", &FRunner::Name)}),
		"133-12");

	int32 Plain[] = {3, 1, 4, 1, 5};
	Algo::Heapify(Plain);
	CHECK(Algo::IsHeap(Plain));
	Algo::Sort(Plain, TGreater<>());
	CHECK_TEXT(ListDigits(Plain), "54311");
	CHECK((Algo::FindSequence(Plain, TArray<int32>{3, 1}) == Plain + 2
		&& !Algo::FindSequence(Plain, TArray<int32>{1, 1, 1})));
	CHECK((!Algo::Find(Plain, 2) && !Algo::MaxElement(TArray<int32>()) && Algo::Count(Plain, 1) == 2));
	CHECK((Algo::AllOf(Plain) && !Algo::AllOf(Plain, IsOddNumber) && Algo::AnyOf(TSet<int32>{2, 3}, IsOddNumber)));
	CHECK(Algo::FindSortedStringCaseInsensitive("BEE", TArray<const TCHAR*>{"ant", "Bee", "cow"}) == 1);
}

TEST_CASE("Algo copies, folds, rearranges and compares", "[algo]")
{
	TArray<int32> Values{1, 1, 2, 3, 3, 3, 4, 1};
	Values.SetNum(Algo::Unique(Values));
	CHECK_TEXT(ListDigits(Values), "12341");
	CHECK(Algo::Rotate(Values, 2) == 3);
	CHECK_TEXT(ListDigits(ReverseIterate(TArray<int32>(Values))), "21143");
	Algo::Replace(Values, Values[2], 7);
	TArray<FString> Odd{"x"};
	Algo::TransformIf(Values, Odd, IsOddNumber, [](int32 Value) { return FString::FromInt(Value); });
	CHECK_TEXT(Algo::Accumulate(Odd, FString(">")), ">x377");
	CHECK(Algo::Accumulate(Values, 1, [](int32 A, int32 B) { return A * B; }) == 1176);
	Values.SetNum(Algo::StableRemoveIf(Values, IsOddNumber));
	CHECK((Algo::Compare(Values, TArray<int64>{4, 2}) && Algo::Mismatch(Values, TArray<int32>{4, 3, 1}) == 1));
	CHECK((Algo::Includes(TArray<int32>{1, 2, 2, 5}, TArray<int32>{2, 5})
		&& !Algo::Includes(TArray<int32>{1, 2}, TArray<int32>{2, 2})));
	CHECK(Algo::LevenshteinDistance(FString("kitten"), FString("sitting")) == 3);

	TSet<FString> Orders;
	const TArray<int32> Weights{0, 1, 9};
	int32 Heavy = 0;
	for (int32 Round = 0; Round < 1000; ++Round)
	{
		int32 Deck[] = {1, 2, 3};
		Algo::RandomShuffle(Deck);
		Orders.Add(ListDigits(Deck));
		Heavy += *Algo::SelectRandomWeighted(Weights) == 9;
	}
	CHECK((Orders.Num() == 6 && FMath::IsWithin(Heavy, 830, 970)));
}

TEST_CASE("A topological sort puts dependencies first, and leaves a cycle alone", "[algo]")
{
	TMap<int32, TArray<int32>> Needs{{1, {3, 2, 9}}, {2, {3}}, {4, {4}}};
	const auto GetNeeds = [&](int32 Step) { return Needs.FindRef(Step); };
	TArray<int32> Steps{1, 2, 3, 4};
	CHECK((Algo::TopologicalSort(Steps, GetNeeds) && ListDigits(Steps) == "3214"));
	Needs.Add(3, {1});
	CHECK((!Algo::TopologicalSort(Steps, GetNeeds) && ListDigits(Steps) == "3214"));
	CHECK(
		(Algo::TopologicalSort(Steps, GetNeeds, Algo::ETopologicalSort::AllowCycles) && TSet<int32>(Steps).Num() == 4));
}

TEST_CASE("A deque agrees with the standard one", "[containers]")
{
	const FRandomStream Random(7);
	TDeque<std::string> Ours;
	std::deque<std::string> Theirs;
	bool bAgree = true;
	for (int32 Step = 0; Step < 400; ++Step)
	{
		const std::string Item = std::to_string(Step);
		switch (Random.RandHelper(Theirs.empty() ? 2 : 6))
		{
		case 0: Ours.PushFirst(Item), Theirs.push_front(Item); break;
		case 2: Ours.PopFirst(), Theirs.pop_front(); break;
		case 3: Ours.PopLast(), Theirs.pop_back(); break;
		default: Ours.EmplaceLast(Item), Theirs.push_back(Item);
		}
		SIZE_T Index = 0;
		bAgree &= Ours.Num() == int32(Theirs.size())
			&& Algo::AllOf(Ours, [&](const std::string& Own) { return Own == Theirs[Index++]; });
	}
	CHECK(bAgree);
	TRingBuffer<int32> Ring(1);
	Ring.Add(2), Ring.AddFront(1), Ring.Emplace(3), Ring.PopFront();
	CHECK_TEXT(ListDigits(Ring), "23");
}

TEST_CASE("Sparse arrays, sorted maps and linked lists keep their orders", "[containers]")
{
	TSparseArray<int32> Sparse;
	Sparse.Insert(2, 7);
	const int32 Filled = Sparse.Add(5);
	CHECK((Filled < 2 && Sparse.Num() == 2 && Sparse.GetMaxIndex() == 3 && ListDigits(Sparse) == "57"));
	Sparse.CreateIterator().RemoveCurrent();
	CHECK((Sparse[2] == 7 && Sparse.Compact() && Sparse[0] == 7));
	CHECK_CONTAINS(FatalErrorOf([&] { Sparse.RemoveAt(1); }), "no element at 1");

	TSortedMap<int32, FString> Map{{5, "five"}, {1, "one"}, {3, "x"}, {3, "three"}};
	Map.FindOrAdd(2) = "two";
	TArray<int32> Keys;
	CHECK((Map.FindAndRemoveChecked(1) == "one" && Map.GetKeys(Keys) == 3 && ListDigits(Keys) == "235"));
	CHECK((Map[3] == "three" && !Map.Find(4) && Map.CreateConstIterator().Value() == "two"));

	TDoubleLinkedList<int32> List;
	List.AddTail(3), List.AddHead(1), List.InsertNode(2, List.GetTail()), List.AddTail(4), List.RemoveNode(4);
	CHECK((ListDigits(List) == "123" && List.GetTail()->GetPrevNode()->GetValue() == 2));

	TMpscQueue<TUniquePtr<int32>> Queue;
	Queue.Enqueue(MakeUnique<int32>(4));
	CHECK((**Queue.Dequeue() == 4 && !Queue.Dequeue().IsSet()));
}

TEST_CASE("A TArray64 serves as a TArray, and refuses a size that it would have to cut", "[containers]")
{
	TArray64<uint8> Bytes{1, 2};
	static_assert(std::is_same_v<decltype(Bytes.Num()), int64>);
	Bytes.Append(TArray64<uint8>{3});
	const TArray<uint8>& Plain = Bytes;
	CHECK_TEXT(ListDigits(Plain), "123");
	CHECK_CONTAINS(FatalErrorOf([&] { Bytes.SetNumUninitialized((1LL << 32) + 1); }), "4294967297");
}

TEST_CASE("Variants, outcomes and attributes hold what they are given", "[containers]")
{
	TVariant<int32, FString> Variant;
	Variant.Set<FString>("text");
	CHECK((!Variant.TryGet<int32>() && Visit([](const auto& Value) { return LexToString(Value); }, Variant) == "text"));
	CHECK_CONTAINS(FatalErrorOf([&] { AsConst(Variant).Get<int32>(); }), "holds its type 1");

	TValueOrError<TUniquePtr<int32>, FString> Good = MakeValue(MakeUnique<int32>(2));
	const TValueOrError<void, FString> Bad = MakeError("no");
	CHECK((*Good.StealValue() == 2 && !Good.HasValue() && Bad.GetError() == "no"));

	int32 Calls = 0;
	TAttribute<int32> Count = MakeAttributeLambda([&] { return ++Calls; });
	CHECK((Count.Get() == 1 && Count.Get() + 1 == 3 && TAttribute<int32>().Get(8) == 8));
	Count = 5;
	CHECK((Count.Get() == 5 && !Count.IsBound() && *MakePimpl<FString>("x") == "x"));
	CHECK_TEXT(ListDigits(TEnumRange<ESuit>()), "012");
}
