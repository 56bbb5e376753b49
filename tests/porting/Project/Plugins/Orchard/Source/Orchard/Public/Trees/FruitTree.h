#pragma once

// Like the plugins that it stands for, this one does not include what Unreal's shared header has.
#include "SoilPatch.h"

#include "FruitTree.generated.h"

UCLASS(Config = Game)
class ORCHARD_API AFruitTree : public AActor
{
	GENERATED_BODY()

public:
	virtual void BeginPlay() override;

	UPROPERTY(Config)
	int32 Yield = 1;

	UPROPERTY()
	int32 Fruit = 0;

	UPROPERTY()
	FSoilPatch Patch;

private:
	FTimerHandle Season;
};
