#pragma once

#include "CoreMinimal.h"

#include "SaveSubjects.generated.h"

USTRUCT()
struct FSavedRecord
{
	GENERATED_BODY()

	// clang-format off
	UPROPERTY() int32 Id = 0;
	UPROPERTY() int32 Health = 0;
	UPROPERTY() int32 Score = 0;
	UPROPERTY() int64 Stamp = 0;
	UPROPERTY() float Speed = 0;
	UPROPERTY() float Weight = 0;
	UPROPERTY() double Balance = 0;
	UPROPERTY() bool bActive = false;
	UPROPERTY() FString Name;
	UPROPERTY() FString Note;
	UPROPERTY() TArray<int32> Slots;
	UPROPERTY() FVector3f Place = {0, 0, 0};
	// clang-format on
};

UCLASS()
class USavedTable : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	TArray<FSavedRecord> Records;
};

UCLASS()
class UPlacedPart : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	FVector Location;
};

UCLASS()
class UPlacedObject : public UObject
{
	GENERATED_BODY()

public:
	UPlacedObject() { Root = CreateDefaultSubobject<UPlacedPart>("Root"); }

	UPROPERTY()
	TObjectPtr<UPlacedPart> Root;

	UPROPERTY()
	TObjectPtr<UPlacedObject> Target;
};
