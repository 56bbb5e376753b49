#include "TableImport.h"

#include "Misc/Suggestion.h"

namespace ZConstruct::Detail
{
bool FTableImport::Report(int32 Line, FStringView Cause)
{
	Problems.Add(FString::Printf("%s:%d: ", *Source, Line) + Cause);
	return false;
}

void FTableImport::ReportInRow(FName Row, FStringView Cause)
{
	Report(RowLines.FindRef(Row), "row '" + Row.ToString() + "': " + Cause);
}

void FTableImport::ReportInCell(int32 Line, FStringView Row, FStringView Column, FStringView Cause)
{
	Report(Line, "row '" + FString(Row) + "', column '" + Column + "': " + Cause);
}

uint8* FTableImport::AddRow(FStringView Text, int32 Line)
{
	const FName Name = Text.Len() < NAME_SIZE ? FName(Text.TrimStartAndEnd()) : FName();
	if (Name.IsNone())
	{
		Report(Line, Text.Len() < NAME_SIZE ? "this row has no name" : "this row's name is too long");
		return nullptr;
	}
	if (const int32* Earlier = RowLines.Find(Name))
	{
		Report(Line, FString::Printf("the row '%s' is on line %d already", *Name.ToString(), *Earlier));
		return nullptr;
	}
	RowLines.Add(Name, Line);
	FInstancedStruct& Row = Rows.FindOrAdd(Name);
	Row.InitializeAs(&Struct, Table.bPreserveExistingValues ? Table.FindRowUnchecked(Name) : nullptr);
	return Row.GetMutableMemory();
}

FString FTableImport::DescribeExtra(const UStruct& Type, FStringView Title) const
{
	const FString Suggestion = DidYouMean(Title, DataTableUtils::GetStructPropertyNames(&Type));
	return Type.GetName() + " has no property '" + Title + "'."
		+ (Suggestion.IsEmpty() ? FString(" Set bIgnoreExtraFields to pass over it") : Suggestion);
}

TArray<const FProperty*> FTableImport::ListMissing(const TArray<const FProperty*>& Given) const
{
	TArray<const FProperty*> Missing;
	for (const FProperty* Column : Table.bIgnoreMissingFields ? TArray<FProperty*>() : ListTableColumns(Struct))
	{
		if (!Given.Contains(Column) && !Column->HasMetaData("DataTableImportOptional"))
		{
			Missing.Add(Column);
		}
	}
	return Missing;
}
}
