#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "Arena.generated.h"

UENUM()
enum class EDifficulty : uint8
{
	Easy,
	Hard
};

USTRUCT()
struct FBinding
{
	GENERATED_BODY()

	UPROPERTY()
	FName Action;

	UPROPERTY()
	float Scale = 1;
};

UCLASS(Config = Game)
class UFighter : public UObject
{
	GENERATED_BODY()

public:
	void PostInitProperties() override { LivesAtPostInit = Lives; }
	void PostReloadConfig(FProperty*) override { ++Reloads; }

	UPROPERTY(Config)
	int32 Lives = 3;

	UPROPERTY(Config)
	FString Title = "Nobody";

	UPROPERTY(Config)
	TArray<int32> Rolls = {9};

	UPROPERTY(GlobalConfig)
	float Gravity = 10;

	UPROPERTY()
	int32 Score = 0;

	int32 LivesAtPostInit = 0;
	int32 Reloads = 0;
};

UCLASS()
class UKnight : public UFighter
{
	GENERATED_BODY()

public:
	UKnight() { Lives = 5; }
};

UCLASS()
class UPaladin : public UKnight
{
	GENERATED_BODY()
};

UCLASS()
class UArcher : public UFighter
{
	GENERATED_BODY()
};

UCLASS(Config = Game, PerObjectConfig)
class UGate : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY(Config)
	int32 Width = 1;

	UPROPERTY(Config)
	int32 Height = 1;
};

UCLASS(Config = Game, DefaultConfig)
class URules : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY(Config)
	int32 Rounds = 3;

	UPROPERTY(Config)
	TObjectPtr<UFighter> Champion;
};

UCLASS(Config = Input, ProjectUserConfig)
class UPreferences : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY(Config)
	bool bInvert = false;
};

/** A property of each shape that config treats differently. */
UCLASS(Config = Game)
class UShapes : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY(Config)
	uint8 bFirst : 1 = false;

	UPROPERTY(Config)
	uint8 bSecond : 1 = true;

	UPROPERTY(Config)
	EDifficulty Difficulty = EDifficulty::Easy;

	UPROPERTY(Config)
	double Ratio = 0.5;

	UPROPERTY(Config)
	FName Name;

	UPROPERTY(Config)
	FText Greeting;

	UPROPERTY(Config)
	FVector Spawn = FVector(1, 2, 3);

	UPROPERTY(Config)
	int32 Slots[3] = {1, 1, 1};

	UPROPERTY(Config)
	TArray<FString> Words;

	UPROPERTY(Config)
	TArray<FBinding> Bindings;

	UPROPERTY(Config)
	TSet<FName> Tags;

	UPROPERTY(Config)
	TMap<FString, int32> Prices;

	UPROPERTY(Config)
	std::string Motto;

	UPROPERTY(Config)
	std::vector<int32> Steps;

	UPROPERTY(Config)
	std::array<int32, 2> Pair = {};

	UPROPERTY(Config)
	std::set<int32> Levels;

	UPROPERTY(Config)
	std::map<std::string, FBinding> Keys;

	UPROPERTY(Config)
	std::optional<int32> Limit;

	UPROPERTY(Config)
	TSubclassOf<UFighter> FighterClass;

	UPROPERTY(Config)
	TSoftObjectPtr<UObject> Map;
};
