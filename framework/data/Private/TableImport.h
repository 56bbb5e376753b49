#pragma once

#include "Dom/JsonObject.h"
#include "Engine/DataTable.h"
#include "TableText.h"
#include "UObject/CollectionBlock.h"

namespace ZConstruct::Detail
{
/** Reads one text into rows for a table, which it does not change. */
class FTableImport
{
public:
	FTableImport(const UDataTable& InTable, FStringView InSource)
		: Table(InTable)
		, Struct(*InTable.RowStruct)
		, Source(InSource)
	{
	}

	/** False if the text is no table at all. */
	bool ReadCsv(FStringView Text);
	bool ReadJson(FStringView Text);

	void ReportInRow(FName Row, FStringView Cause);

	TMap<FName, FInstancedStruct> Rows;
	TArray<FString> Problems;

private:
	struct FColumn
	{
		const FProperty* Property = nullptr;
		int32 ArrayIndex = 0;
	};

	/** Where a JSON row and its fields end. */
	struct FJsonLines
	{
		int32 Row = 0;
		TMap<FString, int32> Fields;
	};

	// TableImportCsv.cpp.
	FColumn FindColumn(FStringView Title) const;
	int32 FindHeader(const FCsvParser& Csv) const;
	int32 FindKeyColumn(const FCsvParser& Csv, const TArray<const TCHAR*>& Titles) const;
	void ReadCsvRow(const FCsvParser& Csv, int32 Index, const TArray<const TCHAR*>& Titles,
		const TArray<FColumn>& Columns, int32 KeyColumn);
	TArray<FColumn> ReadHeader(const TArray<const TCHAR*>& Titles, int32 KeyColumn, int32 Line);
	FString ReadCell(const FString& Cell, const FColumn& Column, uint8* Row, TCHAR Delimiter) const;

	// TableImportJson.cpp.
	static TArray<FJsonLines> FindJsonLines(FStringView Text);
	void ReadJsonRow(const FJsonObject& Object, const FJsonLines& Lines);

	/** Null, after reporting why, if the name is empty or taken. */
	uint8* AddRow(FStringView Name, int32 Line);
	FString DescribeExtra(const UStruct& Type, FStringView Title) const;
	TArray<const FProperty*> ListMissing(const TArray<const FProperty*>& Given) const;

	/** Returns false. */
	bool Report(int32 Line, FStringView Cause);
	void ReportInCell(int32 Line, FStringView Row, FStringView Column, FStringView Cause);

	const UDataTable& Table;
	const UScriptStruct& Struct;
	FString Source;
	TMap<FName, int32> RowLines;
	FCollectionBlock Block; // The rows refer to objects that nothing else keeps alive yet.
};
}
