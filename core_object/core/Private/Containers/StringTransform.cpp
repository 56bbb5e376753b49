// FString's escaping, trimming, padding and changes of case.
#include "Containers/UnrealString.h"

#include "Containers/Escapes.h"

using ZConstruct::Detail::EscapedChars;
using ZConstruct::Detail::EscapeLetters;
using ZConstruct::Detail::TakeCodePoint;

namespace
{
int32 CountCharacters(FStringView Text)
{
	int32 Count = 0;
	for (; !Text.IsEmpty(); ++Count)
	{
		TakeCodePoint(Text);
	}
	return Count;
}
}

FString FString::ReplaceCharWithEscapedChar(const TArray<TCHAR>* Chars) const
{
	FString Result;
	Result.Reserve(Len());
	for (const TCHAR Char : *this)
	{
		int32 Escape = 0;
		if (EscapedChars.FindChar(Char, Escape) && (!Chars || Chars->Contains(Char)))
		{
			Result.AppendChar('\\').AppendChar(EscapeLetters[Escape]);
		}
		else
		{
			Result.Append(&Char, 1);
		}
	}
	return Result;
}

FString FString::ReplaceEscapedCharWithChar(const TArray<TCHAR>* Chars) const
{
	FString Result;
	Result.Reserve(Len());
	for (const TCHAR* Cursor = begin(); Cursor != end(); ++Cursor)
	{
		int32 Escape = 0;
		if (*Cursor == '\\' && EscapeLetters.FindChar(Cursor[1], Escape)
			&& (!Chars || Chars->Contains(EscapedChars[Escape])))
		{
			Result += EscapedChars[Escape];
			++Cursor;
		}
		else
		{
			Result.Append(Cursor, 1);
		}
	}
	return Result;
}

FString FString::ReplaceQuotesWithEscapedQuotes() const
{
	FString Result;
	bool bEscaped = false;
	for (const TCHAR Char : *this)
	{
		if (Char == '"' && !bEscaped)
		{
			Result += '\\';
		}
		Result.Append(&Char, 1);
		bEscaped = Char == '\\' && !bEscaped;
	}
	return Result;
}

FString FString::ConvertTabsToSpaces(int32 SpacesPerTab) const
{
	checkf(SpacesPerTab > 0, "A tab cannot be %d spaces wide", SpacesPerTab);
	FString Result;
	int32 LineStart = 0;
	for (const TCHAR Char : *this)
	{
		if (Char == '\t')
		{
			Result += ChrN(SpacesPerTab - CountCharacters(Result.View().RightChop(LineStart)) % SpacesPerTab, ' ');
		}
		else
		{
			Result.Append(&Char, 1);
			LineStart = FChar::IsLinebreak(Char) ? Result.Len() : LineStart;
		}
	}
	return Result;
}

FString FString::TrimChar(TCHAR Char, bool* bOutRemoved) const
{
	FStringView Rest = View();
	Rest.RemovePrefix(Rest.StartsWith(Char));
	Rest.RemoveSuffix(Rest.EndsWith(Char));
	if (bOutRemoved)
	{
		*bOutRemoved = Rest.Len() != Len();
	}
	return FString(Rest);
}

FString FString::ToUpper() const
{
	FString Result = *this;
	Result.ToUpperInline();
	return Result;
}

FString FString::ToLower() const
{
	FString Result = *this;
	Result.ToLowerInline();
	return Result;
}

void FString::ToUpperInline()
{
	for (TCHAR& Char : *this)
	{
		Char = FChar::ToUpper(Char);
	}
}

void FString::ToLowerInline()
{
	for (TCHAR& Char : *this)
	{
		Char = FChar::ToLower(Char);
	}
}

FString FString::LeftPad(int32 Width) const
{
	return ChrN(Width - CountCharacters(View()), ' ') + *this;
}

FString FString::RightPad(int32 Width) const
{
	return *this + ChrN(Width - CountCharacters(View()), ' ');
}

FString FString::Reverse() const
{
	FString Result = *this;
	for (FStringView Rest = View(); !Rest.IsEmpty();)
	{
		const FStringView Before = Rest;
		TakeCodePoint(Rest);
		Before.CopyString(Result.begin() + Rest.Len(), Before.Len() - Rest.Len());
	}
	return Result;
}
