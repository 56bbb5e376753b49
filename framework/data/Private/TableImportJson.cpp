#include "JsonObjectConverter.h"
#include "TableImport.h"

namespace ZConstruct::Detail
{
using FExtraKeyVisitor = TFunctionRef<void(const UStruct& Type, const FString& Key)>;

/** The converter passes over a nested key that names nothing, which in a table is most likely a mistake. */
static void FindExtraJsonKeys(const FJsonValue& Json, const FProperty& Property, FExtraKeyVisitor Visit)
{
	const auto* Struct = CastField<FStructProperty>(&Property);
	const auto* Container = CastField<FContainerProperty>(&Property);
	const auto* Map = CastField<FMapProperty>(&Property);
	if (Json.Type == EJson::Array && !Map)
	{
		for (const TSharedPtr<FJsonValue>& Element : Json.AsArray())
		{
			FindExtraJsonKeys(*Element, Container ? *Container->GetFirstInner() : Property, Visit);
		}
	}
	else if (Json.Type == EJson::Object && (Map || (Struct && !Struct->Struct->GetCppStructOps()->HasExportTextItem())))
	{
		for (const auto& [Key, Field] : Json.AsObject()->Values)
		{
			const FProperty* Member = Map ? Map->ValueProp : Struct->Struct->FindPropertyByName(FName(Key, FNAME_Find));
			Member ? FindExtraJsonKeys(*Field, *Member, Visit) : Visit(*Struct->Struct, Key);
		}
	}
}

static FString ReadJsonCell(const TSharedPtr<FJsonValue>& Json, FProperty& Property, uint8* Row)
{
	FText Reason;
	const auto Convert = [&]
	{
		return FJsonObjectConverter::JsonValueToUProperty(
			Json, &Property, Property.ContainerPtrToValuePtr<void>(Row), 0, 0, false, &Reason);
	};
	if (Json->IsNull() || Convert()
		|| (LoadAssetsInCell(FJsonSerializer::ToString(Json, false), Property) && Convert()))
	{
		return {};
	}
	// A string may be anything that a cell of a CSV file may.
	const bool bIsCell = Json->Type == EJson::String && Property.ArrayDim == 1;
	return bIsCell && DataTableUtils::AssignStringToProperty(Json->AsString(), &Property, Row).IsEmpty()
		? FString()
		: WithoutPropertyName(Reason.ToString(), Property);
}

TArray<FTableImport::FJsonLines> FTableImport::FindJsonLines(FStringView Text)
{
	TArray<FJsonLines> Lines;
	FJsonReaderBase Reader(Text);
	int32 Depth = 0;
	for (EJsonNotation Notation = EJsonNotation::Null; Reader.ReadNext(Notation);)
	{
		const auto Line = static_cast<int32>(Reader.GetLineNumber());
		if (Notation == EJsonNotation::ObjectEnd || Notation == EJsonNotation::ArrayEnd)
		{
			--Depth;
			continue;
		}
		if (Depth == 1)
		{
			Lines.Add({Line, {}});
		}
		else if (Depth == 2)
		{
			Lines.Last().Fields.Add(Reader.GetIdentifier(), Line);
		}
		Depth += Notation == EJsonNotation::ObjectStart || Notation == EJsonNotation::ArrayStart;
	}
	return Lines;
}

void FTableImport::ReadJsonRow(const FJsonObject& Object, const FJsonLines& Lines)
{
	const FString KeyField = Table.ImportKeyField.IsEmpty() ? FString("Name") : Table.ImportKeyField;
	FString Name;
	if (!Object.TryGetStringField(KeyField, Name))
	{
		Report(Lines.Row, "this row has no \"" + KeyField + "\" to name it. ImportKeyField can choose another field");
		return;
	}
	uint8* const Row = AddRow(Name, Lines.Row);
	if (!Row)
	{
		return;
	}

	TArray<const FProperty*> Given;
	for (const auto& Field : Object.Values)
	{
		const FString& Key = Field.Key;
		const auto ReportHere = [&](const FString& Cause)
		{ ReportInCell(Lines.Fields.FindRef(Key), Name, Key, Cause); };
		const auto ReportExtra = [&](const UStruct& Type, const FString& Extra)
		{
			if (!Table.bIgnoreExtraFields && Key != KeyField)
			{
				ReportHere(DescribeExtra(Type, Extra));
			}
		};
		FProperty* Property = FindTableColumn(Struct, Key);
		if (!Property)
		{
			ReportExtra(Struct, Key);
			continue;
		}
		Given.Add(Property);
		FindExtraJsonKeys(*Field.Value, *Property, ReportExtra);
		if (const FString Cause = ReadJsonCell(Field.Value, *Property, Row); !Cause.IsEmpty())
		{
			ReportHere(Cause);
		}
	}
	for (const FProperty* Missing : ListMissing(Given))
	{
		ReportInCell(
			Lines.Row, Name, Missing->GetName(), "it is missing. Set bIgnoreMissingFields to keep its default");
	}
}

bool FTableImport::ReadJson(FStringView Text)
{
	const TResult<TSharedPtr<FJsonValue>> Json = FJsonSerializer::Parse(Text);
	if (!Json)
	{
		Problems.Add(Source + ": " + Json.GetError());
		return false;
	}
	if ((*Json)->Type != EJson::Array)
	{
		return Report(1, "expected an array of rows, but found " + (*Json)->Describe());
	}
	const TArray<FJsonLines> Lines = FindJsonLines(Text);
	for (int32 Index = 0; Index < Lines.Num(); ++Index)
	{
		const FJsonValue& Row = *(*Json)->AsArray()[Index];
		if (Row.Type == EJson::Object)
		{
			ReadJsonRow(*Row.AsObject(), Lines[Index]);
		}
		else
		{
			Report(Lines[Index].Row, "expected a row as an object, but found " + Row.Describe());
		}
	}
	return true;
}
}
