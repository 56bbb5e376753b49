#include "FatalError.h"
#include "GcTestSupport.h"
#include "UObject/UObjectIterator.h"

#include <atomic>
#include <thread>

/** Has each UGcScripted do Action at one step of its life. */
static void OnStep(const char* Wanted, const TFunction<void(UGcScripted*)>& Action)
{
	UGcScripted::Script = [=](FStringView Step, UGcScripted* Object) { Step == Wanted ? Action(Object) : void(); };
}

/** The fatal error from collecting an object that does Action at one step. */
static std::string ErrorOnStep(const char* Step, const TFunction<void(UGcScripted*)>& Action)
{
	return FatalErrorOf(
		[&]
		{
			FGcFixture::NewRoot<UGcScripted>();
			NewObject<UGcScripted>();
			OnStep(Step, Action);
			CollectGarbage(RF_NoFlags);
		});
}

TEST_CASE_METHOD(FGcFixture, "Objects that die together finish each step before any starts the next", "[hazard-32]")
{
	auto* First = NewObject<UGcScripted>();
	auto* Second = NewObject<UGcScripted>(First, "Second");
	First->Next = Second;
	First->NumRefusals = 3;
	FString Steps;
	UGcScripted::Script = [&](FStringView Step, UGcScripted*)
	{ Steps += Step == "AddReferencedObjects" ? FString() : FString(Step) + " "; };

	SECTION("in one go")
	{
		CollectGarbage(RF_NoFlags);
	}
	SECTION("in slices")
	{
		StepToTheEnd();
	}

	CHECK(Steps == "BeginDestroy BeginDestroy FinishDestroy FinishDestroy Destruct Destruct ");
}

TEST_CASE_METHOD(FGcFixture, "What would corrupt a collection from within is diagnosed", "[hazard-32]")
{
	const auto Create = [](UGcScripted*) { NewObject<UGcNode>(); };
	const auto Collect = [](UGcScripted*) { CollectGarbage(RF_NoFlags); };
	CHECK_CONTAINS(ErrorOnStep("Destruct", Create), "destructor is running");
	CHECK_CONTAINS(ErrorOnStep("Destruct", Collect), "CollectGarbage was called while an object's destructor");
	CHECK_CONTAINS(ErrorOnStep("AddReferencedObjects", Create), "the collector is marking");
	CHECK_CONTAINS(ErrorOnStep("BeginDestroy", [](UGcScripted* Dying) { Dying->AddToRoot(); }), "cannot be rooted");
	CHECK_CONTAINS(
		ErrorOnStep("BeginDestroy", [](UGcScripted* Dying) { const TStrongObjectPtr<UObject> Strong(Dying); }),
		"cannot be held by a TStrongObjectPtr");
	CHECK_CONTAINS(
		ErrorOnStep("BeginDestroy", [](UGcScripted* Dying) { NewObject<UGcNode>(Dying); }), "cannot be the outer");
	CHECK_CONTAINS(FatalErrorOf([] { std::thread([] { CollectGarbage(RF_NoFlags); }).join(); }), "game thread");
}

TEST_CASE_METHOD(FGcFixture, "BeginDestroy may create objects, which outlive that collection")
{
	NewObject<UGcScripted>();
	OnStep("BeginDestroy", [this](UGcScripted*) { NewTracked(); });

	CollectGarbage(RF_NoFlags);
	CHECK(CountAlive() == 1);

	CollectGarbage(RF_NoFlags);
	CHECK(CountAlive() == 0);
}

TEST_CASE_METHOD(FGcFixture, "Nothing finds an object that awaits the purge, and its name is free")
{
	UGcNode* Root = NewRoot();
	UGcNode* Dying = NewObject<UGcLeaf>(Root, "Name");
	const FWeakNode Weak = Dying;

	CollectGarbage(RF_NoFlags, false);

	CHECK(IsIncrementalPurgePending());
	CHECK(Dying->IsUnreachable());
	CHECK_FALSE(Weak.IsValid(true));
	CHECK(FindObject<UGcNode>(Root, "Name") == nullptr);
	CHECK_FALSE(TObjectIterator<UGcLeaf>());

	const FWeakNode Namesake = NewObject<UGcLeaf>(Root, "Name");
	IncrementalPurgeGarbage(false);

	CHECK_FALSE(IsIncrementalPurgePending());
	CHECK(Weak.GetEvenIfUnreachable() == nullptr);
	CHECK(Namesake.IsValid());
	CHECK(FindObject<UGcNode>(Root, "Name") == Namesake.Get());
}

TEST_CASE_METHOD(FGcFixture, "A purge with a time limit does not wait for an object that is not ready")
{
	auto* Slow = NewObject<UGcScripted>();
	Slow->NumRefusals = 1000;
	CollectGarbage(RF_NoFlags, false);

	IncrementalPurgeGarbage(true, 60);
	REQUIRE(IsIncrementalPurgePending());
	CHECK(Slow->HasAnyFlags(RF_BeginDestroyed));
	CHECK_FALSE(Slow->HasAnyFlags(RF_FinishDestroyed));

	Slow->NumRefusals = 0;
	IncrementalPurgeGarbage(true, 60);
	CHECK_FALSE(IsIncrementalPurgePending());
}

TEST_CASE_METHOD(FGcFixture, "A purge also waits for an object that overrides only IsReadyForFinishDestroy")
{
	UGcReluctant* Reluctant = NewObject<UGcReluctant>();
	Reluctant->bIsReady = false;
	CollectGarbage(RF_NoFlags, false);

	IncrementalPurgeGarbage(true, 60);
	REQUIRE(IsIncrementalPurgePending());

	Reluctant->bIsReady = true;
	IncrementalPurgeGarbage(true, 60);
	CHECK_FALSE(IsIncrementalPurgePending());
}

TEST_CASE_METHOD(
	FGcFixture, "A collection asked for while objects are in use runs at the next safe point", "[hazard-33]")
{
	NewTracked();
	const auto Collect = [](UGcScripted*)
	{
		CHECK_FALSE(TryCollectGarbage(RF_NoFlags));
		CollectGarbage(RF_Standalone);
	};
	SECTION("in a constructor")
	{
		OnStep("Construct", Collect);
		NewObject<UGcScripted>();
	}
	SECTION("in a reflected call")
	{
		OnStep("Call", Collect);
		auto* Object = NewObject<UGcScripted>();
		Object->ProcessEvent(Object->FindFunctionChecked("Call"), nullptr);
	}
	SECTION("under a guard")
	{
		const FGCScopeGuard Guard;
		Collect(nullptr);
		FGarbageCollector::SafePoint();
	}
	NewTracked()->SetFlags(RF_Standalone);
	CHECK(CountAlive() == 2);
	CHECK(FGarbageCollector::IsRequested());

	FGarbageCollector::SafePoint();

	CHECK_FALSE(Tracked[0].IsValid());
	CHECK(Tracked[1].IsValid());
	CHECK_FALSE(FGarbageCollector::IsRequested());
}

TEST_CASE_METHOD(FGcFixture, "A safe point collects only on request, or under stress")
{
	NewTracked();
	FGarbageCollector::SafePoint();
	CHECK(CountAlive() == 1);

	FGarbageCollector::GetSettings().bStress = true;
	FGarbageCollector::SafePoint();
	CHECK(CountAlive() == 0);
}

TEST_CASE_METHOD(FGcFixture, "The delegates fire once before marking and once after the last destructor")
{
	NewObject<UGcScripted>();
	FString Events;
	OnStep("Destruct", [&](UGcScripted*) { Events += IsGarbageCollecting() ? "Destruct " : ""; });
	FCoreUObjectDelegates::GetPreGarbageCollectDelegate().AddLambda([&] { Events += "Pre "; });
	FCoreUObjectDelegates::GetPostGarbageCollect().AddLambda([&] { Events += "Post"; });

	StepToTheEnd();

	FCoreUObjectDelegates::GetPreGarbageCollectDelegate().Clear();
	FCoreUObjectDelegates::GetPostGarbageCollect().Clear();
	CHECK(Events == "Pre Destruct Post");
	CHECK_FALSE(IsGarbageCollecting());
}

TEST_CASE("Shutdown destroys each object once, however far a collection has got")
{
	const int32 NumSteps = GENERATE(0, 1, 20, 60, 75, 90, 105);
	int32 NumDestructed = 0;
	{
		const FObjectSystem System;
		OnStep("Destruct", [&](UGcScripted*) { ++NumDestructed; });
		for (int32 Count = 0; Count < 60; ++Count)
		{
			NewObject<UGcScripted>(nullptr, FName(), Count % 2 == 0 ? RF_MarkAsRootSet : RF_NoFlags);
		}
		for (int32 Count = 0; Count < NumSteps; ++Count)
		{
			FGarbageCollector::Step(0);
		}
	}
	UGcScripted::Script = nullptr;
	CHECK(NumDestructed == 60);
}

TEST_CASE_METHOD(FGcFixture, "Another thread's guard holds collection off", "[threads]")
{
	UGcNode* Node = NewTracked();
	std::atomic<int32> Stage = 0;
	std::thread Worker(
		[&]
		{
			const FGCScopeGuard Guard;
			Stage = 1;
			while (Stage != 2)
			{
				std::this_thread::yield();
			}
			std::this_thread::sleep_for(std::chrono::milliseconds(10));
			const FGCScopeGuard Nested;
			Node->Id = 1;
			Stage = 3;
		});
	while (Stage != 1)
	{
		std::this_thread::yield();
	}

	CHECK_FALSE(TryCollectGarbage(RF_NoFlags));
	CHECK_FALSE(FGarbageCollector::Step(0));
	CHECK(CountAlive() == 1);
	Stage = 2;
	CollectGarbage(RF_NoFlags);

	CHECK(Stage == 3);
	CHECK(CountAlive() == 0);
	Worker.join();
	CHECK(TryCollectGarbage(RF_NoFlags));
}

TEST_CASE_METHOD(FGcFixture, "A guarded thread may resolve, hold and store objects while collections run", "[threads]")
{
	auto* Root = NewRoot<UGcWatched>();
	for (int32 Count = 0; Count < 200; ++Count)
	{
		Root->Array.Add(NewTracked());
	}
	TArray<TStrongObjectPtr<UGcNode>> Held;
	std::atomic<int32> NumDone = 0;
	std::thread Worker(
		[&]
		{
			for (const FWeakNode& Weak : Tracked)
			{
				const FGCScopeGuard Guard;
				UGcNode* Node = Weak.Get();
				Root->Array.Remove(Node);
				if (++NumDone % 2 == 0)
				{
					Held.Emplace(Node);
				}
				else
				{
					Node->Next = Root->Next;
					Root->Next = Node;
				}
			}
		});
	while (NumDone < Tracked.Num())
	{
		NewObject<UGcLeaf>();
		FGarbageCollector::Step(0.00002);
	}
	Worker.join();
	StepToTheEnd();

	CHECK(CountAlive() == Tracked.Num());
}

#if defined(__SANITIZE_ADDRESS__)
#define GC_TESTS_HAVE_ASAN
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define GC_TESTS_HAVE_ASAN
#endif
#endif

#ifdef GC_TESTS_HAVE_ASAN
TEST_CASE_METHOD(FGcFixture, "AddressSanitizer catches a collected object, even after many more were made")
{
	int32* StaleMember = &NewObject<UGcNode>()->Id;
	for (int32 Round = 0; Round < 3; ++Round)
	{
		CollectGarbage(RF_NoFlags);
		for (int32 Count = 0; Count < 2000; ++Count)
		{
			NewObject<UGcNode>();
		}
	}
	CHECK_CONTAINS(FatalErrorOf([&] { *StaleMember = 1; }), "use-after-poison");
}
#endif

TEST_CASE_METHOD(FObjectFixture, "The memory of collected objects is used again")
{
	TSet<const UObject*> Addresses;
	constexpr int32 NumMade = 600;
	for (int32 Count = 0; Count < NumMade; ++Count)
	{
		Addresses.Add(NewObject<UGcHuge>());
		if (Count % 20 == 0)
		{
			CollectGarbage(RF_NoFlags);
		}
	}
	CHECK(Addresses.Num() < NumMade / 2 + 20);
}

TEST_CASE_METHOD(FGcFixture, "New objects fill a page that a collection left partly used, and overwrite no survivor")
{
	FGcShelf Shelf;
	for (int32 Count = 0; Count < 100; ++Count)
	{
		Shelf.Items.Add_GetRef(NewObject<UGcNode>())->Id = Count;
		CollectGarbage(RF_NoFlags);
	}

	TSet<UPTRINT> Pages;
	for (int32 Index = 0; Index < Shelf.Items.Num(); ++Index)
	{
		CHECK(Shelf.Items[Index]->Id == Index);
		Pages.Add(reinterpret_cast<UPTRINT>(Shelf.Items[Index]) >> 16);
	}
	CHECK(Pages.Num() <= 2);
}

TEST_CASE_METHOD(FGcFixture, "A collection first ends the purge that the one before it left")
{
	int32 NumDestructed = 0;
	OnStep("Destruct", [&](UGcScripted*) { ++NumDestructed; });
	NewObject<UGcScripted>();
	CollectGarbage(RF_NoFlags, false);
	NewObject<UGcScripted>();

	CollectGarbage(RF_NoFlags);

	CHECK(NumDestructed == 2);
}
