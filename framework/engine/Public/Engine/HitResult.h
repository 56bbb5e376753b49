#pragma once

#include "HitResult.generated.h"

class AActor;
class UPrimitiveComponent;

/** Where something was hit. */
USTRUCT(BlueprintType)
struct ENGINE_API FHitResult
{
	GENERATED_BODY()

	FHitResult() = default;
	FHitResult(AActor* InActor, UPrimitiveComponent* InComponent, const FVector& HitLocation, const FVector& HitNormal);

	AActor* GetActor() const { return Actor.Get(); }
	UPrimitiveComponent* GetComponent() const { return Component.Get(); }
	bool IsValidBlockingHit() const { return bBlockingHit && !bStartPenetrating; }

	UPROPERTY()
	bool bBlockingHit = false;

	UPROPERTY()
	bool bStartPenetrating = false;

	/** How far along the move the hit was, from 0 to 1. */
	UPROPERTY()
	float Time = 1;

	UPROPERTY()
	float Distance = 0;

	/** Where the moving shape came to rest, and the direction in which it was pushed back. */
	UPROPERTY()
	FVector Location;

	UPROPERTY()
	FVector Normal;

	/** The point of contact, and the normal of the surface there. */
	UPROPERTY()
	FVector ImpactPoint;

	UPROPERTY()
	FVector ImpactNormal;

	UPROPERTY()
	FVector TraceStart;

	UPROPERTY()
	FVector TraceEnd;

	UPROPERTY()
	FName BoneName;

	UPROPERTY()
	TWeakObjectPtr<UPrimitiveComponent> Component;

private:
	UPROPERTY()
	TWeakObjectPtr<AActor> Actor;
};
