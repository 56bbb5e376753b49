#include "DataFixture.h"
#include "Internationalization/Culture.h"
#include "Internationalization/Internationalization.h"
#include "JsonUtilities.h"

TEST_CASE_METHOD(FObjectFixture, "A wrapped JSON object is converted in place, saved and duplicated", "[json]")
{
	auto* Spell = NewObject<USpell>();
	CHECK_FALSE(Spell->Notes);
	CHECK(FJsonObjectConverter::JsonObjectStringToUStruct(R"({"notes": {"Seen": [1, true]}})", Spell));
	Spell->Notes.JsonObject->SetStringField("By", "Ada");
	CHECK(FJsonObjectConverter::UStructToJsonObject(*Spell)->GetObjectField("notes")->GetStringField("By") == "Ada");
	for (const USpell* Copy : {Reload(Spell, true), Reload(Spell, false), DuplicateObject(Spell, nullptr)})
	{
		CHECK(TextOf(Copy->Notes) == R"({"Seen":[1,true],"By":"Ada"})");
	}
	CHECK_CONTAINS(ImportInto(Spell->Notes, "{oops"), "line 1");
	Spell->Notes.JsonString = R"({"Set": 1})";
	CHECK(Reload(Spell, false)->Notes.JsonObject->GetIntegerField("Set") == 1);
}

TEST_CASE("A JSON object gives the arguments of a text, in the current language", "[json]")
{
	const TSharedPtr<FJsonObject> Object = *FJsonSerializer::ParseObject(
		R"({"Who": "Ada", "Count": 12, "What": {"en": "bows", "fr": "arcs"}, "Odd": []})");
	const auto Format = [&]
	{
		return FText::Format(INVTEXT("{Who}: {Count} {What}"), FJsonObjectConverter::ParseTextArgumentsFromJson(Object))
			.ToString();
	};
	CHECK(Format() == "Ada: 12 bows");
	const FString Before = FInternationalization::Get().GetCurrentLanguage()->GetName();
	FInternationalization::Get().SetCurrentLanguage("fr-CA");
	CHECK(Format() == "Ada: 12 arcs");
	FInternationalization::Get().SetCurrentLanguage(Before);
}

namespace
{
struct FReceiptLine : FJsonSerializable
{
	BEGIN_JSON_SERIALIZER
	JSON_SERIALIZE("item", Item);
	JSON_SERIALIZE_WITHDEFAULT("count", Count, 1);
	END_JSON_SERIALIZER

	FName Item;
	int32 Count = 0;
};

struct FReceipt : FJsonSerializable
{
	BEGIN_JSON_SERIALIZER
	JSON_SERIALIZE_ARRAY_SERIALIZABLE("lines", Lines, FReceiptLine);
	JSON_SERIALIZE_MAP("taxes", Taxes);
	JSON_SERIALIZE_OPTIONAL("tip", Tip);
	JSON_SERIALIZE_RAW_JSON_STRING("extra", Extra);
	JSON_SERIALIZE_DATETIME_UNIX_TIMESTAMP("at", Time);
	END_JSON_SERIALIZER

	TArray<FReceiptLine> Lines;
	FJsonSerializableKeyValueMapFloat Taxes;
	TOptional<int32> Tip;
	FString Extra;
	FDateTime Time;
};
}

TEST_CASE("A plain type lists its JSON fields with macros", "[json]")
{
	const FLogCapture Log;
	FReceipt Receipt;
	CHECK(Receipt.FromJson(R"({"lines": [{"item": "Bow"}], "taxes": {"City": 0.1}, "extra": [1, {}], "at": 86400})"));
	CHECK(Receipt.Time == FDateTime(1970, 1, 2));
	CHECK(Receipt.ToJson(false)
		== R"({"lines":[{"item":"Bow","count":1}],"taxes":{"City":0.1},"extra":[1,{}],"at":86400})");
	CHECK_FALSE(Receipt.FromJson(R"({"tip": 2, "lines": 3})"));
	CHECK_CONTAINS(Log.Text, "'lines' has the number 3");
	CHECK((Receipt.Tip.GetValue() == 2 && Receipt.Lines.Num() == 1));
}
