#include "Novel/Novel.h"

#include "NovelPackage.h"

UNovel* UNovel::Create(const FString& InTitle)
{
	UNovel* Novel = NewObject<UNovel>(CreateNovelPackage(), "Novel");
	Novel->FormatVersion = LatestFormat;
	Novel->Id = FGuid::NewGuid();
	Novel->Title.Source = InTitle;
	Novel->SourceLanguage.Code = "en";
	Novel->SourceLanguage.Name = "English";
	Novel->ProjectGraph = Novel->NewPart<UNovelGraph>();
	Novel->ProjectGraph->AddNode(UNovelEntryNode::StaticClass());
	return Novel;
}

void UNovel::Check(TArray<FString>& OutErrors) const
{
	if (SourceLanguage.Code.IsEmpty())
	{
		OutErrors.Add("The language that you write in needs a code, such as en.");
	}
	for (const FNovelLanguage& Language : Translations)
	{
		if (Language.Code.IsEmpty() || FindLanguage(Language.Code) != &Language)
		{
			OutErrors.Add("The translation into " + Language.Name + " needs a code that no other language has.");
		}
	}
}

UNovelPart* UNovel::NewPart(UNovelPart* Outer, const UClass* Class)
{
	FString Stem = Class->GetName();
	Stem.RemoveFromStart("Novel");
	Stem.RemoveFromEnd("Node");
	FString Name;
	do
	{
		Name = Stem + LexToString(++LastNumber);
	} while (FindObject<UObject>(Outer, *Name));
	return NewObject<UNovelPart>(Outer, Class, FName(Name));
}

UNovelScene* UNovel::AddScene(const FString& SceneTitle)
{
	UNovelScene* Scene = Scenes.Add_GetRef(NewPart<UNovelScene>());
	Scene->Title = SceneTitle;
	Scene->AddNode(UNovelEntryNode::StaticClass());
	return Scene;
}

UNovelVariable* UNovel::FindVariable(const FString& Name) const
{
	const auto* Found = Variables.FindByPredicate([&](const UNovelVariable* It) { return It->Name == Name; });
	return Found ? Found->Get() : nullptr;
}

const FNovelLanguage* UNovel::FindLanguage(const FString& Code) const
{
	return Code == SourceLanguage.Code
		? &SourceLanguage
		: Translations.FindByPredicate([&](const FNovelLanguage& It) { return It.Code == Code; });
}

const FString& UNovel::Translate(const FNovelText& Text, const FString& LanguageCode) const
{
	const FNovelLanguage* Language = FindLanguage(LanguageCode);
	const FString* Words = Language && !Text.Source.IsEmpty() ? Language->Texts.Find(Text.Key) : nullptr;
	return Words && !Words->IsEmpty() ? *Words : Text.Source;
}

void UNovel::GatherTexts()
{
	TMap<FString, FNovelText*> Owners;
	TArray<FNovelText*> Keyless;
	const auto Note = [&](FNovelText& Text)
	{
		if (Text.Key.IsEmpty() ? !Text.Source.IsEmpty() : Owners.FindOrAdd(Text.Key, &Text) != &Text)
		{
			Keyless.Add(&Text);
		}
	};
	ForEachPart([&](UNovelPart& Part) { Part.ForEachText(Note); });
	for (FNovelText* Text : Keyless)
	{
		do
		{
			Text->Key = "t" + LexToString(++LastNumber);
		} while (Owners.Contains(Text->Key));
		Owners.Add(Text->Key, Text);
	}
	SourceLanguage.Texts.Reset();
	for (const auto& [Key, Text] : Owners)
	{
		SourceLanguage.Texts.Add(Key, Text->Source);
	}
}
