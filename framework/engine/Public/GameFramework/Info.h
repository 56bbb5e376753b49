#pragma once

#include "GameFramework/Actor.h"

#include "Info.generated.h"

/** An actor that holds rules or state, and has no place in the world. */
UCLASS(Abstract)
class ENGINE_API AInfo : public AActor
{
	GENERATED_BODY()
};
