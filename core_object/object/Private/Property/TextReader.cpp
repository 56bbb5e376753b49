#include "Property/TextReader.h"

#include "Misc/Suggestion.h"
#include "String/QuotedString.h"
#include "String/TextPlaces.h"

namespace ZConstruct::Detail
{
/** Counted across readers, since a struct's own ImportTextItem may start another. */
static thread_local int32 GTextNesting = 0;

/** The start of some text, in quotes, cut between characters. */
static FString QuoteExcerpt(FStringView Text)
{
	const FStringView Start = LeftWholeCharacters(Text, 40);
	FString Quoted;
	AppendQuotedString(Quoted, Start);
	return Start.Len() < Text.Len() ? Quoted + TEXT("...") : Quoted;
}

FTextReader::FTextReader(const TCHAR* InBuffer, UObject* InOwner, int32 InPortFlags)
	: Buffer(InBuffer ? InBuffer : TEXT(""))
	, Rest(Buffer)
	, Place(Buffer)
	, Owner(InOwner)
	, PortFlags(InPortFlags)
{
}

bool FTextReader::ReadWhole(const FProperty& Property, void* Value, bool bAllowNativeOverride)
{
	const auto* Struct = CastField<FStructProperty>(&Property);
	if (!(Struct ? ReadStruct(*Struct->Struct, Value, bAllowNativeOverride) : Read(Property, Value)))
	{
		return false;
	}
	return IsDelimited() || (AtEndOfValue() && Rest.IsEmpty()) || FailExpecting(TEXT("the end of the text"));
}

bool FTextReader::Peek(TCHAR Char)
{
	Rest.TrimStartInline();
	Place = Rest.GetData();
	return Rest.StartsWith(Char);
}

bool FTextReader::Take(TCHAR Char)
{
	const bool bFound = Peek(Char);
	Rest.RemovePrefix(bFound);
	return bFound;
}

bool FTextReader::Expect(TCHAR Char)
{
	return Take(Char) || FailExpecting(FString::Printf(TEXT("'%c'"), Char));
}

bool FTextReader::AtEndOfValue()
{
	return Peek(',') || Peek(')') || Rest.IsEmpty();
}

FStringView FTextReader::TakeIdentifier()
{
	AtEndOfValue();
	int32 Length = 0;
	while (Length < Rest.Len() && (FChar::IsIdentifier(Rest[Length]) || FChar::ToUnsigned(Rest[Length]) >= 0x80))
	{
		++Length;
	}
	const FStringView Identifier = Rest.Left(Length);
	Rest.RemovePrefix(Length);
	return Identifier;
}

// A word is a quoted string, or else bare text without its outer spaces. Bare text ends at punctuation in a list, at a
// space too in delimited text outside any list, and otherwise only at the end.
bool FTextReader::ReadWord(FString& OutWord)
{
	if (Peek('"'))
	{
		return TakeQuotedString(Rest, OutWord) || Fail(TEXT("this string has no closing quote"));
	}
	const TCHAR* Stops = OpenLists > 0 ? TEXT(",()\"") : IsDelimited() ? TEXT(",()\" \t\r\n") : TEXT("");
	const SIZE_T Stop = std::string_view(Rest).find_first_of(Stops);
	const FStringView Word = (Stop == std::string_view::npos ? Rest : Rest.Left(int32(Stop))).TrimEnd();
	OutWord = Word;
	Rest.RemovePrefix(Word.Len());
	return true;
}

bool FTextReader::ReadList(TFunctionRef<bool(int32 Index)> ReadItem)
{
	if (!Expect('('))
	{
		return false;
	}
	if (GTextNesting == MaxNesting)
	{
		return Fail(FString::Printf(TEXT("values nest more than %d deep"), MaxNesting));
	}
	++GTextNesting;
	++OpenLists;
	bool bGood = true;
	for (int32 Index = 0; bGood && !Take(')'); ++Index)
	{
		bGood = Rest.IsEmpty() ? Expect(')')
							   : ReadItem(Index) && (Take(',') || Peek(')') || FailExpecting(TEXT("',' or ')'")));
	}
	--OpenLists;
	--GTextNesting;
	return bGood;
}

bool FTextReader::Fail(FString Cause)
{
	Error = MoveTemp(Cause);
	return false;
}

bool FTextReader::FailExpecting(FStringView Expected)
{
	AtEndOfValue();
	return FailOnWord(Expected, TEXT(""));
}

bool FTextReader::FailOnWord(FStringView Expected, FStringView Word)
{
	const FStringView Found = Word.IsEmpty() ? FStringView(Place) : Word;
	return Fail(TEXT("expected ") + FString(Expected) + TEXT(", found ")
		+ (Found.IsEmpty() ? FString(TEXT("the end of the text")) : QuoteExcerpt(Found)));
}

bool FTextReader::FailOnName(FString Cause, FStringView Name, const TArray<FString>& Candidates)
{
	Cause += TEXT(" ") + QuoteExcerpt(Name);
	if (const FString Closest = FindClosestName(Name, Candidates); !Closest.IsEmpty())
	{
		Cause.Appendf(TEXT("; did you mean \"%s\"?"), *Closest);
	}
	return Fail(MoveTemp(Cause));
}

bool FTextReader::FailWithin(const FString& PathPart)
{
	ErrorPath.InsertAt(0, PathPart);
	return false;
}

FString FTextReader::DescribeError(FStringView Name) const
{
	FLineCounter Counter{Buffer};
	Counter.AdvanceTo(Place);
	const FString LineText = Counter.Line > 1 ? FString::Printf(TEXT("line %d, "), Counter.Line) : FString();
	return FString::Printf(
		TEXT("%s%s (%scolumn %d): %s"), *FString(Name), *ErrorPath, *LineText, Counter.Column, *Error);
}
}
