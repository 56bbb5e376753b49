#include "Transcript.h"

#include "Novel/NovelPlayback.h"

#include <cstdio>

namespace ZConstruct::Novel
{
static FStatus ApplySetting(FNovelPlayback& Playback, const FString& Setting)
{
	FString Name;
	FString Value;
	if (!Setting.Split("=", &Name, &Value))
	{
		return FStatus::Error("expected Name=Value");
	}
	const UNovel& Novel = Playback.GetNovel();
	if (const UNovelVariable* Variable = Novel.FindVariable(Name.TrimStartAndEnd()))
	{
		return Playback.SetValue(*Variable, Value);
	}
	const FString Names = FString::JoinBy(Novel.Variables, ", ", [](const UNovelVariable* It) { return It->Name; });
	return FStatus::Error("there is no such variable. The story has " + (Names.IsEmpty() ? "none" : Names) + ".");
}

static bool IsSamePoint(const FNovelState& Left, const FNovelState& Right)
{
	return FNovelState::StaticStruct()->CompareScriptStruct(&Left, &Right, 0);
}

FStatus PrintTranscript(const UNovel& Novel, const TArray<FString>& Settings, const FString& Language)
{
	constexpr int32 MaxClicks = 1 << 20;
	if (!Language.IsEmpty() && !Novel.FindLanguage(Language))
	{
		return FStatus::Error("--language " + Language + ": the story has only " + Novel.SourceLanguage.Code
			+ FString::JoinBy(Novel.Translations, "", [](const FNovelLanguage& It) { return ", " + It.Code; }) + ".");
	}
	FNovelPlayback Playback(Novel);
	for (const FString& Setting : Settings)
	{
		if (const FStatus Status = ApplySetting(Playback, Setting); !Status)
		{
			return Status.WithContext("--set " + Setting);
		}
	}

	// A point that is noted after 1, 2, 4, ... clicks comes round again soon after a circle has been entered.
	FNovelState Noted;
	FStatus Status = Playback.Start();
	for (int32 Clicks = 1; Status && Playback.GetStatus() != ENovelStatus::Ended; ++Clicks)
	{
		for (const FNovelLine& Line : Playback.Lines)
		{
			const UNovelCharacter* Speaker = Playback.FindCharacter(Line.Speaker);
			const FString Prefix = Speaker ? Novel.Translate(Speaker->Name, Language) + ": " : FString();
			std::printf("%s%s\n", *Prefix, *Playback.GetText(Line, Language));
		}
		if (Clicks == MaxClicks || IsSamePoint(Noted, Playback.GetState()) || IsEngineExitRequested())
		{
			return FStatus::Error(Playback.GetNode()->GetPlace()
				+ (IsEngineExitRequested() ? ": interrupted." : ": with the first choices, the story never ends."));
		}
		if (FMath::IsPowerOfTwo(Clicks))
		{
			Noted = Playback.GetState();
		}
		if (Playback.GetStatus() == ENovelStatus::Choice)
		{
			std::printf("> %s\n", *Novel.Translate(Playback.GetChoices()[0]->Label, Language));
		}
		Status = Playback.Continue();
	}
	return Status;
}
}
