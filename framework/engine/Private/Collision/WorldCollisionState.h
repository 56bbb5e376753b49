#pragma once

#include "CollisionScene.h"
#include "Engine/World.h"

ENGINE_API DECLARE_LOG_CATEGORY_EXTERN(LogCollision, Log, All);

namespace ZConstruct::Detail
{
/** Decides how a query meets each component: by responses to a channel, or by object type. */
struct FQueryFilter
{
	FQueryFilter(ECollisionChannel InChannel, const FCollisionQueryParams& InParams,
		const FCollisionResponseParams& InResponses);
	FQueryFilter(const FCollisionObjectQueryParams& InObjects, const FCollisionQueryParams& InParams);
	FQueryFilter(FName ProfileName, const FCollisionQueryParams& InParams);

	ECollisionResponse GetResponse(const UPrimitiveComponent& Component) const;

	const FCollisionQueryParams& Params;
	ECollisionChannel Channel = ECC_MAX;
	FCollisionResponseParams Responses;

	/** Everything of these types blocks, yet hides nothing behind it. */
	FCollisionObjectQueryParams Objects;
	EInitialOverlap InitialOverlap = Params.bFindInitialOverlaps ? EInitialOverlap::Report : EInitialOverlap::Ignore;
};

/** A world's bodies and physics volumes. The world makes it on first use. */
class FWorldCollision
{
public:
	static FWorldCollision& Of(const UWorld& World) { return World.GetCollision(); }

	/** False in a build without Bullet, which is logged the first time. */
	bool RequireScene();

	/** What the shape passes into, nearest first, up to the first that blocks. Says whether any blocked. */
	bool Sweep(TArray<FHitResult>& OutHits, const FPlacedShape& Shape, const FVector& End, const FQueryFilter& Filter);

	/** The first that blocks. */
	bool Sweep(FHitResult& OutHit, const FPlacedShape& Shape, const FVector& End, const FQueryFilter& Filter);

	void ForEachOverlap(const FPlacedShape& Shape, const FQueryFilter& Filter,
		TFunctionRef<void(UPrimitiveComponent&, ECollisionResponse, const FContact&)> Visit);

	const TUniquePtr<ICollisionScene> Scene = CreateCollisionScene();
	TArray<TWeakObjectPtr<APhysicsVolume>> PhysicsVolumes;
	TWeakObjectPtr<APhysicsVolume> DefaultPhysicsVolume;

private:
	void ForEachCandidate(const FPlacedShape& Shape, const FVector& Delta, const FQueryFilter& Filter,
		TFunctionRef<void(const ICollisionBody&, UPrimitiveComponent&, ECollisionResponse)> Visit);

	bool bReportedNoScene = false;
};

FPlacedShape ShapeOf(const UPrimitiveComponent& Component);

/** The component's shape, were the component placed so. */
FPlacedShape ShapeOf(const UPrimitiveComponent& Component, const FVector& Location, const FQuat& Rotation);
FHitResult MakeHit(const FContact& Contact, UPrimitiveComponent& Component, const FVector& Start, const FVector& End);
}
