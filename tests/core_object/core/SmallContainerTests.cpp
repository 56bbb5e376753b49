#include "Containers/BitArray.h"
#include "Containers/EnumAsByte.h"
#include "Containers/IndirectArray.h"
#include "Containers/Map.h"
#include "Containers/Queue.h"
#include "Containers/StaticArray.h"
#include "FatalError.h"
#include "Misc/EnumClassFlags.h"
#include "Misc/ScopeExit.h"
#include "Templates/AlignmentTemplates.h"
#include "Templates/UniquePtr.h"
#include "Templates/UnrealTypeTraits.h"
#include "TrackedElement.h"

#include <thread>

namespace
{
enum class EDoorFlags : uint8
{
	Open = 1,
	Locked = 2
};
ENUM_CLASS_FLAGS(EDoorFlags)

enum EOldSuit
{
	Clubs,
	Hearts
};

TArray<int32> SetBitsOf(const TBitArray<>& Bits)
{
	TArray<int32> Indices;
	for (TConstSetBitIterator<> It(Bits); It; ++It)
	{
		Indices.Add(It.GetIndex());
	}
	return Indices;
}

static_assert(TAnd<TIsEnumClass<EDoorFlags>, TNot<TIsEnumClass<EOldSuit>>, TIsTMap<TMap<int32, bool>>>::Value);
static_assert(Align(17, 16) == 32 && AlignDown(17, 16) == 16 && AlignArbitrary(7, 3) == 9 && UE_ARRAY_COUNT("ab") == 3);
}

TEST_CASE("A tuple is read by index, by type, by binding and through Tie", "[tuple]")
{
	auto Row = MakeTuple(1, std::string("two"), 3.0);
	auto& [First, Second, Third] = Row;
	First = 10;
	CHECK(Row.Get<0>() == 10);
	CHECK(Row.Get<std::string>() == Second);
	CHECK(Row.ApplyAfter([](int32 Lead, int32 A, const std::string&, double C) { return Lead - A + C; }, 100)
		== 90 + Third);
	CHECK(Row.ApplyBefore([](int32 A, const std::string&, double, int32 Tail) { return A - Tail; }, 100) == -90);

	int64 Number = 0;
	TUniquePtr<int32> Owner;
	Tie(Number, Owner) = MakeTuple(4, MakeUnique<int32>(5));
	CHECK(Number + *Owner == 9);
	const TPair<int64, std::string> Pair = MakeTuple(1, "one");
	CHECK(Pair.Value == "one");
}

TEST_CASE("Tuples order by their first difference, and serve as keys", "[tuple]")
{
	CHECK((MakeTuple(1, 2, 9) < MakeTuple(1, 3, 0)));
	CHECK_FALSE((MakeTuple(2, 0) < MakeTuple(1, 3)));
	CHECK((MakeTuple(1, 2) >= MakeTuple(1, 2)));
	CHECK(TSet<TPair<int32, int32>>{{1, 2}, {2, 1}, {1, 2}}.Num() == 2);
}

TEST_CASE("Equal values hash alike, and every bit counts", "[hash]")
{
	CHECK(GetTypeHash(0.0f) == GetTypeHash(-0.0f));
	CHECK(GetTypeHash(EDoorFlags::Locked) == GetTypeHash(uint8(2)));
	CHECK(GetTypeHash(TEnumAsByte<EOldSuit>(Hearts)) == GetTypeHash(Hearts));
	CHECK(GetTypeHash(int64(1) << 63) != GetTypeHash(int64(0)));
	CHECK(HashCombine(1, 2) != HashCombine(2, 1));
	CHECK(HashCombineFast(1, 2) != HashCombineFast(2, 1));
}

TEST_CASE("Flags are added, tested and removed", "[flags]")
{
	EDoorFlags Flags = EDoorFlags::Open;
	CHECK(EnumHasAnyFlags(Flags, EDoorFlags::Open | EDoorFlags::Locked));
	CHECK_FALSE(EnumHasAllFlags(Flags, EDoorFlags::Open | EDoorFlags::Locked));
	EnumAddFlags(Flags, EDoorFlags::Locked);
	Flags &= ~EDoorFlags::Open;
	CHECK(Flags == EDoorFlags::Locked);
	EnumRemoveFlags(Flags, EDoorFlags::Locked);
	CHECK((!Flags));
}

TEST_CASE("Scope guards undo in reverse order", "[scope]")
{
	int32 Value = 1;
	int32 SeenAtExit = 0;
	{
		const TGuardValue Guard(Value, 2);
		ON_SCOPE_EXIT
		{
			SeenAtExit = Value;
		};
		const TScopeCounter Counter(Value);
		CHECK(Value == 3);
	}
	CHECK(SeenAtExit == 2);
	CHECK(Value == 1);
}

TEST_CASE("Reallocating keeps the bytes and the alignment", "[memory][hazard-23]")
{
	void* Block = FMemory::MallocZeroed(100, 256);
	static_cast<uint8*>(Block)[99] = 7;
	Block = FMemory::Realloc(Block, 100000, 256);
	CHECK(IsAligned(Block, 256));
	CHECK(FMemory::MemIsZero(Block, 99));
	CHECK(static_cast<uint8*>(Block)[99] == 7);
	CHECK(FMemory::Realloc(Block, 0, 256) == nullptr);
}

TEST_CASE("A static array starts zeroed and checks its indices", "[array]")
{
	TStaticArray<int32, 3> Values;
	Values[1] = 5;
	CHECK(Values == TStaticArray<int32, 3>{0, 5, 0});
	CHECK(MakeUniformStaticArray<int32, 2>(4)[1] == 4);
	CHECK_CONTAINS(FatalErrorOf([&] { Values[3] = 0; }), "3 into an array of size 3");
}

TEST_CASE("A bit array shifts, searches and counts across words", "[bits]")
{
	TBitArray<> Bits(false, 70);
	Bits.SetRange(30, 4, true);
	Bits[69] = true;
	Bits.Insert(false, 31, 2);
	Bits.RemoveAt(0);
	CHECK(SetBitsOf(Bits) == TArray<int32>{29, 32, 33, 34, 70});
	CHECK(Bits.CountSetBits(30, 70) == 3);
	CHECK(Bits.FindAndSetFirstZeroBit(32) == 35);
	Bits.RemoveAtSwap(0);
	CHECK(Bits.Find(true) == 0);
	CHECK(Bits.FindLast(true) == 35);
	CHECK_FALSE(TBitArray<>(true, 33).Contains(false));
	CHECK_CONTAINS(FatalErrorOf([&] { Bits[70] = true; }), "70 into an array of size 70");
}

TEST_CASE("Bit arrays of different sizes combine", "[bits]")
{
	TBitArray<> Bits(true, 2);
	Bits.CombineWithBitwiseXOR(TBitArray<>(true, 4), EBitwiseOperatorFlags::MaxSize);
	CHECK(SetBitsOf(Bits) == TArray<int32>{2, 3});
	Bits.BitwiseNOT();
	Bits.CombineWithBitwiseOR(TBitArray<>(true, 3), EBitwiseOperatorFlags::MinSize);
	Bits.CombineWithBitwiseAND(TBitArray<>(true, 40), EBitwiseOperatorFlags::MaintainSize);
	CHECK((Bits == TBitArray<>(true, 3)));
}

TEST_CASE("A queue delivers each producer's items in order", "[queue]")
{
	constexpr int32 NumEach = 5000;
	TQueue<TPair<int32, int32>, EQueueMode::Mpsc> Queue;
	const auto Produce = [&Queue](int32 Producer)
	{
		for (int32 Number = 0; Number < NumEach; ++Number)
		{
			Queue.Enqueue({Producer, Number});
		}
	};
	const std::jthread First(Produce, 0);
	const std::jthread Second(Produce, 1);

	int32 Expected[2] = {};
	int32 NumOutOfOrder = 0;
	for (TPair<int32, int32> Item; Expected[0] + Expected[1] < 2 * NumEach;)
	{
		NumOutOfOrder += Queue.Dequeue(Item) && Item.Value != Expected[Item.Key]++;
	}
	CHECK(NumOutOfOrder == 0);
	CHECK(Queue.Peek() == nullptr);
}

TEST_CASE_METHOD(FTrackedFixture, "An indirect array owns elements that never move", "[array]")
{
	TIndirectArray<FTracked> Items;
	const FTracked* First = &Items[Items.Add(new FTracked(1))];
	for (int32 Value = 2; Value <= 20; ++Value)
	{
		Items.Add(new FTracked(Value));
	}
	Items.RemoveAt(1, 18);
	CHECK(&Items[0] == First);
	const TIndirectArray<FTracked> Copy = Items;
	Items = {};
	CHECK(Copy.Last().Value == 20);
	CHECK(FTracked::NumAlive == 2);
}
