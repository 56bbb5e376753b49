#include "SaveChecks.h"
#include "UObject/GarbageCollection.h"
#include "UObject/Package.h"

TEST_CASE_METHOD(FObjectFixture, "Shared references, cycles and subclasses come back as they were", "[hazard-41]")
{
	auto* Root = NewObject<USaveEverything>();
	auto* Fancy = NewObject<USaveFancyNode>();
	Fancy->Ribbon = "red";
	Fancy->Next = NewObject<USaveNode>(Fancy, "Tail");
	Fancy->Next->Next = Fancy;
	Fancy->Next->Value = 4;
	Root->Nodes = {Fancy, nullptr, Fancy};
	Root->Scores.Add(Fancy->Next, 3);
	Root->Linked = Fancy;
	Root->Soft = Fancy;
	Root->Event.AddDynamic(Fancy, &USaveNode::Add);

	const USaveEverything* Loaded = RoundTrip(Root);
	const auto* First = Cast<USaveFancyNode>(Loaded->Nodes[0]);
	REQUIRE((First && First != Fancy));
	CHECK(First->Ribbon == "red");
	CHECK(Loaded->Nodes[1] == nullptr);
	CHECK(Loaded->Nodes[2] == First);
	CHECK(First->Next->Next == First);
	CHECK(First->Next->GetOuter() == First);
	CHECK(First->Next->GetName() == "Tail");
	CHECK(First->NextValueAtPostLoad == 4);
	CHECK(Loaded->Scores.FindRef(First->Next) == 3);
	CHECK(Loaded->Linked.GetInterface() == First);
	CHECK(Loaded->Soft.Get() == First);
	Loaded->Event.Broadcast(5);
	CHECK(First->Value == 5);
	CHECK(Fancy->NumPreSaves == 1);
}

TEST_CASE_METHOD(FObjectFixture, "A long array keeps integers of every width and sign")
{
	auto* Root = NewObject<USaveEverything>();
	for (int32 Index = 0; Index < 310; ++Index)
	{
		Root->Counts.Append({MAX_int32 >> Index % 31, MIN_int32 >> Index % 31, 0});
	}
	CHECK(RoundTrip(Root)->Counts == Root->Counts);
}

TEST_CASE_METHOD(FObjectFixture, "A collection asked for during a load waits until it is over", "[hazard-33]")
{
	auto* Head = NewObject<USaveNode>();
	Head->Next = NewObject<USaveNode>(Head, "Collects");
	Head->Next->Value = 7;

	const TWeakObjectPtr<const USaveNode> Loaded = RoundTrip(Head);
	REQUIRE(Loaded.IsValid());
	CHECK(Loaded->NextValueAtPostLoad == 7);
	FGarbageCollector::SafePoint();
	CHECK_FALSE(Loaded.IsValid());
}

TEST_CASE_METHOD(FObjectFixture, "A long chain saves and loads without recursion", "[hazard-41]")
{
	// In the second, each node is also the outer of the next.
	const bool bNested = GENERATE(false, true);
	const int32 Length = bNested ? 30'000 : 450'000;
	auto* Head = NewObject<USaveNode>();
	USaveNode* Node = Head;
	for (int32 Index = 1; Index < Length; ++Index)
	{
		Node = Node->Next = bNested ? NewObject<USaveNode>(Node, "Link") : NewObject<USaveNode>();
	}
	Node->Value = 77;

	Node = Need(LoadGraphFromBytes<USaveNode>(Need(SaveGraphToBytes(Head))));
	int32 Count = 1;
	for (; Node->Next && (Node->Next->GetOuter() == Node) == bNested; Node = Node->Next)
	{
		++Count;
	}
	CHECK(Count == Length);
	CHECK(Node->Value == 77);
	CHECK((Node->GetName() == "Link") == bNested);
}

TEST_CASE_METHOD(FObjectFixture, "Only what differs from the archetype is written, as readable JSON")
{
	auto* Actor = NewObject<USaveActor>(GetTransientPackage(), "Guard");
	Actor->Stats.Level = 3;
	Actor->Frame = 8;
	Actor->Friend = Actor->Body;
	Actor->Hat->Size = 2;
	CHECK(std::string(Need(SaveGraphToJson(Actor))) == R"({
	"version": 1,
	"root": "Guard",
	"objects": {
		"Guard": {
			"$class": "/Script/SaveFixtures.SaveActor",
			"Stats": {"Level": 3},
			"Friend": "Guard.Body",
			"$objects": {
				"Hat": {"Size": 2}
			}
		}
	}
}
)");

	const int32 PartsBefore = CountObjects<USavePart>();
	const USaveActor* Loaded = RoundTrip(Actor);
	CHECK(CountObjects<USavePart>() == PartsBefore + 2);
	CHECK(Loaded->Friend == Loaded->Body);
	CHECK(Loaded->Hat->AttachedTo == Loaded->Body);
	CHECK(Loaded->Hat->Size == 2);
	CHECK(Loaded->Body->Size == 10);
	CHECK(Loaded->Frame == 0);
	CHECK(FindObject<USaveActor>(GetTransientPackage(), "Guard") == Actor);
}

TEST_CASE_METHOD(FObjectFixture, "A subobject set back to its class's default differs from its archetype")
{
	auto* Actor = NewObject<USaveActor>();
	Actor->Body->Size = 1;
	Actor->Hat->AttachedTo = nullptr;
	SECTION("with its outer")
	{
		const USaveActor* Loaded = RoundTrip(Actor);
		CHECK(Loaded->Body->Size == 1);
		CHECK(Loaded->Hat->AttachedTo == nullptr);
	}
	SECTION("or on its own")
	{
		Actor->Body->Size = 10;
		CHECK(RoundTrip(Actor->Body.Get())->Size == 10);
	}
}

TEST_CASE_METHOD(
	FObjectFixture, "A delta follows a changed default, and a full save keeps the old value", "[hazard-37]")
{
	// The default object stands in for a build in which the constructor had another value.
	GetMutableDefault<USaveActor>()->Health = 50;
	auto* Actor = NewObject<USaveActor>();
	Actor->Health = 50;
	const TArray<uint8> Delta = Need(SaveGraphToBytes(Actor));
	const TArray<uint8> Full = Need(SaveGraphToBytes(Actor, {.bSaveDefaults = true}));
	GetMutableDefault<USaveActor>()->Health = 100;

	CHECK(Need(LoadGraphFromBytes<USaveActor>(Delta))->Health == 100);
	const USaveActor* Loaded = Need(LoadGraphFromBytes<USaveActor>(Full));
	CHECK(Loaded->Health == 50);
	CHECK(Loaded->Hat->AttachedTo == Loaded->Body);
}

TEST_CASE_METHOD(FObjectFixture, "The same objects give the same bytes, whoever asked for their names")
{
	const auto Save = [](bool bAskForNames)
	{
		auto* Root = NewObject<USaveEverything>();
		Root->Nodes = {NewObject<USaveNode>(), NewObject<USaveNode>(Root), NewObject<USaveNode>()};
		for (int32 Index = 0; Index < 40; ++Index)
		{
			Root->Unordered[bAskForNames ? Index : 39 - Index] = "x";
		}
		auto* Dead = NewObject<USaveNode>();
		Dead->MarkAsGarbage();
		Root->Node = bAskForNames ? Dead : nullptr;
		if (bAskForNames)
		{
			CHECK(Root->Nodes[2]->GetName() != Root->GetName());
		}
		Root->Soft = Root->Nodes[1];
		return Need(SaveGraphToBytes(Root));
	};
	const TArray<uint8> Bytes = Save(false);
	CHECK(Bytes == Save(true));
	CHECK(Bytes == Need(SaveGraphToBytes(Need(LoadGraphFromBytes(Bytes)))));
}

TEST_CASE_METHOD(FObjectFixture, "Transient objects are left out, and weak references bring nothing in")
{
	auto* Root = NewObject<USaveEverything>();
	Root->Node = NewObject<USaveNode>(Root, "Cache", RF_Transient);
	Root->Weak = NewObject<USaveNode>();
	Root->Callback.BindDynamic(NewObject<USaveNode>(), &USaveNode::Add);
	Root->Raw = NewObject<USaveNode>(CreatePackage("/Game/Other"), "Shared");
	Root->NodeClass = USaveFancyNode::StaticClass();

	const int32 Before = CountObjects<USaveNode>();
	const USaveEverything* Loaded = RoundTrip(Root);
	CHECK(CountObjects<USaveNode>() == Before);
	CHECK(Loaded->Node == nullptr);
	CHECK_FALSE(Loaded->Weak.IsValid());
	CHECK_FALSE(Loaded->Callback.IsBound());
	CHECK(Loaded->Raw == Root->Raw);
	CHECK(Loaded->NodeClass == USaveFancyNode::StaticClass());
	CHECK_CONTAINS(SaveGraphToBytes(Root->Node).GetError(), "is transient");
	CHECK_CONTAINS(SaveGraphToBytes(nullptr).GetError(), "null");
}

TEST_CASE_METHOD(FObjectFixture, "A saved game has only SaveGame properties, and a cooked file no editor data")
{
	auto* Actor = NewObject<USaveActor>();
	Actor->Health = 5;
	Actor->Stats.Title = "Hero";
	Actor->Label = "label";
	Actor->Friend = NewObject<USaveEditorNote>();
#if WITH_EDITORONLY_DATA
	Actor->Comment = "to do";
	CHECK_CONTAINS(Need(SaveGraphToJson(Actor)), "to do");
#endif
	const FString Cooked = Need(SaveGraphToJson(Actor, {.bCook = true}));
	CHECK_CONTAINS(Cooked, "label");
	CHECK_FALSE(Cooked.Contains("to do"));
	CHECK_FALSE(Cooked.Contains("SaveEditorNote"));

	const USaveActor* Loaded = RoundTrip(Actor, {.bSaveGameOnly = true});
	CHECK(Loaded->Health == 5);
	CHECK(Loaded->Stats.Title == "Hero");
	CHECK(Loaded->Friend->IsA<USaveEditorNote>());
	CHECK(Loaded->Label == "");
}

TEST_CASE_METHOD(FObjectFixture, "What Serialize functions store travels with the graph, references included")
{
	auto* Custom = NewObject<USaveCustom>();
	Custom->Visible = 1;
	Custom->Before = "first";
	Custom->After = {2, 3};
	Custom->Secret = NewObject<USaveNode>();
	Custom->Secret->Value = 4;
	Custom->Packed.Add({Custom, 5});
	CHECK_CONTAINS(Need(SaveGraphToJson(Custom)), "\"Visible\": 1");

	const USaveCustom* Loaded = RoundTrip(Custom);
	CHECK(Loaded->Visible == 1);
	CHECK(Loaded->Before == "first");
	CHECK(Loaded->After == Custom->After);
	CHECK((Loaded->Secret != Custom->Secret && Loaded->Secret->Value == 4));
	CHECK(Loaded->VersionAtPostLoad == 2);
	CHECK(Loaded->Packed[0].Hidden == 5);
	CHECK(Loaded->Packed[0].Owner == Loaded);
	CHECK(Loaded->Packed[0].bWasLoaded);
}

TEST_CASE_METHOD(FObjectFixture, "A custom version that is older is passed on, and a newer one is refused")
{
	const auto FileWith = [](const TCHAR* Version)
	{
		return FString(R"({"customVersions": {"00000001000000020000000300000004": )") + Version
			+ R"(}, "objects": {"A": {"$class": "SaveCustom", "$data": "0100000078"}}})";
	};
	const USaveCustom* Old = Need(LoadGraphFromJson<USaveCustom>(FileWith("1"), {.bStrict = true}));
	CHECK(Old->Before == "x");
	CHECK(Old->VersionAtPostLoad == 1);
	CHECK_CONTAINS(LoadGraphFromJson(FileWith("2")).GetError(), "A.$data: Serialize: byte 5");
	CHECK_CONTAINS(LoadGraphFromJson(FileWith("3")).GetError(), "version 3 of Custom, and this program reads up to 2");
}

TEST_CASE_METHOD(FObjectFixture, "Names that cannot be keys, and names that collide, still load")
{
	auto* Root = NewObject<USaveNode>();
	Root->Others = {NewObject<USaveNode>(Root, "a.b"), NewObject<USaveNode>(Root, "#SaveNode_0"),
		NewObject<USaveNode>(Root, "$class"), NewObject<USaveNode>(NewObject<USaveNode>(), "Twin"),
		NewObject<USaveNode>(NewObject<USaveNode>(), "Twin")};
	const USaveNode* Loaded = RoundTrip(Root);
	for (int32 Index = 0; Index < 4; ++Index)
	{
		CHECK(Loaded->Others[Index]->GetName() == Root->Others[Index]->GetName());
	}
	CHECK((Loaded->Others[4] && Loaded->Others[4] != Loaded->Others[3]));
}

TEST_CASE_METHOD(FObjectFixture, "JSON can be kept in a property, and applied to an object that exists")
{
	auto* Actor = NewObject<USaveActor>();
	Actor->Extra = R"({"Health": 7, "$objects": {"Hat": {"Size": 3}}})";
	CHECK_CONTAINS(Need(SaveGraphToJson(Actor)), "\"Hat\": {\"Size\": 3}");
	CHECK(RoundTrip(Actor)->Extra == Actor->Extra);

	Need(LoadPropertiesFromJson(Actor, Actor->Extra));
	CHECK(Actor->Health == 7);
	CHECK(Actor->Hat->Size == 3);
	CHECK_CONTAINS(LoadPropertiesFromJson(Actor, R"({"Health": 8,,})").GetError(), "1:14");
	CHECK_CONTAINS(LoadPropertiesFromJson(Actor, "{,}", {.SourceName = "Patch"}).GetError(), "Patch:1:2");
	CHECK(Actor->Health == 7);
	Actor->Extra = "{";
	CHECK_CONTAINS(SaveGraphToBytes(Actor).GetError(), "Extra does not hold JSON");
}
