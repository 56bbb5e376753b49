#pragma once

#include "Misc/Result.h"
#include "UObject/Object.h"

#include "NovelState.generated.h"

/** A character on the stage. */
USTRUCT()
struct NOVEL_API FNovelActor
{
	GENERATED_BODY()

	UPROPERTY()
	FString Character;

	UPROPERTY()
	FString Picture;

	UPROPERTY()
	double Place = 0.5;
};

/** A line in the text box. With no key there is none. */
USTRUCT()
struct NOVEL_API FNovelLine
{
	GENERATED_BODY()

	UPROPERTY()
	FString Speaker;

	UPROPERTY()
	FString Key;
};

/** All that a reader sees and hears. */
USTRUCT()
struct NOVEL_API FNovelStage
{
	GENERATED_BODY()

	UPROPERTY()
	FString Background;

	UPROPERTY()
	FString Music;

	/** From back to front. */
	UPROPERTY()
	TArray<FNovelActor> Actors;

	UPROPERTY()
	FNovelLine Line;
};

/** One reader's place in a story. It knows parts only by their objects' names, so it outlasts edits and reloads. */
USTRUCT()
struct NOVEL_API FNovelState
{
	GENERATED_BODY()

	/** The text of a saved game. */
	FString ToJson() const;
	static TResult<FNovelState> FromJson(const FString& Json);

	UPROPERTY()
	int32 FormatVersion = 1;

	UPROPERTY()
	FGuid Story;

	/** In the project graph. Empty once the game has ended. */
	UPROPERTY()
	FString ProjectNode;

	/** These two are empty between scenes. */
	UPROPERTY()
	FString Scene;

	UPROPERTY()
	FString SceneNode;

	UPROPERTY()
	FNovelStage Stage;

	/** Those that have been set. */
	UPROPERTY()
	TMap<FString, FString> Variables;
};
