#pragma once

#include "Potions.generated.h"

namespace Potions
{
UCLASS()
class UItem : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 Healing = 20;
};
}
