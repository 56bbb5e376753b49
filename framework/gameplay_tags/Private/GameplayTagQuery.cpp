#include "GameplayTagContainer.h"
#include "TagText.h"

namespace
{
using enum EGameplayTagQueryExprType;
using FTagExpression = FGameplayTagQueryExpression;

constexpr int32 MaxQueryDepth = 64;
constexpr int32 MaxQueryCount = 255;
constexpr int32 QueryHeaderSize = 2;

/** By EGameplayTagQueryExprType. */
constexpr FStringView QueryWords[] = {"", "ANY", "ALL", "NONE", "ANY", "ALL", "NONE", "ANY_EXACT", "ALL_EXACT"};

/** False if a count or the depth does not fit. */
bool EncodeQuery(const FTagExpression& Expression, TArray<uint8>& Tokens, TArray<FGameplayTag>& Tags, int32 Depth)
{
	const int32 Count = Expression.UsesExprSet() ? Expression.ExprSet.Num() : Expression.TagSet.Num();
	Tokens.Append({static_cast<uint8>(Expression.ExprType), static_cast<uint8>(Count)});
	bool bFits = Count <= MaxQueryCount && Depth < MaxQueryDepth;
	for (int32 Index = 0; Index < Count && bFits; ++Index)
	{
		if (Expression.UsesExprSet())
		{
			bFits = EncodeQuery(Expression.ExprSet[Index], Tokens, Tags, Depth + 1);
		}
		else
		{
			Tokens.Add(static_cast<uint8>(Tags.AddUnique(Expression.TagSet[Index])));
		}
	}
	return bFits && Tags.Num() <= MaxQueryCount;
}

/** Walks a stream that may have come from a file, and so may be damaged. */
class FQueryTokens
{
public:
	FQueryTokens(const TArray<uint8>& InTokens, const TArray<FGameplayTag>& InTags)
		: Tokens(InTokens)
		, Tags(InTags)
	{
	}

	bool HasRoot() const { return Tokens.Num() > QueryHeaderSize && Tokens[1] != 0; }

	bool Evaluate(const FGameplayTagContainer& Container, int32 Depth = 0)
	{
		FTagExpression Head;
		const int32 Count = ReadHead(Head, Depth);
		const EGameplayTagQueryExprType Type = Head.ExprType;
		int32 NumMatching = 0;
		for (int32 Index = 0; Index < Count && !bDamaged; ++Index)
		{
			NumMatching += Head.UsesExprSet() ? Evaluate(Container, Depth + 1)
				: Type >= AnyTagsExactMatch   ? Container.HasTagExact(ReadTag())
											  : Container.HasTag(ReadTag());
		}
		switch (Type)
		{
		case Undefined: return false;
		case NoTagsMatch:
		case NoExprMatch: return NumMatching == 0;
		case AllTagsMatch:
		case AllTagsExactMatch:
		case AllExprMatch: return NumMatching == Count;
		default: return NumMatching > 0;
		}
	}

	FTagExpression Decode(int32 Depth = 0)
	{
		FTagExpression Expression;
		for (int32 Count = ReadHead(Expression, Depth); Count > 0 && !bDamaged; --Count)
		{
			Expression.UsesExprSet() ? Expression.ExprSet.Add(Decode(Depth + 1)) : Expression.TagSet.Add(ReadTag());
		}
		return Expression;
	}

	/** Logs an error if not. */
	bool WasWhole() const
	{
		const bool bWhole = !bDamaged && Tokens[0] == 0 && Position == Tokens.Num();
		UE_CLOG(!bWhole, LogGameplayTags, Error, TEXT("A tag query matches nothing: its QueryTokenStream is damaged."));
		return bWhole;
	}

private:
	uint8 Read(int32 Limit)
	{
		bDamaged = bDamaged || Position == Tokens.Num() || Tokens[Position] >= Limit;
		return bDamaged ? 0 : Tokens[Position++];
	}

	int32 ReadHead(FTagExpression& OutHead, int32 Depth)
	{
		bDamaged |= Depth >= MaxQueryDepth;
		OutHead.ExprType = static_cast<EGameplayTagQueryExprType>(Read(UE_ARRAY_COUNT(QueryWords)));
		return Read(MaxQueryCount + 1);
	}

	FGameplayTag ReadTag()
	{
		const uint8 Index = Read(Tags.Num());
		return bDamaged ? FGameplayTag() : Tags[Index];
	}

	const TArray<uint8>& Tokens;
	const TArray<FGameplayTag>& Tags;
	int32 Position = QueryHeaderSize;
	bool bDamaged = false;
};

FString DescribeQuery(const FTagExpression& Expression)
{
	return FString(QueryWords[static_cast<int32>(Expression.ExprType)]) + "("
		+ (Expression.UsesExprSet() ? FString::JoinBy(Expression.ExprSet, ", ", &DescribeQuery)
									: FString::JoinBy(Expression.TagSet, ", ", &FGameplayTag::ToString))
		+ ")";
}

/** Beside an expression, or alone, a tag stands for ALL(tag). */
bool ParseQuery(ZConstruct::Detail::FTagReader& Reader, FTagExpression& Out, bool& bOutIsTag, int32 Depth)
{
	ZConstruct::Detail::FTagReader Ahead = Reader;
	const FStringView Word = Ahead.TakeWord();
	bOutIsTag = !Ahead.Take('(');
	if (bOutIsTag)
	{
		return Reader.ReadTag(Out.AllTagsMatch().TagSet.AddDefaulted_GetRef())
			&& (!Word.IsEmpty() || Reader.Fail("expected a tag or an expression"));
	}
	const int32 Type = TConstArrayView<FStringView>(QueryWords).Find(Word);
	if (Type <= 0 || Depth >= MaxQueryDepth)
	{
		return Reader.Fail(Type <= 0 ? "expected ANY, ALL, NONE, ANY_EXACT or ALL_EXACT, found '" + FString(Word) + "'"
									 : FString("the query is nested too deeply"));
	}
	Reader = Ahead;
	Out.ExprType = static_cast<EGameplayTagQueryExprType>(Type);
	bool bOnlyTags = true;
	for (bool bMore = !Reader.Peek(')'); bMore; bMore = Reader.Take(','))
	{
		bool bIsTag = false;
		if (!ParseQuery(Reader, Out.ExprSet.AddDefaulted_GetRef(), bIsTag, Depth + 1))
		{
			return false;
		}
		bOnlyTags &= bIsTag;
		Out.TagSet.Append(Out.ExprSet.Last().TagSet);
	}
	if (bOnlyTags)
	{
		Out.ExprSet.Reset();
	}
	else if (Out.ExprType >= AnyTagsExactMatch)
	{
		return Reader.Fail(FString(Word) + " takes only tags");
	}
	else
	{
		Out.TagSet.Reset();
		Out.ExprType = Out.ExprType == AnyTagsMatch ? AnyExprMatch
			: Out.ExprType == AllTagsMatch          ? AllExprMatch
													: NoExprMatch;
	}
	return Reader.Take(')') || Reader.Fail("expected ',' or ')' in " + FString(Word) + "(...)");
}
}

FGameplayTagQueryExpression& FGameplayTagQueryExpression::AddTag(FGameplayTag Tag)
{
	checkf(UsesTagSet(), "Call AnyTagsMatch, AllTagsMatch or NoTagsMatch before adding the tag %s", *Tag.ToString());
	TagSet.Add(Tag);
	return *this;
}

FGameplayTagQueryExpression& FGameplayTagQueryExpression::AddTags(const FGameplayTagContainer& Tags)
{
	for (const FGameplayTag& Tag : Tags)
	{
		AddTag(Tag);
	}
	return *this;
}

FGameplayTagQueryExpression& FGameplayTagQueryExpression::AddExpr(const FGameplayTagQueryExpression& Expression)
{
	checkf(UsesExprSet(), "Call AnyExprMatch, AllExprMatch or NoExprMatch before adding an expression");
	ExprSet.Add(FTagExpression(Expression));
	return *this;
}

const FGameplayTagQuery FGameplayTagQuery::EmptyQuery;

FGameplayTagQuery FGameplayTagQuery::BuildQuery(const FGameplayTagQueryExpression& Root, FString Description)
{
	FGameplayTagQuery Query;
	Query.Build(Root, MoveTemp(Description));
	return Query;
}

void FGameplayTagQuery::Build(const FGameplayTagQueryExpression& Root, FString Description)
{
	Clear();
	UserDescription = MoveTemp(Description);
	if (Root.ExprType != Undefined)
	{
		QueryTokenStream = {0, 1};
		const bool bFits = EncodeQuery(Root, QueryTokenStream, TagDictionary, 0);
		checkf(bFits, "A tag query takes at most %d tags, nested %d deep", MaxQueryCount, MaxQueryDepth);
		AutoDescription = DescribeQuery(Root);
	}
}

void FGameplayTagQuery::GetQueryExpr(FGameplayTagQueryExpression& OutExpression) const
{
	FQueryTokens Tokens(QueryTokenStream, TagDictionary);
	OutExpression = Tokens.HasRoot() ? Tokens.Decode() : FTagExpression();
	if (Tokens.HasRoot() && !Tokens.WasWhole())
	{
		OutExpression = {};
	}
}

bool FGameplayTagQuery::Matches(const FGameplayTagContainer& Tags) const
{
	FQueryTokens Tokens(QueryTokenStream, TagDictionary);
	if (!Tokens.HasRoot())
	{
		return false;
	}
	const bool bMatches = Tokens.Evaluate(Tags);
	return Tokens.WasWhole() && bMatches;
}

FGameplayTagQuery FGameplayTagQuery::MakeQuery_MatchAnyTags(const FGameplayTagContainer& Tags)
{
	return BuildQuery(FTagExpression().AnyTagsMatch().AddTags(Tags));
}

FGameplayTagQuery FGameplayTagQuery::MakeQuery_MatchAllTags(const FGameplayTagContainer& Tags)
{
	return BuildQuery(FTagExpression().AllTagsMatch().AddTags(Tags));
}

FGameplayTagQuery FGameplayTagQuery::MakeQuery_MatchNoTags(const FGameplayTagContainer& Tags)
{
	return BuildQuery(FTagExpression().NoTagsMatch().AddTags(Tags));
}

FGameplayTagQuery FGameplayTagQuery::MakeQuery_ExactMatchAnyTags(const FGameplayTagContainer& Tags)
{
	return BuildQuery(FTagExpression().AnyTagsExactMatch().AddTags(Tags));
}

FGameplayTagQuery FGameplayTagQuery::MakeQuery_ExactMatchAllTags(const FGameplayTagContainer& Tags)
{
	return BuildQuery(FTagExpression().AllTagsExactMatch().AddTags(Tags));
}

FGameplayTagQuery FGameplayTagQuery::MakeQuery_MatchTag(const FGameplayTag& Tag)
{
	return BuildQuery(FTagExpression().AllTagsMatch().AddTag(Tag));
}

void FGameplayTagQuery::ReplaceTagsFast(const FGameplayTagContainer& Tags)
{
	checkf(Tags.Num() == TagDictionary.Num(), "The query %s has %d tags, so %d cannot replace them", *GetDescription(),
		TagDictionary.Num(), Tags.Num());
	TagDictionary = Tags.GetGameplayTagArray();
	FTagExpression Root;
	GetQueryExpr(Root);
	AutoDescription = IsEmpty() ? FString() : DescribeQuery(Root);
}

void FGameplayTagQuery::ReplaceTagFast(const FGameplayTag& Tag)
{
	FGameplayTagContainer Tags;
	Tags.AddTagFast(Tag);
	ReplaceTagsFast(Tags);
}

bool FGameplayTagQuery::ImportTextItem(const TCHAR*& Buffer, int32, UObject*, FOutputDevice* Errors)
{
	ZConstruct::Detail::FTagReader Reader(Buffer, Errors);
	FTagExpression Root;
	bool bIsTag = false;
	// What starts with a parenthesis is a list of members, which the caller reads.
	if (Reader.Peek('(') || (!Reader.Rest.IsEmpty() && !ParseQuery(Reader, Root, bIsTag, 0)))
	{
		return false;
	}
	TArray<uint8> Tokens;
	if (TArray<FGameplayTag> Tags; !EncodeQuery(Root, Tokens, Tags, 0))
	{
		return Reader.Fail(
			FString::Printf("a query takes at most %d tags, nested %d deep", MaxQueryCount, MaxQueryDepth));
	}
	Build(Root);
	Buffer = Reader.Rest.GetData();
	return true;
}
