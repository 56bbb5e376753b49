#pragma once

#include "GameplayTagContainer.h"
#include "GameplayTagsSettings.h"
#include "HAL/CriticalSection.h"

#include "GameplayTagsManager.generated.h"

class FNativeGameplayTag;

/** One tag in the manager's tree. Use it on the game thread. */
struct GAMEPLAYTAGS_API FGameplayTagNode
{
	const FGameplayTag& GetCompleteTag() const { return Tag; }
	FName GetCompleteTagName() const { return Tag.GetTagName(); }
	FString GetCompleteTagString() const { return Tag.ToString(); }
	FName GetSimpleTagName() const { return Tag.GetTagLeafName(); }
	const FGameplayTagContainer& GetSingleTagContainer() const { return Container; }
	const FString& GetDevComment() const { return DevComment; }

	/** In order of name. */
	const TArray<TSharedPtr<FGameplayTagNode>>& GetChildTagNodes() const { return Children; }

	/** Null for a tag with no dot. */
	TSharedPtr<FGameplayTagNode> GetParentTagNode() const { return Parent.Pin(); }

	/** False if it exists only because a child does. */
	bool IsExplicitTag() const { return bExplicit; }

private:
	friend class UGameplayTagsManager;

	FGameplayTag Tag;
	FGameplayTagContainer Container;
	FString DevComment;
	TArray<TSharedPtr<FGameplayTagNode>> Children;
	TWeakPtr<FGameplayTagNode> Parent;
	bool bExplicit = false;
};

/**
 * Knows which tags exist: native ones, those in DefaultGameplayTags.ini and Config/Tags, and those in the tables that
 * the settings list. A tag's parents exist too. Ask from any thread, and add on the game thread.
 */
UCLASS()
class GAMEPLAYTAGS_API UGameplayTagsManager : public UObject
{
	GENERATED_BODY()

public:
	static UGameplayTagsManager& Get();

	/** Null until Get has been called in this object system. */
	static UGameplayTagsManager* GetIfAllocated();

	/** Follows redirects. An unknown name gives the empty tag and, by default, an error in the log. */
	FGameplayTag RequestGameplayTag(FName Name, bool bErrorIfNotFound = true) const;
	void RequestGameplayTagContainer(
		const TArray<FString>& Names, FGameplayTagContainer& OutTags, bool bErrorIfNotFound = true) const;

	/** The tag of that name, or else the shortest whose name contains the text. */
	FGameplayTag FindGameplayTagFromPartialString_Slow(const FString& Part) const;

	FGameplayTagContainer RequestGameplayTagParents(const FGameplayTag& Tag) const
	{
		return Tag.GetGameplayTagParents();
	}
	FGameplayTag RequestGameplayTagDirectParent(const FGameplayTag& Tag) const { return Tag.RequestDirectParent(); }

	/** All that are below the tag, at any depth. The dictionary has only the tags that were declared themselves. */
	FGameplayTagContainer RequestGameplayTagChildren(const FGameplayTag& Tag) const;
	FGameplayTagContainer RequestGameplayTagChildrenInDictionary(const FGameplayTag& Tag) const;
	void RequestAllGameplayTags(FGameplayTagContainer& OutTags, bool bOnlyIncludeDictionaryTags) const;
	bool IsDictionaryTag(FName Name) const;

	TSharedPtr<FGameplayTagNode> FindTagNode(FName Name) const;
	TSharedPtr<FGameplayTagNode> FindTagNode(const FGameplayTag& Tag) const { return FindTagNode(Tag.GetTagName()); }

	/** The roots of the tags in a list with commas, or all roots for an empty one. */
	void GetFilteredGameplayRootTags(const FString& Filter, TArray<TSharedPtr<FGameplayTagNode>>& OutNodes) const;

	int32 GameplayTagsMatchDepth(const FGameplayTag& A, const FGameplayTag& B) const { return A.MatchesTagDepth(B); }
	int32 GetNumberOfTagNodes(const FGameplayTag& Tag) const { return Tag.MatchesTagDepth(Tag); }
	void SplitGameplayTagFName(const FGameplayTag& Tag, TArray<FName>& OutParts) const;
	bool ValidateTagCreation(FName Name) const { return FindTagNode(Name).IsValid(); }
	bool IsValidGameplayTagString(const FString& Text, FText* OutError = nullptr, FString* OutFixed = nullptr) const;
	bool ShouldImportTagsFromINI() const { return GetDefault<UGameplayTagsSettings>()->ImportTagsFromConfig; }
	bool ShouldWarnOnInvalidTags() const { return GetDefault<UGameplayTagsSettings>()->WarnOnInvalidTags; }

	/** Allowed at any time. A name that no tag can have is logged, and gives the empty tag. */
	FGameplayTag AddNativeGameplayTag(FName Name, const FString& DevComment = TEXT("(Native)"));

	/** Fires the two delegates below, once. The engine calls it when it has started. */
	void DoneAddingNativeTags();
	static FSimpleMulticastDelegate& OnLastChanceToAddNativeTags();
	static FSimpleMulticastDelegate& OnDoneAddingNativeTagsDelegate();

	/** These run the delegate at once if that moment has passed. */
	FDelegateHandle CallOrRegister_OnAddNativeTagsDelegate(const FSimpleDelegate& Delegate) const;
	FDelegateHandle CallOrRegister_OnDoneAddingNativeTagsDelegate(const FSimpleDelegate& Delegate) const;

	/** Adds the tags of the INI files in and below a folder, or removes them. */
	void AddTagIniSearchPath(const FString& Directory);
	bool RemoveTagIniSearchPath(const FString& Directory);
	void GetTagSourceSearchPaths(TArray<FString>& OutPaths) const { OutPaths.Append(SearchPaths); }

	/** Adds the tags of a table with rows of FGameplayTagTableRow. */
	void PopulateTreeFromDataTable(UDataTable* Table);

	/** Reads the settings, the files and the tables again. */
	void EditorRefreshGameplayTagTree();

	/** Applies redirects, and the settings for unknown tags, to what has just been read. */
	void RedirectSingleGameplayTag(FGameplayTag& Tag, FProperty* Property = nullptr) const;
	void RedirectTagsForContainer(FGameplayTagContainer& Container, FProperty* Property = nullptr) const;

	/** The same for a name. False if it gives the empty tag. */
	bool ImportSingleGameplayTag(FGameplayTag& OutTag, FName Name, bool bImportFromSerialize = false) const;

	void BeginDestroy() override;

private:
	friend class FNativeGameplayTag;

	void Rebuild();
	void ReadSources();
	void ReadConfig(const UGameplayTagsSettings& Settings);
	void ReadTagFile(const FString& File);
	void ReadTable(const UDataTable& Table);
	void AddFromSource(const FGameplayTagTableRow& Row, const FString& Source);
	void AddRedirect(const FGameplayTagRedirect& Redirect);

	/** A bad name is logged with its source, unless that is empty. */
	FGameplayTag Declare(FName Name, const FString& DevComment, const FString& Source);
	TSharedPtr<FGameplayTagNode> FindOrAddNode(const FGameplayTag& Tag);
	FName FollowRedirects(FName Name) const;
	FString DescribeUnknown(FName Name) const;

	mutable FCriticalSection Lock;
	FGameplayTagNode Root;
	TMap<FName, TSharedPtr<FGameplayTagNode>> Nodes;
	TMap<FName, FName> Redirects;
	mutable TSet<FName> Reported;

	/** What the files and tables declare, and what code has added. */
	TArray<FGameplayTagTableRow> FromSources;
	TArray<FGameplayTagTableRow> FromCode;
	TArray<FString> SearchPaths;
	bool bReadingSources = false;
	bool bDoneAddingNativeTags = false;

	UPROPERTY(Transient)
	TArray<TObjectPtr<UDataTable>> AddedTables;
};
