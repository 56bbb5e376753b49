#include "UObject/PrimaryAssetId.h"

#include "Misc/Char.h"

// What does not fit the short text form is written, and read, member by member like any struct.

static int32 CountAssetIdChars(const TCHAR* Text)
{
	int32 Count = 0;
	while (FChar::IsAlnum(Text[Count]) || (Text[Count] && FStringView("_-./:").Contains(FStringView(Text + Count, 1))))
	{
		++Count;
	}
	return Count;
}

static bool ExportAssetWord(FString& Out, const FString& Word)
{
	const bool bPlain = !Word.IsEmpty() && CountAssetIdChars(*Word) == Word.Len();
	Out += bPlain ? Word : FString();
	return bPlain;
}

/** Reads a word that may be in quotes, and gives where it ends. */
static const TCHAR* ImportAssetWord(const TCHAR* Text, FString& OutWord)
{
	const bool bQuoted = *Text == '"';
	const TCHAR* Start = Text + bQuoted;
	OutWord = FStringView(Start, CountAssetIdChars(Start));
	const TCHAR* End = Start + OutWord.Len();
	return !bQuoted ? (OutWord.IsEmpty() ? nullptr : End) : *End == '"' ? End + 1 : nullptr;
}

bool FPrimaryAssetType::ExportTextItem(FString& Out, const FPrimaryAssetType&, UObject*, int32, UObject*) const
{
	return ExportAssetWord(Out, ToString());
}

bool FPrimaryAssetType::ImportTextItem(const TCHAR*& Buffer, int32, UObject*, FOutputDevice*)
{
	FString Word;
	const TCHAR* End = ImportAssetWord(Buffer, Word);
	if (End)
	{
		Name = FName(Word);
		Buffer = End;
	}
	return End != nullptr;
}

FPrimaryAssetId FPrimaryAssetId::FromString(const FString& Text)
{
	FString Type;
	FString Name;
	return Text.Split(TEXT(":"), &Type, &Name) ? FPrimaryAssetId(FName(Type), FName(Name)) : FPrimaryAssetId();
}

FString FPrimaryAssetId::ToString() const
{
	return IsValid() ? PrimaryAssetType.ToString() + TEXT(":") + PrimaryAssetName.ToString() : FString();
}

bool FPrimaryAssetId::ExportTextItem(FString& Out, const FPrimaryAssetId&, UObject*, int32, UObject*) const
{
	return FromString(ToString()) == *this && ExportAssetWord(Out, IsValid() ? ToString() : FString(TEXT("None")));
}

bool FPrimaryAssetId::ImportTextItem(const TCHAR*& Buffer, int32, UObject*, FOutputDevice*)
{
	FString Word;
	const TCHAR* End = ImportAssetWord(Buffer, Word);
	if (!End || !(FromString(Word).IsValid() || FName(Word).IsNone()))
	{
		return false;
	}
	*this = FromString(Word);
	Buffer = End;
	return true;
}
