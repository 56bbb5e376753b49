#include "GameplayTagContainer.h"

const FGameplayTagContainer FGameplayTagContainer::EmptyContainer;

bool FGameplayTagContainer::HasTag(const FGameplayTag& Tag) const
{
	return GameplayTags.ContainsByPredicate([&](const FGameplayTag& Own) { return Own.MatchesTag(Tag); });
}

bool FGameplayTagContainer::HasAny(const FGameplayTagContainer& Others) const
{
	return Others.GameplayTags.ContainsByPredicate([this](const FGameplayTag& Tag) { return HasTag(Tag); });
}

bool FGameplayTagContainer::HasAnyExact(const FGameplayTagContainer& Others) const
{
	return Others.GameplayTags.ContainsByPredicate([this](const FGameplayTag& Tag) { return HasTagExact(Tag); });
}

bool FGameplayTagContainer::HasAll(const FGameplayTagContainer& Others) const
{
	return !Others.GameplayTags.ContainsByPredicate([this](const FGameplayTag& Tag) { return !HasTag(Tag); });
}

bool FGameplayTagContainer::HasAllExact(const FGameplayTagContainer& Others) const
{
	return !Others.GameplayTags.ContainsByPredicate([this](const FGameplayTag& Tag) { return !HasTagExact(Tag); });
}

FGameplayTagContainer FGameplayTagContainer::GetGameplayTagParents() const
{
	FGameplayTagContainer Result = *this;
	for (const FGameplayTag& Tag : GameplayTags)
	{
		Tag.ParseParentTags(Result.GameplayTags);
	}
	return Result;
}

FGameplayTagContainer FGameplayTagContainer::Filter(const FGameplayTagContainer& Others) const
{
	return CreateFromArray(
		GameplayTags.FilterByPredicate([&](const FGameplayTag& Tag) { return Tag.MatchesAny(Others); }));
}

FGameplayTagContainer FGameplayTagContainer::FilterExact(const FGameplayTagContainer& Others) const
{
	return CreateFromArray(
		GameplayTags.FilterByPredicate([&](const FGameplayTag& Tag) { return Others.HasTagExact(Tag); }));
}

void FGameplayTagContainer::AddTag(const FGameplayTag& Tag)
{
	if (Tag.IsValid())
	{
		GameplayTags.AddUnique(Tag);
	}
}

bool FGameplayTagContainer::AddLeafTag(const FGameplayTag& Tag)
{
	if (!Tag.IsValid() || HasTag(Tag))
	{
		return HasTagExact(Tag);
	}
	GameplayTags.RemoveAll([&](const FGameplayTag& Own) { return Tag.MatchesTag(Own); });
	GameplayTags.Add(Tag);
	return true;
}

void FGameplayTagContainer::AppendTags(const FGameplayTagContainer& Others)
{
	for (const FGameplayTag& Tag : Others)
	{
		AddTag(Tag);
	}
}

void FGameplayTagContainer::AppendMatchingTags(const FGameplayTagContainer& Tags, const FGameplayTagContainer& Wanted)
{
	AppendTags(Tags.Filter(Wanted));
}

bool FGameplayTagContainer::RemoveTag(FGameplayTag Tag, bool)
{
	return GameplayTags.Remove(Tag) != 0;
}

void FGameplayTagContainer::RemoveTags(const FGameplayTagContainer& Others)
{
	GameplayTags = GameplayTags.FilterByPredicate([&](const FGameplayTag& Tag) { return !Others.HasTagExact(Tag); });
}

bool FGameplayTagContainer::RemoveTagByExplicitName(const FName& Name)
{
	return GameplayTags.RemoveAll([&](const FGameplayTag& Tag) { return Tag.GetTagName() == Name; }) != 0;
}

void FGameplayTagContainer::PostSerialize(const FArchive& Archive)
{
	// Redirects may have merged tags, or emptied them.
	if (Archive.IsLoading())
	{
		*this = CreateFromArray(GameplayTags);
	}
}

bool FGameplayTagContainer::NetSerialize(FArchive& Archive, UPackageMap* Map, bool& bOutSuccess)
{
	constexpr uint32 MaxTags = 4096;
	uint32 Count = Num();
	Archive.SerializeIntPacked(Count);
	if (Count > MaxTags)
	{
		Archive.SetError(FString::Printf("a container of more than %u tags cannot be sent", MaxTags));
	}
	FGameplayTagContainer Carried;
	for (uint32 Index = 0; Index < Count && !Archive.IsError(); ++Index)
	{
		FGameplayTag Tag = GetByIndex(Index);
		Tag.NetSerialize(Archive, Map, bOutSuccess);
		Carried.AddTag(Tag);
	}
	bOutSuccess = !Archive.IsError();
	if (Archive.IsLoading() && bOutSuccess)
	{
		*this = MoveTemp(Carried);
	}
	return true;
}
