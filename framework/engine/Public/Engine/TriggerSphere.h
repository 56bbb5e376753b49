#pragma once

#include "Engine/TriggerBase.h"

#include "TriggerSphere.generated.h"

/** A trigger whose collision component is a USphereComponent. */
UCLASS()
class ENGINE_API ATriggerSphere : public ATriggerBase
{
	GENERATED_BODY()

public:
	ATriggerSphere(const FObjectInitializer& Initializer = FObjectInitializer::Get());
};
