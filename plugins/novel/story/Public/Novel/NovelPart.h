#pragma once

#include "Novel/NovelText.h"

#include "NovelPart.generated.h"

class UNovel;

/**
 * Anything in a novel. A part is saved, translated and exported with the part that is its outer and points to it.
 * A string with meta=(GetOptions="GetPictures"), or one of the two others below, is the path of an asset that it uses.
 */
UCLASS(Abstract)
class NOVEL_API UNovelPart : public UObject
{
	GENERATED_BODY()

public:
	/** What the author calls it. */
	virtual FString GetLabel() const;

	/** Adds the assets that showing it needs. Override it for any that are not in its own properties. */
	virtual void GetAssets(TSet<FString>& OutPaths) const;

	/** Adds what the author must mend in it before the story can be released. */
	virtual void Check(TArray<FString>& /*OutErrors*/) const {}

	/** Its label, after those of its scene and node. */
	FString GetPlace() const;

	UNovel* GetNovel() const;

	/** Visits this part, and then all within it. */
	void ForEachPart(TFunctionRef<void(UNovelPart& Part)> Visit) const;

	/** Visits those in its own properties. */
	void ForEachText(TFunctionRef<void(FNovelText& Text)> Visit);

	UFUNCTION()
	TArray<FString> GetPictures() const;

	UFUNCTION()
	TArray<FString> GetPicturesAndVideos() const;

	UFUNCTION()
	TArray<FString> GetSounds() const;
};
