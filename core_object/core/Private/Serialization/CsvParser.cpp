#include "Serialization/Csv/CsvParser.h"

namespace
{
class FCsvScanner
{
public:
	FCsvScanner(FStringView Text, TCHAR InDelimiter)
		: Rest(Text)
		, Delimiter(InDelimiter)
	{
	}

	/** Passes over blank rows. False at the end, or at a quote that is never closed. */
	bool ReadRow(TArray<FString>& OutCells)
	{
		while (!Rest.IsEmpty())
		{
			RowLine = Line;
			OutCells.Reset();
			do
			{
				OutCells.Add(ReadCell());
			} while (Take(Delimiter));
			TakeLineEnd();
			if (OutCells.ContainsByPredicate([](const FString& Cell) { return !Cell.IsEmpty(); }))
			{
				return OpenQuoteLine == 0;
			}
		}
		return false;
	}

	bool TakeLineEnd()
	{
		const bool bReturn = Take('\r');
		const bool bEnded = Take('\n') || bReturn;
		Line += bEnded;
		return bEnded;
	}

	int32 RowLine = 1;
	int32 OpenQuoteLine = 0;

private:
	bool Take(TCHAR Char)
	{
		const bool bThere = Rest.StartsWith(Char);
		Rest.RemovePrefix(bThere);
		return bThere;
	}

	FStringView TakeToEndOfCell()
	{
		int32 Length = 0;
		while (Length < Rest.Len() && Rest[Length] != Delimiter && Rest[Length] != '\r' && Rest[Length] != '\n')
		{
			++Length;
		}
		const FStringView Text = Rest.Left(Length);
		Rest.RemovePrefix(Length);
		return Text;
	}

	FString ReadCell()
	{
		while (Take(' ') || (Delimiter != '\t' && Take('\t')))
		{
		}
		FString Cell;
		if (Take('"'))
		{
			ReadQuoted(Cell);
		}
		return Cell + TakeToEndOfCell().TrimEnd();
	}

	void ReadQuoted(FString& Cell)
	{
		const int32 FirstLine = Line;
		while (!Rest.IsEmpty())
		{
			if (TakeLineEnd())
			{
				Cell += '\n';
				continue;
			}
			const TCHAR Char = Rest[0];
			Rest.RemovePrefix(1);
			if (Char == '"' && !Take('"'))
			{
				return;
			}
			Cell += Char;
		}
		OpenQuoteLine = FirstLine;
	}

	FStringView Rest;
	TCHAR Delimiter;
	int32 Line = 1;
};

/**
 * The right delimiter splits the header too, where a decimal comma or one in a sentence splits only some rows. So the
 * one that splits the most rows wins, and among those the one that gives the most rows of one width.
 */
TCHAR DetectCsvDelimiter(FStringView Text)
{
	constexpr int32 SampleRows = 64;
	TCHAR Best = ',';
	int32 BestScore = 0;
	for (const TCHAR Candidate : {'\t', ';', ','})
	{
		FCsvScanner Scanner(Text, Candidate);
		TArray<int32> Widths;
		int32 MostAlike = 0;
		TArray<FString> Cells;
		for (int32 Row = 0; Row < SampleRows && Scanner.ReadRow(Cells); ++Row)
		{
			if (Cells.Num() > 1)
			{
				Widths.Add(Cells.Num());
				const int32 Alike = Widths.FilterByPredicate([&](int32 Width) { return Width == Cells.Num(); }).Num();
				MostAlike = Alike > MostAlike ? Alike : MostAlike;
			}
		}
		if (const int32 Score = Widths.Num() + MostAlike; Score > BestScore)
		{
			Best = Candidate;
			BestScore = Score;
		}
	}
	return Best;
}
}

FCsvParser::FCsvParser(FStringView Text)
{
	constexpr FStringView ByteOrderMark = "\xEF\xBB\xBF";
	constexpr FStringView Hint = "sep=";
	Text.RemovePrefix(Text.StartsWith(ByteOrderMark) ? ByteOrderMark.Len() : 0);
	const FStringView AfterHint = Text.RightChop(Hint.Len() + 1);
	const bool bHinted = Text.StartsWith(Hint) && (AfterHint.StartsWith('\r') || AfterHint.StartsWith('\n'));
	Delimiter = bHinted ? Text[Hint.Len()] : DetectCsvDelimiter(Text);

	FCsvScanner Scanner(bHinted ? AfterHint : Text, Delimiter);
	for (TArray<FString> Row; Scanner.ReadRow(Row);)
	{
		Cells.Add(Row);
		Lines.Add(Scanner.RowLine);
	}
	if (Scanner.OpenQuoteLine != 0)
	{
		Status = FStatus::Errorf("line %d: a quote is never closed", Scanner.OpenQuoteLine);
	}
	for (const TArray<FString>& Row : Cells)
	{
		TArray<const TCHAR*>& Pointers = Rows.AddDefaulted_GetRef();
		for (const FString& Cell : Row)
		{
			Pointers.Add(*Cell);
		}
	}
}

FString FCsvParser::Quote(FStringView Cell)
{
	return "\"" + FString(Cell).Replace("\"", "\"\"") + "\"";
}
