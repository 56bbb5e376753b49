#include "Internationalization/PolyglotTextData.h"
#include "Internationalization/StringTable.h"
#include "Internationalization/TextPackageNamespaceUtil.h"
#include "Kismet/KismetInternationalizationLibrary.h"
#include "Kismet/KismetStringTableLibrary.h"
#include "LaunchEngineLoop.h"
#include "Misc/CommandLine.h"
#include "Serialization/ObjectGraph.h"
#include "Serialization/TextReferenceCollector.h"
#include "Signpost.h"
#include "TextFixture.h"
#include "UObject/GarbageCollection.h"
#include "UObject/ObjectDuplication.h"
#include "UObject/Package.h"
#include "UObject/SavePackage.h"

#include <thread>

static const FString French = R"(# A translator's note.
msgid ""
msgstr "Language: fr\n"

msgctxt "Shop,Buy"
msgid "Buy"
msgstr "Ache"
  "ter"

#, fuzzy
msgctxt "Shop,Sell"
msgid "Sell"
msgstr "Vendre"

msgctxt "A\\,B,Gift"
msgid "{Who} gets {What}"
msgstr "{What} pour \"{Who}\""
msgid "Quit"
msgstr "Quitter"

#~ msgid "Old"
#~ msgstr "Vieux"
)";

TEST_CASE_METHOD(FTextFixture, "Texts that exist follow the language, and fall back on its parents", "[text]")
{
	Directory.Write("Content/Localization/Game/fr/Game.po", "\uFEFF" + French.Replace("\n", "\r\n"));
	const FText Buy = NSLOCTEXT("Shop", "Buy", "Buy");
	const FText Gift = FText::Format(NSLOCTEXT("A,B", "Gift", "{Who} gets {What}"), "Ada", Buy.ToUpper());
	const FString& Earlier = Gift.ToString();
	const FTextSnapshot Snapshot(Gift);
	FString Heard;
	const FDelegateHandle Handle = Cultures.OnCultureChanged().AddLambda([&] { Heard += Buy.ToString(); });
	CHECK(Cultures.SetCurrentCulture("fr-CA"));
	Cultures.OnCultureChanged().Remove(Handle);

	FText Found;
	CHECK((FText::FindText("Shop", "Buy", Found) && Found.IdenticalTo(Buy) && !Snapshot.IdenticalTo(Gift)));
	CheckShown({{Heard, "Acheter"}, {Gift, "ACHETER pour \"Ada\""}, {Earlier, "Ada gets BUY"},
		{Gift.BuildSourceString(), "Ada gets BUY"}, {NSLOCTEXT("Shop [12AB]", "Buy", "Buy"), "Acheter"},
		{NSLOCTEXT("Shop", "Buy", "Buy now"), "Buy now"}, {NSLOCTEXT("Shop", "buy", "Buy"), "Buy"},
		{NSLOCTEXT("Shop", "Sell", "Sell"), "Sell"}, {NSLOCTEXT("Any", "Key", "Quit"), "Quitter"},
		{INVTEXT("Quit"), "Quit"}, {FString::Join(Translations.GetLocalizedCultureNames(), ""), "fr"}});

	FPolyglotTextData Data(ELocalizedTextSourceCategory::Game, "Shop", "Buy", "Buy");
	Data.AddLocalizedString("fr-CA", "Magasiner");
	CheckShown({{Data.GetText(), "Magasiner"}, {Buy, "Magasiner"}});
	Cultures.SetCurrentCulture("en");
	CheckShown({{Gift, "Ada gets BUY"}});
}

TEST_CASE_METHOD(FTextFixture, "A faulty PO file is refused whole, by line", "[text]")
{
	const auto Load = [&](const FString& Rest)
	{
		return Translations.LoadTranslationsFromString("en", "msgid \"a\"\nmsgstr \"b\"\n" + Rest, "x.po")
			.GetError()
			.Left(32);
	};
	CheckShown({{Load("msgid \"c\"\n\n"), "x.po:3: the last entry has no ms"},
		{Load("msgid \"c\"\nmsgid \"d\""), "x.po:4: the entry before this on"},
		{Load("msgstr \"c\""), "x.po:3: this msgstr follows no m"},
		{Load("msgid \"a \"b\" c\""), "x.po:3: expected a string in dou"},
		{Load("msgid"), "x.po:3: expected a string in dou"},
		{Load("\nmsgid_plural \"c\""), "x.po:4: gettext's plurals are no"},
		{Load("<<<<"), "x.po:3: expected msgctxt, msgid "}, {NSLOCTEXT("N", "K", "a"), "a"}});
	Translations
		.LoadTranslationsFromString("en", R"(msgid ""
		msgstr "X-Crowdin-SourceKey: msgstr\n"
		msgid "N,K"
		msgstr "by key")")
		.Check();
	CheckShown({{NSLOCTEXT("N", "K", "a"), "by key"}});
}

TEST_CASE_METHOD(FTextFixture, "A text follows its string table's entry", "[text]")
{
	Directory.Write(
		"Content/Menu.csv", "Menu texts;;\r\nComment;key;Source String\r\nA verb;Buy;Buy\r\n;Two;\"a;b\\nc\"\r\n");
	const FText Buy = LOCTABLE("Menu", "Buy");
	CheckShown({{Buy, "<MISSING STRING TABLE ENTRY>"}});
	LOCTABLE_FROMFILE_GAME("Menu", "Shop", "Menu.csv");
	CheckShown(
		{{Buy, "Buy"}, {LOCTABLE("Menu", "Two"), "a;b\nc"}, {LOCTABLE("Menu", "Twoo"), "<MISSING STRING TABLE ENTRY>"},
			{UKismetStringTableLibrary::GetTableEntryMetaData("Menu", "Buy", "Comment"), "A verb"}});
	CHECK(Log.Text.Contains("'Menu' has no key 'Twoo'; did you mean 'Two'?"));
	Translations.LoadTranslationsFromString("en", French).Check();
	CheckShown({{Buy, "Acheter"}});
	LOCTABLE_SETSTRING("Menu", "Buy", "Get \"C:\\new\"");
	CheckShown({{Buy, "Get \"C:\\new\""}});

	const FStringTablePtr Table = FStringTableRegistry::Get().FindMutableStringTable("Menu");
	CheckShown(
		{{Table->ImportCsv("Key,SourceString\nA,a\nA,b", "t.csv"), "t.csv: line 3: an earlier row has the key 'A' too"},
			{Table->ImportCsv("Key,SourceString\nA,Hi, you", "t.csv"),
				"t.csv: line 2: 'you' is in a column with no name; a cell that has a ',' needs quotes"},
			{Table->ImportCsv("Key,SourceString\nA a", "t.csv"),
				"t.csv: line 2: the row 'A a' ends before the column SourceString"},
			{Table->ImportCsv("Name,Text\nA,a", "t.csv"), "t.csv: no row names the columns Key and SourceString"},
			{Table->ImportCsv(Table->ExportCsv()), ""}, {Buy, "Get \"C:\\new\""},
			{Table->GetMetaData("Buy", "Comment"), "A verb"}});
}

TEST_CASE_METHOD(FTextFixture, "A string table asset is loaded by the texts that need it", "[text]")
{
	{
		const FObjectSystem System;
		UPackage* Package = CreatePackage("/Game/Words");
		auto* Asset = NewObject<UStringTable>(Package, "Words", RF_Public | RF_Standalone);
		Asset->GetMutableStringTable()->ImportCsv("Key,SourceString,Comment\nGo,Onward,Shouted\ngo,onward").Check();
		CheckShown({{LOCTABLE(Asset->GetStringTableId(), "Go"), "Onward"},
			{LOCTABLE(DuplicateObject(Asset, GetTransientPackage())->GetStringTableId(), "go"), "onward"}});
		CHECK(UPackage::SavePackage(Package, Asset, *(Directory.Root / "Content/Words.json"), {}));
	}
	CHECK_FALSE(UKismetStringTableLibrary::IsRegisteredTableId("/Game/Words.Words"));
	const FObjectSystem System;
	CheckShown({{LOCTABLE("/Game/Words.Words", "Go"), "Onward"}, {LOCTABLE("/Game/Words", "go"), "onward"},
		{UKismetStringTableLibrary::GetTableEntryMetaData("/Game/Words.Words", "Go", "Comment"), "Shouted"},
		{Log.Text, ""}});
}

TEST_CASE_METHOD(FTextFixture, "Generated texts are written as the macros that make them", "[text]")
{
#define WITH_SPELLING(...) std::pair<FText, const char*>(__VA_ARGS__, #__VA_ARGS__)
	for (const auto& [Text, Spelling] :
		{WITH_SPELLING(LOCTABLE("Menu", "Buy")), WITH_SPELLING(LOCGEN_TOUPPER(INVTEXT("a"))),
			WITH_SPELLING(LOCGEN_NUMBER_CUSTOM(
				2.0, SetUseGrouping(false).SetRoundingMode(ERoundingMode::ToZero).SetMinimumIntegralDigits(3), "de")),
			WITH_SPELLING(LOCGEN_CURRENCY(-5, "EUR", "")), WITH_SPELLING(LOCGEN_AMOUNT(1e+30, "EUR", "")),
			WITH_SPELLING(LOCGEN_DATETIME_UTC(86400, EDateTimeStyle::Short, EDateTimeStyle::Full, "UTC", "")),
			WITH_SPELLING(LOCGEN_FORMAT_NAMED(NSLOCTEXT("N", "K", "{A}"), "A", 0.1f, "B", ETextGender::Neuter)),
			WITH_SPELLING(LOCGEN_FORMAT_ORDERED(INVTEXT("{0}"), 18446744073709551615u, "x", LOCGEN_PERCENT(1, "")))})
	{
		CheckShown({{FFormatArgumentValue(Text).ToExportedString(), *FString(Spelling).Replace("( ", "(")}});
		CHECK(FTextStringHelper::CreateFromBuffer(Spelling).IdenticalTo(Text));
	}
	// It becomes a plain string at every 25th level, and so ends as deep as a text can be.
	FText Deep = INVTEXT("x");
	FString TooDeep;
	for (int32 Level = 0; Level < 999; ++Level)
	{
		Deep = FText::Format(INVTEXT("{0}x"), Deep);
		TooDeep += "LOCGEN_TOUPPER(";
	}
	CHECK(FTextStringHelper::CreateFromBuffer(*FFormatArgumentValue(Deep).ToExportedString()).ToString().Len() == 1000);
	for (const char* Bad : {*TooDeep, R"(LOCGEN_NUMBER("a", ""))", R"(LOCGEN_NUMBER(1, "French"))", R"(LOCTABLE("a"))",
			 R"(LOCGEN_NUMBER_CUSTOM(1, SetMinimumIntegralDigits(999999999), ""))", R"(LOCGEN_FORMAT_NAMED("a", "b"))"})
	{
		CHECK(FTextStringHelper::ReadFromBuffer(Bad, Deep) == nullptr);
	}
}

TEST_CASE("Nested patterns in a file cannot multiply without end", "[text]")
{
	const auto Nest = [](FString Macro)
	{
		for (int32 Level = 0; Level < 20; ++Level)
		{
			Macro = R"(LOCGEN_FORMAT_ORDERED("{0}{0}{0}{0}{0}{0}{0}{0}", )" + Macro + ")";
		}
		return Macro;
	};
	FText Text = INVTEXT("kept");
	CHECK(FTextStringHelper::ReadFromBuffer(*Nest(R"("x")"), Text) == nullptr);
	CheckShown({{Text, "kept"}, {FTextStringHelper::CreateFromBuffer(*Nest(R"("")")).BuildSourceString(), ""}});
}

TEST_CASE_METHOD(FTextFixture, "What is saved in one language is loaded in another", "[text]")
{
	const FObjectSystem System;
	LOCTABLE_NEW("Menu", "Shop");
	LOCTABLE_SETSTRING("Menu", "Buy", "Buy");
	const FText Buy = NSLOCTEXT("Shop", "Buy", "Buy");
	Translations.LoadTranslationsFromString("en-US", French).Check();
	Cultures.SetCurrentCulture("en-US");
	auto* Sign = NewObject<USignpost>();
	Sign->Lines = {Buy, LOCTABLE("Menu", "Buy"), FText::Format(INVTEXT("{0} {1}"), Buy, 2)};
	const TArray<FString> Files = {
		Directory.Root / "a.json", Directory.Root / "a.zasset", FORMATS_DIRECTORY "/texts-v1.json"};
	SaveGraphToFile(Sign, Files[0]).Check();
	SaveGraphToFile(Sign, Files[1]).Check();
	for (const FString& File : Files)
	{
		const FText Lines = FText::Join(INVTEXT("/"), LoadGraphFromFile<USignpost>(File)->Lines);
		Cultures.SetCurrentCulture("en");
		CheckShown({{Lines, "Buy/Buy/Buy 2"}});
		Cultures.SetCurrentCulture("en-US");
		CheckShown({{Lines, "Acheter/Acheter/Acheter 2"}});
	}
}

TEST_CASE_METHOD(FObjectFixture, "A package's texts are counted and given its namespace", "[text]")
{
	using namespace TextNamespaceUtil;
	auto* Sign = NewObject<USignpost>(CreatePackage("/Game/Signs"));
	const FText Moved = CopyTextToPackage(NSLOCTEXT("N [old]", "K", "a"), Sign, ETextCopyMethod::PreserveKey);
	const FString Namespace = FTextInspector::GetNamespace(Moved).GetValue();
	CHECK((StripPackageNamespace(Namespace) == "N" && ExtractPackageNamespace(Namespace) == GetPackageNamespace(Sign)));
	Sign->Lines = {Moved, Moved, NSLOCTEXT(Namespace, "K", "b"), NSLOCTEXT("N", "K", "a")};
	using enum FTextReferenceCollector::EComparisonMode;
	for (const auto& [Mode, Expected] :
		{std::pair(MatchId, 3), std::pair(MatchSource, 2), std::pair(MismatchSource, 1)})
	{
		int32 Count = 0;
		const FTextReferenceCollector Collector(Sign->GetPackage(), Mode, Namespace, "K", "a", Count);
		CHECK(Count == Expected);
	}
}

TEST_CASE_METHOD(FTextFixture, "A game starts in the culture of its config, its player or its command line", "[text]")
{
	const FString Project = Directory.Write("Game.uproject", R"({"FileVersion": 3})");
	Directory.Write("Config/DefaultGame.ini", "[Internationalization]\nCulture=fr\n");
	Directory.Write("Content/Localization/Game/fr/Game.po", French);
	const auto Start = [&](const char* CommandLine, const char* Choice = nullptr)
	{
		Cultures.SetCurrentCulture("en");
		FEngineLoop Loop;
		const FStatus Status = Loop.PreInit(Project, CommandLine);
		FString Result = Status
			? NSLOCTEXT("Shop", "Buy", "Buy").ToString() + " " + Cultures.GetCurrentLocale()->GetName()
			: Status.GetError();
		CHECK((!Choice || UKismetInternationalizationLibrary::SetCurrentLanguage(Choice, true)));
		return Result;
	};
	CheckShown({{Start(""), "Acheter fr"}, {Start("-locale=de", "it"), "Acheter de"}, {Start(""), "Buy de"},
		{Start("-culture=fr_BE"), "Acheter fr-BE"},
		{Start("-culture=French"),
			"Bad argument -Culture=French: there is no such culture. Use a name such as fr or pt-BR"},
		{Start("-LogCmds=Loud").Left(30), "Bad argument -LogCmds: 'Loud' "}});
	FCommandLine::Set("");
}

TEST_CASE_METHOD(FTextFixture, "Other threads read a text while the culture changes", "[text][threads]")
{
	const FText Buy = NSLOCTEXT("Shop", "Buy", "Buy");
	const FText Shout = FText::Format(INVTEXT("{0}!"), Buy);
	Translations.AddTranslation("en-US", Buy, "Get").Check();
	int32 NumWrong = 0;
	std::thread Reader(
		[&]
		{
			for (int32 Read = 0; Read < 2000; ++Read)
			{
				const FString& Shown = Shout.ToString();
				NumWrong += Shown == "Buy!" || Shown == "Get!" ? 0 : 1;
			}
		});
	for (int32 Change = 0; Change <= 100; ++Change)
	{
		Cultures.SetCurrentCulture(Change % 2 ? "en" : "en-US");
		CheckShown({{Shout, Change % 2 ? "Buy!" : "Get!"}});
	}
	Reader.join();
	CHECK(NumWrong == 0);
}
