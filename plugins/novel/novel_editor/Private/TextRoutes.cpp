#include "Editor.h"

namespace ZConstruct::Novel
{
static FNovelLanguage* FindTranslation(UNovel& Novel, const FString& Code)
{
	return Novel.Translations.FindByPredicate([&](const FNovelLanguage& It) { return It.Code == Code; });
}

static FWebResponse DescribeTexts(FEditor& Editor, const FWebRequest& Request)
{
	constexpr int32 MaxRows = 500;
	UNovel& Novel = Editor.GetNovel();
	const TResult<int32> First = Request.GetCount("first", 0);
	const TResult<int32> Count = Request.GetCount("count", 100, MaxRows);
	if (!First || !Count)
	{
		return First ? Count.GetStatus() : First.GetStatus();
	}
	const FNovelLanguage* Shown = FindTranslation(Novel, Request.GetParameter("language"));
	const bool bOnlyMissing = Request.GetParameter("missing").ToBool();
	TMap<FString, int32> NumMissing;
	FWebJson Rows = FWebJson::Array();
	int32 Total = 0;
	const auto AddRow = [&](const UNovelPart& Part, const FNovelText& Text)
	{
		for (const FNovelLanguage& Language : Novel.Translations)
		{
			NumMissing.FindOrAdd(Language.Code) += Language.Texts.FindRef(Text.Key).IsEmpty() ? 1 : 0;
		}
		const FString Words = Shown ? Shown->Texts.FindRef(Text.Key) : Text.Source;
		if (bOnlyMissing && !Words.IsEmpty())
		{
			return;
		}
		if (const int32 Index = Total++; Index >= *First && Index - *First < *Count)
		{
			Rows.Add(
				Editor.Locate(Part, FWebJson::Object({{"key", Text.Key}, {"source", Text.Source}, {"text", Words}})));
		}
	};
	Novel.ForEachPart([&](UNovelPart& Part)
		{ Part.ForEachText([&](const FNovelText& Text) { Text.Source.IsEmpty() ? void() : AddRow(Part, Text); }); });

	const auto Describe = [&](const FNovelLanguage& It)
	{ return FWebJson::Object({{"code", It.Code}, {"name", It.Name}, {"missing", NumMissing.FindRef(It.Code)}}); };
	FWebJson Languages = FWebJson::Array({Describe(Novel.SourceLanguage)});
	for (const FNovelLanguage& Language : Novel.Translations)
	{
		Languages.Add(Describe(Language));
	}
	return FWebJson::Object({{"languages", Languages}, {"total", Total}, {"rows", Rows}});
}

/** Returns what it was. A dictionary is too large to remember whole for each line. */
static TResult<FString> ExchangeText(UNovel& Novel, const FString& Code, const FString& Key, const FString& Words)
{
	const FString* Source = Novel.SourceLanguage.Texts.Find(Key);
	FNovelLanguage* Language = FindTranslation(Novel, Code);
	if (!Source || !Novel.FindLanguage(Code))
	{
		return FStatus::Error(
			Source ? "The story has no language \"" + Code + "\"." : "That text is not in the story.");
	}
	if (!Language)
	{
		Novel.ForEachPart([&](UNovelPart& Part)
			{ Part.ForEachText([&](FNovelText& Text) { Text.Key == Key ? void(Text.Source = Words) : void(); }); });
		return *Source;
	}
	FString Old = Language->Texts.FindRef(Key);
	Words.IsEmpty() ? void(Language->Texts.Remove(Key)) : void(Language->Texts.Add(Key, Words));
	return Old;
}

static FStatus SetText(FEditor& Editor, const FWebRequest& Request)
{
	const auto SetTo = [&Editor, Code = Request.GetField("language"), Key = Request.GetField("key")](
						   const FString& Words) { return ExchangeText(Editor.GetNovel(), Code, Key, Words); };
	const FString Words = Request.GetField("text");
	if (FCString::Strlen(*Words) != Words.Len())
	{
		return FStatus::Error("The text has a null character.");
	}
	const TResult<FString> Old = SetTo(Words);
	if (Old && !Old->Equals(Words))
	{
		Editor.Details.History.Add({"Translate", nullptr, [SetTo, Was = *Old] { return SetTo(Was).GetStatus(); },
			[SetTo, Words] { return SetTo(Words).GetStatus(); }});
	}
	return Old.GetStatus();
}

static FWebResponse AddLanguage(FEditor& Editor, const FWebRequest& Request)
{
	UNovel& Novel = Editor.GetNovel();
	const FString Code = Request.GetField("code").TrimStartAndEnd();
	const FString Name = Request.GetField("name").TrimStartAndEnd();
	const auto IsOdd = [](TCHAR Char) { return !FChar::IsAlnum(Char) && Char != '-'; };
	if (Code.IsEmpty() || Code.FindLastCharByPredicate(IsOdd) != INDEX_NONE)
	{
		return FStatus::Error("A language's code has only letters, digits and hyphens, as in ru or pt-BR.");
	}
	if (Novel.FindLanguage(Code))
	{
		return FWebResponse::Error(409, "The story has the language " + Code + " already.");
	}
	FChange Change(Editor, "Add a language");
	Change.WillChange(Novel, "Translations");
	Novel.Translations.Add({.Code = Code, .Name = Name.IsEmpty() ? Code : Name, .Texts = {}});
	return FStatus::Ok();
}

static FStatus DeleteLanguage(FEditor& Editor, const FWebRequest& Request)
{
	UNovel& Novel = Editor.GetNovel();
	const FNovelLanguage* Language = FindTranslation(Novel, Request.GetParameter("code"));
	if (!Language)
	{
		return FStatus::Error("The story has no translation into \"" + Request.GetParameter("code") + "\".");
	}
	FChange Change(Editor, "Delete " + Language->Name);
	Change.WillChange(Novel, "Translations");
	Novel.Translations.RemoveAt(static_cast<int32>(Language - Novel.Translations.GetData()));
	return {};
}

void AddTextRoutes(FEditor& Editor)
{
	Editor.AddRoute("GET /api/texts", DescribeTexts);
	Editor.AddRoute("POST /api/texts", SetText);
	Editor.AddRoute("POST /api/languages", AddLanguage);
	Editor.AddRoute("DELETE /api/languages/{code}", DeleteLanguage);
}
}
