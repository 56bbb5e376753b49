#include "SaveChecks.h"
#include "SaveOddities.h"
#include "Serialization/MemoryReader.h"
#include "Serialization/MemoryWriter.h"
#include "Serialization/ObjectAndNameAsStringProxyArchive.h"
#include "Serialization/ObjectReader.h"
#include "Serialization/ObjectWriter.h"
#include "UObject/ObjectDuplication.h"

TEST_CASE_METHOD(FObjectFixture, "The smallest change to a default is saved", "[hazard-37]")
{
	auto* Object = NewObject<USaveOddities>();
	const FString Unchanged = Need(SaveGraphToJson(Object));
	for (const FProperty* Property : TFieldRange<FProperty>(Object->GetClass()))
	{
		CHECK_FALSE(Unchanged.Contains("\"" + Property->GetName() + "\""));
	}

	Object->String = "Default";
	Object->Name = "Default";
	Object->Prices["Axe"] = 2;
	Object->Years = {1, 3};
	Object->Event.Clear();
	Object->NodeClass = nullptr;
	Object->Range.High = 5;
	Object->Code.Number = 6;
	CHECK_CONTAINS(Need(SaveGraphToJson(Object)), R"("Range": {"Low": 1, "High": 5})");

	const USaveOddities* Loaded = RoundTrip(Object);

	CHECK(Loaded->String.Equals("Default"));
	CHECK(Loaded->Name.ToString().Equals("Default"));
	CHECK(Loaded->Prices["Axe"] == 2);
	CHECK(Loaded->Years.Array() == TArray<int32>{1, 3});
	CHECK_FALSE(Loaded->Event.IsBound());
	CHECK(Loaded->NodeClass == nullptr);
	CHECK(Loaded->Code.Number == 6);
}

TEST_CASE_METHOD(FObjectFixture, "Paths and objects are saved as keys, in an order that addresses do not change")
{
	auto* Object = NewObject<USaveOddities>();
	Object->Asset = FTopLevelAssetPath("/Game/Items.Sword");
	Object->ByPath = {{FSoftObjectPath("/Game/Items.Sword:Gem"), 1}, {FSoftObjectPath(), 2}};
	Object->Nodes = {NewObject<USaveNode>(nullptr, "Zed"), NewObject<USaveNode>(nullptr, "Abe")};
	const FString Json = Need(SaveGraphToJson(Object));
	CHECK(Json.Find("Abe") < Json.Find("Zed"));

	const USaveOddities* Loaded = RoundTrip(Object);

	CHECK(Loaded->Asset == Object->Asset);
	CHECK(Loaded->ByPath.OrderIndependentCompareEqual(Object->ByPath));
	CHECK(Loaded->Nodes.size() == 2);
}

TEST_CASE_METHOD(FObjectFixture, "The weak and soft references that Serialize writes survive every kind of copy")
{
	auto* Source = NewObject<USaveOddities>();
	auto* Friend = NewObject<USaveNode>(CreatePackage("/Game/Other"), "Friend");
	Source->HiddenWeak = Friend;
	Source->HiddenSoft = FSoftObjectPath("/Game/Far.Away");
	Source->HiddenPath = FSoftObjectPath("/Game/Items.Sword:Gem");
	auto* Copy = NewObject<USaveOddities>();
	TArray<uint8> Bytes;

	SECTION("a graph")
	{
		Copy = RoundTrip(Source);
		CHECK(Copy->Event.GetAllObjects() == TArray<UObject*>{Copy});
	}
	SECTION("a duplicate")
	{
		Copy = DuplicateObject(Source, nullptr);
	}
	SECTION("an object writer")
	{
		Need(FObjectWriter(Source, Bytes).GetStatus());
		Need(FObjectReader(Copy, Bytes).GetStatus());
	}
	SECTION("an archive that names objects")
	{
		const auto Transfer = [](FArchive&& Inner, UObject* Object)
		{
			FObjectAndNameAsStringProxyArchive Archive(Inner, false);
			Object->Serialize(Archive);
			Need(Archive.GetStatus());
		};
		Transfer(FMemoryWriter(Bytes), Source);
		Transfer(FMemoryReader(Bytes), Copy);
	}

	CHECK(Copy->HiddenWeak == Friend);
	CHECK(Copy->HiddenSoft.ToString() == "/Game/Far.Away");
	CHECK(Copy->HiddenPath == Source->HiddenPath);
}

TEST_CASE_METHOD(FObjectFixture, "A text that was formatted, or comes from a table, is saved as that")
{
	auto* Object = NewObject<USaveEverything>();
	Object->Text = FText::Format(NSLOCTEXT("Shop", "Price", "{0} gold"), 12);
	Object->TextsByNumber.Add(1, FText::FromStringTable("Absent", "Greeting"));

	const USaveEverything* Loaded = RoundTrip(Object);

	FName Table;
	FString Key;
	CHECK(Loaded->Text.ToString() == "12 gold");
	CHECK(FTextInspector::GetTableIdAndKey(Loaded->TextsByNumber[1], Table, Key));
	CHECK((Table == "Absent" && Key == "Greeting"));
}

TEST_CASE_METHOD(FObjectFixture, "Typed JSON may have Python's numbers and escapes, and one value for a container")
{
	FLoadReport Report;
	const USaveEverything* Loaded = Need(LoadGraphFromJson<USaveEverything>(
		FileOf("SaveEverything",
			R"("Reals": [NaN, Infinity, -Infinity], "String": "\ud83d\ude00", "Tags": "Only", "Fixed": 9)"),
		{.Report = &Report}));

	CHECK_FALSE(Report.HasDropped());
	CHECK((FMath::IsNaN(Loaded->Reals[0]) && Loaded->Reals[1] > DBL_MAX && Loaded->Reals[2] < -DBL_MAX));
	CHECK(Loaded->String == "😀");
	CHECK(Loaded->Tags.Array() == TArray<FName>{"Only"});
	CHECK((Loaded->Fixed[0] == 9 && Loaded->Fixed[1] == 2));
}

TEST_CASE_METHOD(FObjectFixture, "A value of the wrong shape is reported, and changes nothing", "[hazard-39]")
{
	const FString Long = FString::ChrN(NAME_SIZE, 'x');
	const FString Unchanged = Need(SaveGraphToJson(NewObject<USaveEverything>()));
	for (const char* Member : {R"("bPlain": 2)", R"("Int32": null)", R"("Int32": [1, 2])", R"("Int32": {})",
			 R"("Mood": 77)", R"("String": {})", R"("Name": "LONG")", R"("Text": {"key": "A"})", R"("Node": 5)",
			 R"("Node": "/Game/LONG.A")", R"("Node": {"$class": "LONG"})", R"("Path": "no path")", R"("Soft": 5)",
			 R"("Callback": 5)", R"("Callback": {"object": "#It", "function": "LONG"})", R"("Event": 5)",
			 R"("Numbers": null)", R"("Chances": 5)", R"("Chances": [1])", R"("Mood": "LONG")", R"("LONG": 1)",
			 R"("Tags": ["LONG"])", R"("$objects": {"LONG": {"$class": "SaveNode"}})"})
	{
		INFO(Member);
		FLoadReport Report;
		const FString File = FileOf("SaveEverything", FString(Member).Replace("LONG", Long));
		const UObject* Loaded = Need(LoadGraphFromJson(File, {.Report = &Report}));
		CHECK(Report.HasDropped());
		CHECK(std::string(Need(SaveGraphToJson(Loaded))) == std::string(Unchanged));
	}
}
