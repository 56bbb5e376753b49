#pragma once

#include "Count.h"

#include "Item.generated.h"

UCLASS()
class UApple : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	FCount Count = 0;

#ifdef WITH_RIPENESS
	UPROPERTY()
	float Ripeness = 0;
#endif
};
