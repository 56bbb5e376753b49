#include "Kismet/DataTableFunctionLibrary.h"

#include "Misc/FileHelper.h"
#include "UObject/UnrealType.h"

void UDataTableFunctionLibrary::EvaluateCurveTableRow(UCurveTable* CurveTable, FName RowName, float InXY,
	TEnumAsByte<EEvaluateCurveTableResult::Type>& OutResult, float& OutXY, const FString& ContextString)
{
	const FRealCurve* Curve = CurveTable ? CurveTable->FindCurve(RowName, ContextString) : nullptr;
	OutResult = Curve ? EEvaluateCurveTableResult::RowFound : EEvaluateCurveTableResult::RowNotFound;
	OutXY = Curve ? Curve->Eval(InXY) : 0;
}

void UDataTableFunctionLibrary::GetDataTableRowNames(const UDataTable* Table, TArray<FName>& OutRowNames)
{
	OutRowNames = Table ? Table->GetRowNames() : TArray<FName>();
}

void UDataTableFunctionLibrary::GetDataTableColumnNames(const UDataTable* Table, TArray<FName>& OutColumnNames)
{
	const UScriptStruct* Struct = GetDataTableRowStruct(Table);
	OutColumnNames = Struct ? DataTableUtils::GetStructPropertyNames(Struct) : TArray<FName>();
}

TArray<FString> UDataTableFunctionLibrary::GetDataTableColumnAsString(const UDataTable* DataTable, FName PropertyName)
{
	TArray<FString> Cells;
	if (const FProperty* Column = DataTable ? DataTable->FindTableProperty(PropertyName) : nullptr)
	{
		for (const auto& Row : DataTable->GetRowMap())
		{
			Cells.Add(DataTableUtils::GetPropertyValueAsString(Column, Row.Value));
		}
	}
	return Cells;
}

bool UDataTableFunctionLibrary::Generic_GetDataTableRowFromName(const UDataTable* Table, FName RowName, void* OutRow)
{
	const uint8* Row = Table && OutRow ? Table->FindRowUnchecked(RowName) : nullptr;
	if (Row)
	{
		Table->GetRowStruct()->CopyScriptStruct(OutRow, Row);
	}
	return Row != nullptr;
}

static bool PrepareTableForImport(UDataTable* Table, UScriptStruct* RowStruct)
{
	if (Table && RowStruct && Table->RowStruct != RowStruct)
	{
		Table->EmptyTable();
		Table->RowStruct = RowStruct;
	}
	return Table != nullptr;
}

static bool ReadTableFile(const FString& Path, FString& OutText)
{
	const TResult<FString> Text = FFileHelper::ReadText(Path);
	UE_CLOG(!Text, LogDataTable, Warning, TEXT("%s"), *Text.GetError());
	OutText = Text.GetValueOr({});
	return Text.IsOk();
}

bool UDataTableFunctionLibrary::FillDataTableFromCSVString(
	UDataTable* DataTable, const FString& CSVString, UScriptStruct* ImportRowStruct)
{
	return PrepareTableForImport(DataTable, ImportRowStruct)
		&& DataTable->CreateTableFromCSVString(CSVString).IsEmpty();
}

bool UDataTableFunctionLibrary::FillDataTableFromJSONString(
	UDataTable* DataTable, const FString& JSONString, UScriptStruct* ImportRowStruct)
{
	return PrepareTableForImport(DataTable, ImportRowStruct)
		&& DataTable->CreateTableFromJSONString(JSONString).IsEmpty();
}

bool UDataTableFunctionLibrary::FillDataTableFromCSVFile(
	UDataTable* DataTable, const FString& CSVFilePath, UScriptStruct* ImportRowStruct)
{
	FString Text;
	return ReadTableFile(CSVFilePath, Text) && FillDataTableFromCSVString(DataTable, Text, ImportRowStruct);
}

bool UDataTableFunctionLibrary::FillDataTableFromJSONFile(
	UDataTable* DataTable, const FString& JSONFilePath, UScriptStruct* ImportRowStruct)
{
	FString Text;
	return ReadTableFile(JSONFilePath, Text) && FillDataTableFromJSONString(DataTable, Text, ImportRowStruct);
}

bool UDataTableFunctionLibrary::ExportDataTableToCSVString(const UDataTable* DataTable, FString& OutCSVString)
{
	OutCSVString = DataTable ? DataTable->GetTableAsCSV() : FString();
	return DataTable != nullptr;
}

bool UDataTableFunctionLibrary::ExportDataTableToJSONString(const UDataTable* DataTable, FString& OutJSONString)
{
	OutJSONString = DataTable ? DataTable->GetTableAsJSON(EDataTableExportFlags::UseJsonObjectsForStructs) : FString();
	return DataTable != nullptr;
}

bool UDataTableFunctionLibrary::ExportDataTableToCSVFile(const UDataTable* DataTable, const FString& CSVFilePath)
{
	FString Text;
	return ExportDataTableToCSVString(DataTable, Text) && FFileHelper::SaveStringToFile(Text, *CSVFilePath);
}

bool UDataTableFunctionLibrary::ExportDataTableToJSONFile(const UDataTable* DataTable, const FString& JSONFilePath)
{
	FString Text;
	return ExportDataTableToJSONString(DataTable, Text) && FFileHelper::SaveStringToFile(Text, *JSONFilePath);
}
