#pragma once

#include "Converter/JsonForms.h"

namespace ZConstruct::Detail
{
using FSchema = TSharedPtr<FJsonObject>;

/** A fragment that is written out in our source. */
FSchema SchemaFromText(FStringView Json);
FSchema SchemaOfAny(std::initializer_list<FSchema> Choices);
FSchema SchemaOfArray(const FSchema& Element, int32 MaxItems = INDEX_NONE);
FSchema SchemaOfFields(const FSchema& Value);
FSchema SchemaOfPairs(const FSchema& Key, const FSchema& Value);
FSchema SchemaOfWords(const TArray<FString>& Words);
TSharedPtr<FJsonValue> SchemaList(const TArray<FSchema>& Schemas);

/** `{"if": <an object whose Key is one of Class's names>, "then": Then}`. */
FSchema SchemaIfClass(const TCHAR* Key, const UClass& Class, const FSchema& Then);

/** Base and its subclasses, less those that a file cannot create, in order of path. */
TArray<const UClass*> ListCreatableClasses(const UClass& Base);

/** What the schemas of the converter's form and of saved files share. Each type is defined once, under "$defs". */
class FSchemaBuilder
{
public:
	virtual ~FSchemaBuilder() = default;

	/** A reference to the definition of a struct or class, which Finish will write. */
	FSchema Refer(const UStruct& Type);

	/** Adds the dialect and the definitions to Root. */
	TSharedRef<FJsonObject> Finish(const FSchema& Root);

protected:
	/** Empty if the form leaves the property out. */
	virtual FString KeyOf(const FProperty& Property) const = 0;

	/** Null for a kind that both forms write alike. */
	virtual FSchema DescribeOwnKind(const FProperty& Property) = 0;

	/** Null if there is no default to show. */
	virtual TSharedPtr<FJsonValue> WriteDefault(FProperty& Property, const void* Value) const = 0;

	/** Adds the keys that name no property. */
	virtual void AddSpecialKeys(const UStruct& Type, FJsonObject& Keys) = 0;

	/** Runs when all the types that have been referred to are defined. */
	virtual void AddOwnDefinitions(FJsonObject& /*Definitions*/) {}

	FSchema DescribeSingle(const FProperty& Property);

	TArray<const UStruct*> Types; // In order of first reference.

private:
	FSchema Define(const UStruct& Type);
	FSchema DescribeMember(FProperty& Property, const void* Defaults);

	TSet<const UStruct*> Known;
};
}
