#pragma once

#include "GameplayTagAssetInterface.h"
#include "Kismet/BlueprintFunctionLibrary.h"

#include "BlueprintGameplayTagLibrary.generated.h"

class AActor;

/** The members of tags, containers and queries as reflected functions. */
UCLASS()
class GAMEPLAYTAGS_API UBlueprintGameplayTagLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static bool MatchesTag(FGameplayTag TagOne, FGameplayTag TagTwo, bool bExactMatch)
	{
		return bExactMatch ? TagOne.MatchesTagExact(TagTwo) : TagOne.MatchesTag(TagTwo);
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static bool MatchesAnyTags(FGameplayTag TagOne, const FGameplayTagContainer& OtherContainer, bool bExactMatch)
	{
		return bExactMatch ? TagOne.MatchesAnyExact(OtherContainer) : TagOne.MatchesAny(OtherContainer);
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static bool EqualEqual_GameplayTag(FGameplayTag A, FGameplayTag B) { return A == B; }

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static bool NotEqual_GameplayTag(FGameplayTag A, FGameplayTag B) { return A != B; }

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static bool NotEqual_TagTag(FGameplayTag A, const FString& B) { return A.GetTagName() != B; }

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static bool IsGameplayTagValid(FGameplayTag GameplayTag) { return GameplayTag.IsValid(); }

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static FName GetTagName(const FGameplayTag& GameplayTag) { return GameplayTag.GetTagName(); }

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static FGameplayTag MakeLiteralGameplayTag(FGameplayTag Value) { return Value; }

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static int32 GetNumGameplayTagsInContainer(const FGameplayTagContainer& TagContainer) { return TagContainer.Num(); }

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static bool HasTag(const FGameplayTagContainer& TagContainer, FGameplayTag Tag, bool bExactMatch)
	{
		return bExactMatch ? TagContainer.HasTagExact(Tag) : TagContainer.HasTag(Tag);
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static bool HasAnyTags(
		const FGameplayTagContainer& TagContainer, const FGameplayTagContainer& OtherContainer, bool bExactMatch)
	{
		return bExactMatch ? TagContainer.HasAnyExact(OtherContainer) : TagContainer.HasAny(OtherContainer);
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static bool HasAllTags(
		const FGameplayTagContainer& TagContainer, const FGameplayTagContainer& OtherContainer, bool bExactMatch)
	{
		return bExactMatch ? TagContainer.HasAllExact(OtherContainer) : TagContainer.HasAll(OtherContainer);
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static FGameplayTagContainer Filter(
		const FGameplayTagContainer& TagContainer, const FGameplayTagContainer& OtherContainer, bool bExactMatch)
	{
		return bExactMatch ? TagContainer.FilterExact(OtherContainer) : TagContainer.Filter(OtherContainer);
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static bool IsTagQueryEmpty(const FGameplayTagQuery& TagQuery) { return TagQuery.IsEmpty(); }

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static bool DoesContainerMatchTagQuery(const FGameplayTagContainer& TagContainer, const FGameplayTagQuery& TagQuery)
	{
		return TagQuery.Matches(TagContainer);
	}

	UFUNCTION(BlueprintCallable, Category = GameplayTags)
	static void GetAllActorsOfClassMatchingTagQuery(UObject* WorldContextObject, TSubclassOf<AActor> ActorClass,
		const FGameplayTagQuery& GameplayTagQuery, TArray<AActor*>& OutActors);

	UFUNCTION(BlueprintCallable, Category = GameplayTags)
	static void AddGameplayTag(UPARAM(ref) FGameplayTagContainer& TagContainer, FGameplayTag Tag)
	{
		TagContainer.AddTag(Tag);
	}

	UFUNCTION(BlueprintCallable, Category = GameplayTags)
	static bool RemoveGameplayTag(UPARAM(ref) FGameplayTagContainer& TagContainer, FGameplayTag Tag)
	{
		return TagContainer.RemoveTag(Tag);
	}

	UFUNCTION(BlueprintCallable, Category = GameplayTags)
	static void AppendGameplayTagContainers(
		UPARAM(ref) FGameplayTagContainer& InOutTagContainer, const FGameplayTagContainer& InTagContainer)
	{
		InOutTagContainer.AppendTags(InTagContainer);
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static bool EqualEqual_GameplayTagContainer(const FGameplayTagContainer& A, const FGameplayTagContainer& B)
	{
		return A == B;
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static bool NotEqual_GameplayTagContainer(const FGameplayTagContainer& A, const FGameplayTagContainer& B)
	{
		return A != B;
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static bool NotEqual_TagContainerTagContainer(const FGameplayTagContainer& A, const FString& B);

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static FGameplayTagContainer MakeLiteralGameplayTagContainer(const FGameplayTagContainer& Value) { return Value; }

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static FGameplayTagContainer MakeGameplayTagContainerFromArray(const TArray<FGameplayTag>& GameplayTags)
	{
		return FGameplayTagContainer::CreateFromArray(GameplayTags);
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static FGameplayTagContainer MakeGameplayTagContainerFromTag(FGameplayTag SingleTag)
	{
		return FGameplayTagContainer(SingleTag);
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static void BreakGameplayTagContainer(
		const FGameplayTagContainer& GameplayTagContainer, TArray<FGameplayTag>& GameplayTags)
	{
		GameplayTagContainer.GetGameplayTagArray(GameplayTags);
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static FGameplayTagQuery MakeGameplayTagQuery(const FGameplayTagQuery& TagQuery) { return TagQuery; }

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static FGameplayTagQuery MakeGameplayTagQuery_MatchAnyTags(const FGameplayTagContainer& InTags)
	{
		return FGameplayTagQuery::MakeQuery_MatchAnyTags(InTags);
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static FGameplayTagQuery MakeGameplayTagQuery_MatchAllTags(const FGameplayTagContainer& InTags)
	{
		return FGameplayTagQuery::MakeQuery_MatchAllTags(InTags);
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static FGameplayTagQuery MakeGameplayTagQuery_MatchNoTags(const FGameplayTagContainer& InTags)
	{
		return FGameplayTagQuery::MakeQuery_MatchNoTags(InTags);
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static FGameplayTagContainer GetOwnedGameplayTags(
		const TScriptInterface<IGameplayTagAssetInterface>& TagContainerInterface);

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static bool HasAllMatchingGameplayTags(const TScriptInterface<IGameplayTagAssetInterface>& TagContainerInterface,
		const FGameplayTagContainer& OtherContainer)
	{
		return GetOwnedGameplayTags(TagContainerInterface).HasAll(OtherContainer);
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static bool DoesTagAssetInterfaceHaveTag(
		const TScriptInterface<IGameplayTagAssetInterface>& TagContainerInterface, FGameplayTag Tag)
	{
		return GetOwnedGameplayTags(TagContainerInterface).HasTag(Tag);
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static TScriptInterface<IGameplayTagAssetInterface> Conv_ObjectToGameplayTagAssetInterface(UObject* InObject)
	{
		return Cast<IGameplayTagAssetInterface>(InObject) ? InObject : nullptr;
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static FString GetDebugStringFromGameplayTagContainer(const FGameplayTagContainer& TagContainer)
	{
		return TagContainer.ToStringSimple();
	}

	UFUNCTION(BlueprintPure, Category = GameplayTags)
	static FString GetDebugStringFromGameplayTag(FGameplayTag GameplayTag) { return GameplayTag.ToString(); }
};
