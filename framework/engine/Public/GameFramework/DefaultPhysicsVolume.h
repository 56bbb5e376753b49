#pragma once

#include "GameFramework/PhysicsVolume.h"

#include "DefaultPhysicsVolume.generated.h"

/** The physics volume of all that is in no other. A world spawns it when it is first asked for. */
UCLASS()
class ENGINE_API ADefaultPhysicsVolume : public APhysicsVolume
{
	GENERATED_BODY()

public:
	ADefaultPhysicsVolume(const FObjectInitializer& Initializer = FObjectInitializer::Get());
};
