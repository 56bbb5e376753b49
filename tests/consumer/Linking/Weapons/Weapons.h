#pragma once

#include "Weapons.generated.h"

namespace Weapons
{
UCLASS()
class UItem : public UObject
{
	GENERATED_BODY()

public:
	UPROPERTY()
	int32 Damage = 7;
};
}
