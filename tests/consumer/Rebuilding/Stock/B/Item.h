#pragma once

#include "Item.generated.h"

UCLASS()
class UBanana : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	bool bBent = true;
};
