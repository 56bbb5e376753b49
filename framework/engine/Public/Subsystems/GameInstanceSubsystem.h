#pragma once

#include "Subsystems/SubsystemCollection.h"

#include "GameInstanceSubsystem.generated.h"

class UGameInstance;

/** A subsystem that lives as long as a game instance, across maps. Get it with GameInstance->GetSubsystem<T>(). */
UCLASS(Abstract)
class ENGINE_API UGameInstanceSubsystem : public USubsystem
{
	GENERATED_BODY()

public:
	UGameInstance* GetGameInstance() const;
};
