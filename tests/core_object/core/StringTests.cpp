#include "Containers/Map.h"
#include "Containers/UnrealString.h"
#include "FatalError.h"
#include "Misc/StringBuilder.h"
#include "Misc/Suggestion.h"
#include "String/QuotedString.h"
#include "StringChecks.h"

#include <clocale>
#include <cmath>
#include <cstdio>

TEST_CASE("Zeroed memory is an empty string", "[string]")
{
	alignas(FString) uint8 Zeroes[sizeof(FString)] = {};
	FString& Text = *reinterpret_cast<FString*>(Zeroes);
	CHECK(Text.IsEmpty());
	CHECK(**Text == '\0');
	Text += "now in use";
	CHECK_TEXT(Text, "now in use");
	Text.Empty();
	CHECK(Text.GetAllocatedSize() == 0);
}

TEST_CASE("String operators and hashes ignore case, while Equals and Compare heed it", "[string]")
{
	const FString Text = "Sword";
	CHECK(Text == "SWORD");
	CHECK("sword" == Text);
	CHECK(Text == std::string("sWord"));
	CHECK(std::string_view("sWord") == Text);
	CHECK(FStringView("SWORD") == Text);
	CHECK(Text != "Swords");
	CHECK(FString("apple") < FString("Banana"));
	CHECK_FALSE(Text.Equals("sword"));
	CHECK(Text.Compare("sword") < 0);
	for (int32 Length = 0; Length < 40; ++Length)
	{
		CHECK(GetTypeHash(FString::ChrN(Length, 'q')) == GetTypeHash(FStringView(FString::ChrN(Length, 'Q'))));
		CHECK(GetTypeHash(FString::ChrN(Length, 'q')) != GetTypeHash(FString::ChrN(Length + 1, 'q')));
	}
}

TEST_CASE("Strings convert to and from the standard library's", "[string]")
{
	const std::string Standard("a\0b", 3);
	const FString Text(Standard);
	CHECK(Text.Len() == 3);
	CHECK(std::string(Text) == Standard);
	CHECK(FString("abc").StartsWith(std::string("AB")));
	CHECK(FString(static_cast<const TCHAR*>(nullptr)).IsEmpty());
}

TEST_CASE("A string can be changed with a part of itself", "[string]")
{
	FString Text = "abc";
	for (int32 Round = 0; Round < 6; ++Round)
	{
		Text += Text;
	}
	CHECK(Text.Len() == 192);
	CHECK(Text.Replace("abc", "").IsEmpty());
	Text = *Text + 189;
	Text.Appendf("-%s-%3s", *Text, *Text);
	CHECK_TEXT(Text, "abc-abc-abc");
	Text.Split("-", &Text, nullptr);
	Text.InsertAt(1, Text);
	CHECK_TEXT(Text, "aabcbc");
	Text /= Text;
	CHECK_TEXT(Text, "aabcbc/aabcbc");
}

TEST_CASE("Substrings clamp positions that are out of range", "[string]")
{
	const FString Text = "abcdef";
	CHECK_TEXT(Text.Left(2) + Text.Right(2) + Text.Mid(2, 2), "abefcd");
	CHECK_TEXT(Text.LeftChop(4) + Text.RightChop(4), "abef");
	CHECK_TEXT(Text.Left(-1) + Text.Mid(9) + Text.LeftChop(99) + Text.Mid(2, -1), "");
	CHECK_TEXT(Text.Right(99), "abcdef");
	CHECK_TEXT(Text.Mid(-2, 3), "a");
	CHECK_TEXT(Text.Mid(4, INT32_MAX), "ef");

	FString Edited = Text;
	Edited.RemoveAt(1, 2);
	CHECK(Edited.RemoveFromStart("A"));
	CHECK_FALSE(Edited.RemoveFromEnd("F", ESearchCase::CaseSensitive));
	Edited.RemoveAt(2, 99);
	CHECK_TEXT(Edited, "de");
	CHECK_CONTAINS(FatalErrorOf([&] { (void)Text[6]; }), "Index 6 is outside a string of length 6");
}

TEST_CASE("Searches go either way and ignore case unless told not to", "[string]")
{
	const FString Text = "one Two one two";
	CHECK(Text.Find("two") == 4);
	CHECK(Text.Find("two", ESearchCase::CaseSensitive) == 12);
	CHECK(Text.Find("one", ESearchCase::IgnoreCase, ESearchDir::FromStart, 1) == 8);
	CHECK(Text.Find("ONE", ESearchCase::IgnoreCase, ESearchDir::FromEnd) == 8);
	CHECK(Text.Find("one", ESearchCase::IgnoreCase, ESearchDir::FromEnd, 10) == 0);
	CHECK(Text.Find("three") == INDEX_NONE);
	CHECK_FALSE(Text.StartsWith(""));
	int32 Index = 0;
	CHECK((Text.FindLastChar('n', Index) && Index == 9));
	CHECK((!Text.FindChar('z', Index) && Index == INDEX_NONE));
}

TEST_CASE("Wildcards match whole characters and never take exponential time", "[string]")
{
	CHECK(FString("Map_01.UMAP").MatchesWildcard("map_??.*"));
	CHECK(FString("café").MatchesWildcard("caf?"));
	CHECK(FString("abcabd").MatchesWildcard("*abd**"));
	CHECK(FString().MatchesWildcard("*"));
	CHECK_FALSE(FString("abc").MatchesWildcard("ab"));
	CHECK_FALSE(FString("abc").MatchesWildcard("A*", ESearchCase::CaseSensitive));
	CHECK_FALSE(FString::ChrN(200, 'a').MatchesWildcard("*a*a*a*a*a*a*a*a*a*a*a*a*b"));
}

TEST_CASE("Strings split at delimiters and join again", "[string]")
{
	TArray<FString> Parts;
	CHECK(FString(",a,,b,").ParseIntoArray(Parts, ",") == 2);
	CHECK(FString(",a,,b,").ParseIntoArray(Parts, ",", false) == 5);
	CHECK_TEXT(FString::Join(Parts, "|"), "|a||b|");
	FString("a\r\nb\n\nc\rd").ParseIntoArrayLines(Parts, false);
	CHECK_TEXT(FString::Join(Parts, "|"), "a|b||c|d");
	FString(" a\tb;c ").ParseIntoArrayWS(Parts, ";");
	CHECK_TEXT(FString::JoinBy(Parts, "", &FString::ToUpper), "ABC");
	CHECK(FString().ParseIntoArray(Parts, ",", false) == 0);
	CHECK(FString("abc").ParseIntoArray(Parts, "") == 1);

	FString Left;
	FString Right;
	CHECK(FString("a.b.c").Split(".", &Left, &Right, ESearchCase::IgnoreCase, ESearchDir::FromEnd));
	CHECK_FALSE(FString("abc").Split(".", &Left, &Right));
	CHECK_TEXT(Left / Right, "a.b/c");
	CHECK_TEXT(FString("a/") / "/b" / "c/" / "d", "a/b/c/d");
	CHECK_TEXT(FString() / "a", "a");
}

TEST_CASE("Strings are trimmed, padded, replaced and escaped", "[string]")
{
	CHECK_TEXT(FString(" \t a b\r\n").TrimStartAndEnd(), "a b");
	CHECK_TEXT(FString("\"\"a\"").TrimQuotes(), "\"a");
	CHECK_TEXT(FString("é").LeftPad(3) + FString("é").RightPad(2), "  éé ");
	CHECK_TEXT(FString("aé€").Reverse(), "€éa");
	CHECK_TEXT(FString("Éa").ToUpper() + FString("ÉA").ToLower(), "ÉAÉa");
	CHECK_TEXT(FString("aAa").Replace("a", "aa"), "aaaaaa");
	CHECK_TEXT(FString("a\tb\n\tc").ConvertTabsToSpaces(4), "a   b\n    c");
	CHECK_TEXT(FString(R"(a"b\")").ReplaceQuotesWithEscapedQuotes(), R"(a\"b\")");

	const FString Raw = "C:\\new\n\"x\"\\";
	CHECK_TEXT(Raw.ReplaceCharWithEscapedChar(), R"(C:\\new\n\"x\"\\)");
	CHECK_TEXT(Raw.ReplaceCharWithEscapedChar().ReplaceEscapedCharWithChar(), Raw);
}

TEST_CASE("Quoting restores every byte", "[string]")
{
	FString Every;
	for (int32 Byte = 0; Byte < 256; ++Byte)
	{
		const auto Char = static_cast<TCHAR>(Byte);
		Every.Append(&Char, 1);
	}
	FString Quoted;
	ZConstruct::Detail::AppendQuotedString(Quoted, Every);
	Quoted += ",";
	FStringView Rest = Quoted;
	FString Restored;
	CHECK(ZConstruct::Detail::TakeQuotedString(Rest, Restored));
	CHECK(Restored.Equals(Every));
	CHECK_TEXT(Rest, ",");

	Rest = R"("never closed\")";
	CHECK_FALSE(ZConstruct::Detail::TakeQuotedString(Rest, Restored));
}

#define CHECK_PRINTF(...) \
	do \
	{ \
		char Expected[8192]; \
		std::snprintf(Expected, sizeof(Expected), __VA_ARGS__); \
		CHECK_TEXT(FString::Printf(__VA_ARGS__), Expected); \
	} while (false)

TEST_CASE("Printf agrees with the C library at any length", "[string]")
{
	CHECK_PRINTF("%d %i %u %lld 100%% %s", INT32_MIN, 7, UINT32_MAX, static_cast<int64>(INT64_MIN), "é");
	CHECK_PRINTF("%f %f %f %.0f %.2f %.9f %f", 0.1, -0.0, 1e300, 2.5, 1.005, 1.0 / 3, HUGE_VAL);
	CHECK_PRINTF(
		"%s %5d|%-4s|%08.3f|%x|%g|%c|%.*s|%.10f|%llu|%ld", "a", 1, "b", 2.5, 255, 1e-7, 'c', 2, "xyz", 0.5, 3ull, 4l);
	for (const int32 Length : {1022, 1023, 1024, 1025, 5000})
	{
		CHECK_PRINTF("%s%d", *FString::ChrN(Length, 'x'), 1);
		CHECK_PRINTF("%*d", Length, 1);
	}
}

TEST_CASE("Numbers use a point whatever the locale", "[string]")
{
	// Where the system has none of these locales, this runs in the C locale.
	for (const char* Locale : {"de_DE.UTF-8", "fr_FR.UTF-8"})
	{
		std::setlocale(LC_NUMERIC, Locale);
	}
	CHECK_TEXT(FString::Printf("%5.1f", 1.5) + FString::Printf(" %f", 1.5), "  1.5 1.500000");
	CHECK(FCString::Atod("1.5") == 1.5);
	std::setlocale(LC_NUMERIC, "C");
}

TEST_CASE("Numbers and bytes become strings", "[string]")
{
	CHECK_TEXT(FString::SanitizeFloat(100), "100.0");
	CHECK_TEXT(FString::SanitizeFloat(100, 0), "100");
	CHECK_TEXT(FString::SanitizeFloat(0.1f, 3), "0.100");
	CHECK_TEXT(FString::SanitizeFloat(-1e-9), "0.0");
	CHECK_TEXT(FString::FormatAsNumber(-123456) + " " + FString::FormatAsNumber(1234567), "-123,456 1,234,567");
	CHECK_TEXT(LexToString(uint8(200)) + LexToString(true) + LexToString(1.5f) + LexToString("x"), "200true1.500000x");
	CHECK_TEXT(LexToString(UINT64_MAX), "18446744073709551615");

	uint8 Bytes[3] = {};
	CHECK(HexToBytes("a0Bff", Bytes) == 3);
	CHECK_TEXT(BytesToHex(Bytes, 3), "0A0BFF");
	CHECK(HexToBytes("01zz", Bytes) == 1);
}

TEST_CASE("Format fills in placeholders by position or name", "[string]")
{
	CHECK_TEXT(FString::Format("{1}{ 0 }{2} `{0} {x} {", {"a", 7}), "7a{2} {0} {x} {");
	CHECK_TEXT(FString::Format("{{0}}", {FString("{0}")}), "{{0}}");
	const FStringFormatNamedArguments Named = {{"Name", "Ada"}, {"Score", 3}};
	CHECK_TEXT(FString::Format("{name}: {Score}", Named), "Ada: 3");
}

TEST_CASE("LexTryParseString takes a whole number that fits, or changes nothing", "[string]")
{
	int8 Small = 5;
	for (const char* Bad : {"", "128", "-129", "1x", "1.0", "--1", "+-1", "0x", "0x-1", "1 2"})
	{
		CAPTURE(Bad);
		CHECK_FALSE(LexTryParseString(Small, Bad));
	}
	CHECK(Small == 5);
	CHECK((LexTryParseString(Small, " -128 ") && Small == -128));
	CHECK((LexTryParseString(Small, "+0x7F") && Small == 127));

	int64 Wide = 0;
	CHECK((LexTryParseString(Wide, "-9223372036854775808") && Wide == INT64_MIN));
	CHECK_FALSE(LexTryParseString(Wide, "9223372036854775808"));
	uint32 Unsigned = 0;
	CHECK_FALSE(LexTryParseString(Unsigned, "-1"));

	float Real = 0;
	CHECK((LexTryParseString(Real, "-1.5e2f") && Real == -150));
	CHECK_FALSE(LexTryParseString(Real, "1e99"));
	CHECK_FALSE(LexTryParseString(Real, "1,5"));

	bool bFlag = false;
	CHECK((LexTryParseString(bFlag, "Yes") && bFlag));
	CHECK_FALSE(LexTryParseString(bFlag, "maybe"));
	LexFromString(Wide, "-12 apples");
	CHECK(Wide == -12);
}

TEST_CASE("C string functions stay inside their buffers", "[string]")
{
	TCHAR Buffer[6];
	FCString::Strcpy(Buffer, "abc");
	FCString::Strcat(Buffer, "defgh");
	CHECK_TEXT(Buffer, "abcde");
	CHECK(FCString::Stristr(Buffer, "CD") == Buffer + 2);
	CHECK(FCString::Stricmp("abc", "ABD") < 0);
	CHECK(FCString::IsNumeric("-1.5"));
	CHECK_FALSE((FCString::IsNumeric("") || FCString::IsNumeric("-") || FCString::IsNumeric("1.2.3")));
	CHECK((FCString::ToBool("ON") && FCString::ToBool("2") && !FCString::ToBool("off")));
}

TEST_CASE("Encodings convert both ways, and malformed input becomes U+FFFD", "[string]")
{
	const FString Text = "aé€😀";
	CHECK(std::u16string(TCHAR_TO_UTF16(*Text)) == u"aé€😀");
	CHECK_TEXT(UTF16_TO_TCHAR(u"aé€😀"), Text);
	CHECK_TEXT(FString(L"aé€😀"), Text);
	CHECK(StringCast<UTF32CHAR>(*Text).Length() == 4);
	CHECK(std::u32string(StringCast<UTF32CHAR>("\xC0\x80z\xE2\x82").Get()) == U"\uFFFD\uFFFDz\uFFFD\uFFFD");
	const UTF16CHAR LoneSurrogate[] = {0xD800, 'x', 0};
	CHECK_TEXT(UTF16_TO_TCHAR(LoneSurrogate), "\uFFFDx");
}

TEST_CASE("A string builder moves to the heap when it outgrows its buffer", "[string]")
{
	TStringBuilder<8> Builder;
	CHECK_TEXT(*Builder, "");
	Builder << "id" << ':' << 42 << FName("Door_3") << FString("!");
	Builder << Builder;
	CHECK_TEXT(*Builder, "id:42Door_3!id:42Door_3!");
	Builder.RemoveAt(2, 21);
	Builder.Prepend("<");
	Builder.Appendf("%02d", 7).Join(TArray<int32>{1, 2}, ", ");
	CHECK_TEXT(Builder, "<id!071, 2");
	CHECK_TEXT(*WriteToString<4>("a", 1, true), "a1true");
}

TEST_CASE("A misspelt name gets the closest candidate, and a strange one gets none", "[string]")
{
	using ZConstruct::Detail::FindClosestName;
	const TArray<FString> Names = {"Wealth", "Health", "MaxHealth", "X"};
	CHECK_TEXT(FindClosestName("Helath", Names), "Health");
	CHECK_TEXT(FindClosestName("maxhelth", Names), "MaxHealth");
	CHECK_TEXT(FindClosestName("Armour", Names), "");
	CHECK_TEXT(FindClosestName("Y", Names), "");
	CHECK_TEXT(FindClosestName("", Names), "");
}
