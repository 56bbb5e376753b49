#include "GcTestSupport.h"
#include "UObject/MetaData.h"
#include "UObject/Package.h"
#include "UObject/UnrealType.h"

namespace
{
/** One root of each class, with every kind of reference set to what Make gives. */
struct FEveryKind
{
	explicit FEveryKind(TFunctionRef<UGcNode*()> Make)
	{
		Watched->Next = Make();
		Watched->Fixed[1] = Make();
		Watched->Link.Target = Make();
		Watched->Link.Second = Make();
		Watched->FixedLinks[1].Target = Make();
		Watched->Tagged = Make();
		Watched->Maybe = TObjectPtr<UGcNode>(Make());
		Watched->Array = {nullptr, Make()};
		Watched->Links = {{}, {1, Make()}};
		Watched->Set.Add(Make());
		Watched->LinkSet.Add({1, Make()});
		Watched->ByName.Add("Name", Make());
		Watched->Map.Add(Make(), Make());

		Raw->Raw = Make();
		Raw->RawArray = {Make()};
		Nested->Tree.Branches.AddDefaulted_GetRef().Branches.AddDefaulted_GetRef().Fruit = Make();
		Nested->Groups.Add(3).Add(Make());

		Standard->Vector = {Make()};
		Standard->Pair[1] = Make();
		Standard->Maybe = FGcLink{1, Make()};
		Standard->Set = {Make()};
		Standard->Map[Make()] = Make();
		Standard->Groups[3] = {Make()};

		Reporter->Pouch.Hidden = Make();
		Reporter->Pouches.AddDefaulted_GetRef().Hidden = Make();
		Reporter->Hidden = Make();
		Reporter->HiddenArray = {Make()};
		Reporter->HiddenSet.Add(Make());
		Reporter->HiddenMap.Add(Make(), Make());
		Reporter->HiddenLink.Target = Make();
	}

	TStrongObjectPtr<UGcWatched> Watched{NewObject<UGcWatched>()};
	TStrongObjectPtr<UGcRaw> Raw{NewObject<UGcRaw>()};
	TStrongObjectPtr<UGcNested> Nested{NewObject<UGcNested>()};
	TStrongObjectPtr<UGcStandard> Standard{NewObject<UGcStandard>()};
	TStrongObjectPtr<UGcReporter> Reporter{NewObject<UGcSubReporter>()};
};
}

TEST_CASE_METHOD(FGcFixture, "Every kind of strong reference keeps its object, until its holder goes", "[hazard-28]")
{
	{
		const FEveryKind Holders([this] { return NewTracked(); });
		CollectGarbage(RF_NoFlags);
		CHECK(CountAlive() == Tracked.Num());
		CHECK(FGarbageCollector::VerifyReferences().IsOk());
	}
	CollectGarbage(RF_NoFlags);
	CHECK(CountAlive() == 0);
}

TEST_CASE_METHOD(FGcFixture, "Every kind of reference to garbage is nulled or removed, and the garbage freed")
{
	const FEveryKind Holders([this] { return NewTracked(); });
	for (const FWeakNode& Node : Tracked)
	{
		Node->MarkAsGarbage();
	}

	CollectGarbage(RF_NoFlags);

	// The fixture's verifier has made sure that nothing dangles.
	CHECK(CountAlive() == 0);
	CHECK(Holders.Watched->Array == TArray<TObjectPtr<UGcNode>>{nullptr, nullptr});
	CHECK(Holders.Watched->Tagged.GetInterface() == nullptr);
	CHECK(Holders.Watched->ByName["Name"].IsNull());
	CHECK(Holders.Watched->LinkSet.IsEmpty());
	CHECK(Holders.Raw->Raw == nullptr);
	CHECK(Holders.Standard->Map.empty());
	CHECK(Holders.Reporter->Hidden == nullptr);
}

TEST_CASE_METHOD(FGcFixture, "Elements whose keys are garbage leave their sets and maps", "[hazard-30]")
{
	auto* Ours = NewRoot<UGcWatched>();
	auto* Standard = NewRoot<UGcStandard>();
	auto* Reporter = NewRoot<UGcReporter>();
	UGcNode* const Keys[] = {NewObject<UGcNode>(), NewObject<UGcNode>(), NewObject<UGcNode>()};
	for (UGcNode* Key : Keys)
	{
		UGcNode* Value = NewTracked();
		Ours->Map.Add(Key, Value);
		Ours->Set.Add(Key);
		Standard->Map[Key] = Value;
		Standard->Set.insert(Key);
		Reporter->HiddenMap.Add(Key, Value);
		Reporter->HiddenSet.Add(Key);
	}
	Keys[0]->MarkAsGarbage();
	Keys[2]->MarkAsGarbage();

	CollectGarbage(RF_NoFlags);

	UGcNode* const Kept = Tracked[1].Get();
	CHECK(CountAlive() == 1);
	CHECK(Ours->Map.Num() == 1);
	CHECK(Ours->Map.FindRef(Keys[1]).Get() == Kept);
	CHECK(Ours->Set.Array() == TArray<TObjectPtr<UGcNode>>{Keys[1]});
	CHECK(Standard->Map.size() == 1);
	CHECK(Standard->Map.at(Keys[1]).Get() == Kept);
	CHECK(Standard->Set == std::set<UGcNode*>{Keys[1]});
	CHECK(Reporter->HiddenMap.Num() == 1);
	CHECK(Reporter->HiddenMap.FindRef(Keys[1]).Get() == Kept);
	CHECK(Reporter->HiddenSet.Array() == TArray<UGcNode*>{Keys[1]});
}

TEST_CASE_METHOD(FGcFixture, "A weak property, and what a container no longer holds, keep nothing")
{
	auto* Root = NewRoot<UGcWatched>();
	Root->Observed = NewTracked();
	Root->Array.Add(NewTracked());
	Root->Array.Pop();
	Root->ByName.Add("Gone", NewTracked());
	Root->ByName.Add("Stays", Root);
	Root->ByName.Remove("Gone");
	Root->Maybe = TObjectPtr<UGcNode>(NewTracked());
	Root->Maybe.Reset();

	CollectGarbage(RF_NoFlags);

	CHECK(CountAlive() == 0);
}

TEST_CASE_METHOD(
	FObjectFixture, "A chain of a million objects is kept, and freed once it is a loose cycle", "[hazard-29]")
{
	constexpr int32 Length = 1'000'000;
	TStrongObjectPtr<UGcNode> Head(NewObject<UGcNode>());
	UGcNode* Tail = Head.Get();
	for (int32 Count = 1; Count < Length; ++Count)
	{
		Tail = Tail->Next = NewObject<UGcNode>();
	}
	Tail->Next = Head.Get();

	CollectGarbage(RF_NoFlags);
	CHECK(FGarbageCollector::GetLastStatistics().NumFreed == 0);

	Head.Reset();
	CollectGarbage(RF_NoFlags);
	CHECK(FGarbageCollector::GetLastStatistics().NumFreed == Length);
}

TEST_CASE_METHOD(FGcFixture, "Each kind of root holds until it is released")
{
	UGcNode* Rooted = NewTracked();
	Rooted->AddToRoot();
	TStrongObjectPtr<UGcNode> Strong(NewTracked());
	TStrongObjectPtr<UObject> Copy = Strong;
	auto Shelf = MakeUnique<FGcShelf>();
	Shelf->Items.Add(NewTracked());
	NewTracked()->SetFlags(RF_Standalone);
	const auto AliveAfterCollecting = [this](EObjectFlags KeepFlags)
	{
		CollectGarbage(KeepFlags);
		return CountAlive();
	};

	CHECK(AliveAfterCollecting(RF_Standalone) == 4);
	CHECK(AliveAfterCollecting(GARBAGE_COLLECTION_KEEPFLAGS) == 3);
	Strong.Reset();
	CHECK(AliveAfterCollecting(RF_NoFlags) == 3);
	Copy = nullptr;
	CHECK(AliveAfterCollecting(RF_NoFlags) == 2);
	Rooted->RemoveFromRoot();
	CHECK(AliveAfterCollecting(RF_NoFlags) == 1);
	FGcShelf SecondShelf = *Shelf;
	Shelf.Reset();
	CHECK(AliveAfterCollecting(RF_NoFlags) == 1);
	SecondShelf.Items.Reset();
	CHECK(AliveAfterCollecting(RF_NoFlags) == 0);
}

TEST_CASE_METHOD(FGcFixture, "An object keeps its outer, but not its inners")
{
	UGcNode* Outer = NewTracked();
	const FWeakNode Sibling = NewObject<UGcNode>(Outer, "Sibling");
	NewObject<UGcNode>(Outer, "Inner")->AddToRoot();

	CollectGarbage(RF_NoFlags);

	CHECK(CountAlive() == 1);
	CHECK_FALSE(Sibling.IsValid());
	CHECK(FindObject<UGcNode>(Outer, "Inner") != nullptr);
	CHECK(FindObject<UGcNode>(Outer, "Sibling") == nullptr);
}

TEST_CASE_METHOD(FGcFixture, "Garbage stays in memory for an inner, a strong pointer or a pinned reference")
{
	auto* Root = NewRoot<UGcReporter>();
	Root->Hidden = NewTracked();
	Root->Next = NewObject<UGcNode>(Root->Hidden);
	Root->Pinned = NewTracked();
	const TStrongObjectPtr<UGcNode> Strong(NewTracked());
	NewTracked()->SetFlags(RF_Standalone);
	for (const FWeakNode& Node : Tracked)
	{
		Node->MarkAsGarbage();
	}

	CollectGarbage(RF_Standalone);

	CHECK(CountAlive() == 3);
	CHECK(Root->Hidden == nullptr);
	CHECK(Root->Pinned == Tracked[1].Get(true));
	CHECK(Strong == Tracked[2].Get(true));
}

TEST_CASE_METHOD(FGcFixture, "ClearGarbage before a collection saves the object, and a freed cell is not garbage")
{
	UGcNode* Root = NewRoot();
	Root->Next = NewTracked();
	Root->Next->MarkAsGarbage();
	Root->Next->ClearGarbage();
	NewObject<UGcNode>()->MarkAsGarbage();
	CollectGarbage(RF_NoFlags);

	Root->Next->Next = NewTracked();
	CollectGarbage(RF_NoFlags);

	CHECK(CountAlive() == 2);
}

TEST_CASE_METHOD(FGcFixture, "Compiled-in objects are not scanned, yet what they point to is kept")
{
	GetMutableDefault<UGcNode>()->Next = NewTracked();
	GetMutableDefault<UGcAssembly>()->Part->Next = NewTracked();
	const TWeakObjectPtr<UMetaData> MetaData = UGcNode::StaticClass()->GetPackage()->GetMetaData();
	const TWeakObjectPtr<UMetaData> TransientMetaData = GetTransientPackage()->GetMetaData();

	CollectGarbage(RF_NoFlags);

	const FGarbageCollectionStatistics& Statistics = FGarbageCollector::GetLastStatistics();
	CHECK(CountAlive() == 2);
	CHECK(MetaData.IsValid());
	CHECK(TransientMetaData.IsValid());
	CHECK(Statistics.NumFreed == 0);
	CHECK(Statistics.NumScanned < Statistics.NumSurvivors / 2);
}

TEST_CASE_METHOD(FGcFixture, "A weak pointer stays null when its slot and its address are used again", "[hazard-31]")
{
	NewTracked();
	CollectGarbage(RF_NoFlags);

	const FWeakNode Newcomer = NewRoot();

	CHECK(Newcomer.IsValid());
	CHECK(Tracked[0].IsStale());
	CHECK(Tracked[0].GetEvenIfUnreachable() == nullptr);
}

TEST_CASE("A strong pointer that outlives the object system is null, and holds nothing in the next")
{
	TStrongObjectPtr<UGcNode> Stale;
	{
		const FObjectSystem First;
		Stale.Reset(NewObject<UGcNode>());
	}
	CHECK_FALSE(Stale.IsValid());

	const FObjectSystem Second;
	const TStrongObjectPtr<UGcNode> Fresh(NewObject<UGcNode>());
	Stale.Reset();
	CollectGarbage(RF_NoFlags);
	CHECK(Fresh->IsValidLowLevel());
}

/** A subclass of Parent with one more member, a pointer to a Held. */
static UClass* MakeRuntimeClass(FName Name, UClass* Parent, UClass* Held)
{
	auto* Class = NewObject<UClass>(CreatePackage("/Game/Runtime"), Name);
	Class->SetSuperStruct(Parent);
	Class->ClassConstructor = Parent->ClassConstructor;
	Class->ClassWithin = Parent->ClassWithin;
	auto* Extra = new FObjectProperty(Class, Name);
	Extra->SetPropertyClass(Held);
	Extra->SetOffset_Internal(Parent->GetStructureSize());
	Class->ChildProperties = Extra;
	Class->PropertiesSize = Parent->GetStructureSize() + 8;
	Class->MinAlignment = 8;
	Class->StaticLink();
	return Class;
}

TEST_CASE_METHOD(FGcFixture, "An instance keeps a class made at run time, and the class all that it needs")
{
	UClass* Named = MakeRuntimeClass("Named", UGcNode::StaticClass(), UGcNode::StaticClass());
	UClass* Parent = MakeRuntimeClass("Parent", UGcScripted::StaticClass(), Named);
	UClass* Child = MakeRuntimeClass("Child", Parent, UGcNode::StaticClass());
	auto* Function = NewObject<UFunction>(Child, "Function");
	Child->Children = Function;
	const TArray<TWeakObjectPtr<UObject>> Needed = {
		Named, Parent, Child, Function, Child->GetDefaultObject(), Child->GetPackage()};
	TStrongObjectPtr<UObject> Instance(NewObject<UObject>(nullptr, Child));
	CastField<FObjectProperty>(Child->FindPropertyByName("Child"))
		->SetObjectPropertyValue_InContainer(Instance.Get(), NewTracked());
	Parent->MarkAsGarbage();

	CollectGarbage(RF_NoFlags);
	CHECK(FGarbageCollector::GetLastStatistics().NumFreed == 0);

	FString ClassInDestructor;
	UGcScripted::Script = [&](FStringView Step, const UGcScripted* Object)
	{
		if (Step == "Destruct" && Object->GetClass()->IsValidLowLevel())
		{
			ClassInDestructor = Object->GetClass()->GetName();
		}
	};
	Instance.Reset();
	CollectGarbage(RF_NoFlags);
	CHECK(ClassInDestructor == "Child");
	CHECK(CountAlive() == 0);
	CHECK_FALSE(Needed.ContainsByPredicate([](const TWeakObjectPtr<UObject>& Object) { return Object.IsValid(true); }));
}

TEST_CASE_METHOD(FGcFixture, "TSubclassOf keeps a class made at run time")
{
	auto* Root = NewRoot<UGcWatched>();
	Root->Kind = MakeRuntimeClass("Held", UGcNode::StaticClass(), UGcNode::StaticClass());
	CollectGarbage(RF_NoFlags);
	CHECK(FindObject<UClass>(nullptr, "/Game/Runtime.Held") == Root->Kind.Get());

	Root->Kind = nullptr;
	CollectGarbage(RF_NoFlags);
	CHECK(FindObject<UClass>(nullptr, "/Game/Runtime.Held") == nullptr);
}

TEST_CASE_METHOD(FGcFixture, "An FGCObject may go before those made earlier or later, and its stale pointer is named")
{
	TUniquePtr<FGcShelf> Shelves[3];
	for (TUniquePtr<FGcShelf>& Shelf : Shelves)
	{
		Shelf = MakeUnique<FGcShelf>();
		Shelf->Items.Add(NewTracked());
	}
	UGcNode* const Freed = Shelves[1]->Items[0];

	Shelves[1].Reset();
	CollectGarbage(RF_NoFlags);

	CHECK((Tracked[0].IsValid() && !Tracked[1].IsValid() && Tracked[2].IsValid()));
	Shelves[0]->Items.Add(Freed);
	CHECK_CONTAINS(FGarbageCollector::VerifyReferences().GetError(), "A reference of the FGCObject Shelf");
}
