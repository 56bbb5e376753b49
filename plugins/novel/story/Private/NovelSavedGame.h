#pragma once

#include "Novel/NovelState.h"

#include "NovelSavedGame.generated.h"

/** The root of a saved game's file. */
UCLASS()
class UNovelSavedGame : public UObject
{
	GENERATED_BODY()

public:
	static constexpr int32 LatestFormat = 1;

	UPROPERTY()
	int32 FormatVersion = 0;

	UPROPERTY()
	FNovelState State;
};
