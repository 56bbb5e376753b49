#pragma once

#include "Engine/CurveTable.h"
#include "Engine/DataTable.h"
#include "Kismet/BlueprintFunctionLibrary.h"

#include "DataTableFunctionLibrary.generated.h"

/** Whether EvaluateCurveTableRow found its curve. */
UENUM()
namespace EEvaluateCurveTableResult
{
enum Type : int
{
	RowFound,
	RowNotFound,
};
}

/** Tables through reflected functions. Each takes a null table, and gives false or nothing for it. */
UCLASS()
class ENGINE_API UDataTableFunctionLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable, Category = DataTable)
	static void EvaluateCurveTableRow(UCurveTable* CurveTable, FName RowName, float InXY,
		TEnumAsByte<EEvaluateCurveTableResult::Type>& OutResult, float& OutXY, const FString& ContextString);

	UFUNCTION(BlueprintPure, Category = DataTable)
	static const UScriptStruct* GetDataTableRowStruct(const UDataTable* Table)
	{
		return Table ? Table->GetRowStruct() : nullptr;
	}

	UFUNCTION(BlueprintCallable, Category = DataTable)
	static bool DoesDataTableRowExist(const UDataTable* Table, FName RowName)
	{
		return Table && Table->FindRowUnchecked(RowName);
	}

	UFUNCTION(BlueprintCallable, Category = DataTable)
	static void GetDataTableRowNames(const UDataTable* Table, TArray<FName>& OutRowNames);

	UFUNCTION(BlueprintCallable, Category = DataTable)
	static void GetDataTableColumnNames(const UDataTable* Table, TArray<FName>& OutColumnNames);

	/** One cell for each row. */
	UFUNCTION(BlueprintCallable, Category = DataTable)
	static TArray<FString> GetDataTableColumnAsString(const UDataTable* DataTable, FName PropertyName);

	/** Copies a row over OutRow, which must be of the table's RowStruct. */
	static bool Generic_GetDataTableRowFromName(const UDataTable* Table, FName RowName, void* OutRow);

	template <class T>
	static bool GetDataTableRowFromName(const UDataTable* Table, FName RowName, T& OutRow)
	{
		const T* Row = Table ? Table->FindRow<T>(RowName, "GetDataTableRowFromName", false) : nullptr;
		OutRow = Row ? *Row : OutRow;
		return Row != nullptr;
	}

	/** These are false if there were problems, which are in the log. ImportRowStruct replaces the table's. */
	UFUNCTION(BlueprintCallable, Category = DataTable)
	static bool FillDataTableFromCSVString(
		UDataTable* DataTable, const FString& CSVString, UScriptStruct* ImportRowStruct = nullptr);

	UFUNCTION(BlueprintCallable, Category = DataTable)
	static bool FillDataTableFromJSONString(
		UDataTable* DataTable, const FString& JSONString, UScriptStruct* ImportRowStruct = nullptr);

	UFUNCTION(BlueprintCallable, Category = DataTable)
	static bool FillDataTableFromCSVFile(
		UDataTable* DataTable, const FString& CSVFilePath, UScriptStruct* ImportRowStruct = nullptr);

	UFUNCTION(BlueprintCallable, Category = DataTable)
	static bool FillDataTableFromJSONFile(
		UDataTable* DataTable, const FString& JSONFilePath, UScriptStruct* ImportRowStruct = nullptr);

	UFUNCTION(BlueprintCallable, Category = DataTable)
	static bool ExportDataTableToCSVString(const UDataTable* DataTable, FString& OutCSVString);

	UFUNCTION(BlueprintCallable, Category = DataTable)
	static bool ExportDataTableToJSONString(const UDataTable* DataTable, FString& OutJSONString);

	UFUNCTION(BlueprintCallable, Category = DataTable)
	static bool ExportDataTableToCSVFile(const UDataTable* DataTable, const FString& CSVFilePath);

	UFUNCTION(BlueprintCallable, Category = DataTable)
	static bool ExportDataTableToJSONFile(const UDataTable* DataTable, const FString& JSONFilePath);
};
