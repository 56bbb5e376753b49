#pragma once

#include "GameplayTag.h"
#include "GameplayTagQuery.h"

#include "GameplayTagContainer.generated.h"

/** Whether any of several tags is enough, or all are needed. */
UENUM(BlueprintType)
enum class EGameplayContainerMatchType : uint8
{
	Any,
	All,
};

/** A set of tags, in the order in which they were added. It also has their parents, except to the Exact functions. */
USTRUCT(BlueprintType)
struct GAMEPLAYTAGS_API FGameplayTagContainer
{
	GENERATED_BODY()

	FGameplayTagContainer() = default;
	explicit FGameplayTagContainer(const FGameplayTag& Tag) { AddTag(Tag); }

	template <class TAllocator>
	static FGameplayTagContainer CreateFromArray(const TArray<FGameplayTag, TAllocator>& Tags)
	{
		FGameplayTagContainer Result;
		for (const FGameplayTag& Tag : Tags)
		{
			Result.AddTag(Tag);
		}
		return Result;
	}

	/** {"A.B"}.HasTag("A") is true, and {"A"}.HasTag("A.B") false. Of no tags, it has all but not any. */
	bool HasTag(const FGameplayTag& Tag) const;
	bool HasTagExact(const FGameplayTag& Tag) const { return Tag.IsValid() && GameplayTags.Contains(Tag); }
	bool HasAny(const FGameplayTagContainer& Others) const;
	bool HasAnyExact(const FGameplayTagContainer& Others) const;
	bool HasAll(const FGameplayTagContainer& Others) const;
	bool HasAllExact(const FGameplayTagContainer& Others) const;
	bool MatchesQuery(const FGameplayTagQuery& Query) const { return Query.Matches(*this); }

	int32 Num() const { return GameplayTags.Num(); }
	bool IsValid() const { return !IsEmpty(); }
	bool IsEmpty() const { return GameplayTags.IsEmpty(); }

	/** These tags and all their parents. */
	FGameplayTagContainer GetGameplayTagParents() const;

	/** Those of these tags that match any of Others. */
	FGameplayTagContainer Filter(const FGameplayTagContainer& Others) const;
	FGameplayTagContainer FilterExact(const FGameplayTagContainer& Others) const;

	/** Does nothing for the empty tag or one that is there. AddTagFast does not look. */
	void AddTag(const FGameplayTag& Tag);
	void AddTagFast(const FGameplayTag& Tag) { GameplayTags.Add(Tag); }

	/** Adds the tag in place of its parents. False, changing nothing, if one of its children is there. */
	bool AddLeafTag(const FGameplayTag& Tag);
	void AppendTags(const FGameplayTagContainer& Others);

	/** Adds those of Tags that match any of Wanted. */
	void AppendMatchingTags(const FGameplayTagContainer& Tags, const FGameplayTagContainer& Wanted);

	bool RemoveTag(FGameplayTag Tag, bool bDeferParentTags = false);
	void RemoveTags(const FGameplayTagContainer& Others);
	bool RemoveTagByExplicitName(const FName& Name);
	void Reset(int32 Slack = 0) { GameplayTags.Reset(Slack); }

	/** Parents are worked out when asked for, so there is never anything to fill. */
	void FillParentTags() {}

	const TArray<FGameplayTag>& GetGameplayTagArray() const { return GameplayTags; }
	void GetGameplayTagArray(TArray<FGameplayTag>& OutTags) const { OutTags = GameplayTags; }
	auto CreateConstIterator() const { return GameplayTags.CreateConstIterator(); }
	const FGameplayTag* begin() const { return GameplayTags.GetData(); }
	const FGameplayTag* end() const { return begin() + Num(); }

	/** These give the empty tag where there is none. */
	bool IsValidIndex(int32 Index) const { return GameplayTags.IsValidIndex(Index); }
	FGameplayTag GetByIndex(int32 Index) const { return IsValidIndex(Index) ? GameplayTags[Index] : FGameplayTag(); }
	FGameplayTag First() const { return GetByIndex(0); }
	FGameplayTag Last() const { return GetByIndex(Num() - 1); }

	/** The order does not count. */
	bool operator==(const FGameplayTagContainer& Other) const { return Num() == Other.Num() && HasAllExact(Other); }

	/** `(GameplayTags=((TagName="A"),(TagName="B")))`. */
	FString ToString() const;

	/** `A, B`, and the same split into strings of at most MaxLength, where no one tag is longer. */
	FString ToStringSimple(bool bQuoted = false) const;
	TArray<FString> ToStringsMaxLen(int32 MaxLength) const;

	/** A sentence such as "has all of A, B". */
	FText ToMatchingText(EGameplayContainerMatchType MatchType, bool bInvertCondition) const;

	/** These read either form above, and `(A,B)`. */
	bool ImportTextItem(const TCHAR*& Buffer, int32 PortFlags, UObject* Parent, FOutputDevice* Errors);
	void FromExportString(const FString& Text, int32 PortFlags = 0);

	void PostSerialize(const FArchive& Archive);
	bool NetSerialize(FArchive& Archive, UPackageMap* Map, bool& bOutSuccess);
	friend FArchive& operator<<(FArchive& Archive, FGameplayTagContainer& Container)
	{
		Archive << Container.GameplayTags;
		Container.PostSerialize(Archive);
		return Archive;
	}

	static const FGameplayTagContainer EmptyContainer;

protected:
	UPROPERTY(BlueprintReadWrite, VisibleAnywhere, Category = GameplayTags, SaveGame)
	TArray<FGameplayTag> GameplayTags;

private:
	/** Always empty. Text that Unreal has exported may name it. */
	UPROPERTY(Transient, TextExportTransient)
	TArray<FGameplayTag> ParentTags;
};

template <>
struct TStructOpsTypeTraits<FGameplayTagContainer> : TStructOpsTypeTraitsBase2<FGameplayTagContainer>
{
	enum
	{
		WithIdenticalViaEquality = true,
		WithImportTextItem = true,
		WithPostSerialize = true,
		WithNetSerializer = true,
		WithNetSharedSerialization = true,
	};
};
