#include "Containers/Map.h"
#include "FatalError.h"
#include "Templates/UniquePtr.h"
#include "TrackedElement.h"

#include <map>
#include <random>

namespace
{
using FIntSet = TSet<int32>;

struct FMapTree
{
	TMap<int32, FMapTree> Children;
	TSet<FMapTree> Unused;
};

struct FBadge
{
	int32 Number;
	std::string Holder;
};

struct FBadgeByNumber : BaseKeyFuncs<FBadge, int32>
{
	static KeyInitType GetSetKey(ElementInitType Badge) { return Badge.Number; }
	static bool Matches(KeyInitType A, KeyInitType B) { return A == B; }
	static uint32 GetKeyHash(KeyInitType Key) { return GetTypeHash(Key); }
};

TArray<int32> KeysInOrder(const auto& Map)
{
	TArray<int32> Keys;
	Map.GenerateKeyArray(Keys);
	return Keys;
}

bool HasSamePairs(const TMap<FTracked, FTracked>& Map, const std::map<int32, int32>& Model)
{
	int32 NumMatched = 0;
	for (const auto& [Key, Value] : Map)
	{
		NumMatched += Model.contains(Key.Value) && Value == Model.at(Key.Value) && Map.Find(Key) == &Value;
	}
	return NumMatched == Map.Num() && NumMatched == int32(Model.size());
}
}

TEST_CASE_METHOD(FTrackedFixture, "A map agrees with std::map, and moves aligned, self-pointing pairs properly",
	"[map][hazard-23][hazard-25]")
{
	std::mt19937 Random(11);
	TMap<FTracked, FTracked> Map;
	std::map<int32, int32> Model;
	int32 Step = 0;
	for (; Step < 4000 && HasSamePairs(Map, Model); ++Step)
	{
		const int32 Key = int32(Random() % 60);
		switch (Random() % 50)
		{
		case 0: Map.Compact(); break;
		case 1: Map.Shrink(); break;
		case 2: Map.Reserve(Key * 3); break;
		case 3: Map = TMap<FTracked, FTracked>(Map); break;
		case 4: Map.KeySort(TLess<>()); break;
		case 5:
			Key % 2 ? Map.Reset() : Map.Empty(Key % 4);
			Model.clear();
			break;
		default:
			if (Random() % 2)
			{
				Model[Key] = Map.Add(Key, Step).Value;
			}
			else if (Map.Remove(Key))
			{
				Model.erase(Key);
			}
		}
	}
	CHECK(Step == 4000);
}

TEST_CASE("A set keeps insertion order, and survivors keep their ids", "[set]")
{
	FIntSet Set = {30, 10, 20, 10};
	CHECK(Set.Array() == TArray<int32>{30, 10, 20});
	const FSetElementId Id = Set.FindId(20);
	Set.Remove(30);
	Set.Add(5);
	Set.Reserve(100);
	CHECK(Set[Id] == 20);
	CHECK(Set.Array() == TArray<int32>{5, 10, 20});

	Set.Remove(5);
	Set.Compact();
	Set.Add(1);
	CHECK(Set.Array() == TArray<int32>{10, 20, 1});
	Set.Sort(TGreater<>());
	CHECK(Set.Array() == TArray<int32>{20, 10, 1});
	CHECK_CONTAINS(FatalErrorOf([&] { Set.Remove(Set.FindId(99)); }), "no element with the id -1");
}

TEST_CASE("Sets combine and compare without regard to order", "[set]")
{
	const FIntSet Left = {1, 2, 3};
	const FIntSet Right(TArray<int32>{4, 3, 2});
	CHECK((Left.Union(Right) == FIntSet{4, 3, 2, 1}));
	CHECK((Left.Intersect(Right) == FIntSet{3, 2}));
	CHECK((Left.Difference(Right) == FIntSet{1}));
	CHECK(Left.Includes({1, 3}));
	CHECK_FALSE(Left.Includes(Right));
}

TEST_CASE("A set with its own key policy replaces on Add, and not on FindOrAdd", "[set]")
{
	TSet<FBadge, FBadgeByNumber> Badges;
	bool bWasInSet = true;
	Badges.Add({7, "old"}, &bWasInSet);
	CHECK_FALSE(bWasInSet);
	Badges.Add({7, "new"}, &bWasInSet);
	CHECK(bWasInSet);
	CHECK(Badges.FindOrAdd({7, "ignored"}).Holder == "new");
	CHECK(Badges.Find(8) == nullptr);
	CHECK(Badges.Remove(7) == 1);
}

TEST_CASE("A map finds, defaults and removes by key", "[map]")
{
	TMap<std::string, int32> Scores = {{"red", 1}, {"Red", 2}};
	Scores.FindOrAdd("blue") += 3;
	CHECK(Scores.FindOrAdd("blue", 9) == 3);
	CHECK(Scores["Red"] == 2);
	CHECK(Scores.FindRef("green") == 0);
	CHECK(Scores.FindRef("green", 5) == 5);
	CHECK(*Scores.FindKey(3) == "blue");
	CHECK(*Scores.FindByHash(GetTypeHash(std::string_view("red")), std::string_view("red")) == 1);
	CHECK(Scores.FilterByPredicate([](const auto& Pair) { return Pair.Value > 1; }).Num() == 2);

	int32 Removed = 0;
	CHECK(Scores.RemoveAndCopyValue("red", Removed));
	CHECK_FALSE(Scores.RemoveAndCopyValue("red", Removed));
	CHECK(Removed + Scores.FindAndRemoveChecked("Red") == 3);
	CHECK((Scores == TMap<std::string, int32>{{"blue", 3}}));
	CHECK_CONTAINS(FatalErrorOf([&] { Scores["red"] = 1; }), "FindOrAdd");
}

TEST_CASE("A map is sorted by key or by value, and its iterator removes as it goes", "[map]")
{
	TMap<int32, int32> Map = {{3, 0}, {1, 9}, {4, 5}, {2, 0}};
	Map.KeySort(TLess<int32>());
	Map.ValueSort(TLess<int32>());
	CHECK(KeysInOrder(Map) == TArray<int32>{2, 3, 4, 1});
	for (auto It = Map.CreateIterator(); It; ++It)
	{
		if (It.Value() == 0)
		{
			It.RemoveCurrent();
		}
	}
	CHECK(KeysInOrder(Map) == TArray<int32>{4, 1});
	for (TMap<int32, int32>::TIterator It(Map); It; ++It)
	{
		It.RemoveCurrent();
	}
	CHECK(Map.IsEmpty());
}

TEST_CASE_METHOD(FTrackedFixture, "A map may be given its own values, or hold its own type", "[map]")
{
	TMap<int32, FTracked> Map = {{0, 42}};
	for (int32 Key = 1; Key < 40; ++Key)
	{
		Map.Add(Key, Map[Key - 1]);
	}
	Map.Append(Map);
	CHECK(Map[39].Value == 42);

	FMapTree Root;
	Root.Children.Add(1).Children.Add(2).Children.Add(3);
	Root.Children = Root.Children[1].Children;
	Root.Children = MoveTemp(Root.Children[2].Children);
	CHECK(KeysInOrder(Root.Children) == TArray<int32>{3});
}

TEST_CASE("A map holds move-only values", "[map][hazard-25]")
{
	TMap<int32, TUniquePtr<int32>> Owners;
	for (int32 Key = 0; Key < 20; ++Key)
	{
		Owners.Emplace(Key % 10, new int32(Key));
	}
	TMap<int32, TUniquePtr<int32>> Others;
	Others.Append(MoveTemp(Owners));
	CHECK(*Others.FindAndRemoveChecked(3) == 13);
	CHECK(Others.Num() == 9);
}

TEST_CASE_METHOD(FTrackedFixture, "A multimap keeps every value of a key", "[map]")
{
	TMultiMap<FTracked, int32> Map = {{1, 10}, {2, 20}, {1, 11}, {1, 10}, {1, 12}};
	Map.AddUnique(1, 11);
	TArray<int32> Values;
	Map.MultiFind(1, Values, true);
	CHECK(Values == TArray<int32>{10, 11, 10, 12});
	TArray<FTracked> Keys;
	CHECK(Map.GetKeys(Keys) == 2);

	CHECK(Map.Remove(1, 10) == 2);
	for (auto It = Map.CreateKeyIterator(1); It; ++It)
	{
		if (It.Value() == 12)
		{
			It.RemoveCurrent();
		}
	}
	CHECK(Map.FindPair(1, 12) == nullptr);
	Map.Append(Map);
	CHECK(Map.Num(1) == 2);
	CHECK(Map.Remove(Map.CreateConstKeyIterator(2).Key()) == 2);
	CHECK(Map.Num() == 2);
}

TEST_CASE("A map built in zeroed memory without its type is a TMap", "[map]")
{
	struct FPlainPair
	{
		uint8 Key;
		double Value;
	};
	using FTypedMap = TMap<uint8, double>;
	static_assert(sizeof(FTypedMap) == sizeof(FScriptSet) && std::is_standard_layout_v<FTypedMap>);
	const FElementLayout Layout = {sizeof(FPlainPair), alignof(FPlainPair)};
	alignas(FScriptSet) uint8 Bytes[sizeof(FScriptSet)] = {};
	auto& Untyped = *reinterpret_cast<FScriptSet*>(Bytes);
	auto& Typed = *reinterpret_cast<FTypedMap*>(Bytes);
	CHECK_FALSE(Typed.Contains(0));

	for (uint8 Key = 0; Key < 20; ++Key)
	{
		const FPlainPair Pair = {Key, Key * 0.5};
		FMemory::Memcpy(Untyped.GetData(Untyped.AddUninitialized(0, Layout), Layout), &Pair, sizeof(Pair));
	}
	Untyped.Rehash(
		Layout, [](const void*, const void* Pair) { return GetTypeHash(*static_cast<const uint8*>(Pair)); }, nullptr);
	Untyped.RemoveAt(Untyped.FindFirstByHash(GetTypeHash(uint8(3))));
	*static_cast<uint8*>(Untyped.GetData(4, Layout)) = 99;
	Untyped.SetHash(4, GetTypeHash(uint8(99)));

	CHECK(Typed[19] == 9.5);
	CHECK(Typed[99] == 2.0);
	CHECK_FALSE(Typed.Contains(3));
	CHECK_FALSE(Untyped.IsValidIndex(3));
	Typed.~FTypedMap();
}
