#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "JsonFixtures.generated.h"

UENUM()
enum class EJsonMetal : uint8
{
	/** Rusts. */
	Iron,
	Gold,
};

UENUM(Flags)
enum class EJsonTraits : uint8
{
	None = 0,
	Sharp = 1,
	Cursed = 2,
};
ENUM_CLASS_FLAGS(EJsonTraits)

DECLARE_DYNAMIC_DELEGATE(FJsonSignal);
DECLARE_DYNAMIC_MULTICAST_DELEGATE(FJsonSignals);

/** What a smith makes. */
USTRUCT()
struct FJsonItem
{
	GENERATED_BODY()

	UPROPERTY(SaveGame)
	FString Title = "Axe";

	/** In kilograms. */
	UPROPERTY(meta = (ClampMin = "0", ClampMax = "50.5"))
	float Weight = 0.1f;

	UPROPERTY()
	uint8 OwnerID = 7;

	UPROPERTY()
	EJsonMetal Metal = EJsonMetal::Iron;

	UPROPERTY(Transient)
	int32 Cache = 0;
};

USTRUCT()
struct FJsonTree
{
	GENERATED_BODY()

	UPROPERTY()
	TArray<FJsonTree> Branches;
};

USTRUCT()
struct FJsonMoveOnly
{
	GENERATED_BODY()

	UPROPERTY()
	int32 First = 1;

	UPROPERTY()
	int32 Second = 2;

	TUniquePtr<int32> Held;
};

USTRUCT()
struct FJsonEverything
{
	GENERATED_BODY()

	UPROPERTY()
	bool bPlain = false;
	UPROPERTY()
	uint8 bLow : 1 = 0;
	UPROPERTY()
	uint8 bHigh : 1 = 0;
	UPROPERTY()
	int8 Tiny = 0;
	UPROPERTY()
	int64 Signed = 0;
	UPROPERTY()
	uint64 Unsigned = 0;
	UPROPERTY()
	TArray<float> Floats;
	UPROPERTY()
	TArray<double> Doubles;
	UPROPERTY()
	EJsonTraits Traits = EJsonTraits::None;
	UPROPERTY()
	FName Name;
	UPROPERTY()
	FText Text;
	UPROPERTY()
	FGuid Guid;
	UPROPERTY()
	TArray<FDateTime> Times;
	UPROPERTY()
	FTimespan Span;
	UPROPERTY()
	FVector Place = FVector::ZeroVector;
	UPROPERTY()
	FColor Color = FColor::Black;
	UPROPERTY()
	int32 Fixed[3] = {};
	UPROPERTY()
	TArray<FJsonItem> Items;
	UPROPERTY()
	TSet<FName> Tags;
	UPROPERTY()
	TMap<EJsonMetal, int32> Stock;
	UPROPERTY()
	TMap<FIntPoint, FString> Cells;
	UPROPERTY()
	TOptional<int32> Maybe;
	UPROPERTY()
	std::vector<std::string> Words;
	UPROPERTY()
	std::array<int16, 2> Pair = {};
	UPROPERTY()
	std::map<std::string, int32> Counts;
	UPROPERTY()
	std::set<int32> Numbers;
	UPROPERTY()
	std::optional<FJsonItem> Spare;
	UPROPERTY()
	TObjectPtr<UObject> Object;
	UPROPERTY()
	TSubclassOf<UObject> Class;
	UPROPERTY()
	TWeakObjectPtr<UObject> Weak;
	UPROPERTY()
	TSoftObjectPtr<UObject> Soft;
	UPROPERTY()
	FJsonSignal Signal;
	UPROPERTY()
	FJsonSignals Signals;
};

UCLASS(EditInlineNew)
class UJsonRune : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 Power = 1;

	UPROPERTY(Instanced)
	TObjectPtr<UJsonRune> Next;
};

UCLASS()
class UJsonFireRune : public UJsonRune
{
	GENERATED_BODY()

public:
	UPROPERTY()
	float Heat = 0;
};

UCLASS()
class UJsonForge : public UObject
{
	GENERATED_BODY()

public:
	UJsonForge() { Core = CreateDefaultSubobject<UJsonRune>("Core"); }

	UFUNCTION()
	void Ring() {}

	UPROPERTY(Instanced)
	TObjectPtr<UJsonRune> Core;

	UPROPERTY(Instanced)
	TArray<TObjectPtr<UJsonRune>> Runes;

	UPROPERTY()
	FJsonEverything Stuff;
};

/** Gives every member a value that is not its default. Those that refer to an object refer to Forge. */
FJsonEverything MakeJsonEverything(UJsonForge* Forge);
