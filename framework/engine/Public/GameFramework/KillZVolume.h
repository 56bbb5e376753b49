#pragma once

#include "GameFramework/PhysicsVolume.h"

#include "KillZVolume.generated.h"

/** Calls FellOutOfWorld on each actor that enters it. */
UCLASS()
class ENGINE_API AKillZVolume : public APhysicsVolume
{
	GENERATED_BODY()

public:
	virtual void ActorEnteredVolume(AActor* Other) override;
};
