#pragma once

#include "GameFramework/Actor.h"

#include "LevelScriptActor.generated.h"

/** The logic of one level. Place one actor of a subclass in a map, and the level makes it its script. */
UCLASS()
class ENGINE_API ALevelScriptActor : public AActor
{
	GENERATED_BODY()

public:
	/**
	 * Calls the UFUNCTION of this name, with no parameters, on every level script in the world. False if none has one.
	 */
	UFUNCTION(BlueprintCallable, Category = Miscellaneous)
	virtual bool RemoteEvent(FName EventName);
};
