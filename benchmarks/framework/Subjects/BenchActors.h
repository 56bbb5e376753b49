#pragma once

#include "GameFramework/Actor.h"

#include "BenchActors.generated.h"

/** Ticks, and does as little as a tick can. */
UCLASS()
class ABenchTicker : public AActor
{
	GENERATED_BODY()

public:
	ABenchTicker();
	virtual void Tick(float DeltaSeconds) override;

	UPROPERTY()
	float Age = 0;
};

/** The same with a root component, as most actors have. */
UCLASS()
class ABenchProp : public ABenchTicker
{
	GENERATED_BODY()

public:
	ABenchProp();
};
