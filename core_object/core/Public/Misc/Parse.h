#pragma once

#include "Containers/UnrealString.h"

class FName;
class FText;
struct FGuid;

/**
 * Picks values out of command lines and console commands, ignoring case:
 *   FParse::Value(FCommandLine::Get(), "Frames=", Frames);
 * A function that returns false leaves its outputs alone.
 */
struct CORE_API FParse
{
	/** Whether "-Name" or "--Name" is one of the arguments. */
	[[nodiscard]] static bool Param(const TCHAR* Stream, const TCHAR* Name);

	/**
	 * The text after Match, which must start a word outside quotes. It is quoted, or runs to the next space, and with
	 * bStopOnSeparator to the next comma or closing parenthesis.
	 */
	static bool Value(const TCHAR* Stream, const TCHAR* Match, FString& OutValue, bool bStopOnSeparator = true);
	static bool Value(const TCHAR* Stream, const TCHAR* Match, FName& OutValue);
	static bool Value(const TCHAR* Stream, const TCHAR* Match, FGuid& OutValue);
	static bool Value(const TCHAR* Stream, const TCHAR* Match, FText& OutValue);

	/** Fails if the value and its terminator do not fit. */
	static bool Value(
		const TCHAR* Stream, const TCHAR* Match, TCHAR* OutBuffer, int32 Size, bool bStopOnSeparator = true);

	/** Fails unless all of the value is a number that the type can hold. */
	template <ZConstruct::Detail::CLexNumber NumberType>
	static bool Value(const TCHAR* Stream, const TCHAR* Match, NumberType& OutValue)
	{
		FString Text;
		return Value(Stream, Match, Text) && LexTryParseString(OutValue, Text);
	}

	static bool Bool(const TCHAR* Stream, const TCHAR* Match, bool& bOutValue);

	/** If the next word is Match, moves past it and the spaces after it. */
	static bool Command(const TCHAR** Stream, const TCHAR* Match);

	/** Takes the next argument and drops its quotes. With bUseEscape, \" and \\ within quotes stand for " and \. */
	static bool Token(const TCHAR*& Stream, FString& OutToken, bool bUseEscape);
	static FString Token(const TCHAR*& Stream, bool bUseEscape);
	static bool Token(const TCHAR*& Stream, TCHAR* OutBuffer, int32 Size, bool bUseEscape);

	/** Moves past spaces, line ends, and comments from ';' to the end of their line. */
	static void Next(const TCHAR** Stream);

	/** Takes the next run of letters, digits and underscores. */
	static bool AlnumToken(const TCHAR*& Stream, FString& OutToken);

	/** Takes the next line. Unless bExact, a '|' outside quotes also ends it, and "//" starts a comment. */
	static bool Line(const TCHAR** Stream, FString& OutLine, bool bExact = false);

	/** Appends the quoted string that Buffer starts with, its escapes decoded. */
	static bool QuotedString(const TCHAR* Buffer, FString& OutValue, int32* OutNumCharsRead = nullptr);

	/** 0 for a character that is no hex digit. */
	[[nodiscard]] static int32 HexDigit(TCHAR Char);
	[[nodiscard]] static uint32 HexNumber(FStringView Digits);
	[[nodiscard]] static uint64 HexNumber64(FStringView Digits);

	/** "https" for "https://example.org". */
	static bool SchemeNameFromURI(const TCHAR* Uri, FString& OutScheme);
};
