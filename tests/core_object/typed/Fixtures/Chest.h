#pragma once

#include "CoreMinimal.h"
#include "Templates/UniquePtr.h"

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "Chest.generated.h"

UENUM()
enum class EMetal : uint8
{
	Tin,
	Gold = 7,
};

UENUM()
enum ELock
{
	Lock_Open,
	Lock_Shut,
};

USTRUCT()
struct FLoot
{
	GENERATED_BODY()

	UPROPERTY()
	float Weight = 1.5f;

	UPROPERTY()
	int32 Count = 2;

	UPROPERTY()
	TMap<FName, TArray<int32>> Rolls;
};

USTRUCT()
struct FRareLoot : public FLoot
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Rank = 9;
};

USTRUCT()
struct FSoleKey
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Teeth = 4;

	TUniquePtr<int32> Secret;
};

UCLASS(Abstract)
class UTrinket : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 Worth = 3;
};

UCLASS()
class UPearl : public UTrinket
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 Shine = 8;
};

UCLASS()
class UChest : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 Coins = 10;

	UPROPERTY()
	uint8 Hinges = 2;

	UPROPERTY()
	uint64 Serial = 0;

	UPROPERTY()
	uint8 bTrapped : 1;

	UPROPERTY()
	uint8 bCursed : 1;

	UPROPERTY()
	EMetal Metal = EMetal::Tin;

	UPROPERTY()
	TEnumAsByte<ELock> Lock;

	UPROPERTY()
	FString Title = "Chest";

	UPROPERTY()
	FName Tag;

	UPROPERTY()
	FText Label;

	UPROPERTY()
	std::string Note;

	UPROPERTY()
	FVector Place = FVector(1, 2, 3);

	UPROPERTY()
	FLoot Loot;

	UPROPERTY()
	FSoleKey Key;

	UPROPERTY()
	int32 Dials[3] = {1, 2, 3};

	UPROPERTY()
	TArray<FLoot> Trays;

	UPROPERTY()
	TSet<FName> Marks;

	UPROPERTY()
	TMap<FString, int32> Ledger;

	UPROPERTY()
	TMap<EMetal, float> Prices;

	UPROPERTY()
	TOptional<FLoot> Bonus;

	UPROPERTY()
	std::vector<std::string> Owners;

	UPROPERTY()
	std::array<int32, 2> Size = {4, 5};

	UPROPERTY()
	std::map<int32, std::vector<float>> Shelves;

	UPROPERTY()
	std::unordered_map<std::string, int32> Tally;

	UPROPERTY()
	std::set<int32> Years;

	UPROPERTY()
	std::optional<int32> Depth;

	UPROPERTY()
	TObjectPtr<UTrinket> Trinket;

	UPROPERTY()
	UChest* Inner = nullptr;

	UPROPERTY()
	TWeakObjectPtr<UTrinket> Watched;

	UPROPERTY()
	TSoftObjectPtr<UTrinket> Promised;

	UPROPERTY()
	TSubclassOf<UTrinket> Mould;

	UPROPERTY()
	TArray<TObjectPtr<UPearl>> Pearls;

	int32 GetHeat() const { return Heat + 1000; }
	void SetHeat(int32 Value) { Heat = FMath::Min(Value, 50); }
	FLoot GetSealed() const { return Sealed; }
	void SetSealed(FLoot Value)
	{
		Sealed = MoveTemp(Value);
		++NumSeals;
	}

	UPROPERTY(Getter, Setter)
	int32 Heat = 0;

	UPROPERTY(Getter, Setter)
	FLoot Sealed;

	int32 NumSeals = 0;
};

UCLASS(Within = Chest)
class UFalseBottom : public UChest
{
	GENERATED_BODY()
};
