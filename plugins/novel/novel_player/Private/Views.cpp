#include "Views.h"
#include "HAL/FileManager.h"

namespace ZConstruct::Novel
{
FString FormatColor(FColor Color)
{
	return FString::Printf("#%02x%02x%02x%02x", Color.R, Color.G, Color.B, Color.A);
}

FWebJson DescribeGame(const UNovel& Novel, const FString& Language)
{
	const auto Describe = [](const FNovelLanguage& It)
	{ return FWebJson::Object({{"code", It.Code}, {"name", It.Name}}); };
	FWebJson Languages = FWebJson::Array({Describe(Novel.SourceLanguage)});
	for (const FNovelLanguage& Translation : Novel.Translations)
	{
		Languages.Add(Describe(Translation));
	}
	const FNovelLanguage* Chosen = Novel.FindLanguage(Language);
	const FNovelLook& Look = Novel.Look;
	return FWebJson::Object(
		{{"id", Novel.Id.ToString()}, {"title", Novel.Translate(Novel.Title, Language)}, {"version", Novel.Version},
			{"language", (Chosen ? *Chosen : Novel.SourceLanguage).Code}, {"languages", Languages},
			{"look",
				FWebJson::Object({{"textColor", FormatColor(Look.TextColor)}, {"boxColor", FormatColor(Look.BoxColor)},
					{"fontSize", Look.FontSize}, {"lettersPerSecond", Look.LettersPerSecond}})}});
}

template <class T>
static const T* FindAsset(const UNovel& Novel, const FString& Path)
{
	return Cast<T>(Novel.Assets.FindRef(Path));
}

static FWebJson DescribeSound(const UNovelSound* Sound)
{
	return Sound ? FWebJson::Object({{"path", Sound->Path}, {"volume", FMath::Clamp(Sound->Volume, 0.0, 1.0)}})
				 : FWebJson();
}

static FWebJson DescribeActors(const FNovelPlayback& Playback, const FString& Language)
{
	FWebJson Actors = FWebJson::Array();
	for (const FNovelActor& Actor : Playback.GetState().Stage.Actors)
	{
		const UNovelCharacter* Character = Playback.FindCharacter(Actor.Character);
		if (const auto* Picture = FindAsset<UNovelPicture>(Playback.GetNovel(), Actor.Picture); Picture && Character)
		{
			Actors.Add(FWebJson::Object(
				{{"id", Actor.Character}, {"name", Playback.GetNovel().Translate(Character->Name, Language)},
					{"path", Picture->Path}, {"x", Actor.Place}, {"height", Picture->Height},
					{"pivot", FWebJson::Array({Picture->Pivot.X, Picture->Pivot.Y})}}));
		}
	}
	return Actors;
}

static FWebJson DescribeLine(const FNovelPlayback& Playback, const FString& Language)
{
	const UNovel& Novel = Playback.GetNovel();
	const FNovelLine& Line = Playback.GetState().Stage.Line;
	const UNovelCharacter* Speaker = Playback.FindCharacter(Line.Speaker);
	const FString Text = Playback.GetText(Line, Language);
	return Text.IsEmpty()
		? FWebJson()
		: FWebJson::Object({{"speaker", Speaker ? Novel.Translate(Speaker->Name, Language) : FString()},
			  {"color", FormatColor(Speaker ? Speaker->Color : Novel.Look.TextColor)}, {"text", Text}});
}

FWebJson DescribeView(const FNovelPlayback& Playback, const FString& Language)
{
	static const TCHAR* const StatusNames[] = {"click", "choice", "ended"};
	const UNovel& Novel = Playback.GetNovel();
	const FNovelState& State = Playback.GetState();
	TArray<FString> Choices;
	for (const UNovelTransition* Exit : Playback.GetChoices())
	{
		Choices.Add(Novel.Translate(Exit->Label, Language));
	}
	FWebJson Sounds = FWebJson::Array();
	for (const FString& Path : Playback.Sounds)
	{
		if (const auto* Sound = FindAsset<UNovelSound>(Novel, Path))
		{
			Sounds.Add(DescribeSound(Sound));
		}
	}
	const auto* Background = FindAsset<UNovelPicture>(Novel, State.Stage.Background);
	return FWebJson::Object({{"status", StatusNames[static_cast<int32>(Playback.GetStatus())]},
		{"scene", Playback.GetScene() ? FWebJson(State.Scene) : FWebJson()},
		{"background",
			Background
				? FWebJson::Object({{"path", Background->Path}, {"kind", FNovelMedia::Find(Background->Path)->Kind}})
				: FWebJson()},
		{"actors", DescribeActors(Playback, Language)}, {"line", DescribeLine(Playback, Language)},
		{"choices", Choices}, {"music", DescribeSound(FindAsset<UNovelSound>(Novel, State.Stage.Music))},
		{"sounds", Sounds}, {"saved", State.ToJson()}});
}

FStatus CheckSceneSize(const FNovelProject& Project, const UNovelScene& Scene)
{
	constexpr int64 MaxBytes = 256 << 20;
	int64 Total = 0;
	for (const FString& Path : Scene.FindNeededAssets())
	{
		const UNovelAsset* Asset = Project.Novel->Assets.FindRef(Path);
		Total += Asset ? IFileManager::Get().FileSize(*(Project.GetAssetsFolder() / Asset->Path)) : 0;
	}
	return Total <= MaxBytes
		? FStatus::Ok()
		: FStatus::Error(Scene.GetPlace() + ": its assets come to more than 256 MiB. Split the scene.");
}

FWebResponse PackSceneAssets(const FNovelProject& Project, const FString& SceneName)
{
	const auto* Scene =
		Project.Novel->Scenes.FindByPredicate([&](const UNovelScene* It) { return It->GetName() == SceneName; });
	if (!Scene)
	{
		return FWebResponse::Error(404, "There is no scene called " + SceneName + ".");
	}
	if (const FStatus Status = CheckSceneSize(Project, **Scene); !Status)
	{
		return FWebResponse::Error(500, Status.GetError());
	}
	FWebJson Index = FWebJson::Array();
	TArray<uint8> Files;
	for (const FString& Path : (*Scene)->FindNeededAssets())
	{
		if (const TResult<TArray<uint8>> Bytes = Project.ReadAsset(Path))
		{
			Index.Add(FWebJson::Object({{"path", Project.Novel->Assets[Path]->Path},
				{"type", FNovelMedia::Find(Path)->ContentType}, {"size", Bytes->Num()}}));
			Files.Append(*Bytes);
		}
	}
	TArray<uint8> Head = FWebResponse(Index).Body;
	const auto Length = static_cast<uint32>(Head.Num());
	Head.Insert({uint8(Length), uint8(Length >> 8), uint8(Length >> 16), uint8(Length >> 24)}, 0);
	Files.Insert(Head, 0);
	return {MoveTemp(Files), "application/octet-stream"};
}
}
