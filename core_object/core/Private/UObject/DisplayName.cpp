#include "UObject/NameTypes.h"

namespace
{
bool StartsWord(TCHAR Previous, TCHAR Char, TCHAR Next)
{
	if (FChar::IsUpper(Char))
	{
		// The last capital of a run belongs to the next word, as in HTTPReady. The D of 3D belongs to the number.
		return FChar::IsLower(Previous) || (FChar::IsAlnum(Previous) && FChar::IsLower(Next));
	}
	return FChar::IsDigit(Char) && FChar::IsAlpha(Previous);
}

/** Titles leave these in lower case, as in "Add to Viewport". */
bool IsMinorWord(const FString& Word)
{
	return FStringView(" and as at by for from in of on or the to with ").Contains(" " + Word.ToLower() + " ")
		&& FChar::IsLower(Word[Word.Len() - 1]);
}
}

FString FName::NameToDisplayString(FStringView Identifier, bool bIsBool)
{
	Identifier.RemovePrefix(bIsBool && Identifier.Len() > 1 && Identifier[0] == 'b' && FChar::IsUpper(Identifier[1]));

	const FString Source(Identifier);
	FString Spaced;
	for (const TCHAR* Char = Source.begin(); Char != Source.end(); ++Char)
	{
		if (Char != Source.begin() && StartsWord(Char[-1], Char[0], Char[1]))
		{
			Spaced += ' ';
		}
		Spaced += *Char;
	}

	TArray<FString> Words;
	Spaced.ParseIntoArrayWS(Words, "_");
	for (int32 Index = 0; Index < Words.Num(); ++Index)
	{
		FString& Word = Words[Index];
		const bool bIsInner = Index > 0 && Index < Words.Num() - 1;
		Word[0] = bIsInner && IsMinorWord(Word) ? FChar::ToLower(Word[0]) : FChar::ToUpper(Word[0]);
	}
	return FString::Join(Words, " ");
}
