#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"

#include "Sword.generated.h"

UENUM()
enum class ERarity : uint8
{
	Common,
	Rare,
	Legendary,
};

USTRUCT()
struct FStats
{
	GENERATED_BODY()

	UPROPERTY()
	float Weight = 1.5f;

	UPROPERTY()
	TMap<FName, int32> Damage = {{"Slash", 12}};
};

UCLASS()
class USword : public UObject
{
	GENERATED_BODY()

public:
	/** What the player reads. */
	UPROPERTY(EditAnywhere)
	FString Title = TEXT("Rusty sword");

	UPROPERTY(EditAnywhere)
	ERarity Rarity = ERarity::Common;

	UPROPERTY(EditAnywhere)
	FStats Stats;

	/** Returns the new damage. */
	UFUNCTION()
	int32 Sharpen(int32 Amount = 1) { return Stats.Damage["Slash"] += Amount; }
};
