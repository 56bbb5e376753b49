#include "GameplayTag.h"

#include "GameplayTagsManager.h"

DEFINE_LOG_CATEGORY(LogGameplayTags);

const FGameplayTag FGameplayTag::EmptyTag;

FGameplayTag FGameplayTag::RequestGameplayTag(const FName& Name, bool bErrorIfNotFound)
{
	return UGameplayTagsManager::Get().RequestGameplayTag(Name, bErrorIfNotFound);
}

bool FGameplayTag::IsValidGameplayTagString(const FString& Text, FText* OutError, FString* OutFixed)
{
	return UGameplayTagsManager::Get().IsValidGameplayTagString(Text, OutError, OutFixed);
}

// A tag's parents follow from its name, so matching needs neither the manager nor a lock.
bool FGameplayTag::MatchesTag(const FGameplayTag& Other) const
{
	if (!Other.IsValid() || *this == Other)
	{
		return Other.IsValid();
	}
	// The plain name lacks only a number at its very end, which is never part of a parent.
	const FStringView Own = TagName.GetPlainNameView();
	const auto IsBelow = [Own](FStringView Parent)
	{ return Own.Len() > Parent.Len() && Own[Parent.Len()] == '.' && Own.StartsWith(Parent); };
	return Other.TagName.GetNumber() == NAME_NO_NUMBER_INTERNAL ? IsBelow(Other.TagName.GetPlainNameView())
																: IsBelow(Other.ToString());
}

bool FGameplayTag::MatchesAny(const FGameplayTagContainer& Others) const
{
	return Others.GetGameplayTagArray().ContainsByPredicate(
		[this](const FGameplayTag& Other) { return MatchesTag(Other); });
}

bool FGameplayTag::MatchesAnyExact(const FGameplayTagContainer& Others) const
{
	return Others.HasTagExact(*this);
}

int32 FGameplayTag::MatchesTagDepth(const FGameplayTag& Other) const
{
	int32 Depth = 0;
	for (FGameplayTag Tag = *this; Tag.IsValid(); Tag = Tag.RequestDirectParent())
	{
		Depth += Other.MatchesTag(Tag);
	}
	return Depth;
}

FName FGameplayTag::GetTagLeafName() const
{
	const FString Text = ToString();
	int32 Dot = 0;
	return Text.FindLastChar('.', Dot) ? FName(Text.RightChop(Dot + 1)) : TagName;
}

FGameplayTag FGameplayTag::RequestDirectParent() const
{
	const FStringView Text = TagName.GetPlainNameView();
	int32 Dot = 0;
	return Text.FindLastChar('.', Dot) ? FGameplayTag(FName(Text.Left(Dot))) : FGameplayTag();
}

FGameplayTagContainer FGameplayTag::GetGameplayTagParents() const
{
	return GetSingleTagContainer().GetGameplayTagParents();
}

FGameplayTagContainer FGameplayTag::GetSingleTagContainer() const
{
	return FGameplayTagContainer(*this);
}

void FGameplayTag::ParseParentTags(TArray<FGameplayTag>& UniqueParents) const
{
	for (FGameplayTag Parent = RequestDirectParent(); Parent.IsValid(); Parent = Parent.RequestDirectParent())
	{
		UniqueParents.AddUnique(Parent);
	}
}

void FGameplayTag::PostSerialize(const FArchive& Archive)
{
	if (Archive.IsLoading() && IsValid())
	{
		UGameplayTagsManager::Get().RedirectSingleGameplayTag(*this);
	}
}

bool FGameplayTag::NetSerialize(FArchive& Archive, UPackageMap*, bool& bOutSuccess)
{
	// As a string: names are never freed, so a peer must not be able to make them.
	FString Name = IsValid() ? ToString() : FString();
	Archive << Name;
	if (Archive.IsLoading())
	{
		*this = RequestGameplayTag(FName(Name, FNAME_Find), false);
	}
	bOutSuccess = !Archive.IsError();
	return true;
}
