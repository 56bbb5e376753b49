#pragma once

#include "DamageType.generated.h"

/** A kind of damage. Derive a class for each; handlers get its class default object. */
UCLASS(Const, Blueprintable, BlueprintType)
class ENGINE_API UDamageType : public UObject
{
	GENERATED_BODY()

public:
	/** For damage that nobody dealt, such as lava's. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = DamageType)
	bool bCausedByWorld = false;
};
