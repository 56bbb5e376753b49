#pragma once

#include "BlueprintFunctionLibrary.generated.h"

/** The base of a class that holds only static UFUNCTIONs. */
UCLASS(Abstract)
class ENGINE_API UBlueprintFunctionLibrary : public UObject
{
	GENERATED_BODY()
};
