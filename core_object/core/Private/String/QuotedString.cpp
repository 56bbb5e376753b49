#include "String/QuotedString.h"

#include "Containers/Escapes.h"

#include <charconv>

namespace ZConstruct::Detail
{
namespace
{
/** Decodes what follows a backslash. */
void TakeEscape(FStringView& Rest, FString& OutText)
{
	if (int32 Escape = 0; !Rest.IsEmpty() && EscapeLetters.FindChar(Rest[0], Escape))
	{
		OutText += EscapedChars[Escape];
		Rest.RemovePrefix(1);
		return;
	}

	const int32 Width = Rest.StartsWith('x') ? 2 : Rest.StartsWith('u') ? 4 : Rest.StartsWith('U') ? 8 : 0;
	const FStringView Digits = Rest.Mid(1, Width);
	uint32 CodePoint = 0;
	if (Width > 0 && std::from_chars(Digits.begin(), Digits.end(), CodePoint, 16).ptr - Digits.begin() == Width)
	{
		AppendCodePoint(OutText, CodePoint);
		Rest.RemovePrefix(1 + Width);
		return;
	}
	OutText += '\\';
}
}

void AppendQuotedString(FString& Buffer, FStringView Text)
{
	Buffer += '"';
	for (const TCHAR Char : Text)
	{
		if (int32 Escape = 0;
			(Char == '"' || Char == '\\' || FChar::IsControl(Char)) && EscapedChars.FindChar(Char, Escape))
		{
			Buffer.AppendChar('\\').AppendChar(EscapeLetters[Escape]);
		}
		else if (FChar::IsControl(Char))
		{
			Buffer.Appendf("\\u%04X", FChar::ToUnsigned(Char));
		}
		else
		{
			Buffer += Char;
		}
	}
	Buffer += '"';
}

bool TakeQuotedString(FStringView& Buffer, FString& OutText)
{
	if (!Buffer.StartsWith('"'))
	{
		return false;
	}
	FString Text;
	for (FStringView Rest = Buffer.RightChop(1);;)
	{
		const auto Stop = static_cast<int32>(std::string_view(Rest).find_first_of("\"\\"));
		if (Stop == INDEX_NONE)
		{
			return false;
		}
		const bool bIsClosed = Rest[Stop] == '"';
		Text += Rest.Left(Stop);
		Rest.RemovePrefix(Stop + 1);
		if (bIsClosed)
		{
			Buffer = Rest;
			OutText = MoveTemp(Text);
			return true;
		}
		TakeEscape(Rest, Text);
	}
}

TArray<FString> SplitAtCommasOutsideQuotes(FStringView Text)
{
	TArray<FString> Parts{FString()};
	bool bQuoted = false;
	for (const TCHAR Char : Text)
	{
		bQuoted ^= Char == '"';
		Char == ',' && !bQuoted ? void(Parts.AddDefaulted()) : void(Parts.Last().AppendChar(Char));
	}
	return Parts;
}
}
