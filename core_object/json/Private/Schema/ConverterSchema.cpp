#include "Converter/JsonExporter.h"
#include "JsonSchema.h"
#include "Schema/SchemaBuilder.h"

namespace ZConstruct::Detail
{
namespace
{
class FConverterSchemaBuilder final : public FSchemaBuilder
{
public:
	explicit FConverterSchemaBuilder(FJsonPropertyFilter InFilter)
		: Filter(InFilter)
	{
	}

private:
	FString KeyOf(const FProperty& Property) const override
	{
		return Filter.Wants(Property) ? FJsonObjectConverter::StandardizeCase(Property.GetName()) : FString();
	}

	TSharedPtr<FJsonValue> WriteDefault(FProperty& Property, const void* Value) const override
	{
		return FJsonExporter(Filter, nullptr, EJsonObjectConversionFlags::None).WriteComplete(Property, Value);
	}

	void AddSpecialKeys(const UStruct& Type, FJsonObject& Keys) override
	{
		if (&Type == Types[0])
		{
			Keys.SetObjectField("$schema", SchemaFromText(R"({"type": "string"})"));
		}
		if (Type.IsA<UClass>())
		{
			Keys.SetObjectField(JsonClassKey, SchemaOfWords({Type.GetName(), Type.GetPathName()}));
		}
	}

	FSchema DescribeOwnKind(const FProperty& Property) override
	{
		if (const auto* Held = CastField<FStructProperty>(&Property))
		{
			const UScriptStruct& Struct = *Held->Struct;
			if (FStructBox::IsBox(Struct) || IsInlineJsonStruct(Struct))
			{
				return SchemaFromText(R"({"type": ["object", "string"]})");
			}
			const FSchema String = SchemaFromText(R"({"type": "string"})");
			const bool bColor = &Struct == StaticStruct<FColor>() || &Struct == StaticStruct<FLinearColor>();
			return IsOneWordStruct(Struct)         ? String
				: bColor || HasOwnTextForm(Struct) ? SchemaOfAny({Refer(Struct), String})
												   : nullptr;
		}
		if (Property.GetKind() < EPropertyKind::Object || Property.IsA<FContainerProperty>())
		{
			return nullptr;
		}
		const FSchema Path = SchemaFromText(R"({"type": ["string", "null"]})");
		const UClass* Base =
			IsWrittenInline(Property) ? CastField<FObjectProperty>(&Property)->PropertyClass.Get() : nullptr;
		return Base ? SchemaOfAny({Path, DescribeInstance(*Base)}) : Path;
	}

	FSchema DescribeInstance(const UClass& Base)
	{
		TArray<FString> Names;
		TArray<FSchema> Cases;
		for (const UClass* Class : ListCreatableClasses(Base))
		{
			Names.Append({Class->GetName(), Class->GetPathName()});
			Cases.Add(SchemaIfClass(JsonClassKey, *Class, Refer(*Class)));
		}
		FSchema Schema = SchemaFromText(
			FString::Printf(R"({"type": "object", "properties": {}, "if": {"required": ["%s"]}})", JsonClassKey));
		Schema->GetObjectField("properties")->SetObjectField(JsonClassKey, SchemaOfWords(Names));
		Schema->SetObjectField("else", Refer(Base));
		if (!Cases.IsEmpty())
		{
			Schema->SetField("allOf", SchemaList(Cases));
		}
		return Schema;
	}

	FJsonPropertyFilter Filter;
};
}
}

TSharedRef<FJsonObject> MakeJsonSchema(const UStruct* Type, int64 CheckFlags, int64 SkipFlags)
{
	using namespace ZConstruct::Detail;
	checkf(Type, "MakeJsonSchema needs a type");
	FConverterSchemaBuilder Builder(FJsonPropertyFilter::ForWriting(CheckFlags, SkipFlags));
	return Builder.Finish(Builder.Refer(*Type));
}
