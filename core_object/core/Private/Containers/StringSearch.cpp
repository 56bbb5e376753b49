// FString's searching, splitting and replacing.
#include "Containers/UnrealString.h"

using ZConstruct::Detail::TakeCodePoint;

namespace
{
/** Where delimiters overlap, the earliest in the list wins. */
int32 SplitAtAny(
	FStringView Text, const FStringView* Delimiters, int32 NumDelimiters, bool bCullEmpty, TArray<FString>& OutParts)
{
	// Built aside, since Text may be one of OutParts.
	TArray<FString> Parts;
	int32 Start = 0;
	const auto EndPart = [&](int32 End)
	{
		if (End > Start || !bCullEmpty)
		{
			Parts.Emplace(Text.Mid(Start, End - Start));
		}
	};

	for (int32 Index = 0; Index < Text.Len(); ++Index)
	{
		for (const FStringView* Delimiter = Delimiters; Delimiter != Delimiters + NumDelimiters; ++Delimiter)
		{
			if (Delimiter->StartsWith(Text[Index])
				&& Text.RightChop(Index).StartsWith(*Delimiter, ESearchCase::CaseSensitive))
			{
				EndPart(Index);
				Start = Index + Delimiter->Len();
				Index = Start - 1;
				break;
			}
		}
	}
	if (!Text.IsEmpty())
	{
		EndPart(Text.Len());
	}
	OutParts = MoveTemp(Parts);
	return OutParts.Num();
}

bool IsSameChar(TCHAR Left, TCHAR Right, ESearchCase::Type Case)
{
	return Case == ESearchCase::IgnoreCase ? FChar::ToLower(Left) == FChar::ToLower(Right) : Left == Right;
}
}

int32 FString::Find(FStringView Part, ESearchCase::Type Case, ESearchDir::Type Direction, int32 Start) const
{
	if (Direction == ESearchDir::FromStart)
	{
		return View().Find(Part, Start, Case);
	}
	return View().Left(Start == INDEX_NONE ? Len() : Start).FindLast(Part, Case);
}

bool FString::StartsWith(FStringView Prefix, ESearchCase::Type Case) const
{
	return !Prefix.IsEmpty() && View().StartsWith(Prefix, Case);
}

bool FString::EndsWith(FStringView Suffix, ESearchCase::Type Case) const
{
	return !Suffix.IsEmpty() && View().EndsWith(Suffix, Case);
}

bool FString::MatchesWildcard(FStringView Pattern, ESearchCase::Type Case) const
{
	// Only the latest star is ever retried, which keeps a pattern with many stars from taking exponential time.
	FStringView Text = View();
	FStringView TextAtStar;
	FStringView PatternAfterStar;
	while (!Text.IsEmpty())
	{
		if (Pattern.StartsWith('*'))
		{
			TextAtStar = Text;
			PatternAfterStar = Pattern.RightChop(1);
		}
		else if (Pattern.StartsWith('?'))
		{
			TakeCodePoint(Text);
		}
		else if (!Pattern.IsEmpty() && IsSameChar(Pattern[0], Text[0], Case))
		{
			Text.RemovePrefix(1);
		}
		else if (TextAtStar.IsEmpty())
		{
			return false;
		}
		else
		{
			TakeCodePoint(TextAtStar);
			Text = TextAtStar;
			Pattern = PatternAfterStar;
			continue;
		}
		Pattern.RemovePrefix(1);
	}
	return std::string_view(Pattern).find_first_not_of('*') == std::string_view::npos;
}

bool FString::Split(FStringView Separator, FString* OutLeft, FString* OutRight, ESearchCase::Type Case,
	ESearchDir::Type Direction) const
{
	const int32 Index = Find(Separator, Case, Direction);
	if (Index == INDEX_NONE)
	{
		return false;
	}
	FString After = RightChop(Index + Separator.Len());
	if (OutLeft)
	{
		*OutLeft = View().Left(Index);
	}
	if (OutRight)
	{
		*OutRight = MoveTemp(After);
	}
	return true;
}

int32 FString::ParseIntoArray(TArray<FString>& OutParts, FStringView Delimiter, bool bCullEmpty) const
{
	return SplitAtAny(View(), &Delimiter, 1, bCullEmpty, OutParts);
}

int32 FString::ParseIntoArray(
	TArray<FString>& OutParts, const TCHAR* const* Delimiters, int32 NumDelimiters, bool bCullEmpty) const
{
	TArray<FStringView> Views;
	for (int32 Index = 0; Index < NumDelimiters; ++Index)
	{
		Views.Emplace(Delimiters[Index]);
	}
	return SplitAtAny(View(), Views.GetData(), Views.Num(), bCullEmpty, OutParts);
}

int32 FString::ParseIntoArrayWS(TArray<FString>& OutParts, const TCHAR* ExtraDelimiter, bool bCullEmpty) const
{
	const FStringView Delimiters[] = {" ", "\t", "\r", "\n", ExtraDelimiter};
	return SplitAtAny(View(), Delimiters, std::size(Delimiters), bCullEmpty, OutParts);
}

int32 FString::ParseIntoArrayLines(TArray<FString>& OutParts, bool bCullEmpty) const
{
	const FStringView Delimiters[] = {"\r\n", "\r", "\n"};
	return SplitAtAny(View(), Delimiters, std::size(Delimiters), bCullEmpty, OutParts);
}

int32 FString::CullArray(TArray<FString>* Strings)
{
	Strings->RemoveAll([](const FString& String) { return String.IsEmpty(); });
	return Strings->Num();
}

FString FString::Replace(FStringView From, FStringView To, ESearchCase::Type Case) const
{
	FString Result = *this;
	Result.ReplaceInline(From, To, Case);
	return Result;
}

int32 FString::ReplaceInline(FStringView From, FStringView To, ESearchCase::Type Case)
{
	FString Result;
	FStringView Rest = View();
	int32 Count = 0;
	for (int32 Index = 0; !From.IsEmpty() && (Index = Rest.Find(From, 0, Case)) != INDEX_NONE; ++Count)
	{
		Result.Append(Rest.Left(Index)).Append(To);
		Rest.RemovePrefix(Index + From.Len());
	}
	if (Count > 0)
	{
		*this = MoveTemp(Result += Rest);
	}
	return Count;
}

void FString::ReplaceCharInline(TCHAR From, TCHAR To, ESearchCase::Type Case)
{
	for (TCHAR& Char : *this)
	{
		Char = IsSameChar(Char, From, Case) ? To : Char;
	}
}
