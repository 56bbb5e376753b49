#include "JsonObjectConverter.h"
#include "Lectern.h"
#include "Serialization/ObjectGraph.h"
#include "TypedFixture.h"

TEST_CASE_METHOD(FTypedFixture, "A thunk keeps its place when it clears the most recent property", "[call]")
{
	TMap<int32, int32> Tally;
	CHECK(*CallFunction<FString>(NewObject<ULectern>(), "Describe", FString(":"), 7, Tally) == "Value:");
	CHECK(Tally == TMap<int32, int32>{{7, 1}});
}

TEST_CASE_METHOD(FTypedFixture, "A sparse delegate is a multicast property", "[delegate]")
{
	ULectern* Lectern = NewObject<ULectern>();
	const auto* Property = FindFProperty<FMulticastDelegateProperty>(ULectern::StaticClass(), "OnPageTurned");
	REQUIRE(Property);
	CHECK(Property->SignatureFunction->FindPropertyByName("Page"));

	Lectern->OnPageTurned.AddDynamic(Smith, &USmith::Strike);
	Lectern->OnPageTurned.Broadcast(12);
	CHECK(Smith->Blows == TArray<int32>{12});
}

TEST_CASE_METHOD(FTypedFixture, "Paths of fields, files and folders are properties that are saved", "[property]")
{
	FProperty* Book = FindFProperty(ULectern::StaticClass(), "Book");
	ULectern* Lectern = NewObject<ULectern>();
	CHECK(CallFunction(Lectern, "Watch", TFieldPath<FProperty>(Book)));
	Lectern->Indexed.Add(CastFieldChecked<FStructProperty>(Book));
	Lectern->Shelf.Path = "Books/Old";
	CHECK(SetPropertyValue(Lectern, "Book.FilePath", "Atlas.txt"));
	CHECK_CONTAINS(**SaveGraphToJson(Lectern), R"("Watched": "/Script/TypedFixtures.Lectern:Book")");

	const ULectern* Loaded = GENERATE(false, true) ? *LoadGraphFromJson<ULectern>(*SaveGraphToJson(Lectern))
												   : *LoadGraphFromBytes<ULectern>(*SaveGraphToBytes(Lectern));
	CHECK(Loaded->Watched.Get() == Book);
	CHECK(Loaded->Indexed.Contains(CastFieldChecked<FStructProperty>(Book)));
	CHECK(Loaded->Shelf.Path == "Books/Old");
	CHECK(Loaded->Book.FilePath == "Atlas.txt");
}

TEST_CASE_METHOD(
	FTypedFixture, "A field path is one word in text and JSON, and a bad one changes nothing", "[property]")
{
	FProperty* Watched = FindFProperty(ULectern::StaticClass(), "Watched");
	const FString Path = ULectern::StaticClass()->GetPathName() + ":Watched";
	ULectern* Lectern = NewObject<ULectern>();
	REQUIRE(Watched->ImportText_InContainer(*Path, Lectern, nullptr, PPF_None));
	CHECK(Lectern->Watched.Get() == Watched);
	CHECK(FJsonObjectConverter::UPropertyToJsonValue(Watched, &Lectern->Watched)->AsString() == Path);

	FStringOutputDevice Errors;
	CHECK_FALSE(Watched->ImportText_InContainer("Watched", Lectern, nullptr, PPF_None, &Errors));
	CHECK_CONTAINS(*Errors, "/Script/Module.Class:Property");
	FString Text;
	Watched->ExportTextItem_InContainer(Text, Lectern, nullptr, nullptr, PPF_None);
	CHECK(Text == Path);

	REQUIRE(Watched->ImportText_InContainer("None", Lectern, nullptr, PPF_None));
	CHECK(Lectern->Watched.IsPathToFieldEmpty());
	Lectern->Indexed.Add(nullptr);
	CHECK((*LoadGraphFromJson<ULectern>(*SaveGraphToJson(Lectern)))->Indexed.Contains(nullptr));
}
