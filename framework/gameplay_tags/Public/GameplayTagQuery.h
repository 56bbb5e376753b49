#pragma once

#include "GameplayTag.h"

#include "GameplayTagQuery.generated.h"

/** What an expression asks. These numbers are stored. */
UENUM()
enum class EGameplayTagQueryExprType : uint8
{
	Undefined = 0,
	AnyTagsMatch,
	AllTagsMatch,
	NoTagsMatch,
	AnyExprMatch,
	AllExprMatch,
	NoExprMatch,
	AnyTagsExactMatch,
	AllTagsExactMatch,
};

/**
 * A question about some tags, or about other expressions, from which a query is built:
 *   FGameplayTagQueryExpression().AllExprMatch()
 *       .AddExpr(FGameplayTagQueryExpression().AnyTagsMatch().AddTag(Fire).AddTag(Ice))
 *       .AddExpr(FGameplayTagQueryExpression().NoTagsMatch().AddTag(Immune))
 */
struct GAMEPLAYTAGS_API FGameplayTagQueryExpression
{
	FGameplayTagQueryExpression& AnyTagsMatch() { return Ask(EGameplayTagQueryExprType::AnyTagsMatch); }
	FGameplayTagQueryExpression& AllTagsMatch() { return Ask(EGameplayTagQueryExprType::AllTagsMatch); }
	FGameplayTagQueryExpression& NoTagsMatch() { return Ask(EGameplayTagQueryExprType::NoTagsMatch); }
	FGameplayTagQueryExpression& AnyTagsExactMatch() { return Ask(EGameplayTagQueryExprType::AnyTagsExactMatch); }
	FGameplayTagQueryExpression& AllTagsExactMatch() { return Ask(EGameplayTagQueryExprType::AllTagsExactMatch); }
	FGameplayTagQueryExpression& AnyExprMatch() { return Ask(EGameplayTagQueryExprType::AnyExprMatch); }
	FGameplayTagQueryExpression& AllExprMatch() { return Ask(EGameplayTagQueryExprType::AllExprMatch); }
	FGameplayTagQueryExpression& NoExprMatch() { return Ask(EGameplayTagQueryExprType::NoExprMatch); }

	/** Choose what to ask first. */
	FGameplayTagQueryExpression& AddTag(FGameplayTag Tag);
	FGameplayTagQueryExpression& AddTag(FName Name) { return AddTag(FGameplayTag::RequestGameplayTag(Name)); }
	FGameplayTagQueryExpression& AddTag(const TCHAR* Name) { return AddTag(FName(Name)); }
	FGameplayTagQueryExpression& AddTags(const FGameplayTagContainer& Tags);
	FGameplayTagQueryExpression& AddExpr(const FGameplayTagQueryExpression& Expression);

	bool UsesTagSet() const { return ExprType != EGameplayTagQueryExprType::Undefined && !UsesExprSet(); }
	bool UsesExprSet() const
	{
		return ExprType >= EGameplayTagQueryExprType::AnyExprMatch
			&& ExprType <= EGameplayTagQueryExprType::NoExprMatch;
	}

	EGameplayTagQueryExprType ExprType = EGameplayTagQueryExprType::Undefined;
	TArray<FGameplayTagQueryExpression> ExprSet;
	TArray<FGameplayTag> TagSet;

private:
	FGameplayTagQueryExpression& Ask(EGameplayTagQueryExprType Type)
	{
		ExprType = Type;
		return *this;
	}
};

/**
 * An expression in a form that can be a property. The empty query matches nothing. It names at most 255 tags.
 * In config, CSV and JSON it can be typed as `ALL(ANY(Damage.Fire, Damage.Ice), NONE(State.Immune))`.
 */
USTRUCT(BlueprintType)
struct GAMEPLAYTAGS_API FGameplayTagQuery
{
	GENERATED_BODY()

	static FGameplayTagQuery BuildQuery(const FGameplayTagQueryExpression& Root, FString Description = FString());
	void Build(const FGameplayTagQueryExpression& Root, FString Description = FString());
	void GetQueryExpr(FGameplayTagQueryExpression& OutExpression) const;

	static FGameplayTagQuery MakeQuery_MatchAnyTags(const FGameplayTagContainer& Tags);
	static FGameplayTagQuery MakeQuery_MatchAllTags(const FGameplayTagContainer& Tags);
	static FGameplayTagQuery MakeQuery_MatchNoTags(const FGameplayTagContainer& Tags);
	static FGameplayTagQuery MakeQuery_ExactMatchAnyTags(const FGameplayTagContainer& Tags);
	static FGameplayTagQuery MakeQuery_ExactMatchAllTags(const FGameplayTagContainer& Tags);
	static FGameplayTagQuery MakeQuery_MatchTag(const FGameplayTag& Tag);

	bool Matches(const FGameplayTagContainer& Tags) const;
	bool IsEmpty() const { return QueryTokenStream.IsEmpty(); }
	void Clear() { *this = FGameplayTagQuery(); }

	/** Asks the same of other tags, of which there must be as many. */
	void ReplaceTagsFast(const FGameplayTagContainer& Tags);
	void ReplaceTagFast(const FGameplayTag& Tag);

	const TArray<FGameplayTag>& GetGameplayTagArray() const { return TagDictionary; }
	void GetGameplayTagArray(TArray<FGameplayTag>& OutTags) const { OutTags = TagDictionary; }

	/** The one that was given, or else the query as it can be typed. */
	const FString& GetDescription() const { return UserDescription.IsEmpty() ? AutoDescription : UserDescription; }
	void SetUserDescription(const FString& Description) { UserDescription = Description; }

	/** Descriptions do not count. */
	bool operator==(const FGameplayTagQuery& Other) const
	{
		return TagDictionary == Other.TagDictionary && QueryTokenStream == Other.QueryTokenStream;
	}

	bool ImportTextItem(const TCHAR*& Buffer, int32 PortFlags, UObject* Parent, FOutputDevice* Errors);

	static const FGameplayTagQuery EmptyQuery;

private:
	UPROPERTY(VisibleAnywhere, Category = Hidden)
	int32 TokenStreamVersion = 0;

	UPROPERTY(VisibleAnywhere, Category = Hidden)
	TArray<FGameplayTag> TagDictionary;

	/** The version, a 1, and the root: its type, a count, and that many expressions or places in the dictionary. */
	UPROPERTY(VisibleAnywhere, Category = Hidden)
	TArray<uint8> QueryTokenStream;

	UPROPERTY(VisibleAnywhere, Category = Hidden)
	FString UserDescription;

	UPROPERTY(VisibleAnywhere, Category = Hidden)
	FString AutoDescription;
};

template <>
struct TStructOpsTypeTraits<FGameplayTagQuery> : TStructOpsTypeTraitsBase2<FGameplayTagQuery>
{
	enum
	{
		WithImportTextItem = true,
	};
};
