#pragma once

#include "Engine/DataTable.h"

#include "GameplayTagsSettings.generated.h"

/** A tag, as a line of config or a row of a table declares it. */
USTRUCT()
struct GAMEPLAYTAGS_API FGameplayTagTableRow : public FTableRowBase
{
	GENERATED_BODY()

	FGameplayTagTableRow() = default;
	FGameplayTagTableRow(FName InTag, const FString& InDevComment = FString())
		: Tag(InTag)
		, DevComment(InDevComment)
	{
	}

	bool operator==(const FGameplayTagTableRow& Other) const { return Tag == Other.Tag; }
	bool operator<(const FGameplayTagTableRow& Other) const { return Tag.LexicalLess(Other.Tag); }

	UPROPERTY(EditAnywhere, Category = GameplayTag)
	FName Tag;

	UPROPERTY(EditAnywhere, Category = GameplayTag, meta = (DataTableImportOptional))
	FString DevComment;
};

/** A tag that only some people may edit. Here it is a tag like any other. */
USTRUCT()
struct GAMEPLAYTAGS_API FRestrictedGameplayTagTableRow : public FGameplayTagTableRow
{
	GENERATED_BODY()

	/** Metadata only. */
	UPROPERTY(EditAnywhere, Category = GameplayTag)
	bool bAllowNonRestrictedChildren = false;
};

/** A tag's new name, which is applied wherever the old one is read. */
USTRUCT()
struct GAMEPLAYTAGS_API FGameplayTagRedirect
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, Category = GameplayTags)
	FName OldTagName;

	UPROPERTY(EditAnywhere, Category = GameplayTags)
	FName NewTagName;
};

/** The section [/Script/GameplayTags.GameplayTagsList] of a file in Config/Tags. */
UCLASS(Config = GameplayTagsList)
class GAMEPLAYTAGS_API UGameplayTagsList : public UObject
{
	GENERATED_BODY()

public:
	void SortTags() { GameplayTagList.Sort(); }

	UPROPERTY(Config, EditAnywhere, Category = GameplayTags)
	TArray<FGameplayTagTableRow> GameplayTagList;

	UPROPERTY(Config, EditAnywhere, Category = GameplayTags)
	TArray<FGameplayTagRedirect> GameplayTagRedirects;
};

/** The section [/Script/GameplayTags.GameplayTagsSettings] of DefaultGameplayTags.ini. */
UCLASS(Config = GameplayTags, DefaultConfig)
class GAMEPLAYTAGS_API UGameplayTagsSettings : public UGameplayTagsList
{
	GENERATED_BODY()

public:
	/** Whether GameplayTagList and the files in Config/Tags are read. */
	UPROPERTY(Config, EditAnywhere, Category = GameplayTags)
	bool ImportTagsFromConfig = true;

	/** Whether reading or loading an unknown tag logs a warning. */
	UPROPERTY(Config, EditAnywhere, Category = GameplayTags)
	bool WarnOnInvalidTags = true;

	/** Whether such a tag becomes the empty tag. Otherwise it is kept. */
	UPROPERTY(Config, EditAnywhere, Category = GameplayTags)
	bool ClearInvalidTags = false;

	UPROPERTY(Config, EditAnywhere, Category = GameplayTags)
	FString InvalidTagCharacters = TEXT("\"',");

	/** Data tables with rows of FGameplayTagTableRow. */
	UPROPERTY(Config, EditAnywhere, Category = GameplayTags)
	TArray<FSoftObjectPath> GameplayTagTableList;

	// Metadata only: Unreal writes these into every project's file. Tags are replicated by name, and may always unload.

	UPROPERTY(Config)
	bool AllowEditorTagUnloading = true;

	UPROPERTY(Config)
	bool AllowGameTagUnloading = false;

	UPROPERTY(Config)
	bool FastReplication = false;

	UPROPERTY(Config)
	bool bDynamicReplication = false;

	UPROPERTY(Config)
	TArray<FName> CommonlyReplicatedTags;

	UPROPERTY(Config)
	int32 NumBitsForContainerSize = 6;

	UPROPERTY(Config)
	int32 NetIndexFirstBitSegment = 16;
};
