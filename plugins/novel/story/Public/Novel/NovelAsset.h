#pragma once

#include "Novel/NovelPart.h"

#include "NovelAsset.generated.h"

/** A kind of file that a novel can use. */
struct NOVEL_API FNovelMedia
{
	/** By the path's extension. Null if there is none. */
	static const FNovelMedia* Find(const FString& Path);

	/** "png, jpg, ..." */
	static FString ListExtensions();

	/** Whether the bytes begin as such a file does. */
	bool Matches(TConstArrayView<uint8> Bytes) const;

	const TCHAR* Extension;
	const TCHAR* Kind; // picture, sound or video
	const TCHAR* ContentType;
	const TCHAR* Signatures[2]; // A question mark is any byte.
};

/** A file in the project's assets folder, and how to use it. Stored beside the file as its wrapper. */
UCLASS(Abstract)
class NOVEL_API UNovelAsset : public UNovelPart
{
	GENERATED_BODY()

public:
	FString GetLabel() const override { return Path; }

	UPROPERTY(VisibleAnywhere, Category = "Asset")
	FString Path;
};

/** A picture or a video. */
UCLASS()
class NOVEL_API UNovelPicture : public UNovelAsset
{
	GENERATED_BODY()

public:
	/** The point of a sprite that stands on the stage's lower edge, in fractions from its top left corner. */
	UPROPERTY(EditAnywhere, Category = "As a sprite", meta = (ClampMin = -2, ClampMax = 2))
	FVector2D Pivot = FVector2D(0.5, 1);

	/** A sprite's height, as a fraction of the stage's. */
	UPROPERTY(EditAnywhere, Category = "As a sprite", meta = (ClampMin = 0.01, ClampMax = 4))
	double Height = 0.85;
};

/** A sound or a piece of music. */
UCLASS()
class NOVEL_API UNovelSound : public UNovelAsset
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, Category = "Asset", meta = (ClampMin = 0, ClampMax = 1))
	double Volume = 1;
};
