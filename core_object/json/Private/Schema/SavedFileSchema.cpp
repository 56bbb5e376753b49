#include "Converter/JsonExporter.h"
#include "JsonSchema.h"
#include "Schema/SchemaBuilder.h"
#include "UObject/PropertyWalker.h"

namespace ZConstruct::Detail
{
namespace
{
constexpr const TCHAR* SavedFileRoot = R"({
	"type": "object",
	"required": ["objects"],
	"additionalProperties": false,
	"properties": {
		"$schema": {"type": "string"},
		"version": {"const": 1},
		"root": {"type": "string", "description": "The object that loading the graph returns."},
		"customVersions": {"type": "object", "additionalProperties": {"type": "integer"}},
		"objects": {"type": "object", "additionalProperties": {"$ref": "#/$defs/object", "required": ["$class"]}}
	}
})";

constexpr const TCHAR* SavedObjectKeys = R"({
	"$class": {"type": "string"},
	"$name": {"type": "string"},
	"$outer": {"type": ["string", "null"]},
	"$flags": {"type": "string"},
	"$objects": {"type": "object", "properties": {}, "additionalProperties": {"$ref": "#/$defs/object"}}
})";

constexpr const TCHAR* SerializedDataKeys = R"({
	"$data": {"type": "string", "pattern": "^([0-9A-Fa-f]{2})*$"},
	"$refs": {"type": "array"}
})";

constexpr const TCHAR* SavedText = R"({
	"type": ["string", "object"],
	"anyOf": [{"required": ["source"]}, {"required": ["table", "key"]}, {"required": ["generated"]}],
	"additionalProperties": false,
	"properties": {
		"source": {"type": "string"},
		"namespace": {"type": "string"},
		"key": {"type": "string"},
		"table": {"type": "string"},
		"generated": {"type": "string"},
		"invariant": {"type": "boolean"}
	}
})";

constexpr const TCHAR* SavedBinding = R"({
	"type": ["object", "null"],
	"additionalProperties": false,
	"properties": {"object": {"type": ["string", "null"]}, "function": {"type": "string"}}
})";

bool CanBeSavedAsNull(const FProperty& Property)
{
	const EPropertyKind Kind = Property.GetKind();
	return Kind == EPropertyKind::Optional || (Kind >= EPropertyKind::Object && Kind <= EPropertyKind::Delegate);
}

/** Whether a saved file reads the value as the converter writes it. */
bool IsWrittenAlike(const FProperty& Property)
{
	if (const auto* Struct = CastField<FStructProperty>(&Property))
	{
		return !Struct->Struct->GetCppStructOps()->HasSerializer();
	}
	return Property.GetKind() < EPropertyKind::Struct || Property.IsA<FArrayProperty>() || Property.IsA<FSetProperty>();
}

class FSavedFileSchemaBuilder final : public FSchemaBuilder
{
public:
	void Admit(const UClass& Base)
	{
		if (!Admitted.Contains(&Base))
		{
			Admitted.Add(&Base);
			for (const UClass* Class : ListCreatableClasses(Base))
			{
				Refer(*Class);
			}
		}
	}

private:
	static constexpr EPropertyFlags Unsaved = CPF_Transient | CPF_SkipSerialization;

	FString KeyOf(const FProperty& Property) const override
	{
		return Property.HasAnyPropertyFlags(Unsaved) ? FString() : Property.GetName();
	}

	TSharedPtr<FJsonValue> WriteDefault(FProperty& Property, const void* Value) const override
	{
		const void* Container = static_cast<const uint8*>(Value) - Property.GetOffset_ForInternal();
		const auto Test = [](const FPropertyWalkStep& Step)
		{ return IsWrittenAlike(*Step.Property) ? EPropertyWalk::Enter : EPropertyWalk::Stop; };
		if (Property.HasMetaData("InlineJson") || !WalkPropertyValues(&Property, Container, Test))
		{
			return nullptr;
		}
		return FJsonExporter({0, Unsaved}, nullptr, EJsonObjectConversionFlags::SkipStandardizeCase)
			.WriteComplete(Property, Value);
	}

	void AddSpecialKeys(const UStruct& Type, FJsonObject& Keys) override
	{
		const auto* Class = Cast<UClass>(&Type);
		if (Class || CastChecked<UScriptStruct>(&Type)->GetCppStructOps()->HasSerializer())
		{
			Keys.Values.Append(SchemaFromText(SerializedDataKeys)->Values);
		}
		if (!Class)
		{
			return;
		}
		Keys.Values.Append(SchemaFromText(SavedObjectKeys)->Values);
		TArray<UObject*> Subobjects;
		if (const UObject* Defaults = Class->GetDefaultObject())
		{
			Defaults->GetDefaultSubobjects(Subobjects);
		}
		const FSchema Known = Keys.GetObjectField("$objects")->GetObjectField("properties");
		for (const UObject* Subobject : Subobjects)
		{
			Known->SetObjectField(Subobject->GetName(), Refer(*Subobject->GetClass()));
		}
	}

	FSchema DescribeOwnKind(const FProperty& Property) override
	{
		switch (Property.GetKind())
		{
		case EPropertyKind::String: return Property.HasMetaData("InlineJson") ? SchemaFromText("{}") : nullptr;
		case EPropertyKind::Text: return SchemaFromText(SavedText);
		case EPropertyKind::Struct: return DescribeStruct(*CastField<FStructProperty>(&Property)->Struct);
		case EPropertyKind::Object: return DescribePointer(CastField<FObjectProperty>(&Property)->PropertyClass);
		case EPropertyKind::Interface: return DescribePointer(UObject::StaticClass());
		case EPropertyKind::Delegate: return SchemaFromText(SavedBinding);
		case EPropertyKind::MulticastDelegate: return SchemaOfArray(SchemaFromText(SavedBinding));
		case EPropertyKind::Optional:
		{
			const FProperty& Held = *CastField<FOptionalProperty>(&Property)->GetValueProperty();
			return CanBeSavedAsNull(Held)
				? SchemaOfAny({SchemaFromText(R"({"type": "null"})"), SchemaOfArray(DescribeSingle(Held), 1)})
				: nullptr;
		}
		default: return CanBeSavedAsNull(Property) ? DescribePointer(nullptr) : nullptr;
		}
	}

	/** Any struct may be given as its property text, and a core one such as FVector as a list of numbers. */
	FSchema DescribeStruct(const UScriptStruct& Struct)
	{
		if (FStructBox::IsBox(Struct))
		{
			return SchemaFromText(R"({"type": ["object", "string"], "additionalProperties": false,
				"properties": {"struct": {"type": "string"}, "value": {}}})");
		}
		const bool bCore = Struct.GetOuter() == UObject::StaticClass()->GetOuter() && !IsOneWordStruct(Struct);
		return SchemaOfAny(
			{Refer(Struct), SchemaFromText(bCore ? R"({"type": ["string", "array"]})" : R"({"type": "string"})")});
	}

	/** With a class, the object may be written in place of its path. */
	FSchema DescribePointer(const UClass* Class)
	{
		FSchema Path = SchemaFromText(R"({"type": ["string", "null"]})");
		if (!Class)
		{
			return Path;
		}
		Admit(*Class);
		return SchemaOfAny({Path, SchemaFromText(R"({"$ref": "#/$defs/object", "required": ["$class"]})")});
	}

	void AddOwnDefinitions(FJsonObject& Definitions) override
	{
		TArray<FString> Names;
		TArray<FSchema> Cases = {SchemaFromText(R"({"type": "object"})")};
		for (const UStruct* Type : Types)
		{
			if (const auto* Class = Cast<UClass>(Type))
			{
				Names.Append({Class->GetName(), Class->GetPathName()});
				Cases.Add(SchemaIfClass("$class", *Class, Refer(*Class)));
			}
		}
		// The path of a class asset that is not loaded cannot be checked.
		const FSchema Asset = SchemaFromText(R"json({"type": "string", "pattern": "^/(?!Script/)"})json");
		const FSchema Object = SchemaFromText(R"({"properties": {}})");
		Object->GetObjectField("properties")->SetObjectField("$class", SchemaOfAny({SchemaOfWords(Names), Asset}));
		Object->SetField("allOf", SchemaList(Cases));
		Definitions.SetObjectField("object", Object);
	}

	TSet<const UClass*> Admitted;
};
}
}

TSharedRef<FJsonObject> MakeSavedFileJsonSchema(TConstArrayView<const UClass*> Classes)
{
	using namespace ZConstruct::Detail;
	FSavedFileSchemaBuilder Builder;
	for (const UClass* Class : Classes)
	{
		checkf(Class, "MakeSavedFileJsonSchema was given a null class");
		Builder.Admit(*Class);
	}
	if (Classes.IsEmpty())
	{
		Builder.Admit(*UObject::StaticClass());
	}
	return Builder.Finish(SchemaFromText(SavedFileRoot));
}
