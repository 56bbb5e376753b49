#pragma once

#include "GameFramework/Volume.h"

#include "TriggerVolume.generated.h"

/** A volume with the profile Trigger. Bind to OnActorBeginOverlap and OnActorEndOverlap. */
UCLASS()
class ENGINE_API ATriggerVolume : public AVolume
{
	GENERATED_BODY()

public:
	ATriggerVolume(const FObjectInitializer& Initializer = FObjectInitializer::Get());
};
