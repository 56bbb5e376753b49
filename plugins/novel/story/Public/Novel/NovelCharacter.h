#pragma once

#include "Novel/NovelPart.h"

#include "NovelCharacter.generated.h"

/** One look of a character. */
USTRUCT()
struct NOVEL_API FNovelSprite
{
	GENERATED_BODY()

	/** Such as smiling. */
	UPROPERTY(EditAnywhere)
	FString Name;

	UPROPERTY(EditAnywhere, meta = (GetOptions = "GetPictures"))
	FString Picture;
};

/** Somebody who speaks, or stands on the stage. */
UCLASS()
class NOVEL_API UNovelCharacter : public UNovelPart
{
	GENERATED_BODY()

public:
	FString GetLabel() const override { return Name.Source; }

	/** No name means the first. Null if there is none. */
	const FNovelSprite* FindSprite(const FString& SpriteName) const;

	UPROPERTY(EditAnywhere, Category = "Character")
	FNovelText Name;

	/** The colour of the name above their lines. */
	UPROPERTY(EditAnywhere, Category = "Character", meta = (DisplayName = "Colour"))
	FColor Color = FColor(255, 200, 120);

	UPROPERTY(EditAnywhere, Category = "Character", meta = (TitleProperty = "Name"))
	TArray<FNovelSprite> Sprites;
};
