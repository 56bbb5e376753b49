#pragma once

#include "Curves/CurveFloat.h"
#include "Engine/DataAsset.h"
#include "Engine/DataTable.h"
#include "Engine/DeveloperSettings.h"
#include "GameFramework/Actor.h"
#include "GameplayTagAssetInterface.h"
#include "JsonObjectWrapper.h"
#include "StructUtils/SharedStruct.h"

#include "Armory.generated.h"

UENUM()
enum class ERarity : uint8
{
	Common,
	Rare UMETA(DisplayName = "Hard to find"),
};

USTRUCT()
struct FEffect
{
	GENERATED_BODY()

	FEffect() = default;
	explicit FEffect(int32 InTurns)
		: Turns(InTurns)
	{
	}

	UPROPERTY()
	int32 Turns = 1;
};

USTRUCT()
struct FCurse : public FEffect
{
	GENERATED_BODY()

	UPROPERTY()
	FString Words;

	UPROPERTY()
	TObjectPtr<UObject> Caster;

	UPROPERTY()
	FInstancedStruct Next;
};

USTRUCT()
struct FWeaponRow : public FTableRowBase
{
	GENERATED_BODY()

	void OnPostDataImport(const UDataTable*, const FName, TArray<FString>& OutProblems) override
	{
		if (MaxDamage < 0)
		{
			OutProblems.Add("it heals");
		}
	}
	EDataValidationResult IsDataValid(FDataValidationContext&) const override
	{
		return Weight > 0 ? EDataValidationResult::Valid : EDataValidationResult::Invalid;
	}
	void OnDataTableChanged(const UDataTable*, const FName RowName) override { OwnName = RowName; }

	UPROPERTY()
	int32 MaxDamage = 1;

	UPROPERTY()
	float Weight = 0;

	UPROPERTY()
	FText Title;

	UPROPERTY(meta = (DataTableImportOptional))
	ERarity Rarity = ERarity::Common;

	UPROPERTY(meta = (DataTableImportOptional))
	TArray<FEffect> Effects;

	UPROPERTY(meta = (DataTableImportOptional))
	int32 Costs[2] = {};

	UPROPERTY(meta = (DataTableImportOptional))
	FGameplayTagContainer Tags;

	UPROPERTY(meta = (DataTableImportOptional))
	TObjectPtr<UObject> Maker;

	FName OwnName;
};

/** Rebuilds what it does not store. */
USTRUCT()
struct FCharge
{
	GENERATED_BODY()

	void PostSerialize(const FArchive& Archive) { Doubled = Archive.IsLoading() ? 2 * Base : Doubled; }

	UPROPERTY()
	int32 Base = 0;

	UPROPERTY(Transient)
	int32 Doubled = 0;
};

template <>
struct TStructOpsTypeTraits<FCharge> : TStructOpsTypeTraitsBase2<FCharge>
{
	enum
	{
		WithPostSerialize = true,
	};
};

UCLASS()
class USpell : public UPrimaryDataAsset
{
	GENERATED_BODY()

public:
	UFUNCTION()
	int32 TurnsOf(const TInstancedStruct<FEffect>& Other) const { return Other.Get().Turns; }

	UPROPERTY()
	FInstancedStruct Effect;

	UPROPERTY()
	TArray<TInstancedStruct<FEffect>> Extras;

	UPROPERTY()
	TArray<FCharge> Charges;

	UPROPERTY()
	FSharedStruct Aura;

	UPROPERTY()
	FJsonObjectWrapper Notes;

	UPROPERTY()
	FGameplayTag School;

	UPROPERTY()
	FGameplayTagContainer Tags;

	UPROPERTY()
	FGameplayTagQuery Targets;

	UPROPERTY()
	TMap<FGameplayTag, int32> Bonuses;

	UPROPERTY()
	FRuntimeFloatCurve Falloff;

	UPROPERTY()
	FDataTableRowHandle Wand;
};

UCLASS(Config = Game, DefaultConfig, meta = (DisplayName = "Arms"))
class UArmorySettings : public UDeveloperSettings
{
	GENERATED_BODY()

public:
	UPROPERTY(Config)
	FGameplayTag Favorite;

	UPROPERTY(Config)
	FGameplayTagContainer Banned;

	UPROPERTY(Config)
	FGameplayTagQuery ForSale;

	UPROPERTY(Config)
	FInstancedStruct Blessing;
};

UCLASS()
class ATarget : public AActor, public IGameplayTagAssetInterface
{
	GENERATED_BODY()

public:
	void GetOwnedGameplayTags(FGameplayTagContainer& OutTags) const override { OutTags = Owned; }

	FGameplayTagContainer Owned;
};
