#pragma once

#include "SoilPatch.generated.h"

USTRUCT()
struct SOIL_API FSoilPatch
{
	GENERATED_BODY()

	UPROPERTY()
	int32 Richness = SOIL_RICHNESS;
};
