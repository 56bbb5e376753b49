#pragma once

#include "Kismet/BlueprintFunctionLibrary.h"
#include "Subsystems/EngineSubsystem.h"
#include "Subsystems/GameInstanceSubsystem.h"
#include "Subsystems/LocalPlayerSubsystem.h"
#include "Subsystems/WorldSubsystem.h"

#include "SubsystemBlueprintLibrary.generated.h"

/** Finds subsystems by a class chosen at run time. Each gives null if the subsystem or its owner is missing. */
UCLASS()
class ENGINE_API USubsystemBlueprintLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	static UEngineSubsystem* GetEngineSubsystem(TSubclassOf<UEngineSubsystem> Class);
	static UGameInstanceSubsystem* GetGameInstanceSubsystem(
		const UObject* ContextObject, TSubclassOf<UGameInstanceSubsystem> Class);
	static UWorldSubsystem* GetWorldSubsystem(const UObject* ContextObject, TSubclassOf<UWorldSubsystem> Class);

	/** The context is a local player or a player controller. */
	static ULocalPlayerSubsystem* GetLocalPlayerSubsystem(
		const UObject* ContextObject, TSubclassOf<ULocalPlayerSubsystem> Class);
	static ULocalPlayerSubsystem* GetLocalPlayerSubSystemFromPlayerController(
		const APlayerController* Controller, TSubclassOf<ULocalPlayerSubsystem> Class);
};
