#include "FatalError.h"
#include "Json.h"
#include "Serialization/MemoryReader.h"
#include "Serialization/MemoryWriter.h"
#include "TestFramework.h"

#include <limits>

static std::string Condensed(FStringView Text)
{
	const TResult<TSharedPtr<FJsonValue>> Value = FJsonSerializer::Parse(Text);
	return Value ? *FJsonSerializer::ToString(*Value, false) : *Value.GetError();
}

TEST_CASE("A JSON object is read field by field, in any case", "[json]")
{
	TSharedPtr<FJsonObject> Object;
	REQUIRE(FJsonSerializer::Deserialize(
		TJsonReaderFactory<>::Create(R"({"Name":"Axe","n":2.6,"ok":true,"tags":["a","b"],"in":{"x":"12"},"no":null})"),
		Object));

	CHECK(Object->GetStringField(TEXT("name")) == "Axe");
	CHECK(Object->GetNumberField("N") == 2.6);
	CHECK(Object->GetIntegerField("n") == 2);
	CHECK(Object->GetBoolField("ok"));
	CHECK(Object->GetArrayField("tags").Num() == 2);
	CHECK(Object->GetObjectField("in")->GetIntegerField("x") == 12);
	CHECK(Object->HasTypedField<EJson::Null>("no"));
	CHECK_FALSE(Object->HasTypedField<EJson::String>("n"));

	TArray<FString> Tags;
	CHECK(Object->TryGetStringArrayField("tags", Tags));
	CHECK(Tags == TArray<FString>{"a", "b"});

	uint8 Small = 9;
	CHECK_FALSE(Object->TryGetNumberField("name", Small));
	CHECK_FALSE(Object->TryGetNumberField("absent", Small));
	CHECK(Small == 9);
	CHECK(Object->TryGetNumberField("n", Small));
	CHECK(Small == 3);
	CHECK(Object->GetObjectField("absent")->Values.IsEmpty());
}

TEST_CASE("A JSON object is written in order, pretty or condensed", "[json]")
{
	const TSharedRef<FJsonObject> Object = MakeShared<FJsonObject>();
	Object->SetStringField("z", "a\"\\\n\x01\xC3\xA9\xFF");
	Object->SetArrayField("list", {MakeShared<FJsonValueNumber>(0.1f), MakeShared<FJsonValueNumber>(100000.0)});
	Object->SetObjectField("empty", MakeShared<FJsonObject>());
	Object->SetObjectField("none", nullptr);

	FString Text;
	CHECK(
		FJsonSerializer::Serialize(Object, TJsonWriterFactory<TCHAR, TCondensedJsonPrintPolicy<TCHAR>>::Create(&Text)));
	CHECK(std::string(Text) == R"({"z":"a\"\\\n\u0001é�","list":[0.1,100000],"empty":{},"none":null})");

	Object->RemoveField("Z");
	CHECK(FJsonSerializer::Serialize(Object, TJsonWriterFactory<>::Create(&Text)));
	CHECK(Text == "{\n\t\"list\": [\n\t\t0.1,\n\t\t100000\n\t],\n\t\"empty\": {},\n\t\"none\": null\n}");
}

TEST_CASE("A JSON writer takes values one by one and refuses what would not be JSON", "[json]")
{
	FString Text;
	const auto Writer = TJsonWriterFactory<TCHAR, TCondensedJsonPrintPolicy<TCHAR>>::Create(&Text);
	Writer->WriteObjectStart();
	Writer->WriteValue("s", TEXT("text"));
	Writer->WriteValue("f", FString("more"));
	Writer->WriteValue("b", true);
	Writer->WriteValue("a", TArray<int32>{1, 2});
	Writer->WriteNull("n");
	Writer->WriteRawJSONValue("r", "[3]");
	CHECK_CONTAINS(FatalErrorOf([&] { Writer->WriteValue(1); }), "needs an identifier");
	CHECK_FALSE(Writer->Close());
	Writer->WriteObjectEnd();

	CHECK(Writer->Close());
	CHECK(Text == R"({"s":"text","f":"more","b":true,"a":[1,2],"n":null,"r":[3]})");
}

TEST_CASE("A JSON reader hands out parts with their places, and skips", "[json]")
{
	const TSharedRef<TJsonReader<>> Reader = TJsonReaderFactory<>::Create("{\"skip\": {\"a\": [1]},\n \"é\": 1.50\n}");
	EJsonNotation Notation{};
	REQUIRE((Reader->ReadNext(Notation) && Reader->ReadNext(Notation) && Reader->SkipObject()));
	REQUIRE(Reader->ReadNext(Notation));

	CHECK(Notation == EJsonNotation::Number);
	CHECK(Reader->GetIdentifier() == "é");
	CHECK(Reader->GetValueAsNumberString() == "1.50");
	CHECK(Reader->GetLineNumber() == 2);
	CHECK(Reader->GetCharacterNumber() == 10);
	CHECK(Reader->ReadNext(Notation));
	CHECK_FALSE(Reader->ReadNext(Notation));
}

TEST_CASE("JSON numbers stay exact", "[json][hazard-45]")
{
	const char* Extremes = "[-9223372036854775808,18446744073709551615,9007199254740993,1e-20,-0.0,5e-324]";
	CHECK(Condensed(Extremes) == Extremes);

	int64 Signed = 0;
	CHECK_FALSE((*FJsonSerializer::Parse("9223372036854775808"))->TryGetNumber(Signed));
	CHECK_FALSE((*FJsonSerializer::Parse("-9223372036854775809"))->TryGetNumber(Signed));

	const FString Infinite =
		FJsonSerializer::ToString(MakeShared<FJsonValueNumber>(-std::numeric_limits<double>::infinity()));
	CHECK(Infinite == "\"-Infinity\"");
	CHECK((*FJsonSerializer::Parse(Infinite))->AsNumber() == -std::numeric_limits<double>::infinity());

	TSharedPtr<FJsonValue> Digits;
	REQUIRE(FJsonSerializer::Deserialize(TJsonReaderFactory<>::Create("[1.500,123456789012345678901234567890]"), Digits,
		FJsonSerializer::EFlags::StoreNumbersAsStrings));
	CHECK(FJsonSerializer::ToString(Digits, false) == "[1.500,123456789012345678901234567890]");
}

TEST_CASE("JSON with a BOM, CRLF, comments and last commas reads like clean text", "[json]")
{
	CHECK(Condensed("\xEF\xBB\xBF{\r\n // note\r\n \"a\" : /* one */1\r\n}\r\n") == R"({"a":1})");
	CHECK(Condensed(R"({"a": [",]", "\",}", /* , */ ], })") == R"({"a":[",]","\",}"]})");
}

TEST_CASE("JSON goes to and from an archive, and UTF-16 reads", "[json]")
{
	const TArray<uint8> Wide = {0xFF, 0xFE, '[', 0, '"', 0, 0xE9, 0, '"', 0, ']', 0};
	FMemoryReader In(Wide);
	TArray<TSharedPtr<FJsonValue>> Values;
	REQUIRE(FJsonSerializer::Deserialize(TJsonReaderFactory<>::Create(&In), Values));

	TArray<uint8> Bytes;
	FMemoryWriter Out(Bytes);
	CHECK(FJsonSerializer::Serialize(Values, TJsonWriterFactory<TCHAR, TCondensedJsonPrintPolicy<>>::Create(&Out)));
	CHECK(Bytes == TArray<uint8>{'[', '"', 0xC3, 0xA9, '"', ']'});
}

TEST_CASE("Bad JSON is refused with its line, column and cause", "[json]")
{
	CHECK_CONTAINS(
		Condensed("{\n  \"a\": 1\n  \"b\": 2}"), "line 3, column 5: unexpected string literal; expected '}'");
	CHECK_CONTAINS(Condensed("[\r\n,]"), "line 2, column 1: unexpected ','; expected a value");
	CHECK_CONTAINS(Condensed("{} x"), "line 1, column 4");
	CHECK_CONTAINS(Condensed(FStringView("{   }\0 x", 8)), "null character");
	CHECK_CONTAINS(Condensed("[\n\"caf\xE9\"]"), "line 2, column 5: ");
	CHECK_CONTAINS(Condensed("[NaN]"), "line 1, column 2: this is no JSON value. Names, text, NaN");
	CHECK_CONTAINS(Condensed(" "), "the text is empty");
	CHECK_CONTAINS(Condensed("[1e999]"), "overflow");
	CHECK_CONTAINS(Condensed(FString::ChrN(1'000'000, '[')), "column 257: arrays and objects are nested more than 256");
	CHECK_CONTAINS(FJsonSerializer::ParseObject("[]").GetError(), "expected an object, but found an array");

	const FString Whole = R"({"a":[1,{"b":"c"}],"d":null})";
	for (int32 Length = 0; Length < Whole.Len(); ++Length)
	{
		CHECK_FALSE(FJsonSerializer::Parse(Whole.Left(Length)));
	}
}

TEST_CASE("A duplicate of a JSON value is equal and shares nothing; a cycle is not written", "[json]")
{
	const TSharedPtr<FJsonValue> Value = *FJsonSerializer::Parse(R"({"a":[1,"x"],"o":{"b":true}})");
	const TSharedPtr<FJsonValue> Copy = FJsonValue::Duplicate(Value);
	CHECK(*Copy == *Value);

	Copy->AsObject()->GetObjectField("o")->SetBoolField("b", false);
	CHECK_FALSE(*Copy == *Value);

	Copy->AsObject()->SetField("self", Copy);
	CHECK(FJsonSerializer::ToString(Copy).IsEmpty());
	Copy->AsObject()->RemoveField("self");
}
