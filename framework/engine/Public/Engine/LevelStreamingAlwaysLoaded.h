#pragma once

#include "Engine/LevelStreaming.h"

#include "LevelStreamingAlwaysLoaded.generated.h"

/** A sublevel that is there for as long as its world. */
UCLASS()
class ENGINE_API ULevelStreamingAlwaysLoaded : public ULevelStreaming
{
	GENERATED_BODY()

public:
	virtual bool ShouldBeLoaded() const override { return true; }
	virtual bool ShouldBeVisible() const override { return true; }
};
