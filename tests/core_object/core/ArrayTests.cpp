#include "Containers/ArrayView.h"
#include "FatalError.h"
#include "Templates/UniquePtr.h"
#include "TrackedElement.h"

#include <algorithm>
#include <list>
#include <random>
#include <vector>

namespace
{
using FInts = TArray<int32>;

struct FArrayTree
{
	int32 Id = 0;
	TArray<FArrayTree> Children;
};

template <class ArrayType>
void ChangeBothAtRandom(ArrayType& Array, std::vector<int32>& Model, std::mt19937& Random)
{
	const int32 Value = int32(Random() % 50);
	const int32 Index = Model.empty() ? 0 : int32(Random() % Model.size());
	const int32 Count = std::min<int32>(Value % 4, Array.Num() - Index);
	const auto At = Model.begin() + Index;
	switch (Model.empty() ? 0 : Random() % 12)
	{
	case 0:
		Array.Add(Value);
		Model.push_back(Value);
		break;
	case 1:
		Array.Insert(Array.Last(), Index);
		Model.insert(At, Model.back());
		break;
	case 2:
		Array.Insert({Value, 1, 2}, Index);
		Model.insert(At, {Value, 1, 2});
		break;
	case 3:
		Array.RemoveAt(Index, Count);
		Model.erase(At, At + Count);
		break;
	case 4:
		Array.RemoveAtSwap(Index);
		*At = Model.back();
		Model.pop_back();
		break;
	case 5:
		Array.Remove(Array[Index]);
		std::erase(Model, int32(*At));
		break;
	case 6:
		Array.SetNum(Value * 4);
		Model.resize(Value * 4);
		break;
	case 7: Array.Shrink(); break;
	case 8: Array = ArrayType(Array); break;
	case 9:
		Array.Swap(0, Index);
		std::swap(Model.front(), *At);
		break;
	case 10:
		Array.Emplace(Array[Index]);
		Model.push_back(*At);
		break;
	default: Array.SetNum(Count); Model.resize(Count);
	}
}

template <class ArrayType>
void CompareWithVector()
{
	std::mt19937 Random(7);
	ArrayType Array;
	std::vector<int32> Model;
	int32 Step = 0;
	for (; Step < 3000 && std::equal(Array.begin(), Array.end(), Model.begin(), Model.end()); ++Step)
	{
		ChangeBothAtRandom(Array, Model, Random);
	}
	CHECK(Step == 3000);
}

int32 SumOf(TConstArrayView<int32> Values)
{
	int32 Sum = 0;
	for (const int32 Value : Values)
	{
		Sum += Value;
	}
	return Sum;
}
}

TEST_CASE_METHOD(FTrackedFixture,
	"An array agrees with std::vector, and moves aligned, self-pointing elements properly",
	"[array][hazard-23][hazard-25]")
{
	CompareWithVector<FInts>();
	CompareWithVector<TArray<FTracked>>();
	CompareWithVector<TArray<int32, TInlineAllocator<4>>>();
	CompareWithVector<TArray<FTracked, TInlineAllocator<4>>>();
}

TEST_CASE("An array holds move-only elements", "[array][hazard-25]")
{
	TArray<TUniquePtr<int32>> Owners;
	for (int32 Value = 20; Value > 0; --Value)
	{
		Owners.Insert(MakeUnique<int32>(Value), Owners.Num() / 2);
	}
	Owners.StableSort([](const auto& A, const auto& B) { return *A < *B; });
	CHECK(*Owners.Pop() == 20);
	CHECK(Owners.Remove(Owners[0]) == 1);
	CHECK(Owners.RemoveSwap(Owners[0]) == 1);

	TArray<TUniquePtr<int32>> Others;
	Others.Append(MoveTemp(Owners));
	CHECK(Others.Num() == 17);
	CHECK(*Others[0] == 19);
}

TEST_CASE_METHOD(FTrackedFixture, "An array may be given its own elements, or the struct that holds it", "[array]")
{
	TArray<FTracked> Items = {1, 2};
	Items.Append(Items);
	Items.Shrink();
	Items.Add(Items[1]);
	Items.Insert(Items, 1);
	CHECK(Items == TArray<FTracked>{1, 1, 2, 1, 2, 2, 2, 1, 2, 2});
	CHECK(Items.RemoveSwap(Items.Last()) == 6);
	Items.Init(Items[0], 2);
	CHECK(Items == TArray<FTracked>{1, 1});

	FArrayTree Root;
	for (Root.Id = 0; Root.Id < 6; ++Root.Id)
	{
		Root.Children.Add(Root);
	}
	Root.Children = Root.Children[5].Children;
	CHECK(Root.Children.Num() == 5);
	Root.Children = MoveTemp(Root.Children[3].Children);
	CHECK(Root.Children.Last().Id == 2);
}

TEST_CASE("An array's additions report where they landed", "[array]")
{
	FInts Values;
	CHECK(Values.AddZeroed(2) == 0);
	CHECK(Values.AddUnique(5) == 2);
	CHECK(Values.AddUnique(0) == 0);
	Values.AddDefaulted_GetRef() += 7;
	Values.Emplace_GetRef(1) += 7;
	Values += {9};
	new (Values) int32(10);
	Values.Append(std::vector<int16>{11});
	CHECK(Values == FInts{0, 0, 5, 7, 8, 9, 10, 11});
	CHECK(Values.Last(1) == 10);
}

TEST_CASE("An array is searched by value, key and predicate", "[array]")
{
	const TArray<std::string> Words = {"a", "bb", "a", "cc"};
	const auto IsLong = [](const std::string& Word) { return Word.size() > 1; };
	CHECK(Words.Find("a") == 0);
	CHECK(Words.FindLast("a") == 2);
	CHECK(Words.Find("z") == INDEX_NONE);
	CHECK(Words.FindByKey("bb") == &Words[1]);
	CHECK(Words.FindByKey("z") == nullptr);
	CHECK(Words.FindByPredicate(IsLong) == &Words[1]);
	CHECK(Words.FindLastByPredicate(IsLong) == 3);
	CHECK(Words.FindLastByPredicate(IsLong, 3) == 1);
	CHECK(Words.FilterByPredicate(IsLong) == TArray<std::string>{"bb", "cc"});
	CHECK_FALSE(Words.ContainsByPredicate(&std::string::empty));
}

TEST_CASE("An array's iterator removes as it goes", "[array]")
{
	FInts Values = {2, 4, 1, 6, 3, 8};
	for (auto It = Values.CreateIterator(); It; ++It)
	{
		if (*It % 2 == 0)
		{
			It.RemoveCurrent();
		}
	}
	CHECK(Values == FInts{1, 3});
}

TEST_CASE("An array gives memory back only when it is allowed to", "[array]")
{
	FInts Values;
	Values.SetNumZeroed(1000);
	Values.SetNum(10, EAllowShrinking::No);
	Values.Pop(false);
	CHECK(Values.Max() == 1000);
	Values.Pop();
	const int32 Shrunk = Values.Max();
	CHECK(Shrunk < 100);
	Values.Reset();
	CHECK(Values.Max() == Shrunk);
	Values.Empty();
	CHECK(Values.GetAllocatedSize() == 0);
}

TEST_CASE("An inline array uses the heap only while it must", "[array]")
{
	TArray<int32, TInlineAllocator<3>> Values = {1, 2, 3};
	const auto IsInline = [&Values] { return UPTRINT(Values.GetData()) - UPTRINT(&Values) < sizeof(Values); };
	CHECK(IsInline());
	Values.Add(4);
	CHECK_FALSE(IsInline());
	Values.Pop();
	Values.Shrink();
	CHECK(IsInline());
	CHECK(FInts(Values) == FInts{1, 2, 3});
}

TEST_CASE("Misusing an array fails a check that gives the numbers", "[array]")
{
	FInts Values = {1, 2, 3};
	CHECK_CONTAINS(FatalErrorOf([&] { Values[3] = 0; }), "3 into an array of size 3");
	CHECK_CONTAINS(FatalErrorOf([] { FInts().Pop(); }), "-1 into an array of size 0");
	CHECK_CONTAINS(FatalErrorOf([&] { Values.RemoveAt(2, 2); }), "2 elements from index 2");
	CHECK_CONTAINS(FatalErrorOf([&] { Values.Insert(0, 4); }), "from index 4");
	CHECK_CONTAINS(FatalErrorOf([&] { Values.Reserve(-5); }), "negative size -5");
	CHECK_CONTAINS(FatalErrorOf([&] { Values.AddZeroed(INT32_MAX); }), "cannot hold 2147483650");
	CHECK_CONTAINS(FatalErrorOf([&] { TArray<int32, TFixedAllocator<2>>().Append(Values); }), "is full");
}

TEST_CASE("Sorts agree with the standard library's, whatever the input's shape", "[array]")
{
	std::mt19937 Random(3);
	for (int32 Shape = 0; Shape < 40; ++Shape)
	{
		FInts Input;
		for (int32 Index = 0, Num = Shape * 13; Index < Num; ++Index)
		{
			const int32 Choices[] = {
				int32(Random() % 1000), int32(Random() % 3), Index, -Index, std::min(Index, Num - Index)};
			Input.Add(Choices[Shape % 5]);
		}
		const auto ByTens = [](int32 A, int32 B) { return A / 10 < B / 10; };
		FInts Expected = Input;
		FInts Stable = Input;
		FInts ByHeap = Input;
		// Not std::stable_sort, whose body in libstdc++ 12 draws a deprecation warning from clang.
		std::list<int32> Linked(Expected.begin(), Expected.end());
		Linked.sort(ByTens);
		std::copy(Linked.begin(), Linked.end(), Expected.begin());
		Stable.StableSort(ByTens);
		CHECK(Stable == Expected);

		std::sort(Expected.begin(), Expected.end());
		Input.Sort();
		ByHeap.HeapSort();
		CHECK(Input == Expected);
		CHECK(ByHeap == Expected);
	}
}

TEST_CASE("A sort with an inconsistent predicate loses no element", "[array]")
{
	FInts Values;
	for (int32 Value = 0; Value < 500; ++Value)
	{
		Values.Add(Value);
	}
	const FInts Original = Values;
	Values.Sort([](int32, int32) { return true; });
	Values.Sort([](int32 A, int32 B) { return A % 3 <= B % 3; });
	Values.Sort();
	CHECK(Values == Original);
}

TEST_CASE("Sorting pointers compares what they point at", "[array]")
{
	int32 Values[] = {3, 1, 2};
	TArray<int32*> Pointers = {Values, Values + 1, Values + 2};
	Pointers.Sort();
	CHECK(Pointers == TArray<int32*>{Values + 1, Values + 2, Values});
	Pointers.StableSort(TGreater<int32>());
	CHECK(Pointers[0] == Values);
}

TEST_CASE("A heap yields its least element first", "[array]")
{
	FInts Heap = {9, 4, 7, 1, 8, 6};
	Heap.Heapify();
	CHECK(Heap.HeapPush(0) == 0);
	Heap.HeapRemoveAt(Heap.Find(4));
	Heap.HeapPopDiscard(EAllowShrinking::No);
	FInts Popped;
	while (!Heap.IsEmpty())
	{
		Heap.HeapPop(Popped.AddDefaulted_GetRef());
	}
	CHECK(Popped == FInts{1, 6, 7, 8, 9});
}

TEST_CASE("A view takes any contiguous range, and clamps its parts", "[array]")
{
	int32 Plain[] = {4, 3, 2, 1};
	CHECK(SumOf(Plain) + SumOf({1, 2}) + SumOf(FInts{5}) + SumOf(std::vector<int32>{7}) + SumOf({}) == 25);
	static_assert(!std::is_constructible_v<TArrayView<int32>, const FInts&>);

	const TArrayView<int32> View = MakeArrayView(Plain);
	View.Slice(1, 3).Sort();
	CHECK(FInts(View) == FInts{4, 1, 2, 3});
	CHECK(FInts(View.Mid(-1, 3)) == FInts{4, 1});
	CHECK(SumOf(View.Right(99)) == 10);
	CHECK(View.LeftChop(99).IsEmpty());
	CHECK_CONTAINS(FatalErrorOf([&] { View[4] = 0; }), "4 into an array of size 4");
}

TEST_CASE_METHOD(FTrackedFixture, "An array built in zeroed memory without its type is a TArray", "[array]")
{
	static_assert(sizeof(TArray<FTracked>) == sizeof(FScriptArray) && std::is_standard_layout_v<TArray<FTracked>>);
	alignas(FScriptArray) uint8 Bytes[sizeof(FScriptArray)] = {};
	auto& Untyped = *reinterpret_cast<FScriptArray*>(Bytes);
	auto& Typed = *reinterpret_cast<TArray<FTracked>*>(Bytes);
	for (int32 Value = 0; Value < 6; ++Value)
	{
		Untyped.InsertUninitialized(0, 1, ElementLayoutOf<FTracked>);
		new (Untyped.GetData()) FTracked(Value);
	}
	Untyped.Swap(0, 5, ElementLayoutOf<FTracked>);
	Typed[1].~FTracked();
	Untyped.RemoveAt(1, 1, ElementLayoutOf<FTracked>);
	CHECK(Typed == TArray<FTracked>{0, 3, 2, 1, 5});
	Typed.~TArray();
}
