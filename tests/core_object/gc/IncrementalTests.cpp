#include "FatalError.h"
#include "GcTestSupport.h"
#include "UObject/UnrealType.h"

#include <cstring>
#include <thread>

namespace
{
/** Stops marking when Scanned is done with and Waiting, at the end of a long chain, has not been reached. */
struct FHalfMarkedFixture : FGcFixture
{
	FHalfMarkedFixture()
	{
		Scanned->Next = Huge;
		Huge->Next = Grouped;
		Grouped->Next = Raw;
		Grouped->Groups.Add(1);
		UGcNode* Tail = Raw;
		for (int32 Count = 0; Count < 200; ++Count)
		{
			Tail = Tail->Next = NewObject<UGcLeaf>();
		}
		Tail->Next = Waiting;
		Waiting->Next = Moved;
		Waiting->Array = {Moved};
		Waiting->Links = {{0, Moved}};
		Waiting->ByName.Add("Moved", Moved);
		for (int32 Count = 0; Count < 100; ++Count)
		{
			FGarbageCollector::Step(0);
		}
		REQUIRE(IsIncrementalReachabilityAnalysisPending());
	}

	/** Takes Moved out of Waiting, without a store that could mark it, and ends the collection. */
	void Finish() const
	{
		Waiting->Next = nullptr;
		Waiting->Array.Empty();
		Waiting->Links.Empty();
		Waiting->ByName.Empty();
		StepToTheEnd();
	}

	void MoveByReflection(FName Name) const
	{
		const FProperty* Property = Waiting->GetClass()->FindPropertyByName(Name);
		Property->MoveSingleValue(
			Property->ContainerPtrToValuePtr<void>(Scanned), Property->ContainerPtrToValuePtr<void>(Waiting));
	}

	UGcWatched* Scanned = NewRoot<UGcWatched>();
	UGcHuge* Huge = NewObject<UGcHuge>();
	UGcRaw* Raw = NewObject<UGcSubRaw>();
	UGcGrouped* Grouped = NewObject<UGcGrouped>();
	UGcWatched* Waiting = NewObject<UGcWatched>();
	UGcNode* Moved = NewTracked();
};
}

TEST_CASE_METHOD(FHalfMarkedFixture, "An object that is handed to a scanned holder between slices survives")
{
	FGcShelf Shelf;
	TStrongObjectPtr<UGcNode> Strong;
	const std::pair<const char*, TFunction<void()>> Ways[] = {
		{"assignment", [&] { Scanned->Fixed[0] = Waiting->Next; }},
		{"a weak pointer", [&] { Scanned->Fixed[0] = Tracked[0].Get(); }},
		{"an interface", [&] { Scanned->Tagged = Moved; }},
		{"a struct", [&] { Scanned->FixedLinks[0] = Waiting->Links[0]; }},
		{"a raw pointer", [&] { Raw->Raw = Moved; }},
		{"a copied array", [&] { Scanned->Links = Waiting->Links; }},
		{"a moved array", [&] { Scanned->Array = MoveTemp(Waiting->Array); }},
		{"an array moved far into a large object", [&] { Huge->Array = MoveTemp(Waiting->Array); }},
		{"an array moved into a map", [&] { Grouped->Groups[1] = MoveTemp(Waiting->Array); }},
		{"an inserted array", [&] { Scanned->Array.Insert(MoveTemp(Waiting->Array), 0); }},
		{"a swapped map", [&] { Swap(Scanned->ByName, Waiting->ByName); }},
		{"an array moved by reflection", [&] { MoveByReflection("Links"); }},
		{"a map moved by reflection", [&] { MoveByReflection("ByName"); }},
		{"becoming its outer", [&] { Raw->Rename(nullptr, Moved); }},
		{"a new object's outer", [&] { Scanned->Fixed[0] = NewObject<UGcNode>(Moved); }},
		{"AddToRoot", [&] { Moved->AddToRoot(); }},
		{"a strong pointer", [&] { Strong.Reset(Moved); }},
		{"an FGCObject", [&] { Shelf.Items.Add(Moved); }},
		{"a class default object", [&] { GetMutableDefault<UGcRaw>()->Raw = Moved; }},
	};
	for (const auto& [Name, HandOver] : Ways)
	{
		DYNAMIC_SECTION(Name)
		{
			HandOver();
			Finish();
			CHECK(CountAlive() == 1);
		}
	}
}

TEST_CASE_METHOD(FHalfMarkedFixture, "An object that another thread stores between slices survives", "[threads]")
{
	std::thread(
		[this]
		{
			const FGCScopeGuard Guard;
			Scanned->Fixed[0] = Moved;
		})
		.join();

	Finish();

	CHECK(CountAlive() == 1);
}

TEST_CASE_METHOD(FHalfMarkedFixture, "An object that is dropped before marking reaches it is freed, as is a new one")
{
	NewTracked();
	Finish();
	CHECK(CountAlive() == 0);
	CHECK(FGarbageCollector::GetLastStatistics().NumPauses > 100);
}

TEST_CASE_METHOD(FHalfMarkedFixture, "The verifier catches a store that went around the barrier")
{
	std::memcpy(static_cast<void*>(Scanned->Fixed), static_cast<void*>(&Waiting->Next), sizeof(void*));
	CHECK_CONTAINS(FatalErrorOf([this] { Finish(); }), "Fixed[0] of GcWatched");
}

TEST_CASE_METHOD(FHalfMarkedFixture, "CollectGarbage frees what the slices before it had marked")
{
	Scanned->RemoveFromRoot();
	CollectGarbage(RF_NoFlags);
	CHECK(FGarbageCollector::GetLastStatistics().NumFreed == 206);
	CHECK_FALSE(IsIncrementalReachabilityAnalysisPending());
}

TEST_CASE_METHOD(FGcFixture, "A keep flag that is set between slices counts")
{
	UGcNode* Node = NewTracked();
	REQUIRE_FALSE(FGarbageCollector::Step(0, RF_Standalone));
	Node->SetFlags(RF_Standalone);
	StepToTheEnd();
	CHECK(CountAlive() == 1);
}

TEST_CASE_METHOD(FGcFixture, "Safe points take a requested collection through its slices")
{
	FGarbageCollector::GetSettings().bIncremental = true;
	FGarbageCollector::GetSettings().SliceSeconds = 0;
	NewTracked();
	FGarbageCollector::Request();
	while (FGarbageCollector::GetLastStatistics().Number == 0)
	{
		FGarbageCollector::SafePoint();
	}
	CHECK(CountAlive() == 0);
	CHECK(FGarbageCollector::GetLastStatistics().NumPauses > 1);
}

TEST_CASE_METHOD(FObjectFixture, "A collection ends although the program makes objects faster than it is marked")
{
	UGcNode* Tail = FGcFixture::NewRoot();
	constexpr int32 PerSlice = 5000;
	int32 NumSlices = 0;
	for (; NumSlices < 100 && !FGarbageCollector::Step(0); ++NumSlices)
	{
		for (int32 Count = 0; Count < PerSlice; ++Count)
		{
			Tail = Tail->Next = NewObject<UGcNode>();
		}
	}
	CHECK(NumSlices < 100);
}
