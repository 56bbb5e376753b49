#include "Misc/Parse.h"

#include "Internationalization/Text.h"
#include "Misc/Guid.h"
#include "String/QuotedString.h"
#include "UObject/NameTypes.h"

namespace
{
const TCHAR* SkipStreamSpaces(const TCHAR* Stream)
{
	while (FChar::IsWhitespace(*Stream))
	{
		++Stream;
	}
	return Stream;
}

/** Appends what lies between the quote at Stream and its partner, or the end, and returns what follows. */
const TCHAR* TakeQuotedArgument(const TCHAR* Stream, FString& OutText, bool bUseEscape)
{
	for (++Stream; *Stream && *Stream != '"'; ++Stream)
	{
		Stream += bUseEscape && *Stream == '\\' && (Stream[1] == '"' || Stream[1] == '\\');
		OutText += *Stream;
	}
	return *Stream ? Stream + 1 : Stream;
}

/** What follows Match, or null. */
const TCHAR* FindAfterMatch(const TCHAR* Stream, FStringView Match)
{
	bool bInWord = false;
	while (*Stream)
	{
		const bool bMayStart = !bInWord || Match.IsEmpty() || !FChar::IsIdentifier(Match[0]);
		if (bMayStart && FCString::Strnicmp(Stream, Match.GetData(), Match.Len()) == 0)
		{
			return Stream + Match.Len();
		}
		bInWord = FChar::IsIdentifier(*Stream);
		FString Skipped;
		Stream = *Stream == '"' ? TakeQuotedArgument(Stream, Skipped, true) : Stream + 1;
	}
	return nullptr;
}
}

bool FParse::Param(const TCHAR* Stream, const TCHAR* Name)
{
	for (FString Argument; Token(Stream, Argument, true);)
	{
		if ((Argument.RemoveFromStart("--") || Argument.RemoveFromStart("-")) && Argument == Name)
		{
			return true;
		}
	}
	return false;
}

bool FParse::Value(const TCHAR* Stream, const TCHAR* Match, FString& OutValue, bool bStopOnSeparator)
{
	const TCHAR* Start = FindAfterMatch(Stream, Match);
	if (!Start)
	{
		return false;
	}
	FString Found;
	if (*Start == '"')
	{
		TakeQuotedArgument(Start, Found, true);
	}
	else
	{
		Found.Append(Start, FCString::Strcspn(Start, bStopOnSeparator ? " \t\r\n,)" : " \t\r\n"));
	}
	OutValue = MoveTemp(Found);
	return true;
}

bool FParse::Value(const TCHAR* Stream, const TCHAR* Match, FName& OutValue)
{
	FString Text;
	if (!Value(Stream, Match, Text) || Text.Len() >= NAME_SIZE)
	{
		return false;
	}
	OutValue = FName(Text);
	return true;
}

bool FParse::Value(const TCHAR* Stream, const TCHAR* Match, FGuid& OutValue)
{
	FString Text;
	return Value(Stream, Match, Text) && FGuid::Parse(Text, OutValue);
}

bool FParse::Bool(const TCHAR* Stream, const TCHAR* Match, bool& bOutValue)
{
	FString Text;
	return Value(Stream, Match, Text) && LexTryParseString(bOutValue, Text);
}

bool FParse::Command(const TCHAR** Stream, const TCHAR* Match)
{
	const TCHAR* Start = SkipStreamSpaces(*Stream);
	const int32 Length = FCString::Strlen(Match);
	if (FCString::Strnicmp(Start, Match, Length) != 0 || FChar::IsIdentifier(Start[Length]))
	{
		return false;
	}
	*Stream = SkipStreamSpaces(Start + Length);
	return true;
}

bool FParse::Token(const TCHAR*& Stream, FString& OutToken, bool bUseEscape)
{
	Stream = SkipStreamSpaces(Stream);
	if (!*Stream)
	{
		return false;
	}
	OutToken.Reset();
	while (*Stream && !FChar::IsWhitespace(*Stream))
	{
		if (*Stream == '"')
		{
			Stream = TakeQuotedArgument(Stream, OutToken, bUseEscape);
		}
		else
		{
			OutToken += *Stream++;
		}
	}
	return true;
}

FString FParse::Token(const TCHAR*& Stream, bool bUseEscape)
{
	FString Result;
	Token(Stream, Result, bUseEscape);
	return Result;
}

bool FParse::AlnumToken(const TCHAR*& Stream, FString& OutToken)
{
	const TCHAR* Start = Stream = SkipStreamSpaces(Stream);
	while (FChar::IsIdentifier(*Stream))
	{
		++Stream;
	}
	if (Stream != Start)
	{
		OutToken = FStringView(Start, static_cast<int32>(Stream - Start));
	}
	return Stream != Start;
}

bool FParse::Line(const TCHAR** Stream, FString& OutLine, bool bExact)
{
	const TCHAR* Cursor = *Stream;
	if (!*Cursor)
	{
		return false;
	}
	OutLine.Reset();
	bool bQuoted = false;
	bool bComment = false;
	for (; *Cursor && *Cursor != '\r' && *Cursor != '\n'; ++Cursor)
	{
		bQuoted ^= *Cursor == '"';
		if (!bExact && !bQuoted && !bComment)
		{
			if (*Cursor == '|')
			{
				break;
			}
			bComment = Cursor[0] == '/' && Cursor[1] == '/';
		}
		OutLine.AppendChar(bComment ? '\0' : *Cursor);
	}
	*Stream = Cursor + (Cursor[0] != '\0') + (Cursor[0] == '\r' && Cursor[1] == '\n');
	return true;
}

bool FParse::QuotedString(const TCHAR* Buffer, FString& OutValue, int32* OutNumCharsRead)
{
	FStringView Rest = Buffer;
	FString Text;
	if (!ZConstruct::Detail::TakeQuotedString(Rest, Text))
	{
		return false;
	}
	if (OutNumCharsRead)
	{
		*OutNumCharsRead = static_cast<int32>(Rest.GetData() - Buffer);
	}
	OutValue += Text;
	return true;
}

int32 FParse::HexDigit(TCHAR Char)
{
	if (!FChar::IsHexDigit(Char))
	{
		return 0;
	}
	return FChar::IsDigit(Char) ? Char - '0' : FChar::ToLower(Char) - 'a' + 10;
}

uint32 FParse::HexNumber(FStringView Digits)
{
	uint32 Number = 0;
	for (const TCHAR Digit : Digits)
	{
		Number = Number << 4 | HexDigit(Digit);
	}
	return Number;
}

bool FParse::Value(const TCHAR* Stream, const TCHAR* Match, FText& OutValue)
{
	const TCHAR* Start = FindAfterMatch(Stream, Match);
	FString Plain;
	if (!Start || FTextStringHelper::IsComplexText(Start) || !Value(Stream, Match, Plain))
	{
		return Start && FTextStringHelper::ReadFromBuffer(Start, OutValue);
	}
	OutValue = FText::FromString(Plain);
	return true;
}

bool FParse::Value(const TCHAR* Stream, const TCHAR* Match, TCHAR* OutBuffer, int32 Size, bool bStopOnSeparator)
{
	FString Text;
	return Value(Stream, Match, Text, bStopOnSeparator) && Text.Len() < Size
		&& FCString::Strncpy(OutBuffer, *Text, Size);
}

bool FParse::Token(const TCHAR*& Stream, TCHAR* OutBuffer, int32 Size, bool bUseEscape)
{
	FString Text;
	return Token(Stream, Text, bUseEscape) && Text.Len() < Size && FCString::Strncpy(OutBuffer, *Text, Size);
}

void FParse::Next(const TCHAR** Stream)
{
	for (*Stream = SkipStreamSpaces(*Stream); **Stream == ';'; *Stream = SkipStreamSpaces(*Stream))
	{
		*Stream += FCString::Strcspn(*Stream, "\r\n");
	}
}

uint64 FParse::HexNumber64(FStringView Digits)
{
	return uint64(HexNumber(Digits.LeftChop(8))) << 32 | HexNumber(Digits.Right(8));
}

bool FParse::SchemeNameFromURI(const TCHAR* Uri, FString& OutScheme)
{
	int32 Length = 0;
	while (FChar::IsAlnum(Uri[Length]) || Uri[Length] == '+' || Uri[Length] == '-' || Uri[Length] == '.')
	{
		++Length;
	}
	const bool bHasScheme = FChar::IsAlpha(*Uri) && Uri[Length] == ':';
	OutScheme = bHasScheme ? FString(Length, Uri) : OutScheme;
	return bHasScheme;
}
