#include "Misc/Suggestion.h"

#include <algorithm>
#include <cstdlib>

namespace ZConstruct::Detail
{
namespace
{
/** The fewest insertions, deletions, changes and swaps of neighbours that turn one text into the other. */
int32 CountEdits(const FString& From, const FString& To)
{
	// Three rows of the table take turns.
	const int32 Width = To.Len() + 1;
	TArray<int32> Rows;
	Rows.SetNumZeroed(3 * Width);
	const auto Cost = [&](int32 Row, int32 Column) -> int32& { return Rows[Row % 3 * Width + Column]; };

	for (int32 Row = 0; Row <= From.Len(); ++Row)
	{
		for (int32 Column = 0; Column < Width; ++Column)
		{
			int32 Best = Row + Column;
			if (Row > 0 && Column > 0)
			{
				const int32 Change = Cost(Row - 1, Column - 1) + (From[Row - 1] != To[Column - 1]);
				Best = std::min({Change, Cost(Row - 1, Column) + 1, Cost(Row, Column - 1) + 1});
			}
			if (Row > 1 && Column > 1 && From[Row - 1] == To[Column - 2] && From[Row - 2] == To[Column - 1])
			{
				Best = std::min(Best, Cost(Row - 2, Column - 2) + 1);
			}
			Cost(Row, Column) = Best;
		}
	}
	return Cost(From.Len(), To.Len());
}
}

FString FindClosestName(FStringView Wrong, TConstArrayView<FString> Candidates)
{
	const FString Lowered = FString(Wrong).ToLower();
	int32 AllowedEdits = std::min((Wrong.Len() + 2) / 3, Wrong.Len() - 1);
	FString Closest;
	for (const FString& Candidate : Candidates)
	{
		if (std::abs(Candidate.Len() - Wrong.Len()) <= AllowedEdits)
		{
			if (const int32 Edits = CountEdits(Lowered, Candidate.ToLower()); Edits <= AllowedEdits)
			{
				Closest = Candidate;
				AllowedEdits = Edits - 1;
			}
		}
	}
	return Closest;
}

FString DidYouMean(FStringView Wrong, TConstArrayView<FString> Candidates)
{
	const FString Closest = FindClosestName(Wrong, Candidates);
	return Closest.IsEmpty() ? FString() : " Did you mean '" + Closest + "'?";
}

FString DidYouMean(FStringView Wrong, TConstArrayView<FName> Candidates)
{
	TArray<FString> Texts;
	for (const FName Name : Candidates)
	{
		Texts.Add(Name.ToString());
	}
	return DidYouMean(Wrong, Texts);
}
}
