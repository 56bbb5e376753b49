#include "Collision/WorldCollisionState.h"

#include "Components/PrimitiveComponent.h"
#include "Engine/CollisionProfile.h"

DEFINE_LOG_CATEGORY(LogCollision);

namespace ZConstruct::Detail
{
FQueryFilter::FQueryFilter(
	ECollisionChannel InChannel, const FCollisionQueryParams& InParams, const FCollisionResponseParams& InResponses)
	: Params(InParams)
	, Channel(InChannel)
	, Responses(InResponses)
{
}

FQueryFilter::FQueryFilter(const FCollisionObjectQueryParams& InObjects, const FCollisionQueryParams& InParams)
	: Params(InParams)
	, Objects(InObjects)
{
	UE_CLOG(
		!Objects.IsValid(), LogCollision, Warning, TEXT("A query by object type names no type, so it finds nothing."));
}

FQueryFilter::FQueryFilter(FName ProfileName, const FCollisionQueryParams& InParams)
	: Params(InParams)
{
	UCollisionProfile::GetChannelAndResponseParams(ProfileName, Channel, Responses);
}

ECollisionResponse FQueryFilter::GetResponse(const UPrimitiveComponent& Component) const
{
	const ECollisionChannel Type = Component.GetCollisionObjectType();
	const ECollisionResponse Response = Objects.Contains(Type)
		? ECR_Block
		: FMath::Min(Component.GetCollisionResponseToChannel(Channel), Responses.CollisionResponse.GetResponse(Type));
	const bool bUnwanted = Response == ECR_Block ? Params.bIgnoreBlocks : Params.bIgnoreTouches;
	return bUnwanted || !Component.IsQueryCollisionEnabled() || Params.Ignores(Component) ? ECR_Ignore : Response;
}

bool FWorldCollision::RequireScene()
{
	UE_CLOG(!Scene && !std::exchange(bReportedNoScene, true), LogCollision, Error,
		TEXT("Nothing in this world collides: ZConstruct was built without Bullet. Install it (libbullet-dev on "
			 "Debian) and build ZConstruct again."));
	return Scene.IsValid();
}

void FWorldCollision::ForEachCandidate(const FPlacedShape& Shape, const FVector& Delta, const FQueryFilter& Filter,
	TFunctionRef<void(const ICollisionBody&, UPrimitiveComponent&, ECollisionResponse)> Visit)
{
	if (!Shape.IsValid() || !IsWithinReach(Delta))
	{
		UE_LOG(LogCollision, Warning,
			TEXT("A query from %s by %s is not finite, or reaches beyond 1e15, so it finds nothing."),
			*Shape.Location.ToString(), *Delta.ToString());
		return;
	}
	if (!RequireScene())
	{
		return;
	}
	for (const ICollisionBody* Body : Scene->FindCandidates(Shape, Delta))
	{
		auto* Component = static_cast<UPrimitiveComponent*>(Body->Owner.Get());
		if (const ECollisionResponse Response = Component ? Filter.GetResponse(*Component) : ECR_Ignore)
		{
			Visit(*Body, *Component, Response);
		}
	}
}

bool FWorldCollision::Sweep(
	TArray<FHitResult>& OutHits, const FPlacedShape& Shape, const FVector& End, const FQueryFilter& Filter)
{
	const FVector Delta = End - Shape.Location;
	OutHits.Reset();
	ForEachCandidate(Shape, Delta, Filter,
		[&](const ICollisionBody& Body, UPrimitiveComponent& Component, ECollisionResponse Response)
		{
			if (const TOptional<FContact> Contact = Body.Sweep(Shape, Delta, Filter.InitialOverlap))
			{
				OutHits.Add(MakeHit(*Contact, Component, Shape.Location, End));
				OutHits.Last().bBlockingHit = Response == ECR_Block;
			}
		});
	OutHits.StableSort(
		[&Delta](const FHitResult& A, const FHitResult& B)
		{
			if (A.Time != B.Time || A.bBlockingHit != B.bBlockingHit)
			{
				return A.Time != B.Time ? A.Time < B.Time : B.bBlockingHit;
			}
			return A.PenetrationDepth != B.PenetrationDepth ? A.PenetrationDepth > B.PenetrationDepth
															: A.ImpactNormal.Dot(Delta) < B.ImpactNormal.Dot(Delta);
		});
	const int32 Blocker = OutHits.IndexOfByPredicate([](const FHitResult& Hit) { return Hit.bBlockingHit; });
	if (Blocker != INDEX_NONE && !Filter.Objects.IsValid())
	{
		OutHits.SetNum(Blocker + 1);
	}
	return Blocker != INDEX_NONE;
}

bool FWorldCollision::Sweep(
	FHitResult& OutHit, const FPlacedShape& Shape, const FVector& End, const FQueryFilter& Filter)
{
	TArray<FHitResult> Hits;
	const bool bBlocked = Sweep(Hits, Shape, End, Filter);
	OutHit = bBlocked ? *FHitResult::GetFirstBlockingHit(Hits) : FHitResult(Shape.Location, End);
	return bBlocked;
}

void FWorldCollision::ForEachOverlap(const FPlacedShape& Shape, const FQueryFilter& Filter,
	TFunctionRef<void(UPrimitiveComponent&, ECollisionResponse, const FContact&)> Visit)
{
	ForEachCandidate(Shape, FVector::ZeroVector, Filter,
		[&](const ICollisionBody& Body, UPrimitiveComponent& Component, ECollisionResponse Response)
		{
			if (const TOptional<FContact> Contact = Body.FindNearest(Shape, -TouchDepth))
			{
				Visit(Component, Response, *Contact);
			}
		});
}

FPlacedShape ShapeOf(const UPrimitiveComponent& Component)
{
	return {Component.GetCollisionShape(), Component.GetCollisionCenter(), Component.GetComponentQuat()};
}

FPlacedShape ShapeOf(const UPrimitiveComponent& Component, const FVector& Location, const FQuat& Rotation)
{
	const FVector Offset =
		Component.GetComponentQuat().UnrotateVector(Component.GetCollisionCenter() - Component.GetComponentLocation());
	return {Component.GetCollisionShape(), Location + Rotation.RotateVector(Offset), Rotation};
}

FHitResult MakeHit(const FContact& Contact, UPrimitiveComponent& Component, const FVector& Start, const FVector& End)
{
	FHitResult Hit(Component.GetOwner(), &Component, Start + (End - Start) * Contact.Time, Contact.Normal);
	Hit.bBlockingHit = true;
	Hit.bStartPenetrating = Contact.IsPenetrating();
	Hit.PenetrationDepth = Hit.bStartPenetrating ? static_cast<float>(-Contact.Distance) : 0;
	Hit.Time = static_cast<float>(Contact.Time);
	Hit.Distance = static_cast<float>(FVector::Dist(Start, Hit.Location));
	Hit.ImpactPoint = Contact.Point;
	Hit.ImpactNormal = Contact.SurfaceNormal;
	Hit.FaceIndex = Contact.FaceIndex;
	Hit.TraceStart = Start;
	Hit.TraceEnd = End;
	return Hit;
}
}
