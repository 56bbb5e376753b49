// What the manager answers. TagSources.cpp has how it comes to know.

#include "GameplayTagsManager.h"

#include "Misc/ScopeLock.h"
#include "Misc/Suggestion.h"

static void AddTagsBelow(const FGameplayTagNode& Node, bool bOnlyExplicit, FGameplayTagContainer& OutTags)
{
	for (const TSharedPtr<FGameplayTagNode>& Child : Node.GetChildTagNodes())
	{
		if (!bOnlyExplicit || Child->IsExplicitTag())
		{
			OutTags.AddTagFast(Child->GetCompleteTag());
		}
		AddTagsBelow(*Child, bOnlyExplicit, OutTags);
	}
}

TSharedPtr<FGameplayTagNode> UGameplayTagsManager::FindTagNode(FName Name) const
{
	const FScopeLock Guard(&Lock);
	return Nodes.FindRef(Name);
}

FName UGameplayTagsManager::FollowRedirects(FName Name) const
{
	const FScopeLock Guard(&Lock);
	FName Latest = Name;
	for (int32 Step = 0; Step < Redirects.Num() && Redirects.Contains(Latest); ++Step)
	{
		Latest = Redirects[Latest];
	}
	// Redirects that go round in a circle lead nowhere.
	return Redirects.Contains(Latest) ? Name : Latest;
}

FString UGameplayTagsManager::DescribeUnknown(FName Name) const
{
	TArray<FString> Names;
	{
		const FScopeLock Guard(&Lock);
		for (const auto& Entry : Nodes)
		{
			Names.Add(Entry.Key.ToString());
		}
	}
	const FString Closest = ZConstruct::Detail::FindClosestName(Name.ToString(), Names);
	return "There is no gameplay tag " + Name.ToString()
		+ (Closest.IsEmpty()
				? FString(". Declare it in Config/DefaultGameplayTags.ini, or with UE_DEFINE_GAMEPLAY_TAG.")
				: ". Did you mean " + Closest + "?");
}

FGameplayTag UGameplayTagsManager::RequestGameplayTag(FName Name, bool bErrorIfNotFound) const
{
	const TSharedPtr<FGameplayTagNode> Node = FindTagNode(FollowRedirects(Name));
	UE_CLOG(!Node && bErrorIfNotFound && !Name.IsNone(), LogGameplayTags, Error, TEXT("%s"), *DescribeUnknown(Name));
	return Node ? Node->Tag : FGameplayTag();
}

void UGameplayTagsManager::RequestGameplayTagContainer(
	const TArray<FString>& Names, FGameplayTagContainer& OutTags, bool bErrorIfNotFound) const
{
	for (const FString& Name : Names)
	{
		OutTags.AddTag(RequestGameplayTag(FName(Name.TrimStartAndEnd()), bErrorIfNotFound));
	}
}

FGameplayTag UGameplayTagsManager::FindGameplayTagFromPartialString_Slow(const FString& Part) const
{
	FGameplayTagContainer All;
	RequestAllGameplayTags(All, false);
	FGameplayTag Best;
	for (const FGameplayTag& Tag : All)
	{
		if (Tag.ToString().Contains(Part) && (!Best.IsValid() || Tag.ToString().Len() < Best.ToString().Len()))
		{
			Best = Tag;
		}
	}
	return Best;
}

FGameplayTagContainer UGameplayTagsManager::RequestGameplayTagChildren(const FGameplayTag& Tag) const
{
	const FScopeLock Guard(&Lock);
	FGameplayTagContainer Children;
	if (const TSharedPtr<FGameplayTagNode> Node = FindTagNode(Tag))
	{
		AddTagsBelow(*Node, false, Children);
	}
	return Children;
}

FGameplayTagContainer UGameplayTagsManager::RequestGameplayTagChildrenInDictionary(const FGameplayTag& Tag) const
{
	return FGameplayTagContainer::CreateFromArray(
		RequestGameplayTagChildren(Tag).GetGameplayTagArray().FilterByPredicate(
			[this](const FGameplayTag& Child) { return IsDictionaryTag(Child.GetTagName()); }));
}

void UGameplayTagsManager::RequestAllGameplayTags(FGameplayTagContainer& OutTags, bool bOnlyIncludeDictionaryTags) const
{
	const FScopeLock Guard(&Lock);
	FGameplayTagContainer All;
	AddTagsBelow(Root, bOnlyIncludeDictionaryTags, All);
	All.AppendTags(OutTags);
	OutTags = MoveTemp(All);
}

bool UGameplayTagsManager::IsDictionaryTag(FName Name) const
{
	const FScopeLock Guard(&Lock);
	const TSharedPtr<FGameplayTagNode> Node = FindTagNode(Name);
	return Node && Node->bExplicit;
}

void UGameplayTagsManager::GetFilteredGameplayRootTags(
	const FString& Filter, TArray<TSharedPtr<FGameplayTagNode>>& OutNodes) const
{
	const FScopeLock Guard(&Lock);
	TArray<FString> Names;
	Filter.ParseIntoArray(Names, ",");
	OutNodes = Names.IsEmpty() ? Root.Children : TArray<TSharedPtr<FGameplayTagNode>>();
	for (const FString& Name : Names)
	{
		if (TSharedPtr<FGameplayTagNode> Node = FindTagNode(FName(Name.TrimStartAndEnd())))
		{
			OutNodes.Add(MoveTemp(Node));
		}
	}
}

void UGameplayTagsManager::SplitGameplayTagFName(const FGameplayTag& Tag, TArray<FName>& OutParts) const
{
	const int32 First = OutParts.Num();
	for (FGameplayTag Part = Tag; Part.IsValid(); Part = Part.RequestDirectParent())
	{
		OutParts.Insert(Part.GetTagLeafName(), First);
	}
}

bool UGameplayTagsManager::IsValidGameplayTagString(const FString& Text, FText* OutError, FString* OutFixed) const
{
	FString Fixed = Text.Left(NAME_SIZE - 1).TrimStartAndEnd();
	const FString Invalid = GetDefault<UGameplayTagsSettings>()->InvalidTagCharacters;
	for (const TCHAR Char : Invalid.Replace("\\", "") + "\r\n\t")
	{
		Fixed.ReplaceCharInline(Char, '_');
	}
	TArray<FString> Parts;
	Fixed.ParseIntoArray(Parts, ".");
	Fixed = FString::Join(Parts, ".");

	const bool bValid = !Text.IsEmpty() && Fixed.Equals(Text);
	if (OutError && !bValid)
	{
		*OutError =
			FText::FromString("'" + Text.Left(NAME_SIZE) + "' is no tag: a tag is names with one dot between each "
				+ "two, with no space at either end, and none of " + Invalid);
	}
	if (OutFixed)
	{
		*OutFixed = Fixed;
	}
	return bValid;
}

bool UGameplayTagsManager::ImportSingleGameplayTag(FGameplayTag& OutTag, FName Name, bool) const
{
	OutTag = FGameplayTag(FollowRedirects(Name));
	if (!OutTag.IsValid() || FindTagNode(OutTag))
	{
		return OutTag.IsValid();
	}
	bool bIsNews = false;
	{
		const FScopeLock Guard(&Lock);
		// A table of tags may name tags itself, before they have all been read.
		if (bReadingSources)
		{
			return true;
		}
		bIsNews = !Reported.Contains(Name);
		Reported.Add(Name);
	}
	UE_CLOG(
		bIsNews && ShouldWarnOnInvalidTags(), LogGameplayTags, Warning, TEXT("%s"), *DescribeUnknown(OutTag.TagName));
	OutTag = GetDefault<UGameplayTagsSettings>()->ClearInvalidTags ? FGameplayTag() : OutTag;
	return OutTag.IsValid();
}

void UGameplayTagsManager::RedirectSingleGameplayTag(FGameplayTag& Tag, FProperty*) const
{
	ImportSingleGameplayTag(Tag, Tag.TagName);
}

void UGameplayTagsManager::RedirectTagsForContainer(FGameplayTagContainer& Container, FProperty*) const
{
	FGameplayTagContainer Redirected;
	for (FGameplayTag Tag : Container)
	{
		RedirectSingleGameplayTag(Tag);
		Redirected.AddTag(Tag);
	}
	Container = MoveTemp(Redirected);
}
