#include "Engine/DataTable.h"
#include "JsonObjectConverter.h"
#include "TableText.h"

using namespace ZConstruct::Detail;

TArray<FString> UDataTable::GetColumnTitles() const
{
	TArray<FString> Titles{"Name"};
	for (const FProperty* Column : RowStruct ? ListTableColumns(*RowStruct) : TArray<FProperty*>())
	{
		for (int32 Index = 0; Index < Column->ArrayDim; ++Index)
		{
			Titles.Add(Column->GetName() + (Column->ArrayDim > 1 ? FString::Printf("[%d]", Index) : FString()));
		}
	}
	return Titles;
}

TArray<TArray<FString>> UDataTable::GetTableData(EDataTableExportFlags Flags) const
{
	TArray<TArray<FString>> Data;
	Data.Add(GetColumnTitles());
	for (const auto& [Name, Row] : Rows)
	{
		TArray<FString>& Cells = Data.Add_GetRef({Name.ToString()});
		for (const FProperty* Column : ListTableColumns(*Row.GetScriptStruct()))
		{
			for (int32 Index = 0; Index < Column->ArrayDim; ++Index)
			{
				const auto* Value = Column->ContainerPtrToValuePtr<uint8>(Row.GetMemory(), Index);
				Cells.Add(DataTableUtils::GetPropertyValueAsStringDirect(Column, Value, Flags));
			}
		}
	}
	return Data;
}

FString UDataTable::GetTableAsCSV(EDataTableExportFlags Flags) const
{
	TArray<TArray<FString>> Data = GetTableData(Flags);
	const int32 KeyProperty = ImportKeyField.IsEmpty() ? 0 : Data[0].FindLast(ImportKeyField);
	Data[0][0] = ImportKeyField.IsEmpty() ? FString("---") : ImportKeyField;
	FString Text;
	for (TArray<FString>& Cells : Data)
	{
		// The rows' names stand for the property that gave them.
		if (KeyProperty > 0)
		{
			Cells.RemoveAt(KeyProperty);
		}
		Text += (Text.IsEmpty() ? FString::Join(Cells, ",") : FString::JoinBy(Cells, ",", &FCsvParser::Quote)) + "\n";
	}
	return Text;
}

FString UDataTable::GetTableAsJSON(EDataTableExportFlags Flags) const
{
	using enum EJsonObjectConversionFlags;
	const auto Options = SkipStandardizeCase
		| (EnumHasAnyFlags(Flags, EDataTableExportFlags::UseSimpleText) ? None : WriteTextAsComplexString);
	const auto AsText = FJsonObjectConverter::CustomExportCallback::CreateLambda(
		[Flags](FProperty* Property, const void* Value) -> TSharedPtr<FJsonValue>
		{
			if (!Property->IsA<FStructProperty>()
				|| EnumHasAnyFlags(Flags, EDataTableExportFlags::UseJsonObjectsForStructs))
			{
				return nullptr;
			}
			return MakeShared<FJsonValueString>(
				DataTableUtils::GetPropertyValueAsStringDirect(Property, static_cast<const uint8*>(Value), Flags));
		});

	const FString KeyField = ImportKeyField.IsEmpty() ? FString("Name") : ImportKeyField;
	TArray<TSharedPtr<FJsonValue>> Objects;
	for (const auto& [Name, Row] : Rows)
	{
		const TSharedRef<FJsonObject> Object = MakeShared<FJsonObject>();
		Object->SetStringField(KeyField, {});
		FJsonObjectConverter::UStructToJsonObject(
			Row.GetScriptStruct(), Row.GetMemory(), Object, 0, 0, &AsText, Options);
		const FString Hidden = Object->GetStringField(KeyField);
		UE_CLOG(!Hidden.IsEmpty() && Name != Hidden, LogDataTable, Warning,
			TEXT(
				"In the JSON of %s, the name of the row '%s' replaces its property %s. Choose another ImportKeyField."),
			*GetPathName(), *Name.ToString(), *KeyField);
		Object->SetStringField(KeyField, Name.ToString());
		Objects.Add(MakeShared<FJsonValueObject>(Object));
	}
	return FJsonSerializer::ToString(MakeShared<FJsonValueArray>(MoveTemp(Objects)));
}
