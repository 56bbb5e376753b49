#pragma once

#include "Engine/TriggerBase.h"

#include "TriggerCapsule.generated.h"

/** A trigger whose collision component is a UCapsuleComponent. */
UCLASS()
class ENGINE_API ATriggerCapsule : public ATriggerBase
{
	GENERATED_BODY()

public:
	ATriggerCapsule(const FObjectInitializer& Initializer = FObjectInitializer::Get());
};
