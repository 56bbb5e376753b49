#pragma once

#include "CoreMinimal.h"
#include "UObject/Interface.h"
#include "UObject/Object.h"

#include "Gate.generated.h"

UENUM()
enum class EGateMetal : uint8
{
	Iron,
	Gold,
};

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FGateSignal);

UINTERFACE()
class UKnockable : public UInterface
{
	GENERATED_BODY()
};

class IKnockable
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintNativeEvent)
	FString Knock(int32 Times);
};

UCLASS()
class UGateLock : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 Strength = 1;
};

UCLASS(Config = Game)
class UGate : public UObject
{
	GENERATED_BODY()

public:
	UGate() { Lock = CreateDefaultSubobject<UGateLock>("Lock"); }

	void PostInitProperties() override { HealthAtInit = Health; }

	UFUNCTION(BlueprintNativeEvent)
	int32 GetToll(int32 Riders);
	virtual int32 GetToll_Implementation(int32 Riders) { return Riders * 10; }

	UFUNCTION(BlueprintImplementableEvent)
	void OnOpened(const FString& Who, TArray<FString>& OutLog);

	UFUNCTION()
	void Creak() {}

	UPROPERTY()
	int32 Health = 100;

	UPROPERTY(Config)
	int32 Width = 2;

	UPROPERTY(Transient)
	int32 Mood = 0;

	UPROPERTY(Instanced)
	TObjectPtr<UGateLock> Lock;

	UPROPERTY()
	TObjectPtr<UGateLock> SharedLock;

	UPROPERTY()
	TSubclassOf<UGate> Sibling;

	int32 HealthAtInit = 0;
};
