#include "TableImport.h"

namespace ZConstruct::Detail
{
/** Each element of a static array has a column of its own, as in Costs[2]. */
FTableImport::FColumn FTableImport::FindColumn(FStringView Title) const
{
	int32 Bracket = Title.Len();
	int32 Index = 0;
	if (Title.EndsWith(']')
		&& !(Title.FindChar('[', Bracket) && LexTryParseString(Index, Title.LeftChop(1).RightChop(Bracket + 1))))
	{
		return {};
	}
	const FProperty* Property = FindTableColumn(Struct, Title.Left(Bracket));
	return Property && Index >= 0 && Index < Property->ArrayDim ? FColumn{Property, Index} : FColumn();
}

/** Passes over titles and notes: rows that name no property, and are narrower than a later one that does. */
int32 FTableImport::FindHeader(const FCsvParser& Csv) const
{
	constexpr int32 MaxTitleRows = 16;
	int32 WidestAbove = 0;
	for (int32 Index = 0; Index < FMath::Min(Csv.GetRows().Num(), MaxTitleRows); ++Index)
	{
		const TArray<const TCHAR*>& Row = Csv.GetRows()[Index];
		if (Row.ContainsByPredicate([this](const TCHAR* Cell) { return FindColumn(Cell).Property != nullptr; }))
		{
			return WidestAbove < Row.Num() ? Index : 0;
		}
		WidestAbove =
			FMath::Max(WidestAbove, Row.FilterByPredicate([](const TCHAR* Cell) { return *Cell != 0; }).Num());
	}
	return 0;
}

TArray<FTableImport::FColumn> FTableImport::ReadHeader(const TArray<const TCHAR*>& Titles, int32 KeyColumn, int32 Line)
{
	TArray<FColumn> Columns;
	Columns.SetNum(Titles.Num());
	TArray<const FProperty*> Given;
	const auto IsTaken = [&](const FColumn& Column)
	{
		return Columns.ContainsByPredicate([&](const FColumn& Other)
			{ return Other.Property == Column.Property && Other.ArrayIndex == Column.ArrayIndex; });
	};
	// The key comes last: it fills a property of its name only if no other column does.
	for (int32 Step = 1; Step <= Titles.Num(); ++Step)
	{
		const int32 Index = (KeyColumn + Step) % Titles.Num();
		const FStringView Title = Titles[Index];
		const FColumn Column = FindColumn(Title);
		if (Column.Property && !IsTaken(Column))
		{
			Columns[Index] = Column;
			Given.Add(Column.Property);
		}
		else if (Index != KeyColumn && Column.Property)
		{
			Report(Line, "the column '" + FString(Title) + "' is given twice");
		}
		else if (Index != KeyColumn && !Title.IsEmpty() && !Table.bIgnoreExtraFields)
		{
			Report(Line, DescribeExtra(Struct, Title));
		}
	}
	for (const FProperty* Missing : ListMissing(Given))
	{
		Report(Line, "there is no column '" + Missing->GetName() + "'. Set bIgnoreMissingFields to keep its default");
	}
	return Columns;
}

FString FTableImport::ReadCell(const FString& Cell, const FColumn& Column, uint8* Row, TCHAR Delimiter) const
{
	const FProperty& Property = *Column.Property;
	const bool bIsText = Property.GetKind() >= EPropertyKind::String && Property.GetKind() <= EPropertyKind::Text;
	if (Cell.IsEmpty() && !bIsText)
	{
		return {};
	}
	const TResult<FString> Text = Property.IsA<FNumericProperty>() ? RespellCellNumber(Cell, Delimiter) : Cell;
	return Text ? DataTableUtils::AssignStringToPropertyDirect(
					  *Text, &Property, Property.ContainerPtrToValuePtr<uint8>(Row, Column.ArrayIndex))
				: Text.GetError();
}

int32 FTableImport::FindKeyColumn(const FCsvParser& Csv, const TArray<const TCHAR*>& Titles) const
{
	const auto IsUsed = [&](int32 Column)
	{
		return Csv.GetRows().ContainsByPredicate(
			[&](const TArray<const TCHAR*>& Cells) { return Column < Cells.Num() && *Cells[Column] != 0; });
	};
	int32 KeyColumn = 0;
	while (KeyColumn < Titles.Num()
		&& (Table.ImportKeyField.IsEmpty() ? !IsUsed(KeyColumn) : Table.ImportKeyField != Titles[KeyColumn]))
	{
		++KeyColumn;
	}
	if (KeyColumn == Titles.Num())
	{
		return INDEX_NONE;
	}

	// The names have been moved if the first column is a property's, and another has their usual title.
	const int32 Titled = Titles.IndexOfByPredicate(
		[this](FStringView Title) { return (Title == "Name" || Title == "---") && !FindColumn(Title).Property; });
	if (Table.ImportKeyField.IsEmpty() && Titled != INDEX_NONE && FindColumn(Titles[KeyColumn]).Property)
	{
		KeyColumn = Titled;
	}
	return KeyColumn;
}

void FTableImport::ReadCsvRow(const FCsvParser& Csv, int32 Index, const TArray<const TCHAR*>& Titles,
	const TArray<FColumn>& Columns, int32 KeyColumn)
{
	const TArray<const TCHAR*>& Cells = Csv.GetRows()[Index];
	const int32 Line = Csv.GetLine(Index);
	const FStringView Name = KeyColumn < Cells.Num() ? Cells[KeyColumn] : "";
	uint8* const Row = AddRow(Name, Line);
	for (int32 Absent = Cells.Num(); Row && Absent < Columns.Num(); ++Absent)
	{
		if (Columns[Absent].Property && !Table.bIgnoreMissingFields)
		{
			Report(Line, "row '" + FString(Name) + "' ends before the column '" + Titles[Absent] + "'");
			break;
		}
	}
	for (int32 Cell = 0; Row && Cell < Cells.Num(); ++Cell)
	{
		if (Cell < Columns.Num() && Columns[Cell].Property)
		{
			if (const FString Cause = ReadCell(Cells[Cell], Columns[Cell], Row, Csv.GetDelimiter()); !Cause.IsEmpty())
			{
				ReportInCell(Line, Name, Titles[Cell], Cause);
			}
		}
		else if (*Cells[Cell] && Cell != KeyColumn
			&& (Cell >= Titles.Num() || (!*Titles[Cell] && !Table.bIgnoreExtraFields)))
		{
			Report(Line,
				FString::Printf(
					"row '%s': '%s' is in column %d, which has no title. A cell that holds '%c' needs quotes",
					*FString(Name), Cells[Cell], Cell + 1, Csv.GetDelimiter()));
		}
	}
}

bool FTableImport::ReadCsv(FStringView Text)
{
	const FCsvParser Csv(Text);
	if (!Csv.GetStatus())
	{
		Problems.Add(Source + ": " + Csv.GetStatus().GetError());
		return false;
	}
	if (Csv.GetRows().IsEmpty())
	{
		return Report(1, "expected a row of column titles, but the text is empty");
	}
	const int32 Header = FindHeader(Csv);
	const TArray<const TCHAR*>& Titles = Csv.GetRows()[Header];
	const int32 KeyColumn = FindKeyColumn(Csv, Titles);
	if (KeyColumn == INDEX_NONE)
	{
		return Report(Csv.GetLine(Header), "there is no column '" + Table.ImportKeyField + "', the ImportKeyField");
	}
	const TArray<FColumn> Columns = ReadHeader(Titles, KeyColumn, Csv.GetLine(Header));
	for (int32 Index = Header + 1; Index < Csv.GetRows().Num(); ++Index)
	{
		ReadCsvRow(Csv, Index, Titles, Columns, KeyColumn);
	}
	return true;
}
}
