#include "Schema/SchemaBuilder.h"

#include "UObject/Package.h"
#include "UObject/StructOnScope.h"
#include "UObject/UObjectHash.h"

namespace ZConstruct::Detail
{
FSchema SchemaFromText(FStringView Json)
{
	return *FJsonSerializer::ParseObject(Json);
}

TSharedPtr<FJsonValue> SchemaList(const TArray<FSchema>& Schemas)
{
	TArray<TSharedPtr<FJsonValue>> Values;
	for (const FSchema& Schema : Schemas)
	{
		Values.Add(MakeShared<FJsonValueObject>(Schema));
	}
	return MakeShared<FJsonValueArray>(MoveTemp(Values));
}

FSchema SchemaOfAny(std::initializer_list<FSchema> Choices)
{
	FSchema Schema = MakeShared<FJsonObject>();
	Schema->SetField("anyOf", SchemaList(Choices));
	return Schema;
}

FSchema SchemaOfArray(const FSchema& Element, int32 MaxItems)
{
	FSchema Schema = SchemaFromText(R"({"type": "array"})");
	Schema->SetObjectField("items", Element);
	if (MaxItems != INDEX_NONE)
	{
		Schema->SetNumberField("maxItems", MaxItems);
	}
	return Schema;
}

FSchema SchemaOfFields(const FSchema& Value)
{
	FSchema Schema = SchemaFromText(R"({"type": "object"})");
	Schema->SetObjectField("additionalProperties", Value);
	return Schema;
}

FSchema SchemaOfPairs(const FSchema& Key, const FSchema& Value)
{
	const FSchema Pair = SchemaFromText(R"({"type": "array", "minItems": 2, "maxItems": 2})");
	Pair->SetField("prefixItems", SchemaList({Key, Value}));
	return SchemaOfArray(Pair);
}

FSchema SchemaOfWords(const TArray<FString>& Words)
{
	TArray<TSharedPtr<FJsonValue>> Values;
	for (const FString& Word : Words)
	{
		Values.Add(MakeShared<FJsonValueString>(Word));
	}
	FSchema Schema = MakeShared<FJsonObject>();
	Schema->SetArrayField("enum", MoveTemp(Values));
	return Schema;
}

FSchema SchemaIfClass(const TCHAR* Key, const UClass& Class, const FSchema& Then)
{
	const FSchema Test = SchemaFromText(FString::Printf(R"({"required": ["%s"], "properties": {}})", Key));
	Test->GetObjectField("properties")->SetObjectField(Key, SchemaOfWords({Class.GetName(), Class.GetPathName()}));
	FSchema Schema = MakeShared<FJsonObject>();
	Schema->SetObjectField("if", Test);
	Schema->SetObjectField("then", Then);
	return Schema;
}

TArray<const UClass*> ListCreatableClasses(const UClass& Base)
{
	TArray<UClass*> Derived;
	GetDerivedClasses(&Base, Derived);
	TArray<const UClass*> Classes = {&Base};
	Classes.Append(Derived);
	Classes.RemoveAll([](const UClass* Class)
		{ return Class->HasAnyClassFlags(CLASS_Abstract | CLASS_Interface | CLASS_Intrinsic); });
	Classes.Sort([](const UClass& A, const UClass& B) { return A.GetPathName() < B.GetPathName(); });
	return Classes;
}

/** "Inventory.Sword": the path, without what a URI fragment would need escaped. */
static FString SchemaNameOf(const UStruct& Type)
{
	FString Path = Type.GetPathName();
	Path.RemoveFromStart("/Script/");
	FString Name;
	for (const TCHAR Char : Path)
	{
		const bool bPlain = FChar::IsAlnum(Char) || Char == '_' || Char == '.';
		Name += bPlain ? FString::Chr(Char) : FString::Printf("-%02X", static_cast<uint8>(Char));
	}
	return Name;
}

static FSchema DescribeEnum(const UEnum& Enum)
{
	TArray<FString> Names;
	TArray<TSharedPtr<FJsonValue>> Notes;
	for (int32 Index = 0; Index < Enum.NumEnums(); ++Index)
	{
		if (const FString Name = Enum.GetNameStringByIndex(Index); !Name.EndsWith("_MAX"))
		{
			Names.Add(Name);
			Notes.Add(MakeShared<FJsonValueString>(Enum.GetToolTipTextByIndex(Index).ToString()));
		}
	}
	FSchema Schema = SchemaOfWords(Names);
	Schema->SetArrayField("enumDescriptions", MoveTemp(Notes));
	if (!Enum.HasAnyEnumFlags(EEnumFlags::Flags))
	{
		return Schema;
	}
	// A set of flags that no names spell is a number, or "EFlags(8)".
	const FString Any = FString::Join(Names, "|");
	const FSchema Union = SchemaFromText(R"({"type": ["string", "integer"]})");
	Union->SetStringField(
		"pattern", FString::Printf(R"(^((%s)( *\| *(%s))*|%s\(-?[0-9]+\))$)", *Any, *Any, *Enum.GetName()));
	return SchemaOfAny({Schema, Union});
}

static FSchema DescribeNumber(const FNumericProperty& Property)
{
	FSchema Schema = SchemaFromText(Property.IsInteger()
			? R"({"type": "integer"})"
			: R"json({"type": ["number", "string"], "pattern": "^(NaN|-?Infinity)$"})json");
	if (Property.IsInteger())
	{
		const uint64 Largest = ~0ull >> (64 - 8 * Property.GetElementSize() + (Property.IsUnsigned() ? 0 : 1));
		Schema->SetNumberField("minimum", Property.IsUnsigned() ? 0 : -static_cast<int64>(Largest) - 1);
		Schema->SetNumberField("maximum", Largest);
	}
	if (Property.IsInteger() && Property.GetElementSize() == sizeof(int64))
	{
		Schema->Values.Append(SchemaFromText(R"({"type": ["integer", "string"], "pattern": "^-?[0-9]+$"})")->Values);
	}
	const auto Clamp = [&](const TCHAR* MetaKey, const TCHAR* SchemaKey)
	{
		FString Text = Property.GetOwnerProperty()->GetMetaData(MetaKey);
		Text.RemoveFromEnd("f");
		if (const TOptional<FJsonNumber> Limit = FJsonNumber::Parse(Text); Limit.IsSet() && Limit->IsFinite())
		{
			Schema->SetNumberField(SchemaKey, *Limit);
		}
	};
	Clamp("ClampMin", "minimum");
	Clamp("ClampMax", "maximum");
	return Schema;
}

FSchema FSchemaBuilder::DescribeSingle(const FProperty& Property)
{
	if (FSchema Own = DescribeOwnKind(Property))
	{
		return Own;
	}
	if (const UEnum* Enum = FindEnumOf(Property))
	{
		return DescribeEnum(*Enum);
	}
	if (const auto* Number = CastField<FNumericProperty>(&Property))
	{
		return DescribeNumber(*Number);
	}
	if (const auto* Struct = CastField<FStructProperty>(&Property))
	{
		return Refer(*Struct->Struct);
	}
	const auto* Container = CastField<FContainerProperty>(&Property);
	if (!Container)
	{
		return SchemaFromText(Property.IsA<FBoolProperty>() ? R"({"type": "boolean"})" : R"({"type": "string"})");
	}

	const FSchema First = DescribeSingle(*Container->GetFirstInner());
	if (const FProperty* Second = Container->GetSecondInner())
	{
		const FSchema Value = DescribeSingle(*Second);
		const FSchema Fields = SchemaOfFields(Value);
		if (First->HasField("enum"))
		{
			Fields->SetObjectField("propertyNames", First);
		}
		return SchemaOfAny({Fields, SchemaOfPairs(First, Value)});
	}
	if (Property.IsA<FOptionalProperty>())
	{
		const bool bNested = Container->GetFirstInner()->IsA<FOptionalProperty>();
		return SchemaOfAny({SchemaFromText(R"({"type": "null"})"), bNested ? SchemaOfArray(First, 1) : First});
	}
	const auto* Array = CastField<FArrayProperty>(Container);
	return SchemaOfArray(
		First, Array && Array->IsFixedSize() ? Array->GetElementSize() / Array->Inner->GetElementSize() : INDEX_NONE);
}

FSchema FSchemaBuilder::DescribeMember(FProperty& Property, const void* Defaults)
{
	const FSchema Single = DescribeSingle(Property);
	FSchema Schema = Property.ArrayDim == 1 ? Single : SchemaOfArray(Single, Property.ArrayDim);
	if (const FString* ToolTip = Property.FindMetaData("ToolTip"))
	{
		Schema->SetStringField("description", *ToolTip);
	}
	if (Property.HasAnyPropertyFlags(CPF_Deprecated))
	{
		Schema->SetBoolField("deprecated", true);
	}
	// A default subobject is no value that anyone would type.
	if (Defaults && !Property.ContainsInstancedObjectProperty())
	{
		if (TSharedPtr<FJsonValue> Default = WriteDefault(Property, Property.ContainerPtrToValuePtr<void>(Defaults)))
		{
			Schema->SetField("default", MoveTemp(Default));
		}
	}
	return Schema;
}

FSchema FSchemaBuilder::Define(const UStruct& Type)
{
	const auto* Class = Cast<UClass>(&Type);
	const FCppStructOps* Ops = Type.IsA<UScriptStruct>() ? Cast<UScriptStruct>(&Type)->GetCppStructOps() : nullptr;
	const FStructOnScope Value(Ops && Ops->Construct ? &Type : nullptr);
	const void* Defaults = Class ? static_cast<const void*>(Class->GetDefaultObject()) : Value.GetStructMemory();

	FSchema Schema = SchemaFromText(R"({"type": "object", "additionalProperties": false})");
	Schema->SetStringField("title", Type.GetName());
	if (const FString* ToolTip = Type.FindMetaData("ToolTip"))
	{
		Schema->SetStringField("description", *ToolTip);
	}
	const FSchema Keys = MakeShared<FJsonObject>();
	AddSpecialKeys(Type, *Keys);
	for (FProperty* Property : ListPropertiesBaseFirst(Type))
	{
		if (const FString Key = KeyOf(*Property); !Key.IsEmpty())
		{
			Keys->SetObjectField(Key, DescribeMember(*Property, Defaults));
		}
	}
	Schema->SetObjectField("properties", Keys);
	return Schema;
}

FSchema FSchemaBuilder::Refer(const UStruct& Type)
{
	if (!Known.Contains(&Type))
	{
		Known.Add(&Type);
		Types.Add(&Type);
	}
	FSchema Schema = MakeShared<FJsonObject>();
	Schema->SetStringField("$ref", "#/$defs/" + SchemaNameOf(Type));
	return Schema;
}

TSharedRef<FJsonObject> FSchemaBuilder::Finish(const FSchema& Root)
{
	const FSchema Definitions = MakeShared<FJsonObject>();
	// Defining a type adds those that it refers to.
	for (int32 Index = 0; Index < Types.Num(); ++Index)
	{
		const UStruct& Type = *Types[Index];
		Definitions->SetObjectField(SchemaNameOf(Type), Define(Type));
	}
	AddOwnDefinitions(*Definitions);

	const FSchema Schema = SchemaFromText(R"({"$schema": "https://json-schema.org/draft/2020-12/schema"})");
	Schema->Values.Append(Root->Values);
	Schema->SetObjectField("$defs", Definitions);
	return Schema.ToSharedRef();
}
}
