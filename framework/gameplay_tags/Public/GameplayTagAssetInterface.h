#pragma once

#include "GameplayTagContainer.h"

#include "GameplayTagAssetInterface.generated.h"

UINTERFACE(BlueprintType, meta = (CannotImplementInterfaceInBlueprint))
class GAMEPLAYTAGS_API UGameplayTagAssetInterface : public UInterface
{
	GENERATED_BODY()
};

/** For an object that has tags. */
class GAMEPLAYTAGS_API IGameplayTagAssetInterface
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable, Category = GameplayTags)
	virtual void GetOwnedGameplayTags(FGameplayTagContainer& TagContainer) const = 0;

	UFUNCTION(BlueprintCallable, Category = GameplayTags)
	virtual bool HasMatchingGameplayTag(FGameplayTag TagToCheck) const
	{
		return BP_GetOwnedGameplayTags().HasTag(TagToCheck);
	}

	UFUNCTION(BlueprintCallable, Category = GameplayTags)
	virtual bool HasAllMatchingGameplayTags(const FGameplayTagContainer& TagContainer) const
	{
		return BP_GetOwnedGameplayTags().HasAll(TagContainer);
	}

	UFUNCTION(BlueprintCallable, Category = GameplayTags)
	virtual bool HasAnyMatchingGameplayTags(const FGameplayTagContainer& TagContainer) const
	{
		return BP_GetOwnedGameplayTags().HasAny(TagContainer);
	}

protected:
	virtual FGameplayTagContainer BP_GetOwnedGameplayTags() const
	{
		FGameplayTagContainer Tags;
		GetOwnedGameplayTags(Tags);
		return Tags;
	}
};
