#pragma once

#include "Misc/Result.h"

/**
 * Splits CSV text into rows of cells, as spreadsheets save it. Cells are separated by commas, semicolons or tabs,
 * whichever the text uses or a first line such as `sep=;` names. Spaces around a cell's quotes, around an unquoted
 * cell, and rows whose cells are all empty are left out.
 */
class CORE_API FCsvParser
{
public:
	using FRows = TArray<TArray<const TCHAR*>>;

	UE_NONCOPYABLE(FCsvParser)
	explicit FCsvParser(FStringView Text);

	/** The cells last as long as the parser. */
	[[nodiscard]] const FRows& GetRows() const { return Rows; }

	/** The line on which a row starts, from 1. */
	[[nodiscard]] int32 GetLine(int32 Row) const { return Lines[Row]; }
	[[nodiscard]] TCHAR GetDelimiter() const { return Delimiter; }

	/** "line 3: cause" for a quote that is never closed. The rows before that one are still there. */
	const FStatus& GetStatus() const { return Status; }

	/** The text as one cell: in quotes, with its own doubled. */
	static FString Quote(FStringView Cell);

private:
	TArray<TArray<FString>> Cells;
	FRows Rows;
	TArray<int32> Lines;
	TCHAR Delimiter = ',';
	FStatus Status;
};
