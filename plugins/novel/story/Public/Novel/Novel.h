#pragma once

#include "Novel/NovelAsset.h"
#include "Novel/NovelNodes.h"

#include "Novel.generated.h"

/** How the player draws text. */
USTRUCT()
struct NOVEL_API FNovelLook
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, meta = (DisplayName = "Text colour"))
	FColor TextColor = FColor(245, 241, 234);

	UPROPERTY(EditAnywhere, meta = (DisplayName = "Box colour"))
	FColor BoxColor = FColor(18, 16, 28, 215);

	/** In pixels, on a stage that is 1,280 wide. */
	UPROPERTY(EditAnywhere, meta = (ClampMin = 12, ClampMax = 64))
	int32 FontSize = 26;

	/** With 0, a line appears at once. */
	UPROPERTY(EditAnywhere, meta = (ClampMin = 0, ClampMax = 500))
	int32 LettersPerSecond = 60;
};

/** A whole story. FNovelProject reads and writes it, and FNovelPlayback plays it. */
UCLASS()
class NOVEL_API UNovel : public UNovelPart
{
	GENERATED_BODY()

public:
	static constexpr int32 LatestFormat = 1;

	/** An English story with no scenes. */
	static UNovel* Create(const FString& InTitle);

	FString GetLabel() const override { return Title.Source; }
	void Check(TArray<FString>& OutErrors) const override;

	/** Makes a part whose name no other has had, since saved games refer to parts by name. It joins no list. */
	UNovelPart* NewPart(UNovelPart* Outer, const UClass* Class);

	template <class T>
	T* NewPart()
	{
		return CastChecked<T>(NewPart(this, T::StaticClass()));
	}

	/** A scene with its entry, which nothing starts yet. */
	UNovelScene* AddScene(const FString& SceneTitle);

	/** Each ignores case, and is null if there is none. */
	UNovelVariable* FindVariable(const FString& Name) const;
	const FNovelLanguage* FindLanguage(const FString& Code) const;

	/** In the source language if there is no translation. */
	const FString& Translate(const FNovelText& Text, const FString& LanguageCode) const;

	/** Gives a key of its own to each text that has words, and makes the source dictionary from them. */
	void GatherTexts();

	UPROPERTY()
	int32 FormatVersion = 0;

	/** Tells its saved games from those of other stories. */
	UPROPERTY()
	FGuid Id;

	UPROPERTY()
	bool bIsRelease = false;

	UPROPERTY(EditAnywhere, Category = "Story")
	FNovelText Title;

	UPROPERTY(EditAnywhere, Category = "Story")
	FString Version = TEXT("1.0");

	/** The language that you write in. */
	UPROPERTY(EditAnywhere, Category = "Story")
	FNovelLanguage SourceLanguage;

	UPROPERTY(EditAnywhere, Category = "Look")
	FNovelLook Look;

	UPROPERTY()
	TObjectPtr<UNovelGraph> ProjectGraph;

	UPROPERTY()
	TArray<TObjectPtr<UNovelScene>> Scenes;

	UPROPERTY()
	TArray<TObjectPtr<UNovelCharacter>> Characters;

	UPROPERTY()
	TArray<TObjectPtr<UNovelVariable>> Variables;

	/** By path. A project keeps these in wrappers, and an export in the novel's own file. */
	UPROPERTY()
	TMap<FString, TObjectPtr<UNovelAsset>> Assets;

	UPROPERTY()
	TArray<FNovelLanguage> Translations;

private:
	friend struct FNovelProject;

	/** The last that went into a name or a key. */
	UPROPERTY()
	int32 LastNumber = 0;
};
