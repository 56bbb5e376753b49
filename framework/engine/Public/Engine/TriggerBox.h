#pragma once

#include "Engine/TriggerBase.h"

#include "TriggerBox.generated.h"

/** A trigger whose collision component is a UBoxComponent. */
UCLASS()
class ENGINE_API ATriggerBox : public ATriggerBase
{
	GENERATED_BODY()

public:
	ATriggerBox(const FObjectInitializer& Initializer = FObjectInitializer::Get());
};
