#pragma once

#include "OverlapResult.generated.h"

class AActor;
class UPrimitiveComponent;

/** One thing that an overlap query found. */
USTRUCT()
struct ENGINE_API FOverlapResult
{
	GENERATED_BODY()

	AActor* GetActor() const;
	UPrimitiveComponent* GetComponent() const;

	UPROPERTY()
	TWeakObjectPtr<UPrimitiveComponent> Component;

	UPROPERTY()
	bool bBlockingHit = false;
};
