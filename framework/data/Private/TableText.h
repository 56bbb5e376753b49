#pragma once

#include "Misc/Result.h"
#include "Serialization/Csv/CsvParser.h"
#include "UObject/UnrealType.h"

// What the readers and writers of data tables and curve tables share.

namespace ZConstruct::Detail
{
/** The properties that are columns, those of the most basic struct first. */
TArray<FProperty*> ListTableColumns(const UStruct& Struct);

/** By its name or display name, whatever the case, spaces and underscores. It may be transient. */
FProperty* FindTableColumn(const UStruct& Struct, FStringView Title);

/** A number with a decimal point and no grouping, however the cell has it. One with two meanings is an error. */
TResult<FString> RespellCellNumber(const FString& Cell, TCHAR Delimiter);

/** A time or a value of a curve, which must be finite. */
TResult<float> ReadCurveNumber(const FString& Cell, TCHAR Delimiter);

/** Drops the start of a message from a property, which names the property again. */
FString WithoutPropertyName(const FString& Message, const FProperty& Property);

/** Loads the assets that Text names, if the property needs them in memory. Says whether it loaded any. */
bool LoadAssetsInCell(FStringView Text, const FProperty& Property);

TArray<FString> LogTableProblems(TArray<FString> Problems);
FStatus JoinTableProblems(const TArray<FString>& Problems);

/** Imports a table's SourceFile, if it has one, and says whether that worked. A failure is logged. */
bool ImportTableSource(const UObject& Table, const FString& SourceFile, TFunctionRef<FStatus(FStringView)> Import);
}
