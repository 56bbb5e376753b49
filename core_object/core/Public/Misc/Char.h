#pragma once

#include "CoreTypes.h"

#define LINE_TERMINATOR TEXT("\n")

/** Tests and converts ASCII characters, whatever the locale. The bytes of other UTF-8 characters are in no class. */
struct FChar
{
	static constexpr bool IsUpper(TCHAR Char) { return Char >= 'A' && Char <= 'Z'; }
	static constexpr bool IsLower(TCHAR Char) { return Char >= 'a' && Char <= 'z'; }
	static constexpr bool IsAlpha(TCHAR Char) { return IsUpper(Char) || IsLower(Char); }
	static constexpr bool IsDigit(TCHAR Char) { return Char >= '0' && Char <= '9'; }
	static constexpr bool IsOctDigit(TCHAR Char) { return Char >= '0' && Char <= '7'; }
	static constexpr bool IsHexDigit(TCHAR Char)
	{
		return IsDigit(Char) || (ToLower(Char) >= 'a' && ToLower(Char) <= 'f');
	}
	static constexpr bool IsAlnum(TCHAR Char) { return IsAlpha(Char) || IsDigit(Char); }
	static constexpr bool IsUnderscore(TCHAR Char) { return Char == '_'; }
	static constexpr bool IsIdentifier(TCHAR Char) { return IsAlnum(Char) || IsUnderscore(Char); }
	static constexpr bool IsLinebreak(TCHAR Char) { return Char >= '\n' && Char <= '\r'; }
	static constexpr bool IsWhitespace(TCHAR Char) { return Char == ' ' || Char == '\t' || IsLinebreak(Char); }
	static constexpr bool IsGraph(TCHAR Char) { return Char > ' ' && Char <= '~'; }
	static constexpr bool IsPrint(TCHAR Char) { return Char == ' ' || IsGraph(Char); }
	static constexpr bool IsPunct(TCHAR Char) { return IsGraph(Char) && !IsAlnum(Char); }
	static constexpr bool IsControl(TCHAR Char) { return ToUnsigned(Char) < ' ' || Char == '\x7f'; }

	static constexpr TCHAR ToUpper(TCHAR Char) { return IsLower(Char) ? static_cast<TCHAR>(Char - 'a' + 'A') : Char; }
	static constexpr TCHAR ToLower(TCHAR Char) { return IsUpper(Char) ? static_cast<TCHAR>(Char - 'A' + 'a') : Char; }
	static constexpr uint32 ToUnsigned(TCHAR Char) { return static_cast<uint8>(Char); }
	static constexpr int32 ConvertCharDigitToInt(TCHAR Char) { return Char - '0'; }
};

using FCharAnsi = FChar;

template <class CharType>
	requires(sizeof(CharType) == 1)
using TChar = FChar;
