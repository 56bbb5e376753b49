#include "Misc/Paths.h"
#include "SaveChecks.h"
#include "ScratchDirectory.h"
#include "Serialization/MemoryReader.h"
#include "Serialization/MemoryWriter.h"
#include "Serialization/ObjectAndNameAsStringProxyArchive.h"
#include "UObject/CoreRedirects.h"
#include "UObject/UnrealType.h"

namespace
{
/** Loads what an older class, or a person, might have written. Each test runs on both forms. */
struct FChangeFixture : FObjectFixture
{
	template <class T = USaveEverything>
	T* Load(FStringView Members, FStringView Class = {})
	{
		const FString Json = FileOf(Class.IsEmpty() ? T::StaticClass()->GetName() : FString(Class), Members);
		const TArray<uint8> Binary = Need(FSavedFile::ToBinary(BytesOf(Json), "typed"));
		Report = {};
		T* Loaded =
			Need(LoadGraphFromBytes<T>(bBinary ? TConstArrayView<uint8>(Binary) : BytesOf(Json), {.Report = &Report}));
		Issues = Report.ToString();
		return Loaded;
	}

	bool bBinary = false;
	FLoadReport Report;
	FString Issues;
};
}

TEST_CASE_METHOD(
	FChangeFixture, "A number that fits is converted, and one that does not keeps the default", "[hazard-39]")
{
	bBinary = GENERATE(false, true);
	const USaveEverything* Loaded =
		Load(R"("Byte": 300, "Int32": 2.5, "UInt32": -1, "Float": 1e99, "Numbers": ["a", "b"],
		"Stats": 4, "MaybeNumber": "x", "Int64": 5, "Double": 6, "Int16": 7.0, "String": 8, "Int8": "9", "bPlain": 0,
		"Strings": "one", "Name": ["only"], "Tags": ["a", "b"], "Fixed": [7, 8, 9, 10], "Reals": [1, "x"])");
	CHECK(Loaded->Byte == 9);
	CHECK(Loaded->Int32 == 7);
	CHECK(Loaded->UInt32 == 0);
	CHECK(Loaded->Float == 1);
	CHECK(Loaded->Numbers == TArray<int32>{4, 5});
	CHECK(Loaded->MaybeNumber.GetValue() == 3);
	CHECK((Loaded->Int64 == 5 && Loaded->Double == 6 && Loaded->Int16 == 7 && Loaded->Int8 == 9));
	CHECK(Loaded->String == "8");
	CHECK_FALSE(Loaded->bPlain);
	CHECK(Loaded->Strings == TArray<FString>{"one"});
	CHECK(Loaded->Name == "only");
	CHECK(Loaded->Tags.Num() == 2);
	CHECK(Loaded->Fixed[2] == 9);
	CHECK(Loaded->Reals == TArray<double>{1, 0});
	CHECK_CONTAINS(Issues, "#It.Byte: dropped: 300 does not fit the type uint8");
	CHECK_CONTAINS(Issues, "#It.Stats: dropped: 4 does not fit the type FSaveStats");
	CHECK_CONTAINS(Issues, "#It.Numbers[1]: dropped: 'b' does not fit the type int32");
	CHECK_CONTAINS(Issues, "#It.String: converted: an integer became FString");
	CHECK_CONTAINS(Issues, "#It.Fixed[3]: dropped: the array holds only 3 elements");
}

TEST_CASE_METHOD(FObjectFixture, "A property saved as int32 loads as a double, and the report says so", "[hazard-39]")
{
	const UClass* Class = USaveEverything::StaticClass();
	TArray<uint8> Bytes;
	FMemoryWriter Writer(Bytes);
	int32 Old = -12;
	Class->FindPropertyByName("Int32")->SerializeItem(Writer, &Old);

	FLoadReport Report;
	const FLoadReportScope Scope(Report);
	FMemoryReader Reader(Bytes);
	double New = 0;
	Class->FindPropertyByName("Double")->SerializeItem(Reader, &New);
	CHECK(New == -12);
	CHECK_CONTAINS(Report.ToString(), "converted: an integer became double");
	CHECK_FALSE(Report.HasDropped());
}

TEST_CASE_METHOD(FObjectFixture, "An array that was saved with wider integers keeps those that fit", "[hazard-39]")
{
	auto* Object = NewObject<USaveEverything>();
	Object->Counts = {1, INT32_MIN};
	TArray<uint8> Bytes = Need(SaveGraphToBytes(Object));
	Bytes[Bytes.Find(0xFF) + 4] = 0x1F; // The last byte of the second element.
	Reseal(Bytes);

	FLoadReport Report;
	CHECK(Need(LoadGraphFromBytes<USaveEverything>(Bytes, {.Report = &Report}))->Counts == TArray<int32>{1, 0});
	CHECK_CONTAINS(Report.ToString(), "Counts[1]: dropped: -4294967296 does not fit the type int32");
}

TEST_CASE_METHOD(FChangeFixture, "Members and enumerators are matched by name, in any order or case", "[hazard-40]")
{
	const USaveEverything* Loaded = Load(R"json("access": "Run | read", "MOOD": "ESaveMood::Asleep", "Side": 1,
		"Vector": {"Z": 3, "X": 1}, "Transform": {"Translation": [4, 5, 6]}, "Color": "(R=1,G=2,B=3,A=4)",
		"Date": "2024-02-29T12:00:00Z", "NodeClass": "SaveFancyNode", "SoftClass": "USaveNode")json");
	CHECK(Issues == "");
	CHECK(static_cast<uint32>(Loaded->Access) == 5);
	CHECK(Loaded->Mood == ESaveMood::Asleep);
	CHECK(Loaded->Side == Side_Right);
	CHECK(Loaded->Vector == FVector(1, 0, 3));
	CHECK(Loaded->Transform.GetTranslation() == FVector(4, 5, 6));
	CHECK(Loaded->Color == FColor(1, 2, 3, 4));
	CHECK(Loaded->Date == FDateTime(2024, 2, 29, 12));
	CHECK(Loaded->NodeClass == USaveFancyNode::StaticClass());
	CHECK(Loaded->SoftClass.Get() == USaveNode::StaticClass());
	CHECK_CONTAINS(Need(SaveGraphToJson(Loaded)), R"("Access": "Read|Run")");
}

TEST_CASE_METHOD(FChangeFixture, "Without a redirect, the report lists what was dropped and where", "[hazard-38]")
{
	const USaveEverything* Loaded = Load("\n  \"Flaot\": 2,\n  \"Mood\": \"Angy\",\n  \"Stats\": {\"Cache\": 1}, "
										 "\"Chances\": {\"Clam\": 1}, \"Int32\": 1");
	CHECK(Loaded->Int32 == 1);
	CHECK(Loaded->Stats.Cache == 0);
	CHECK(std::string(Issues)
		== "<memory>:2:3: #It.Flaot: dropped: SaveEverything has no property 'Flaot'. Did you mean 'Float'?\n"
		   "<memory>:3:3: #It.Mood: dropped: ESaveMood has no value 'Angy'. Did you mean 'Angry'?\n"
		   "<memory>:4:13: #It.Stats.Cache: dropped: SaveStats.Cache is transient, so it is never loaded\n"
		   "<memory>:4:38: #It.Chances.Clam: dropped: ESaveMood has no value 'Clam'. Did you mean 'Calm'?");

	const FString Typo = FileOf("SaveNode", R"("Valeu": 1)");
	CHECK_CONTAINS(LoadGraphFromJson(Typo, {.bStrict = true}).GetError(), "has no property 'Valeu'");
	const FLogCapture Log;
	Need(LoadGraphFromJson(Typo));
	CHECK_CONTAINS(Log.Text, "Did you mean 'Value'?");
}

TEST_CASE_METHOD(FChangeFixture, "An issue that repeats is counted")
{
	FString Members = R"("ManyStats": [)";
	for (int32 Index = 0; Index < 500; ++Index)
	{
		Members += R"({"Gone": 1},)";
	}
	Load(Members + "]");
	REQUIRE(Report.Issues.Num() == 10);
	CHECK(Report.Issues.Last().Count == 491);
}

TEST_CASE_METHOD(FChangeFixture, "Redirects keep renamed classes, properties, enumerators and functions", "[hazard-38]")
{
	bBinary = GENERATE(false, true);
	const TArray<FCoreRedirect> Redirects = {{ECoreRedirectFlags::Type_Class, "Oldest", "Older"},
		{ECoreRedirectFlags::Type_Class, "Older", "/Script/SaveFixtures.SaveEverything"},
		{ECoreRedirectFlags::Type_Package, "/Script/Before", "/Script/SaveFixtures"},
		{ECoreRedirectFlags::Type_Package, "/Game/Old", "/Game/New"},
		{ECoreRedirectFlags::Type_Property, "Older.Count", "Int32"},
		{ECoreRedirectFlags::Type_Property, "SaveActor.Size", "Int64"},
		{ECoreRedirectFlags::Type_Property, "/Script/SaveFixtures.SaveStats.Rank", "SaveStats.Level"},
		{ECoreRedirectFlags::Type_Function, "SaveNode.Plus", "Add"},
		Need(FCoreRedirects::Parse(
			"EnumRedirects", R"(( OldName="ESaveMood", ValueChanges=(("Cross","ESaveMood::Angry")) ))"))};
	REQUIRE(FCoreRedirects::AddRedirectList(Redirects, "test"));
	const USaveEverything* Loaded = Load(R"("Count": 3, "Size": 4, "Stats": {"Rank": 5}, "Mood": "Cross",
		"Node": {"$class": "/Script/Before.SaveFancyNode"}, "Path": "/Game/Old.Sword", "Soft": "/Game/Older.Sword",
		"Callback": {"object": "#N", "function": "Plus"}, "$objects": {"#N": {"$class": "SaveFancyNode"}})",
		"/Script/SaveFixtures.Oldest");
	CHECK(FCoreRedirects::RemoveRedirectList(Redirects, "test"));

	CHECK(Loaded->Int32 == 3);
	CHECK(Loaded->Int64 == 0);
	CHECK(Loaded->Stats.Level == 5);
	CHECK(Loaded->Mood == ESaveMood::Angry);
	CHECK(Loaded->Node->IsA<USaveFancyNode>());
	CHECK(Loaded->Path.ToString() == "/Game/New.Sword");
	CHECK(Loaded->Soft.ToString() == "/Game/Older.Sword");
	CHECK(Loaded->Callback.GetFunctionName() == "Add");
	CHECK_CONTAINS(Issues, "#It.Count: redirected: 'Count' is now 'Int32'");
	CHECK_CONTAINS(
		FCoreRedirects::Parse("ClassRedirects", "(OldName=A,NewNam=B)").GetError(), "Did you mean 'NewName'?");
	CHECK_CONTAINS(FCoreRedirects::Parse("ClassRedirects", "(OldName=A").GetError(), "expected (OldName=");
}

TEST_CASE("Redirects are read from the Engine config", "[hazard-38]")
{
	const FScratchDirectory Project;
	Project.Write("Config/DefaultEngine.ini", R"([CoreRedirects]
+ClassRedirects=(OldName="Link",NewName="/Script/SaveFixtures.SaveNode") ; renamed in 1.2
+PropertyRedirects=(OldName="Link.Amount",NewName="Value")
+ClasRedirects=(OldName="A",NewName="B")
)");
	FPaths::SetProjectDir(Project.Root);
	{
		const FObjectSystem System;
		const FLogCapture Log;
		CHECK(Need(LoadGraphFromJson<USaveNode>(FileOf("Link", R"("Amount": 6)"), {.bStrict = true}))->Value == 6);
		CHECK_CONTAINS(Log.Text, "DefaultEngine.ini:4: 'ClasRedirects' is not a kind of redirect");
	}
	FPaths::SetProjectDir({});
}

TEST_CASE_METHOD(
	FChangeFixture, "A missing class, or an object of the wrong one, gives null and a report", "[hazard-42]")
{
	bBinary = GENERATE(false, true);
	const USaveEverything* Loaded = Load(R"("Nodes": ["Gone", "Part", "Good", "Nobody", "Gone.Inner", "Idea"],
		"Scores": [["Gone", 1], ["Good", 2]], "NodeClass": "SavePart", "Linked": "Part", "Raw": {"$class": "Class"},
		"Callback": {"object": "Good", "function": "Say"}, "$objects": {
			"Gone": {"$class": "SaveNod", "$objects": {"Inner": {"$class": "SaveNode"}}},
			"Idea": {"$class": "SaveAbstract"}, "Part": {"$class": "SavePart"}, "Good": {"$class": "SaveNode"}})");
	REQUIRE(Loaded->Nodes.Num() == 6);
	for (int32 Index = 0; Index < 6; ++Index)
	{
		CHECK((Loaded->Nodes[Index] != nullptr) == (Index == 2));
	}
	CHECK(Loaded->Scores.Num() == 1);
	CHECK((!Loaded->NodeClass && !Loaded->Linked && !Loaded->Raw && !Loaded->Callback.IsBound()));
	CHECK_CONTAINS(Issues, "#It.Gone: dropped: there is no class 'SaveNod'. Did you mean 'SaveNode'?");
	CHECK_CONTAINS(Issues, "#It.Nodes[1]: dropped: a SavePart does not fit the type");
	CHECK_CONTAINS(Issues, "the file has no object 'Nobody'");
	CHECK_CONTAINS(Issues, "SaveAbstract is abstract");
	CHECK_CONTAINS(Issues, "'Say' does not take the delegate's parameters");
}

TEST_CASE_METHOD(FChangeFixture, "A subobject can be typed where it is referred to, and a removed one is reported")
{
	const USaveActor* Loaded = Load<USaveActor>(R"("Hat": {"Size": 4}, "Friend": {"$class": "SaveNode", "Value": 2,
		"Next": {"Value": 3}, "Others": ["Hat"]}, "$objects": {"Bodyy": {"Size": 5}})");
	CHECK(Loaded->Hat == Loaded->GetDefaultSubobjectByName("Hat"));
	CHECK(Loaded->Hat->Size == 4);
	const auto* Friend = CastChecked<USaveNode>(Loaded->Friend);
	CHECK(Friend->GetOuter() == Loaded);
	CHECK(Friend->NextValueAtPostLoad == 3);
	CHECK(Friend->Others[0] == Loaded->Hat);
	CHECK_CONTAINS(Issues, "SaveActor makes no subobject 'Bodyy'. Did you mean 'Body'?");
}

TEST_CASE_METHOD(FObjectFixture, "An object can name as its outer a subobject that is not listed")
{
	const USaveActor* Loaded = Need(LoadGraphFromJson<USaveActor>(R"({"version": "1", "objects": {
		"A": {"$class": "SaveActor", "Friend": "#B"}, "#B": {"$class": "SaveNode", "$outer": "A.Hat"}}})",
		{.bStrict = true}));
	CHECK(Loaded->Friend->GetOuter() == Loaded->Hat);
}

TEST_CASE_METHOD(FObjectFixture, "A saved game restores an actor that is in use, default values included")
{
	const auto Transfer = [](FArchive&& Inner, UObject* Object)
	{
		FObjectAndNameAsStringProxyArchive Archive(Inner, true);
		Archive.ArIsSaveGame = true;
		Object->Serialize(Archive);
		return Archive.GetStatus();
	};
	auto* Actor = NewObject<USaveActor>();
	auto* Friend = NewObject<USaveNode>(GetTransientPackage(), "Friend");
	Actor->Friend = Friend;
	TArray<uint8> Bytes;
	Need(Transfer(FMemoryWriter(Bytes, true), Actor));

	Actor->Health = 1;
	Actor->Friend = nullptr;
	Actor->Label = "kept";
	for (TArray<uint8> Cut; Cut.Num() < Bytes.Num(); Cut.Add(Bytes[Cut.Num()]))
	{
		REQUIRE_FALSE(Transfer(FMemoryReader(Cut, true), Actor).IsOk());
		REQUIRE(Actor->Health == 1);
	}
	Need(Transfer(FMemoryReader(Bytes, true), Actor));
	CHECK(Actor->Health == 100);
	CHECK(Actor->Friend == Friend);
	CHECK(Actor->Label == "kept");
}

TEST_CASE_METHOD(FObjectFixture, "A plain archive takes structs and objects one after another, but no references")
{
	FSaveStats Stats{.Level = 8, .Cache = 3};
	auto* Actor = NewObject<USaveActor>();
	Actor->Label = "a";
	TArray<uint8> Bytes;
	FMemoryWriter Writer(Bytes);
	FSaveStats::StaticStruct()->SerializeItem(Writer, &Stats, nullptr);
	Actor->Serialize(Writer);
	Need(Writer.GetStatus());

	FMemoryReader Reader(Bytes);
	FSaveStats LoadedStats;
	auto* LoadedActor = NewObject<USaveActor>();
	FSaveStats::StaticStruct()->SerializeItem(Reader, &LoadedStats, nullptr);
	LoadedActor->Serialize(Reader);
	CHECK((Reader.AtEnd() && !Reader.IsError()));
	CHECK((LoadedStats.Level == 8 && LoadedStats.Cache == 0));
	CHECK((LoadedActor->Label == "a" && LoadedActor->Body->GetOuter() == LoadedActor));

	Actor->Friend = LoadedActor;
	Actor->Serialize(Writer);
	CHECK_CONTAINS(Writer.GetErrorMessage(), "FObjectAndNameAsStringProxyArchive");
}

TEST_CASE_METHOD(FObjectFixture, "An archive that neither loads nor saves sees each reference")
{
	struct FCollector : FArchiveUObject
	{
		FArchive& operator<<(UObject*& Value) override
		{
			Seen.Add(Value);
			return *this;
		}
		TArray<UObject*> Seen;
	} Collector;
	auto* Actor = NewObject<USaveActor>();
	Actor->Serialize(Collector);
	CHECK(Collector.Seen == TArray<UObject*>{Actor->Body, Actor->Hat});
}

TEST_CASE_METHOD(FObjectFixture, "Every kind of pointer and path goes through an archive that names objects")
{
	auto* Actor = NewObject<USaveActor>(GetTransientPackage(), "Named");
	const auto Pass = [](FArchive&& Inner, USaveActor* Start)
	{
		FObjectAndNameAsStringProxyArchive Archive(Inner, false);
		TWeakObjectPtr<> Untyped(Start);
		TWeakObjectPtr<USaveActor> Weak(Start);
		FObjectPtr Strong(Start);
		FLazyObjectPtr Lazy(Start);
		FTopLevelAssetPath Path = Start ? FTopLevelAssetPath("/Game/Items.Sword") : FTopLevelAssetPath();
		static_cast<FArchive&>(Archive) << Untyped << Weak << Strong << Lazy << Path;
		CHECK(Path.ToString() == "/Game/Items.Sword");
		return TArray<UObject*>{Untyped.Get(), Weak.Get(), Strong.Get(), Lazy.Get()};
	};
	TArray<uint8> Bytes;
	Pass(TMemoryWriter<32>(Bytes), Actor);
	CHECK(Pass(FMemoryReader(Bytes), nullptr) == TArray<UObject*>{Actor, Actor, Actor, Actor});
}

TEST_CASE_METHOD(FObjectFixture, "A property is saved and loaded through the slot of a structured archive")
{
	const FProperty* Level = FSaveStats::StaticStruct()->FindPropertyByName("Level");
	FSaveStats Saved;
	FSaveStats Loaded;
	Saved.Level = 41;
	TArray<uint8> Bytes;
	FMemoryWriter Writer(Bytes);
	FBinaryArchiveFormatter Formatter(Writer);
	Level->SerializeBinProperty(FStructuredArchive(Formatter).Open(), &Saved);
	FMemoryReader Reader(Bytes);
	Level->SerializeBinProperty(FStructuredArchiveFromArchive(Reader).GetSlot(), &Loaded);
	CHECK(Loaded.Level == 41);
}

TEST_CASE_METHOD(FChangeFixture, "A member's redirect holds for subclasses, and InstanceOnly spares references")
{
	const TArray<FCoreRedirect> Redirects = {{ECoreRedirectFlags::Type_Property, "SaveNode.Amount", "Value"},
		Need(FCoreRedirects::Parse("ClassRedirects", "(OldName=SaveNode,NewName=SaveFancyNode,InstanceOnly=true)"))};
	REQUIRE(FCoreRedirects::AddRedirectList(Redirects, "test"));

	const USaveEverything* Loaded = Load(R"("Node": {"$class": "SaveNode", "Amount": 4}, "NodeClass": "SaveNode")");
	CHECK(FCoreRedirects::RemoveRedirectList(Redirects, "test"));

	CHECK(Loaded->Node->IsA<USaveFancyNode>());
	CHECK(Loaded->Node->Value == 4);
	CHECK(Loaded->NodeClass == USaveNode::StaticClass());
}

TEST_CASE("A list with a bad redirect adds none")
{
	const FLogCapture Log;
	const FCoreRedirect Good(ECoreRedirectFlags::Type_Class, "A", "B");

	CHECK_FALSE(FCoreRedirects::AddRedirectList({Good, {ECoreRedirectFlags::Type_Package, "Old", "New"}}, "Mod"));

	CHECK_CONTAINS(Log.Text, "Mod: the names in a package or object redirect must be paths");
	CHECK_FALSE(FCoreRedirects::RemoveRedirectList({Good}, "Mod"));
	CHECK_CONTAINS(
		FCoreRedirects::Parse("ClassRedirects", "(OldName=A)").GetError(), "needs an OldName, and a NewName");
}

TEST_CASE_METHOD(FChangeFixture, "A subobject whose class has changed keeps the values that it still has")
{
	const USaveActor* Loaded = Load<USaveActor>(R"("$objects": {"Hat": {"$class": "SaveNode", "Size": 4}})");

	CHECK(Loaded->Hat->Size == 4);
	CHECK_CONTAINS(Issues, "converted: its outer's constructor makes it a SavePart");
}
