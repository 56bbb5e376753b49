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
	explicit FHitResult(EForceInit) {}
	explicit FHitResult(ENoInit) {}
	explicit FHitResult(float InTime)
		: Time(InTime)
	{
	}
	FHitResult(const FVector& Start, const FVector& End)
		: TraceStart(Start)
		, TraceEnd(End)
	{
	}
	FHitResult(AActor* InActor, UPrimitiveComponent* InComponent, const FVector& HitLocation, const FVector& HitNormal);

	AActor* GetActor() const { return Actor.Get(); }
	UPrimitiveComponent* GetComponent() const { return Component.Get(); }
	bool IsValidBlockingHit() const { return bBlockingHit && !bStartPenetrating; }
	void Init() { *this = FHitResult(); }
	void Reset(float InTime = 1, bool bPreserveTraceData = true)
	{
		*this = bPreserveTraceData ? FHitResult(TraceStart, TraceEnd) : FHitResult();
		Time = InTime;
	}
	FString ToString() const;

	static FHitResult* GetFirstBlockingHit(TArray<FHitResult>& Hits);

	/** The same with its normals turned round. */
	static FHitResult GetReversedHit(const FHitResult& Hit);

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

	/** If it started inside: how far along Normal it must go to be out. */
	UPROPERTY()
	float PenetrationDepth = 0;

	/** The triangle of a mesh that was hit. */
	UPROPERTY()
	int32 FaceIndex = INDEX_NONE;

	UPROPERTY()
	FName BoneName;

	/** Unreal 5 has only GetActor. */
	UPROPERTY()
	TWeakObjectPtr<AActor> Actor;

	UPROPERTY()
	TWeakObjectPtr<UPrimitiveComponent> Component;

private:
	friend class UPrimitiveComponent;

	FHitResult AsSeenFromOtherSide(UPrimitiveComponent* Mover) const;
};
