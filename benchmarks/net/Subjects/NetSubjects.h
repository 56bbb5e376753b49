#pragma once

#include "GameFramework/GameModeBase.h"

#include "NetSubjects.generated.h"

/** It has a place, so its relevancy is decided by distance. */
UCLASS()
class ABenchUnit : public AActor
{
	GENERATED_BODY()

public:
	ABenchUnit();

	/** A client drops a dormant one, to spare the memory of 64 copies. The server does not know. */
	virtual void PostNetInit() override { Count < 0 ? void(Destroy(true)) : Super::PostNetInit(); }

	UPROPERTY(Replicated)
	int32 Count = 0;

	UPROPERTY(Replicated)
	FVector3f Heading;
};
