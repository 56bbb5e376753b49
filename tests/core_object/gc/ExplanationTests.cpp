#include "FatalError.h"
#include "GcTestSupport.h"
#include "UObject/ReferenceChainSearch.h"
#include "UObject/TokenStream.h"
#include "UObject/UnrealType.h"

static FString HoldersOf(const UObject* Object, EObjectFlags KeepFlags = RF_NoFlags)
{
	FString Holders;
	for (const FReferenceChainLink& Link : FindReferenceChain(Object, KeepFlags).Links)
	{
		Holders += (Holders.IsEmpty() ? "" : " > ") + Link.HeldBy;
	}
	return Holders;
}

static int32 OffsetOf(const UStruct* Struct, FName Name)
{
	return Struct->FindPropertyByName(Name)->GetOffset_ForGC();
}

TEST_CASE_METHOD(FGcFixture, "The chain is the shortest, with property names, indices and keys")
{
	auto* Root = NewRoot<UGcWatched>("Root");
	auto* Middle = NewObject<UGcNested>(nullptr, "Middle");
	UGcNode* Target = NewObject<UGcNode>(nullptr, "Target");
	Root->Next = NewObject<UGcNode>();
	Root->Next->Next = Middle;
	Root->Observed = Target;
	Root->Links = {{}, {0, Middle}};
	Middle->Groups.Add(7) = {nullptr, nullptr, Target};

	CHECK(std::string(*FindReferenceChain(Target).ToString())
		== "GcWatched /Engine/Transient.Root, held by AddToRoot\n"
		   "  Links[1].Target -> GcNested /Engine/Transient.Middle\n"
		   "  Groups[7][2] -> GcNode /Engine/Transient.Target");
}

TEST_CASE_METHOD(FGcFixture, "The chain names each kind of root, and the references that are not properties")
{
	const TStrongObjectPtr<UGcReporter> Strong(NewObject<UGcReporter>());
	Strong->Hidden = NewObject<UGcNode>(NewTracked());
	Tracked[0]->MarkAsGarbage();
	FGcShelf Shelf;
	Shelf.Items.Add(NewObject<UGcNode>());
	GetMutableDefault<UGcNode>()->Next = NewTracked();
	UGcNode* Standalone = NewObject<UGcNode>(nullptr, FName(), RF_Standalone);

	CHECK(HoldersOf(Tracked[0].Get(true)) == "TStrongObjectPtr > (AddReferencedObjects) > (outer)");
	CHECK(HoldersOf(Shelf.Items[0]) == "FGCObject Shelf");
	CHECK(HoldersOf(Tracked[1].Get()) == "its module > Next");
	CHECK(HoldersOf(Standalone, RF_Standalone) == "the keep flags");
	CHECK(FindReferenceChain(Standalone).ToString() == "Nothing keeps it alive.");
}

TEST_CASE_METHOD(FGcFixture, "No chain runs through garbage, and asking changes nothing")
{
	auto* Root = NewRoot<UGcWatched>();
	UGcNode* Garbage = NewObject<UGcNode>();
	Root->Next = Garbage;
	Garbage->Next = NewTracked();
	Root->Map.Add(Garbage, Garbage->Next);
	Garbage->MarkAsGarbage();

	CHECK_FALSE(FindReferenceChain(Garbage->Next).IsAlive());
	CHECK(Root->Next.Get() == Garbage);
	CHECK(Root->Map.Num() == 1);
}

TEST_CASE_METHOD(FGcFixture, "A token stream lists inherited and nested references at their offsets")
{
	const UClass* Nested = UGcNested::StaticClass();
	const int32 Tree = OffsetOf(Nested, "Tree");
	const FString Expected = FString::Printf("+%d Pointer GcNode.Next\n"
											 "+%d Pointer GcTree.Fruit\n"
											 "+%d Array GcTree.Branches\n"
											 "  +16 Pointer GcTree.Fruit\n"
											 "  +0 Array GcTree.Branches\n"
											 "    GcTree again\n"
											 "+%d Map GcNested.Groups\n"
											 "  value +0 Array\n"
											 "    +0 Pointer\n",
		OffsetOf(Nested, "Next"), Tree + 16, Tree, OffsetOf(Nested, "Groups"));

	CHECK(std::string(*DescribeTokenStream(Nested)) == *Expected);
	CHECK(DescribeTokenStream(UGcLeaf::StaticClass()) == DescribeTokenStream(UGcNode::StaticClass()));
	CHECK(DescribeTokenStream(UGcPlain::StaticClass()).IsEmpty());
	CHECK(DescribeTokenStream(FGcBigPouch::StaticStruct()) == "+0 AddStructReferencedObjects\n");
	CHECK_CONTAINS(*DescribeTokenStream(UGcWatched::StaticClass()), "Pointer x2 GcWatched.Fixed\n");
}

TEST_CASE_METHOD(FGcFixture, "Statistics count what was freed, by class")
{
	CHECK(FGarbageCollector::GetLastStatistics().Number == 0);
	CollectGarbage(RF_NoFlags);
	const int64 NumAtStart = FGarbageCollector::GetLastStatistics().NumSurvivors;
	NewRoot<UGcLeaf>();
	NewObject<UGcLeaf>();
	NewObject<UGcAssembly>();
	NewObject<UGcNode>();

	CollectGarbage(RF_NoFlags);

	const FGarbageCollectionStatistics& Statistics = FGarbageCollector::GetLastStatistics();
	CHECK(Statistics.Number == 2);
	CHECK(Statistics.NumFreed == 4);
	CHECK(Statistics.NumSurvivors == NumAtStart + 1);
	CHECK(Statistics.NumPauses == 1);
	CHECK(Statistics.LongestPauseSeconds >= Statistics.MarkSeconds);
	REQUIRE(Statistics.Classes.Num() == 3);
	CHECK(Statistics.Classes[0].ClassName == "GcNode");
	CHECK_CONTAINS(*Statistics.ToString(), "\n  GcNode: 2 freed");

	const TArray<FClassCensus> Census = TakeObjectCensus();
	const FClassCensus* Leaves =
		Census.FindByPredicate([](const FClassCensus& Row) { return Row.ClassName == "GcLeaf"; });
	REQUIRE(Leaves);
	CHECK(Leaves->NumObjects == 2);
	CHECK(Leaves->NumBytes == 2 * sizeof(UGcLeaf));
}

TEST_CASE_METHOD(FGcFixture, "Statistics name the classes that the last pause rescans, and why")
{
	NewRoot<UGcWatched>();

	StepToTheEnd();

	const FString Text = FGarbageCollector::GetLastStatistics().ToString();
	CHECK_CONTAINS(*Text, "GcRaw: 0 freed, 1 rescanned because of a raw pointer");
	CHECK_CONTAINS(*Text, "GcStandard: 0 freed, 1 rescanned because of a standard container");
	CHECK_CONTAINS(*Text, "GcNested: 0 freed, 1 rescanned because of a container inside a container");
	CHECK_CONTAINS(*Text, "GcScripted: 0 freed, 1 rescanned because of AddReferencedObjects");
	CHECK_FALSE(Text.Contains("GcWatched"));
}

TEST_CASE_METHOD(FGcFixture, "The verifier names a property that dangles", "[hazard-28]")
{
	auto* Root = NewRoot<UGcRaw>("Root");
	UGcNode* Stale = NewObject<UGcNode>();
	CollectGarbage(RF_NoFlags);
	Root->RawArray = {nullptr, Stale};

	const char* Expected = "RawArray[1] of GcRaw /Engine/Transient.Root points to no object";
	CHECK_CONTAINS(*FGarbageCollector::VerifyReferences().GetError(), Expected);
	CHECK_CONTAINS(FatalErrorOf([] { CollectGarbage(RF_NoFlags); }), Expected);
}

TEST_CASE_METHOD(FGcFixture, "The verifier notices a token stream that differs from the properties", "[hazard-28]")
{
	auto* Root = NewRoot<UGcWatched>();
	Root->Fixed[1] = NewObject<UGcNode>();
	FProperty* Fixed = Root->GetClass()->FindPropertyByName("Fixed");
	{
		const TGuardValue Shorter(Fixed->ArrayDim, 1);
		CHECK_CONTAINS(*FGarbageCollector::VerifyReferences().GetError(), "finds a reference that no property holds");
	}
	FProperty* Next = Root->GetClass()->FindPropertyByName("Next");
	const int32 Original = Next->GetOffset_ForGC();
	Next->SetOffset_Internal(Fixed->GetOffset_ForGC() + 8);
	const FStatus Status = FGarbageCollector::VerifyReferences();
	Next->SetOffset_Internal(Original);
	CHECK_CONTAINS(*Status.GetError(), "is missing from its class's token stream");
}
