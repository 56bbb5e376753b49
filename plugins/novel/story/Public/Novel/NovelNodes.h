#pragma once

#include "Novel/NovelCharacter.h"
#include "Novel/NovelGraph.h"

#include "NovelNodes.generated.h"

/** Plays a scene to its end. */
UCLASS(meta = (DisplayName = "Scene"))
class NOVEL_API UNovelStartSceneNode : public UNovelNode
{
	GENERATED_BODY()

public:
	FString GetSummary() const override { return Scene ? Scene->GetLabel() : FString(); }
	void Check(TArray<FString>& OutErrors) const override;

	UPROPERTY(EditAnywhere, Category = "Scene")
	TObjectPtr<UNovelScene> Scene;
};

/** Shows a line in the text box. */
UCLASS(meta = (DisplayName = "Text"))
class NOVEL_API UNovelTextNode : public UNovelNode
{
	GENERATED_BODY()

public:
	void Perform(FNovelPlayback& Playback) const override;
	FString GetSummary() const override;
	bool PausesByDefault() const override { return true; }

	/** With nobody, it is the narrator. */
	UPROPERTY(EditAnywhere, Category = "Text")
	TObjectPtr<UNovelCharacter> Speaker;

	UPROPERTY(EditAnywhere, Category = "Text", meta = (MultiLine))
	FNovelText Line;
};

/** Lets the reader pick one of its exits. Select an exit to write its label. */
UCLASS(meta = (DisplayName = "Choice"))
class NOVEL_API UNovelChoiceNode : public UNovelNode
{
	GENERATED_BODY()

public:
	void Perform(FNovelPlayback& Playback) const override;
	FString GetSummary() const override { return Question.Source; }
	bool IsChoice() const override { return true; }

	/** Without one, the last line stays in the text box. */
	UPROPERTY(EditAnywhere, Category = "Choice", meta = (MultiLine))
	FNovelText Question;
};

/** What a character node does. */
UENUM()
enum class ENovelCharacterAction : uint8
{
	Show,
	ChangeSprite,
	Hide,
};

/** Brings a character onto the stage, changes their look, or takes them off. */
UCLASS(meta = (DisplayName = "Character"))
class NOVEL_API UNovelCharacterNode : public UNovelNode
{
	GENERATED_BODY()

public:
	void Perform(FNovelPlayback& Playback) const override;
	FString GetSummary() const override;
	void GetAssets(TSet<FString>& OutPaths) const override;
	void Check(TArray<FString>& OutErrors) const override;

	UFUNCTION()
	TArray<FString> GetSprites() const;

	UPROPERTY(EditAnywhere, Category = "Character")
	TObjectPtr<UNovelCharacter> Character;

	UPROPERTY(EditAnywhere, Category = "Character")
	ENovelCharacterAction Action = ENovelCharacterAction::Show;

	/** With none, it is their first. */
	UPROPERTY(EditAnywhere, Category = "Character",
		meta = (GetOptions = "GetSprites", EditCondition = "Action != ENovelCharacterAction::Hide", EditConditionHides))
	FString Sprite;

	/** From 0 at the left edge of the stage to 1 at the right. */
	UPROPERTY(EditAnywhere, Category = "Character",
		meta = (ClampMin = 0, ClampMax = 1, EditCondition = "Action == ENovelCharacterAction::Show",
			EditConditionHides))
	double Place = 0.5;
};

/** Fills the stage with a picture or a video. */
UCLASS(meta = (DisplayName = "Background"))
class NOVEL_API UNovelBackgroundNode : public UNovelNode
{
	GENERATED_BODY()

public:
	void Perform(FNovelPlayback& Playback) const override;
	FString GetSummary() const override { return Picture; }

	/** With none, the stage goes dark. */
	UPROPERTY(EditAnywhere, Category = "Background", meta = (GetOptions = "GetPicturesAndVideos"))
	FString Picture;
};

/** Plays a sound once, or as music. */
UCLASS(meta = (DisplayName = "Sound"))
class NOVEL_API UNovelSoundNode : public UNovelNode
{
	GENERATED_BODY()

public:
	void Perform(FNovelPlayback& Playback) const override;
	FString GetSummary() const override;

	UPROPERTY(EditAnywhere, Category = "Sound", meta = (GetOptions = "GetSounds"))
	FString Sound;

	/** Music repeats until other music starts or the scene ends. Music with no sound is silence. */
	UPROPERTY(EditAnywhere, Category = "Sound")
	bool bIsMusic = false;
};

/** How a variable is changed. */
UENUM()
enum class ENovelOperation : uint8
{
	Set,
	Add,
	Subtract,
};

/** Changes a variable. */
UCLASS(meta = (DisplayName = "Set variable"))
class NOVEL_API UNovelSetVariableNode : public UNovelNode
{
	GENERATED_BODY()

public:
	void Perform(FNovelPlayback& Playback) const override;
	FString GetSummary() const override;
	void Check(TArray<FString>& OutErrors) const override;

	UFUNCTION()
	TArray<FString> GetValues() const { return Variable ? Variable->GetValues() : TArray<FString>(); }

	UPROPERTY(EditAnywhere, Category = "Set variable")
	TObjectPtr<UNovelVariable> Variable;

	/** Only numbers can be added and subtracted. */
	UPROPERTY(EditAnywhere, Category = "Set variable")
	ENovelOperation Operation = ENovelOperation::Set;

	UPROPERTY(EditAnywhere, Category = "Set variable", meta = (GetOptions = "GetValues"))
	FString Value;

private:
	TResult<FString> GetOperand() const;
};
