#include "Internationalization/Text.h"
#include "StringChecks.h"

#include <cmath>

#define LOCTEXT_NAMESPACE "Shop"

TEST_CASE("A text keeps its namespace, key and source", "[text]")
{
	FText Copy;
	CHECK((Copy.IsEmpty() && Copy.IdenticalTo(FText::GetEmpty()) && Copy.IdenticalTo(FText::FromString(""))));
	{
		const FText Original = LOCTEXT("Buy", "Buy now");
		Copy = Original;
	}
	CHECK_TEXT(FTextInspector::GetNamespace(Copy).GetValue(), "Shop");
	CHECK_TEXT(FTextInspector::GetKey(Copy).GetValue(), "Buy");
	CHECK_TEXT(Copy.ToString(), "Buy now");
	CHECK_FALSE(FTextInspector::GetKey(INVTEXT("Buy now")).IsSet());

	CHECK(Copy.EqualTo(INVTEXT("Buy now")));
	CHECK_FALSE(Copy.IdenticalTo(INVTEXT("Buy now")));
	CHECK(Copy.IdenticalTo(NSLOCTEXT("Shop", "Buy", "Buy now")));
	CHECK_FALSE(Copy.EqualTo(Copy.ToUpper()));
	CHECK(Copy.EqualToCaseIgnored(Copy.ToUpper()));
	CHECK(INVTEXT("apple").CompareTo(INVTEXT("Banana")) < 0);
}

TEST_CASE("Numbers are grouped and rounded as the options say", "[text]")
{
	CHECK_TEXT(FText::AsNumber(-1234567).ToString(), "-1,234,567");
	CHECK_TEXT(FText::AsNumber(UINT64_MAX).ToString(), "18,446,744,073,709,551,615");
	CHECK_TEXT(FText::AsNumber(999.9996).ToString(), "1,000");
	CHECK_TEXT(FText::AsNumber(0.1f).ToString(), "0.1");
	CHECK_TEXT(FText::AsNumber(-1e-300).ToString(), "0");
	CHECK_TEXT(FText::AsNumber(std::nan("")).ToString(), "NaN");
	CHECK_TEXT(FText::AsNumber(1234, &FNumberFormattingOptions::DefaultNoGrouping()).ToString(), "1234");
	CHECK_TEXT(FText::AsPercent(0.256).ToString() + FText::AsPercent(1).ToString(), "26%100%");

	FNumberFormattingOptions Options;
	Options.SetMinimumIntegralDigits(2).SetMinimumFractionalDigits(2).SetAlwaysSign(true);
	CHECK_TEXT(FText::AsNumber(5, &Options).ToString(), "+05.00");

	const auto Round = [](ERoundingMode Mode)
	{
		const auto Whole = FNumberFormattingOptions().SetMaximumFractionalDigits(0).SetRoundingMode(Mode);
		return FString::JoinBy(TArray<double>{2.5, 3.5, -2.5, 2.1, -2.9}, " ",
			[&](double Number) { return FText::AsNumber(Number, &Whole).ToString(); });
	};
	CHECK_TEXT(Round(HalfToEven), "2 4 -2 2 -3");
	CHECK_TEXT(Round(HalfFromZero), "3 4 -3 2 -3");
	CHECK_TEXT(Round(HalfToZero), "2 3 -2 2 -3");
	CHECK_TEXT(Round(FromZero), "3 4 -3 3 -3");
	CHECK_TEXT(Round(ToZero), "2 3 -2 2 -2");
	CHECK_TEXT(Round(ToNegativeInfinity), "2 3 -3 2 -3");
	CHECK_TEXT(Round(ToPositiveInfinity), "3 4 -2 3 -2");
}

TEST_CASE("Text is formatted with ordered and named arguments", "[text]")
{
	CHECK_TEXT(FText::Format(INVTEXT("{1} of {0} {2} `{0`}"), 1500, INVTEXT("{0}")).ToString(), "{0} of 1,500 {2} {0}");
	CHECK_TEXT(FText::Format(INVTEXT("{A}{B}{A}"), 1, 2).ToString(), "121");
	CHECK_TEXT(FText::FormatNamed(INVTEXT("{B}{A}"), "A", 1, "B", 2.5f).ToString(), "2.51");

	FFormatNamedArguments Named;
	Named.Add("Who", FText::FromName("Ada"));
	CHECK_TEXT(FText::Format(LOCTEXT("Hi", "Hi {Who}{Missing}"), Named).ToString(), "Hi Ada{Missing}");
	CHECK_TEXT(FText::Join(INVTEXT(", "), FFormatOrderedArguments{1, INVTEXT("b")}).ToString(), "1, b");
}

TEST_CASE("Plural, ordinal and gender modifiers choose a form", "[text]")
{
	const FTextFormat Lives = INVTEXT("{0}|plural(one=a life, other=\"{0} lives, no less\")!");
	CHECK_TEXT(FText::Format(Lives, 1).ToString(), "a life!");
	CHECK_TEXT(FText::Format(Lives, 0).ToString(), "0 lives, no less!");

	const FTextFormat Place = INVTEXT("{0}{0}|ordinal(one=st,two=nd,few=rd,other=th)");
	CHECK_TEXT(FString::JoinBy(TArray<int32>{1, 2, 3, 4, 11, 22, 113}, " ",
				   [&](int32 Number) { return FText::Format(Place, Number).ToString(); }),
		"1st 2nd 3rd 4th 11th 22nd 113th");
	CHECK_TEXT(FText::Format(INVTEXT("{0}|gender(his,her)"), ETextGender::Feminine).ToString(), "her");
	CHECK_TEXT(FText::Format(INVTEXT("{0}|plural(one=x {0}|{0}"), 1).ToString(), "1|plural(one=x 1|1");
}

TEST_CASE("Every kind of text is written and read back", "[text]")
{
	const auto Write = [](const FText& Text, bool bQuoted)
	{
		FString Buffer;
		FTextStringHelper::WriteToBuffer(Buffer, Text, bQuoted);
		return Buffer;
	};
	const FText Keyed = LOCTEXT("Key", "Say \"hi\"\n");
	CHECK_TEXT(Write(Keyed, false), R"(NSLOCTEXT("Shop", "Key", "Say \"hi\"\n"))");
	CHECK_TEXT(Write(INVTEXT("a"), false), R"(INVTEXT("a"))");
	CHECK_TEXT(Write(FText::FromString("a"), true), R"("a")");

	for (const FText& Text : {Keyed, INVTEXT("é\\"), FText::FromString("\"a\", b)"), FText(), NSLOCTEXT("", "K", "")})
	{
		for (const bool bQuoted : {false, true})
		{
			const FString Buffer = Write(Text, bQuoted);
			FText Read = INVTEXT("stale");
			CHECK(
				FTextStringHelper::ReadFromBuffer(*Buffer, Read, nullptr, nullptr, bQuoted) == *Buffer + Buffer.Len());
			CHECK(Read.IdenticalTo(Text));
		}
	}
	const FText Lookalike = FText::FromString("INVTEXT(\"x\")");
	CHECK(FTextStringHelper::CreateFromBuffer(*Write(Lookalike, false)).EqualTo(Lookalike));
}

TEST_CASE("A text as a person types it is read, and a malformed one changes nothing", "[text]")
{
	FText Text;
	CHECK_TEXT(FTextStringHelper::ReadFromBuffer(R"( loctext ( TEXT("K") ,"\u00e9" ),Next)", Text, "Shop"), ",Next");
	for (const char* Bad : {R"(NSLOCTEXT("a", "b"))", R"(INVTEXT("a")", R"(INVTEXT("a))", "INVTEXT(a)", "bare"})
	{
		CHECK(FTextStringHelper::ReadFromBuffer(Bad, Text, nullptr, nullptr, true) == nullptr);
	}
	CHECK(Text.IdenticalTo(LOCTEXT("K", "é")));
}

#undef LOCTEXT_NAMESPACE
