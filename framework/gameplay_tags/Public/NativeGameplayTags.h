#pragma once

#include "GameplayTagContainer.h"

/** A tag that exists for as long as this object does. Define one with the macros below, and use it as a tag. */
class GAMEPLAYTAGS_API FNativeGameplayTag
{
public:
	UE_NONCOPYABLE(FNativeGameplayTag)
	FNativeGameplayTag(FName Name, const FString& InComment);
	~FNativeGameplayTag();

	operator FGameplayTag() const { return Tag; }
	FGameplayTag GetTag() const { return Tag; }
	bool operator==(const FNativeGameplayTag& Other) const { return Tag == Other.Tag; }

private:
	friend class UGameplayTagsManager;

	FGameplayTag Tag;
	FString Comment;
};

/** In a header. */
#define UE_DECLARE_GAMEPLAY_TAG_EXTERN(Variable) extern FNativeGameplayTag Variable;

/** In one source file. */
#define UE_DEFINE_GAMEPLAY_TAG_COMMENT(Variable, Tag, Comment) FNativeGameplayTag Variable(Tag, Comment);
#define UE_DEFINE_GAMEPLAY_TAG(Variable, Tag) UE_DEFINE_GAMEPLAY_TAG_COMMENT(Variable, Tag, "")

/** For a tag that only its own source file uses. */
#define UE_DEFINE_GAMEPLAY_TAG_STATIC(Variable, Tag) static UE_DEFINE_GAMEPLAY_TAG(Variable, Tag)
