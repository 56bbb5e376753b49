#include "NovelSavedGame.h"
#include "Serialization/ObjectGraph.h"

FString FNovelState::ToJson() const
{
	UNovelSavedGame* Game = NewObject<UNovelSavedGame>();
	Game->FormatVersion = UNovelSavedGame::LatestFormat;
	Game->State = *this;
	return *SaveGraphToJson(Game);
}

TResult<FNovelState> FNovelState::FromJson(const FString& Json)
{
	FLoadReport Report;
	const TResult<UNovelSavedGame*> Game = LoadGraphFromJson<UNovelSavedGame>(Json,
		{.Report = &Report,
			.AllowedClasses = {UNovelSavedGame::StaticClass()},
			.bLoadOtherPackages = false,
			.MaxMemory = 1 << 20,
			.SourceName = "The saved game"});
	if (!Game)
	{
		return Game.GetStatus();
	}
	if (Game->FormatVersion > UNovelSavedGame::LatestFormat)
	{
		return FStatus::Errorf("The saved game has format %d, from a newer player.", Game->FormatVersion);
	}
	return Report.HasDropped() ? FStatus::Error(Report.ToString()) : TResult<FNovelState>(Game->State);
}
