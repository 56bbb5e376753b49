#pragma once

#include "Ledger.generated.h"

UENUM(Flags)
enum class ESeal : uint8
{
	None = 0,
	Wax = 1,
	Lead = 2,
};

USTRUCT()
struct FLedgerPage
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Sums[2] = {1, 2};

	UPROPERTY()
	TMap<FName, int32> Debts;
};

UCLASS()
class ULedger : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	FLedgerPage Covers[2];

	UPROPERTY()
	TArray<FLedgerPage> Pages;

	UPROPERTY()
	int32 Year = 9;

	UPROPERTY()
	TArray<FPrimaryAssetId> Goods;
};
