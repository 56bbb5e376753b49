#pragma once

#include "Unit.generated.h"

UCLASS()
class UUnit : public UObject
{
	GENERATED_BODY()

public:
	UFUNCTION()
	int32 Add(int32 A, int32 B) { return Health + A + B; }

	UFUNCTION()
	void Heal(float Amount) { Speed += Amount; }

	UFUNCTION()
	int32 GetLevel() const { return Level; }

	UFUNCTION()
	void Retitle(const FString& NewTitle) { Title = NewTitle; }

	UPROPERTY()
	int32 Health = 100;

	UPROPERTY()
	int32 Armor = 5;

	UPROPERTY()
	int32 Level = 1;

	UPROPERTY()
	int64 Experience = 0;

	UPROPERTY()
	float Speed = 1;

	UPROPERTY()
	float Weight = 70;

	UPROPERTY()
	double Age = 20;

	UPROPERTY()
	bool bAlive = true;

	UPROPERTY()
	FString Title;

	UPROPERTY()
	FString Notes;

	UPROPERTY()
	TArray<int32> Rolls;

	UPROPERTY()
	int32 Team = 0;
};

UCLASS()
class ULevel1 : public UUnit
{
	GENERATED_BODY()
};

UCLASS()
class ULevel2 : public ULevel1
{
	GENERATED_BODY()
};

UCLASS()
class ULevel3 : public ULevel2
{
	GENERATED_BODY()
};

UCLASS()
class ULevel4 : public ULevel3
{
	GENERATED_BODY()
};

UCLASS()
class ULevel5 : public ULevel4
{
	GENERATED_BODY()
};

UCLASS()
class ULevel6 : public ULevel5
{
	GENERATED_BODY()
};

UCLASS()
class ULevel7 : public ULevel6
{
	GENERATED_BODY()
};

UCLASS()
class ULevel8 : public ULevel7
{
	GENERATED_BODY()
};

UCLASS()
class UStranger : public UUnit
{
	GENERATED_BODY()
};
