#pragma once

#include "SaveGame.generated.h"

/** The base of a saved game. Every property that is not Transient is saved by UGameplayStatics::SaveGameToSlot. */
UCLASS(Abstract, Blueprintable, BlueprintType)
class ENGINE_API USaveGame : public UObject
{
	GENERATED_BODY()
};
