#pragma once

#include "Subsystems/SubsystemCollection.h"

#include "EngineSubsystem.generated.h"

/** Lives while both the engine and its own module do. Reach it with GEngine->GetEngineSubsystem<T>(). */
UCLASS(Abstract)
class ENGINE_API UEngineSubsystem : public USubsystem
{
	GENERATED_BODY()
};
