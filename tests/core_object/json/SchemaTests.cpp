#include "JsonFixtures.h"
#include "JsonSchema.h"
#include "ObjectFixture.h"
#include "Serialization/JsonSerializer.h"
#include "TestFramework.h"

/** The part of a schema at a path of keys, as text. */
static std::string SchemaPart(TSharedPtr<FJsonObject> Schema, std::initializer_list<const char*> Path)
{
	for (const char* Key : Path)
	{
		Schema = Schema->GetObjectField(Key);
	}
	return *FJsonSerializer::ToString(Schema, false);
}

TEST_CASE_METHOD(FObjectFixture, "A schema has tooltips, clamps, enumerators and defaults", "[json][schema]")
{
	const TSharedRef<FJsonObject> Schema = MakeJsonSchema(FJsonItem::StaticStruct());
	const std::string Item = SchemaPart(Schema, {"$defs", "JsonFixtures.JsonItem"});

	CHECK(Schema->GetStringField("$ref") == "#/$defs/JsonFixtures.JsonItem");
	CHECK_CONTAINS(Item, R"("description":"What a smith makes.")");
	CHECK_CONTAINS(Item, R"("minimum":0,"maximum":50.5,"description":"In kilograms.","default":0.1)");
	CHECK_CONTAINS(Item, R"("ownerId":{"type":"integer","minimum":0,"maximum":255,"default":7})");
	CHECK_CONTAINS(Item, R"("metal":{"enum":["Iron","Gold"],"enumDescriptions":["Rusts.",)");
	CHECK(Item.find("cache") == std::string::npos);
}

TEST_CASE_METHOD(FObjectFixture, "A recursive type's schema refers to itself", "[json][schema]")
{
	CHECK(SchemaPart(MakeJsonSchema(FJsonTree::StaticStruct()),
			  {"$defs", "JsonFixtures.JsonTree", "properties", "branches", "items"})
		== R"({"$ref":"#/$defs/JsonFixtures.JsonTree"})");
}

TEST_CASE_METHOD(FObjectFixture, "A schema covers the subclasses that an instanced property can hold", "[json][schema]")
{
	CHECK_CONTAINS(
		SchemaPart(MakeJsonSchema(UJsonForge::StaticClass()), {"$defs", "JsonFixtures.JsonFireRune"}), "heat");
}

TEST_CASE_METHOD(FObjectFixture, "The schema of saved files knows each class and its subobjects", "[json][schema]")
{
	const TSharedRef<FJsonObject> Schema = MakeSavedFileJsonSchema({UJsonRune::StaticClass()});
	const std::string Object = SchemaPart(Schema, {"$defs", "object"});
	CHECK_CONTAINS(
		Object, R"(["JsonFireRune","/Script/JsonFixtures.JsonFireRune"]}}},"then":{"$ref":"#/$defs/JsonFix)");
	CHECK(Object.find("JsonForge") == std::string::npos);
	CHECK_CONTAINS(SchemaPart(Schema, {"$defs", "JsonFixtures.JsonRune", "properties", "Power"}), R"("default":1)");

	CHECK(SchemaPart(
			  MakeSavedFileJsonSchema(), {"$defs", "JsonFixtures.JsonForge", "properties", "$objects", "properties"})
		== R"({"Core":{"$ref":"#/$defs/JsonFixtures.JsonRune"}})");
}
