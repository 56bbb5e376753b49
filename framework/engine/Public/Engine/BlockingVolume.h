#pragma once

#include "GameFramework/Volume.h"

#include "BlockingVolume.generated.h"

/** An invisible wall: it blocks all but Visibility traces. */
UCLASS()
class ENGINE_API ABlockingVolume : public AVolume
{
	GENERATED_BODY()

public:
	ABlockingVolume(const FObjectInitializer& Initializer = FObjectInitializer::Get());
};
