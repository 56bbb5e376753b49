#include "Internationalization/StringTableCore.h"
#include "Internationalization/TextData.h"
#include "Logging/LogMacros.h"
#include "Misc/FileHelper.h"
#include "Misc/ScopeLock.h"
#include "Serialization/Csv/CsvParser.h"

namespace
{
int32 FindTableColumn(const TArray<const TCHAR*>& Header, const TCHAR* Name)
{
	return Header.IndexOfByPredicate(
		[&](const TCHAR* Cell) { return FString(Cell).Replace(" ", "").Replace("_", "").TrimStartAndEnd() == Name; });
}

FString QuoteTableCell(const FString& Cell)
{
	return FCsvParser::Quote(Cell.ReplaceCharWithEscapedChar());
}

bool LogTableError(const FStatus& Status)
{
	UE_CLOG(!Status, LogLocalization, Error, "%s", *Status.GetError());
	return Status.IsOk();
}
}

FStatus FStringTable::ImportCsv(FStringView Csv, FStringView SourceName)
{
	const FCsvParser Parser(Csv);
	if (!Parser.GetStatus())
	{
		return Parser.GetStatus().WithContext(SourceName);
	}
	const FCsvParser::FRows& Rows = Parser.GetRows();
	const int32 HeaderRow = Rows.IndexOfByPredicate([](const TArray<const TCHAR*>& Row)
		{ return FindTableColumn(Row, "Key") != INDEX_NONE && FindTableColumn(Row, "SourceString") != INDEX_NONE; });
	if (HeaderRow == INDEX_NONE)
	{
		return FStatus::Error("no row names the columns Key and SourceString").WithContext(SourceName);
	}
	const TArray<const TCHAR*>& Header = Rows[HeaderRow];
	const int32 KeyColumn = FindTableColumn(Header, "Key");
	const int32 SourceColumn = FindTableColumn(Header, "SourceString");

	FStringTable Read;
	for (int32 Row = HeaderRow + 1; Row < Rows.Num(); ++Row)
	{
		const auto Cell = [&](int32 Column)
		{ return FString(Column < Rows[Row].Num() ? Rows[Row][Column] : "").ReplaceEscapedCharWithChar(); };
		const auto Fail = [&](const FString& Cause)
		{ return FStatus::Errorf("%s: line %d: %s", *FString(SourceName), Parser.GetLine(Row), *Cause); };
		const FString Key = Cell(KeyColumn);
		if (Key.IsEmpty() || Read.Entries.Contains(Key))
		{
			return Fail(Key.IsEmpty() ? FString("the row has no key") : "an earlier row has the key '" + Key + "' too");
		}
		if (SourceColumn >= Rows[Row].Num())
		{
			return Fail("the row '" + Key + "' ends before the column SourceString");
		}
		Read.SetSourceString(Key, Cell(SourceColumn));
		for (int32 Column = 0; Column < Rows[Row].Num(); ++Column)
		{
			if (Column == KeyColumn || Column == SourceColumn || Cell(Column).IsEmpty())
			{
				continue;
			}
			if (Column >= Header.Num() || !*Header[Column])
			{
				return Fail("'" + Cell(Column) + "' is in a column with no name; a cell that has a '"
					+ Parser.GetDelimiter() + "' needs quotes");
			}
			Read.SetMetaData(Key, Header[Column], Cell(Column));
		}
	}
	const FScopeLock Lock(&Guard);
	Entries = MoveTemp(Read.Entries);
	MetaData = MoveTemp(Read.MetaData);
	ZConstruct::Detail::AdvanceTextRevision();
	return {};
}

FString FStringTable::ExportCsv() const
{
	const FScopeLock Lock(&Guard);
	FString Csv = "Key,SourceString";
	TArray<FName> Columns;
	for (const auto& [Key, Notes] : MetaData)
	{
		for (const auto& [Id, Value] : Notes)
		{
			if (!Columns.Contains(Id))
			{
				Columns.Add(Id);
				Csv += "," + FCsvParser::Quote(Id.ToString());
			}
		}
	}
	for (const auto& [Key, Entry] : Entries)
	{
		Csv += "\n" + QuoteTableCell(Key.ToString()) + "," + QuoteTableCell(Entry->GetSourceString());
		for (const FName Id : Columns)
		{
			Csv += "," + QuoteTableCell(GetMetaData(Key, Id));
		}
	}
	return Csv + "\n";
}

bool FStringTable::ImportStrings(const FString& Filename)
{
	const TResult<FString> Csv = FFileHelper::ReadText(Filename);
	return LogTableError(Csv ? ImportCsv(*Csv, Filename) : Csv.GetStatus());
}

bool FStringTable::ExportStrings(const FString& Filename) const
{
	return LogTableError(FFileHelper::SaveTextAtomically(Filename, ExportCsv()));
}
