#include "JsonObjectConverter.h"

#include "Converter/JsonExporter.h"
#include "Converter/JsonImporter.h"
#include "Internationalization/Culture.h"
#include "Internationalization/Internationalization.h"

using namespace ZConstruct::Detail;

const FJsonObjectConverter::CustomExportCallback FJsonObjectConverter::ExportCallback_WriteISO8601Dates =
	CustomExportCallback::CreateLambda(
		[](FProperty* Property, const void* Value) -> TSharedPtr<FJsonValue>
		{
			const auto* Struct = CastField<FStructProperty>(Property);
			if (Struct && Struct->Struct == StaticStruct<FDateTime>())
			{
				return MakeShared<FJsonValueString>(static_cast<const FDateTime*>(Value)->ToIso8601());
			}
			return nullptr;
		});

FString FJsonObjectConverter::StandardizeCase(const FString& Name)
{
	return (Name.Left(1).ToLower() + Name.RightChop(1)).Replace("ID", "Id", ESearchCase::CaseSensitive);
}

TSharedPtr<FJsonValue> FJsonObjectConverter::UPropertyToJsonValue(FProperty* Property, const void* Value,
	int64 CheckFlags, int64 SkipFlags, const CustomExportCallback* ExportCb, FProperty* /*OuterProperty*/,
	EJsonObjectConversionFlags Flags)
{
	checkf(Property && Value, "UPropertyToJsonValue needs a property and its value");
	FJsonExporter Exporter(FJsonPropertyFilter::ForWriting(CheckFlags, SkipFlags), ExportCb, Flags);
	TSharedPtr<FJsonValue> Json = Exporter.WriteComplete(*Property, Value);
	if (!Json)
	{
		Exporter.Failure.Report(Property->GetName(), nullptr);
	}
	return Json;
}

bool FJsonObjectConverter::UStructToJsonAttributes(const UStruct* Type, const void* Struct, FAttributes& OutAttributes,
	int64 CheckFlags, int64 SkipFlags, const CustomExportCallback* ExportCb, EJsonObjectConversionFlags Flags)
{
	checkf(Type && Struct, "Converting to JSON needs a type and its value");
	FJsonExporter Exporter(FJsonPropertyFilter::ForWriting(CheckFlags, SkipFlags), ExportCb, Flags);
	FAttributes Attributes;
	if (!Exporter.WriteMembers(*Type, Struct, Attributes))
	{
		return Exporter.Failure.Report(Type->GetName(), nullptr);
	}
	OutAttributes.Append(MoveTemp(Attributes));
	return true;
}

bool FJsonObjectConverter::UStructToJsonObject(const UStruct* Type, const void* Struct,
	const TSharedRef<FJsonObject>& OutObject, int64 CheckFlags, int64 SkipFlags, const CustomExportCallback* ExportCb,
	EJsonObjectConversionFlags Flags)
{
	return UStructToJsonAttributes(Type, Struct, OutObject->Values, CheckFlags, SkipFlags, ExportCb, Flags);
}

bool FJsonObjectConverter::UStructToJsonObjectString(const UStruct* Type, const void* Struct, FString& OutText,
	int64 CheckFlags, int64 SkipFlags, int32 Indent, const CustomExportCallback* ExportCb, bool bPrettyPrint)
{
	const TSharedRef<FJsonObject> Object = MakeShared<FJsonObject>();
	FJsonWriterBase Writer(&OutText, bPrettyPrint, Indent);
	return UStructToJsonObject(Type, Struct, Object, CheckFlags, SkipFlags, ExportCb)
		&& FJsonSerializer::Serialize(Object, Writer);
}

bool FJsonObjectConverter::JsonValueToUProperty(const TSharedPtr<FJsonValue>& Json, FProperty* Property, void* OutValue,
	int64 CheckFlags, int64 SkipFlags, bool bStrictMode, FText* OutFailReason, const CustomImportCallback* ImportCb)
{
	checkf(Property && OutValue, "JsonValueToUProperty needs a property and its value");
	FJsonImporter Importer({CheckFlags, SkipFlags}, bStrictMode, ImportCb);
	return Importer.ReadComplete(Json, *Property, OutValue)
		? Importer.Commit()
		: Importer.Failure.Report(Property->GetName(), OutFailReason);
}

bool FJsonObjectConverter::JsonAttributesToUStruct(const FAttributes& Attributes, const UStruct* Type, void* OutStruct,
	int64 CheckFlags, int64 SkipFlags, bool bStrictMode, FText* OutFailReason, const CustomImportCallback* ImportCb)
{
	checkf(Type && OutStruct, "Converting from JSON needs a type and its value");
	FJsonImporter Importer({CheckFlags, SkipFlags}, bStrictMode, ImportCb);
	return Importer.ReadMembers(Attributes, *Type, OutStruct) ? Importer.Commit()
															  : Importer.Failure.Report(Type->GetName(), OutFailReason);
}

bool FJsonObjectConverter::JsonObjectToUStruct(const TSharedRef<FJsonObject>& Object, const UStruct* Type,
	void* OutStruct, int64 CheckFlags, int64 SkipFlags, bool bStrictMode, FText* OutFailReason,
	const CustomImportCallback* ImportCb)
{
	return JsonAttributesToUStruct(
		Object->Values, Type, OutStruct, CheckFlags, SkipFlags, bStrictMode, OutFailReason, ImportCb);
}

bool FJsonObjectConverter::ImportArray(const TArray<TSharedPtr<FJsonValue>>& Elements, const UScriptStruct* Type,
	void* OutStructs, int64 CheckFlags, int64 SkipFlags, bool bStrictMode, FText* OutFailReason,
	const CustomImportCallback* ImportCb)
{
	FJsonImporter Importer({CheckFlags, SkipFlags}, bStrictMode, ImportCb);
	for (int32 Index = 0; Index < Elements.Num(); ++Index)
	{
		const FJsonValueNull Null;
		const FJsonValue& Json = Elements[Index] ? *Elements[Index] : static_cast<const FJsonValue&>(Null);
		void* Struct = static_cast<uint8*>(OutStructs) + SIZE_T(Index) * Type->GetStructureSize();
		if (!(Json.Type == EJson::Object ? Importer.ReadMembers(Json.AsObject()->Values, *Type, Struct)
										 : Importer.FailExpecting("an object", Json)))
		{
			return Importer.Failure.InElement(Index) || Importer.Failure.Report(Type->GetName(), OutFailReason);
		}
	}
	return Importer.Commit();
}

TSharedPtr<FJsonValue> FJsonObjectConverter::Parse(FStringView Text, EJson Wanted, FText* OutFailReason)
{
	const TResult<TSharedPtr<FJsonValue>> Json = FJsonSerializer::Parse(Text);
	if (Json && (*Json)->Type == Wanted)
	{
		return *Json;
	}
	FJsonFailure Failure;
	Failure.Set(Json ? FString::Printf("expected %s, but found %s", Wanted == EJson::Array ? "an array" : "an object",
						   *(*Json)->Describe())
					 : Json.GetError());
	Failure.Report("JSON", OutFailReason);
	return nullptr;
}

bool FJsonObjectConverter::GetTextFromObject(const TSharedRef<FJsonObject>& Object, FText& OutText)
{
	FString String;
	bool bFound = false;
	for (const FString& Culture : FInternationalization::Get().GetCurrentLanguage()->GetPrioritizedParentCultureNames())
	{
		bFound = bFound || Object->TryGetStringField(Culture, String);
	}
	bFound = bFound || Object->TryGetStringField("en", String);
	for (const auto& Field : Object->Values)
	{
		bFound = bFound || (Field.Key.StartsWith("en-") && Object->TryGetStringField(Field.Key, String));
	}
	if (bFound)
	{
		OutText = FText::FromString(String);
	}
	return bFound;
}

FFormatNamedArguments FJsonObjectConverter::ParseTextArgumentsFromJson(const TSharedPtr<const FJsonObject>& Object)
{
	FFormatNamedArguments Arguments;
	for (const auto& [Name, Json] : Object ? Object->Values : FAttributes())
	{
		const EJson Type = Json ? Json->Type : EJson::Null;
		int64 Integer = 0;
		FString String;
		FText Text;
		if (Type == EJson::Number)
		{
			const bool bIsInteger = Json->GetExactNumber()->IsWhole() && Json->TryGetNumber(Integer);
			Arguments.Add(Name, bIsInteger ? FFormatArgumentValue(Integer) : FFormatArgumentValue(Json->AsNumber()));
		}
		else if (Type == EJson::Object ? GetTextFromObject(Json->AsObject().ToSharedRef(), Text)
									   : Json && Json->TryGetString(String))
		{
			Arguments.Add(Name, Type == EJson::Object ? Text : FText::FromString(String));
		}
	}
	return Arguments;
}
