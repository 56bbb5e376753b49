#pragma once

#include "Engine/LevelStreaming.h"

#include "LevelStreamingDynamic.generated.h"

/** A sublevel that the game loads and unloads. */
UCLASS()
class ENGINE_API ULevelStreamingDynamic : public ULevelStreaming
{
	GENERATED_BODY()

public:
	/** Adds a copy of any map to the world, shown from the next tick. Null, with a logged reason, if there is none. */
	static ULevelStreamingDynamic* LoadLevelInstance(const UObject* WorldContextObject, const FString& LevelName,
		const FVector& Location, const FRotator& Rotation, bool& bOutSuccess);

	virtual void PostLoad() override;

	/** What it should be when the map that lists it has loaded. */
	UPROPERTY(EditAnywhere, Category = LevelStreaming)
	bool bInitiallyLoaded = false;

	UPROPERTY(EditAnywhere, Category = LevelStreaming)
	bool bInitiallyVisible = false;
};
