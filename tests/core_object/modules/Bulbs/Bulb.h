#pragma once

#include "Bulb.generated.h"

UENUM()
enum class EBulbTint : uint8
{
	Warm,
	Cold,
};

USTRUCT()
struct FBulbSocket
{
	GENERATED_BODY()

	UPROPERTY()
	EBulbTint Tint = EBulbTint::Warm;
};

UCLASS(Config = Game)
class UBulb : public UObject
{
	GENERATED_BODY()

public:
	UFUNCTION()
	void Dim() { --Watts; }

	UPROPERTY(Config)
	int32 Watts = 40;

	UPROPERTY(Config)
	FString Maker;

	UPROPERTY()
	TArray<FBulbSocket> Sockets;

	UPROPERTY()
	TObjectPtr<UObject> Next;
};
