#include "Internationalization/Regex.h"
#include "TextFixture.h"

#include <fstream>

static const FDateTime LeapDay(2024, 2, 29, 13, 5, 9, 250);

TEST_CASE_METHOD(FTextFixture, "Everyday English does not load ICU", "[.start]")
{
	const auto IsIcuMapped = []
	{
		std::string Maps;
		std::getline(std::ifstream("/proc/self/maps"), Maps, '\0');
		return Maps.find("libicu") != std::string::npos;
	};
	const FObjectSystem System;
	const FText Text = FText::Format(NSLOCTEXT("A", "B", "{0} {0}|plural(one=cat,other=cats)"), 1200).ToUpper();
	CHECK(Text.EqualToCaseIgnored(INVTEXT("1,200 cats")));
	CHECK(Cultures.GetCurrentCulture()->GetName() == "en");
	CHECK_FALSE(IsIcuMapped());
	Cultures.SetCurrentCulture("de");
	CHECK(IsIcuMapped() == bool(EXPECT_ICU));
}

TEST_CASE_METHOD(FTextFixture, "Without ICU translations work, and the rules are those of English", "[.without_icu]")
{
	const FText Price = NSLOCTEXT("Shop", "Price", "Price {0}");
	Translations.AddTranslation("de", Price, "Preis {0}").Check();
	CHECK((Cultures.SetCurrentCulture("de") && !FInternationalization::HasLocaleData()));
	CHECK(Log.Text.Contains("order of 'de' will follow English"));
	CheckShown({{FText::Format(Price, 1234.5), "Preis 1,234.5"}, {FText::AsCurrencyBase(-650, "EUR"), "-EUR 6.50"},
		{FText::AsDateTime(LeapDay), "Feb 29, 2024, 01:05:09 PM"}});
	CHECK(INVTEXT("apple").CompareTo(INVTEXT("Banana")) < 0);
	const FRegexPattern Pattern("a");
	CHECK((Pattern.GetStatus().GetError().Contains("ICU") && !FRegexMatcher(Pattern, "a").FindNext()));
}

TEST_CASE_METHOD(FTextFixture, "Culture names are read as people write them", "[text]")
{
	const auto Parents = [&](const char* Name)
	{ return FString::Join(Cultures.GetPrioritizedCultureNames(Name), " "); };
	CheckShown({{FCulture::GetCanonicalName(" PT_br.UTF-8"), "pt-BR"},
		{FCulture::GetCanonicalName("sr-latn-rs"), "sr-Latn-RS"}, {FCulture::GetCanonicalName("C"), "en-US-POSIX"},
		{FCulture::GetCanonicalName("French"), ""}, {Parents("es-419"), "es-419 es"},
		{Parents("zh-TW"), "zh-Hant-TW zh-TW zh-Hant zh"}});
	CHECK_FALSE(Cultures.SetCurrentCulture("fr/../x"));
	CHECK((Log.Text.Contains("no culture 'fr/../x'") && Cultures.GetCurrentCulture()->GetName() == "en"));
}

TEST_CASE_METHOD(FTextFixture, "Sizes, spans, lines and postpositions are written", "[text]")
{
	FTextBuilder Builder;
	Builder.AppendLine("Bag");
	Builder.Indent();
	Builder.AppendLineFormat(INVTEXT("{0} coins"), 3);
	const auto Go = [](const char* Word) { return FText::Format(INVTEXT("{0}|hpp(은,는) {0}|hpp(으로,로)"), Word); };
	CheckShown({{FText::AsMemory(1023), "1,023 B"}, {FText::AsMemory(1536), "1.5 KiB"},
		{FText::AsMemory(2'000'000, SI), "2 MB"}, {FText::AsMemory(UINT64_MAX), "16 EiB"},
		{FText::AsTimespan(-FTimespan(1, 2, 3, 9)), "-26:03:09"}, {Builder.ToText(), "Bag\n    3 coins"},
		{Go("집"), "집은 집으로"}, {Go("학교"), "학교는 학교로"}, {Go("서울"), "서울은 서울로"},
		{FText::TrimPrecedingAndTrailing(INVTEXT("\u3000 é \u00A0")), "é"},
		{FText::AsNumber(12345, nullptr, Cultures.GetInvariantCulture()), "12345"}});
}

#if EXPECT_ICU
TEST_CASE_METHOD(FTextFixture, "Numbers, money and dates follow the locale", "[text]")
{
	CheckShown({{LOCGEN_NUMBER(-1234567.891, "de"), "-1.234.567,891"}, {LOCGEN_NUMBER(12345678, "hi"), "1,23,45,678"},
		{LOCGEN_NUMBER(1234, "es"), "1234"}, {LOCGEN_NUMBER(12345, "es"), "12.345"},
		{LOCGEN_NUMBER(1234.5, "ar-EG"), "١٬٢٣٤٫٥"}, {LOCGEN_NUMBER(-5, "sv"), "−5"},
		{LOCGEN_NUMBER_CUSTOM(5, SetAlwaysSign(true), "sv"), "+5"}, {LOCGEN_PERCENT(0.256, "fr"), "26 %"},
		{LOCGEN_PERCENT(-0.5, "tr"), "-%50"}, {LOCGEN_CURRENCY(123456, "EUR", "de"), "1.234,56 €"},
		{LOCGEN_CURRENCY(-5, "", ""), "-$0.05"}, {LOCGEN_CURRENCY(650, "JPY", ""), "¥650"},
		{LOCGEN_CURRENCY(1500, "kwd", ""), "KWD 1.500"}, {LOCGEN_AMOUNT(2.5, "", "en-GB"), "£2.50"},
		{FText::AsCurrencyBase(12345, "USD", nullptr, 3), "$12.345"},
		{FText::AsDate(LeapDay, EDateTimeStyle::Full, "UTC", Cultures.GetCulture("fr")), "jeudi 29 février 2024"},
		{FText::AsTime(LeapDay, EDateTimeStyle::Short, "Asia/Tokyo"), "10:05 PM"},
		{FText::AsDate(FDateTime(1500, 1, 1), EDateTimeStyle::Default, FText::GetInvariantTimeZone()), "Jan 1, 1500"},
		{FText::AsDateTime(LeapDay, "%d'%B at %H o'clock %S.%s 5%%", "UTC", Cultures.GetCulture("de")),
			"29'Februar at 13 o'clock 09.250 5%"},
		{Log.Text, ""}, {FText::AsTime(LeapDay, EDateTimeStyle::Short, "Paris"), "1:05 PM"}});
	CHECK(Log.Text.Contains("no time zone 'Paris'"));

	const FText Live = FText::AsNumber(1.5);
	const FText Pinned = LOCGEN_NUMBER(1.5, "en");
	Cultures.SetCurrentLocale("de");
	CheckShown({{Live, "1,5"}, {Pinned, "1.5"}, {Live.BuildSourceString(), "1.5"},
		{Cultures.GetCurrentLanguage()->GetName(), "en"}});
}

TEST_CASE_METHOD(FTextFixture, "Plurals, case and order follow the language", "[text]")
{
	const auto Forms = [&](const char* Language, const FString& Modifier)
	{
		Cultures.SetCurrentLanguage(Language);
		const FTextFormat Pattern = INVTEXT("{0}|" + Modifier + "(zero=z,one=1,two=2,few=f,many=m,other=o)");
		return FString::JoinBy(TArray<double>{0, 1, 2, 3, 11, 21, 101, 112, 1.5}, "",
			[&](double Count) { return FText::Format(Pattern, FText::AsNumber(Count)).ToString(); });
	};
	const auto Sorted = [&](const char* Language)
	{
		Cultures.SetCurrentLanguage(Language);
		TArray<FText> Words = {INVTEXT("zoo"), INVTEXT("Öl"), INVTEXT("Pol"), INVTEXT("ort")};
		Words.Sort(FText::FSortPredicate());
		return FText::Join(INVTEXT(" "), Words);
	};
	CheckShown({{Forms("ru", "plural"), "m1ffm11mo"}, {Forms("ar", "plural"), "z12fmmomo"},
		{Forms("fr", "plural"), "11oooooo1"}, {Forms("en-GB", "ordinal"), "o12fo11oo"},
		{Forms("en", "ordinal"), "o12fo11oo"}, {Sorted("sv"), "ort Pol zoo Öl"}, {Sorted("de"), "Öl ort Pol zoo"}});
	CHECK((INVTEXT("É").EqualToCaseIgnored(INVTEXT("é")) && !INVTEXT("e").EqualToCaseIgnored(INVTEXT("é"))));
	CHECK(INVTEXT("E").EqualTo(INVTEXT("é"), ETextComparisonLevel::Primary));

	const FText Shout = INVTEXT("isß").ToUpper();
	CheckShown({{Shout, "ISSS"}});
	Cultures.SetCurrentLanguage("tr");
	CheckShown({{Shout, "İSSS"}});

	TArray<FString> Errors;
	CHECK_FALSE(FTextFormat(INVTEXT("{0}|plural(one=a,two=b,few=c,other=d) {"))
			.ValidatePattern(Cultures.GetCulture("pl"), Errors));
	CheckShown({{FString::Join(Errors, "/"),
		"pl needs the plural form 'many'/pl has no plural form 'two'/a brace is not closed; write `{ for a plain "
		"one"}});
	CHECK((FTextFormat(INVTEXT("`{ {0}")).IsValid() && !FTextFormat(INVTEXT("{0}|gender(a,b")).IsValid()));
}

TEST_CASE_METHOD(FTextFixture, "A culture describes itself", "[text]")
{
	const FCulturePtr Swiss = Cultures.GetCulture("de_ch");
	CheckShown({{Swiss->GetEnglishName(), "German (Switzerland)"}, {Swiss->GetNativeName(), "Deutsch (Schweiz)"},
		{Swiss->GetNativeRegion(), "Schweiz"}, {Swiss->GetThreeLetterISOLanguageName(), "deu"}});
	CHECK((Swiss->GetLCID() == 0x807 && !Swiss->IsRightToLeft() && Cultures.GetCulture("he")->IsRightToLeft()));
	CHECK((!Cultures.GetCulture("qq") && Cultures.GetAvailableCultures({"de"}, true).Contains(Swiss.ToSharedRef())));
}

TEST_CASE_METHOD(FTextFixture, "A regular expression finds matches and groups by byte", "[text]")
{
	FRegexMatcher Matcher(FRegexPattern(R"((\w+)=(\d+)?X)", ERegexPatternFlags::CaseInsensitive), "é été=12x b=x");
	const auto Next = [&]
	{
		const bool bFound = Matcher.FindNext();
		return FString::Printf("%d %d-%d %s %s %d", bFound, Matcher.GetMatchBeginning(), Matcher.GetMatchEnding(),
			*Matcher.GetCaptureGroup(1), *Matcher.GetCaptureGroup(2), Matcher.GetCaptureGroupBeginning(2));
	};
	CheckShown({{Next(), "1 3-12 été 12 9"}, {Next(), "1 13-16 b  -1"}, {Next(), "0 -1--1   -1"}});
	Matcher.SetLimits(5, 99);
	CheckShown({{Next(), "1 5-12 té 12 9"}, {Matcher.GetCaptureGroup(7), ""},
		{FRegexPattern("a(b").GetStatus(),
			"Cannot use the regular expression 'a(b': mismatched paren at character 3"}});
	CHECK((Matcher.GetEndLimit() == 16 && !FRegexMatcher(FRegexPattern("a(b"), "ab").FindNext()));
}
#endif
