#pragma once

#include "GameplayTag.generated.h"

struct FGameplayTagContainer;

GAMEPLAYTAGS_API DECLARE_LOG_CATEGORY_EXTERN(LogGameplayTags, Log, All);

/**
 * A name with dots in it, such as Damage.Fire.Burn, that matches itself and its parents: Damage.Fire and Damage.
 * Get one from RequestGameplayTag, which catches misspellings. Tags ignore case, and are safe from any thread.
 */
USTRUCT(BlueprintType)
struct GAMEPLAYTAGS_API FGameplayTag
{
	GENERATED_BODY()

	FGameplayTag() = default;

	/** The empty tag, by default with an error in the log, if the manager does not know the name. */
	static FGameplayTag RequestGameplayTag(const FName& Name, bool bErrorIfNotFound = true);

	/** Whether the text could name a tag. If not, it can say why, and give one that could. */
	static bool IsValidGameplayTagString(const FString& Text, FText* OutError = nullptr, FString* OutFixed = nullptr);

	/** "A.B".MatchesTag("A") is true, and "A".MatchesTag("A.B") false. Nothing matches the empty tag. */
	bool MatchesTag(const FGameplayTag& Other) const;
	bool MatchesTagExact(const FGameplayTag& Other) const { return Other.IsValid() && *this == Other; }
	bool MatchesAny(const FGameplayTagContainer& Others) const;
	bool MatchesAnyExact(const FGameplayTagContainer& Others) const;

	/** How many parts the two have in common, from the first. */
	int32 MatchesTagDepth(const FGameplayTag& Other) const;

	bool IsValid() const { return !TagName.IsNone(); }
	FName GetTagName() const { return TagName; }
	FName GetTagLeafName() const;
	FString ToString() const { return TagName.ToString(); }

	/** The empty tag for one with no dot. */
	FGameplayTag RequestDirectParent() const;

	/** This tag, and then each parent from the nearest. */
	FGameplayTagContainer GetGameplayTagParents() const;
	FGameplayTagContainer GetSingleTagContainer() const;

	/** Adds the parents that are not there yet. */
	void ParseParentTags(TArray<FGameplayTag>& UniqueParents) const;

	bool operator==(const FGameplayTag& Other) const { return TagName == Other.TagName; }
	bool operator<(const FGameplayTag& Other) const { return TagName.LexicalLess(Other.TagName); }
	friend uint32 GetTypeHash(const FGameplayTag& Tag) { return GetTypeHash(Tag.TagName); }
	friend FArchive& operator<<(FArchive& Archive, FGameplayTag& Tag)
	{
		Archive << Tag.TagName;
		Tag.PostSerialize(Archive);
		return Archive;
	}

	/** The text is `(TagName="A.B")`, or just `A.B`. Reading and loading apply redirects, and warn of unknown tags. */
	bool ImportTextItem(const TCHAR*& Buffer, int32 PortFlags, UObject* Parent, FOutputDevice* Errors);
	void FromExportString(const FString& Text, int32 PortFlags = 0);
	void PostSerialize(const FArchive& Archive);

	/** Sends the name. One that the receiver does not know arrives as the empty tag. */
	bool NetSerialize(FArchive& Archive, UPackageMap* Map, bool& bOutSuccess);

	static const FGameplayTag EmptyTag;

protected:
	explicit FGameplayTag(const FName& InTagName)
		: TagName(InTagName)
	{
	}

	UPROPERTY(VisibleAnywhere, Category = GameplayTags, SaveGame)
	FName TagName;

	friend class UGameplayTagsManager;
	friend class FNativeGameplayTag;
};

template <>
struct TStructOpsTypeTraits<FGameplayTag> : TStructOpsTypeTraitsBase2<FGameplayTag>
{
	enum
	{
		WithImportTextItem = true,
		WithPostSerialize = true,
		WithNetSerializer = true,
		WithNetSharedSerialization = true,
	};
};

[[nodiscard]] inline FString LexToString(const FGameplayTag& Tag)
{
	return Tag.ToString();
}
