#include "JsonFixtures.h"
#include "NlohmannJson.h"
#include "ObjectFixture.h"
#include "TestFramework.h"
#include "UObject/UObjectHash.h"
#include "UObject/UnrealType.h"

#include <clocale>

template <class T>
static std::string ToJson(const T& Value, int64 CheckFlags = 0, int64 SkipFlags = 0,
	const FJsonObjectConverter::CustomExportCallback* Callback = nullptr)
{
	FString Text;
	CHECK(FJsonObjectConverter::UStructToJsonObjectString(Value, Text, CheckFlags, SkipFlags, 0, Callback, false));
	return *Text;
}

/** The reason for failing, or nothing. */
template <class T>
static std::string FromJson(FStringView Text, T& Value, bool bStrict = false)
{
	FText Reason;
	const bool bRead = FJsonObjectConverter::JsonObjectStringToUStruct(Text, &Value, 0, 0, bStrict, &Reason);
	CHECK(bRead == Reason.IsEmpty());
	return *Reason.ToString();
}

static void CheckSameValues(const FJsonEverything& A, const FJsonEverything& B)
{
	for (const FProperty* Property : TFieldRange<FProperty>(FJsonEverything::StaticStruct()))
	{
		INFO(*Property->GetName());
		CHECK(Property->Identical_InContainer(&A, &B, Property->ArrayDim - 1));
	}
}

TEST_CASE_METHOD(FObjectFixture, "The converter writes lower-camel keys and reads any case", "[json]")
{
	FJsonItem Item;
	CHECK(ToJson(Item) == R"({"title":"Axe","weight":0.1,"ownerId":7,"metal":"Iron"})");

	CHECK(FromJson(R"({"TITLE": "Saw", "ownerid": "9", "Metal": "EJsonMetal::Gold", "weight": null, "x": 1})", Item)
		== "");
	CHECK(ToJson(Item) == R"({"title":"Saw","weight":0.1,"ownerId":9,"metal":"Gold"})");
}

TEST_CASE_METHOD(FObjectFixture, "CheckFlags and SkipFlags choose the properties", "[json]")
{
	FJsonItem Item;
	CHECK(ToJson(Item, CPF_SaveGame) == R"({"title":"Axe"})");
	CHECK(ToJson(Item, 0, CPF_SaveGame) == R"({"weight":0.1,"ownerId":7,"metal":"Iron","cache":0})");

	CHECK(FJsonObjectConverter::JsonObjectStringToUStruct(R"({"title": "Saw", "weight": 2})", &Item, 0, CPF_SaveGame));
	CHECK(Item.Title == "Axe");
	CHECK(Item.Weight == 2);
}

TEST_CASE_METHOD(FObjectFixture, "Every kind of property comes back from JSON exactly", "[json][hazard-45]")
{
	// Where such a locale is installed, the whole round trip runs with a decimal comma.
	std::setlocale(LC_NUMERIC, "de_DE.UTF-8");
	const FJsonEverything Written = MakeJsonEverything(NewObject<UJsonForge>());
	const std::string Text = ToJson(Written);
	FJsonEverything Read;
	const std::string Error = FromJson(Text, Read, true);
	std::setlocale(LC_NUMERIC, "C");

	CHECK(Error == "");
	CheckSameValues(Written, Read);
	CHECK(nlohmann::json::accept(Text));
	CHECK_CONTAINS(Text, R"("signed":-9223372036854775808,"unsigned":18446744073709551615)");
	CHECK_CONTAINS(Text, R"("doubles":[1e-20,-0.0,1.5,"Infinity","-Infinity"],"traits":"Sharp|Cursed")");
	CHECK_CONTAINS(Text, R"("guid":"00000001000000020000000300000004","times":["2030.12.31-23.59.00",)");
	CHECK_CONTAINS(Text, R"("stock":{"Gold":3})");

	CHECK(FromJson(ToJson(FJsonEverything()), Read, true) == "");
	CheckSameValues(FJsonEverything(), Read);
}

TEST_CASE_METHOD(FObjectFixture, "The converter reads the usual other spellings", "[json]")
{
	FJsonEverything Value;
	CHECK(FromJson(R"json({"color": "#FF8000", "times": ["2030-01-02T03:04:05+01:00", "min"], "place": "(X=1,Y=2,Z=3)",
		"text": {"fr": "Hache", "en-GB": "Axe"}, "traits": 2, "tiny": 1e2, "object": null})json",
			  Value)
		== "");
	CHECK(Value.Color == FColor(255, 128, 0));
	CHECK(Value.Times == TArray<FDateTime>{FDateTime(2030, 1, 2, 2, 4, 5), FDateTime::MinValue()});
	CHECK(Value.Place == FVector(1, 2, 3));
	CHECK(Value.Text.ToString() == "Axe");
	CHECK(Value.Traits == EJsonTraits::Cursed);
	CHECK(Value.Tiny == 100);

	Value.Text = NSLOCTEXT("Shop", "Key", "Source");
	const TSharedRef<FJsonObject> Object = MakeShared<FJsonObject>();
	REQUIRE(FJsonObjectConverter::UStructToJsonObject(FJsonEverything::StaticStruct(), &Value, Object, 0, 0, nullptr,
		EJsonObjectConversionFlags::WriteTextAsComplexString));
	FJsonEverything Read;
	REQUIRE(FJsonObjectConverter::JsonObjectToUStruct(Object, &Read));
	CHECK(Read.Text.IdenticalTo(Value.Text));
}

TEST_CASE_METHOD(FObjectFixture, "A failed conversion names the path and cause, and changes nothing", "[json]")
{
	const auto [Field, Expected] = GENERATE(table<const char*, const char*>({
		{R"("items": [{}, {"weight": "heavy"}])",
			"JsonEverything.Items[1].Weight: expected a number, but found the str"},
		{R"("tiny": 128)", "Tiny: 128 is out of range for int8"},
		{R"("signed": 1.5)", "Signed: expected a whole number"},
		{R"("unsigned": -1)", "-1 is out of range for uint64"},
		{R"("floats": [1e39])", "Floats[0]: 1e+39 is out of range for float"},
		{R"("fixed": [1, 2, 3, 4])", "holds 3 elements, but the JSON has 4"},
		{R"("stock": {"Golt": 1})", "Gold"},
		{R"("cells": [[{"x": 1}, "a"], [{"x": 1}, "b"]])", "Cells[1]: an earlier key means the same"},
		{R"("guid": "xyz")", "Guid: expected a GUID"},
		{R"("object": "/Game/No.Such")", "Object: there is no object at"},
		{R"("class": "/Engine/Transient")", "does not fit"},
		{R"("traits": "Sharp\u0000x")", "Traits: the string has a null character"},
		{R"("tags": "A")", "Tags: expected an array"},
		{R"("tags" 1)", "line 1, column 56: unexpected number"},
	}));
	const FJsonEverything Before = MakeJsonEverything(NewObject<UJsonForge>());
	FJsonEverything Value = Before;

	CHECK_CONTAINS(
		FromJson(FString::Printf(R"({"bHigh": false, "words": [], "place": {"x":9},%s})", Field), Value), Expected);
	CheckSameValues(Before, Value);
}

TEST_CASE_METHOD(FObjectFixture, "A struct that cannot be copied converts, or stays as it was", "[json]")
{
	FJsonMoveOnly Value;
	Value.Held = MakeUnique<int32>(5);
	CHECK_CONTAINS(FromJson(R"({"first": 8, "second": []})", Value), "Second");
	CHECK(Value.First == 1);
	CHECK(FromJson(R"({"first": 8})", Value) == "");
	CHECK(Value.First + *Value.Held == 13);
}

TEST_CASE_METHOD(FObjectFixture, "Strict mode refuses missing and unknown keys", "[json]")
{
	FJsonItem Item;
	CHECK_CONTAINS(FromJson(R"({"title": "Saw"})", Item, true), "JsonItem.Weight: the JSON gives no value");
	CHECK_CONTAINS(FromJson(R"({"wieght": 1})", Item, true), "no property 'wieght'. Did you mean 'weight'?");
}

TEST_CASE_METHOD(FObjectFixture, "Instanced objects are written with their class and made again", "[json]")
{
	auto* Forge = NewObject<UJsonForge>();
	Forge->Core->Power = 5;
	auto* Fire = NewObject<UJsonFireRune>(Forge);
	Fire->Heat = 9;
	Forge->Runes = {Fire, nullptr};
	const std::string Text = ToJson(*Forge);
	CHECK_CONTAINS(
		Text, R"([{"_ClassName":"/Script/JsonFixtures.JsonFireRune","power":1,"next":"None","heat":9},"None"])");

	auto* Copy = NewObject<UJsonForge>();
	const UJsonRune* Core = Copy->Core;
	CHECK_CONTAINS(FromJson(R"({"core": {"power": 2}, "runes": [{}, {"_ClassName": "JsonForge"}]})", *Copy),
		"Runes[1]: UJsonForge does not derive from UJsonRune");
	TArray<UObject*> Inners;
	GetObjectsWithOuter(Copy, Inners);
	CHECK(Inners.Num() == 1);
	CHECK(Core->Power == 1);

	REQUIRE(FromJson(Text, *Copy) == "");
	CHECK(Copy->Core == Core);
	CHECK(Core->Power == 5);
	CHECK(Copy->Runes[0]->GetOuter() == Copy);
	CHECK(CastChecked<UJsonFireRune>(Copy->Runes[0])->Heat == 9);

	Fire->Next = Fire;
	CHECK_CONTAINS(ToJson(*Forge), *Fire->GetPathName());
}

TEST_CASE_METHOD(FObjectFixture, "Callbacks take over the values that they choose", "[json]")
{
	FJsonEverything Value;
	Value.Times = {FDateTime(2030, 12, 31)};
	CHECK_CONTAINS(ToJson(Value, 0, 0, &FJsonObjectConverter::ExportCallback_WriteISO8601Dates),
		R"("times":["2030-12-31T00:00:00.000Z"])");

	const auto Answer = FJsonObjectConverter::CustomImportCallback::CreateLambda(
		[](const TSharedPtr<FJsonValue>&, FProperty* Property, void* Dest)
		{ return Property->IsA<FIntProperty>() && (*static_cast<int32*>(Dest) = 42); });
	REQUIRE(
		FJsonObjectConverter::JsonObjectStringToUStruct(R"({"maybe": "any"})", &Value, 0, 0, false, nullptr, &Answer));
	CHECK(Value.Maybe == TOptional<int32>(42));

	const auto Grams = FJsonObjectConverter::CustomImportCallback::CreateLambda(
		[](const TSharedPtr<FJsonValue>& Json, FProperty* Property, void* Dest)
		{
			if (Property->GetFName() == "Weight")
			{
				*static_cast<float*>(Dest) = static_cast<float>(Json->AsNumber() / 1000);
			}
			return Property->GetFName() == "Weight";
		});
	TArray<FJsonItem> Items;
	REQUIRE(FJsonObjectConverter::JsonArrayStringToUStruct(
		R"([{"weight": 500, "title": "Saw"}])", &Items, 0, 0, false, nullptr, &Grams));
	CHECK(Items[0].Weight == 0.5f);
	CHECK(Items[0].Title == "Saw");

	const FLogCapture Log;
	CHECK_FALSE(FJsonObjectConverter::JsonArrayStringToUStruct("[{}, 3]", &Items));
	CHECK_CONTAINS(Log.Text, "JsonItem[1]: expected an object");
	CHECK(Items.Num() == 1);
}

TEST_CASE_METHOD(FObjectFixture, "Values nested too deeply are refused in both directions", "[json]")
{
	FJsonTree Tree;
	FJsonTree* Tip = &Tree;
	for (int32 Level = 0; Level < MaxJsonDepth; ++Level)
	{
		Tip = &Tip->Branches.AddDefaulted_GetRef();
	}
	const FLogCapture Log;
	CHECK_FALSE(FJsonObjectConverter::UStructToJsonObject(Tree));
	CHECK_CONTAINS(Log.Text, "nested more than 256 deep");

	const TSharedRef<FJsonObject> Cycle = MakeShared<FJsonObject>();
	Cycle->SetArrayField("branches", {MakeShared<FJsonValueObject>(Cycle)});
	CHECK_FALSE(FJsonObjectConverter::JsonObjectToUStruct(Cycle, &Tree));
	Cycle->Values.Empty();
}

TEST_CASE_METHOD(FObjectFixture, "Structs and values convert to and from nlohmann's documents", "[json]")
{
	FJsonEverything Written = MakeJsonEverything(NewObject<UJsonForge>());
	nlohmann::json Json;
	REQUIRE(UStructToNlohmannJson(Written, Json));
	CHECK(Json["unsigned"] == UINT64_MAX);
	CHECK(Json["items"][0]["metal"] == "Gold");

	FJsonEverything Read;
	CHECK(NlohmannJsonToUStruct(Json, &Read).GetError() == "");
	CheckSameValues(Written, Read);

	Json["tiny"] = 300;
	CHECK_CONTAINS(NlohmannJsonToUStruct(Json, &Read).GetError(), "Tiny: 300 is out of range");
	CHECK_CONTAINS(FromNlohmannJson(nlohmann::json{{"a", 1}, {"A", 2}}).GetError(), "only in case");
}

TEST_CASE_METHOD(FObjectFixture, "One property converts on its own, and a failure names it and changes nothing")
{
	FProperty* Stock = FJsonEverything::StaticStruct()->FindPropertyByName("Stock");
	const TMap<EJsonMetal, int32> Source = {{EJsonMetal::Gold, 3}};
	TMap<EJsonMetal, int32> Target;
	FText Reason;

	const TSharedPtr<FJsonValue> Json = FJsonObjectConverter::UPropertyToJsonValue(Stock, &Source);

	CHECK(FJsonObjectConverter::JsonValueToUProperty(Json, Stock, &Target));
	CHECK_FALSE(FJsonObjectConverter::JsonValueToUProperty(
		*FJsonSerializer::Parse(R"({"Iron": 1, "Gold": "many"})"), Stock, &Target, 0, 0, false, &Reason));
	CHECK_CONTAINS(Reason.ToString(), "Stock");
	CHECK(Target.OrderIndependentCompareEqual(Source));
}

TEST_CASE_METHOD(FObjectFixture, "A JSON value of the wrong shape, or a name that is too long, is refused")
{
	for (const char* Member : {R"("items": 1)", R"("tags": [{}])", R"("stock": 1)", R"("place": 1)", R"("name": [])",
			 R"("name": "LONG")", R"("tags": ["LONG"])", R"("stock": {"LONG": 1})", R"("object": "/Game/LONG.A")",
			 R"("class": "LONG")", R"("signal": "/Script/CoreUObject.Object.LONG")"})
	{
		INFO(Member);
		FJsonEverything Value;
		FText Reason;
		const FString Text = "{" + FString(Member).Replace("LONG", FString::ChrN(NAME_SIZE, 'x')) + "}";
		CHECK_FALSE(FJsonObjectConverter::JsonObjectStringToUStruct(Text, &Value, 0, 0, false, &Reason));
		CHECK_FALSE(Reason.IsEmpty());
	}
}
