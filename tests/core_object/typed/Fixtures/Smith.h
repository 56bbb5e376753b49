#pragma once

#include "Chest.h"
#include "Smith.generated.h"

USTRUCT()
struct alignas(64) FAnvil
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Mass = 0;
};

DECLARE_DYNAMIC_DELEGATE_OneParam(FOnStrike, int32, Force);
DECLARE_DYNAMIC_DELEGATE_RetVal_TwoParams(bool, FOnRepair, int32, Amount, FString&, OutReceipt);
DECLARE_DYNAMIC_DELEGATE_RetVal_TwoParams(int32, FOnWeigh, uint8, Tare, const FAnvil&, Anvil);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnStruck, int32, Force);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnSign, FString&, Page);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnFound, UPearl*, Pearl);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(
	FOnPainted, class UPaintThatNoModuleDefines*, Paint); // zht: allow(unknown-class)

UINTERFACE()
class UHired : public UInterface
{
	GENERATED_BODY()
};

class IHired
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintNativeEvent)
	int32 Wage(int32 Days, FString& OutCurrency);
};

UCLASS()
class USmith : public UObject, public IHired
{
	GENERATED_BODY()

public:
	UFUNCTION()
	bool Repair(int32 Amount, FString& OutReceipt);

	UFUNCTION()
	void Strike(int32 Force) { Blows.Add(Force); }

	UFUNCTION()
	void StrikeAndLeave(int32 Force);

	void StrikeUnmarked(int32 Force) { Blows.Add(Force); }

	UFUNCTION()
	FString Engrave(const FString& Text, float Depth = 0.5f, EMetal Metal = EMetal::Gold) const;

	UFUNCTION()
	void Sign(UPARAM(ref) FString& Page) { Page += "x"; }

	UFUNCTION()
	int64 Count(const TArray<int32>& Piles, const std::vector<std::string>& Names) const;

	UFUNCTION()
	FVector Move(FVector Step, bool bTwice) const { return bTwice ? Step * 2 : Step; }

	UFUNCTION()
	UTrinket* Keep(UTrinket* Trinket) { return Kept = Trinket; }

	UFUNCTION()
	void Admire(UTrinket* Trinket) { Kept = Trinket; }

	UFUNCTION()
	void Paint(class UPaintThatNoModuleDefines* Tin) { Blows.Add(Tin ? 1 : 0); } // zht: allow(unknown-class)

	/** Returns -1 if the anvil is not aligned. */
	UFUNCTION()
	int32 Weigh(uint8 Tare, const FAnvil& Anvil) const;

	UFUNCTION()
	int32 CountCollectionBlocks() const;

	UFUNCTION(Exec)
	void Shout(UTrinket* Holder, int32 Times, const FString& Words);

	UFUNCTION()
	static int32 Square(int32 Value) { return Value * Value; }

	UFUNCTION(CustomThunk)
	int32 Twice(int32 Value, int32& OutHalf);
	DECLARE_FUNCTION(execTwice);

	UFUNCTION(BlueprintNativeEvent)
	int32 Temper(int32 Heat);

	UFUNCTION(BlueprintImplementableEvent)
	int32 Dream(int32 Hours);

	UFUNCTION(Server, Reliable, WithValidation)
	void ServerPay(int32 Amount);

	int32 Wage_Implementation(int32 Days, FString& OutCurrency) override;

	UPROPERTY()
	FOnStruck OnStruck;

	UPROPERTY()
	FOnStrike OnStrike;

	UPROPERTY()
	TScriptInterface<IHired> Helper;

	UPROPERTY()
	TObjectPtr<UTrinket> Kept;

	int32 Durability = 10;
	TArray<int32> Blows;
	FString Heard;
};

UCLASS()
class UMasterSmith : public USmith
{
	GENERATED_BODY()

public:
	int32 Temper_Implementation(int32 Heat) override { return Heat * 100; }
	void ProcessEvent(UFunction* Function, void* Parameters) override;

	int32 NumEvents = 0;
};
