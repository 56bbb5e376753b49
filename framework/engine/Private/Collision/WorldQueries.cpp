// UWorld's traces, sweeps and overlaps, and its search for a free spot.

#include "Collision/WorldCollisionState.h"
#include "Components/PrimitiveComponent.h"

using namespace ZConstruct::Detail;

FWorldCollision& UWorld::GetCollision() const
{
	if (!Collision)
	{
		Collision = MakeShared<FWorldCollision>();
	}
	return *Collision;
}

bool UWorld::HasCollisionBodies() const
{
	return Collision && Collision->Scene;
}

static bool FindOverlaps(FWorldCollision& Collision, TArray<FOverlapResult>& OutOverlaps, const FPlacedShape& Shape,
	const FQueryFilter& Filter)
{
	bool bAnyBlocks = false;
	OutOverlaps.Reset();
	Collision.ForEachOverlap(Shape, Filter,
		[&](UPrimitiveComponent& Component, ECollisionResponse Response, const FContact&)
		{
			FOverlapResult& Found = OutOverlaps.AddDefaulted_GetRef();
			Found.Component = &Component;
			Found.bBlockingHit = Response == ECR_Block;
			bAnyBlocks |= Found.bBlockingHit;
		});
	return bAnyBlocks;
}

#define UNPARENTHESIZE(...) __VA_ARGS__

// Defines every query for one way of choosing what it meets. `Filter` are the parameters before the shape, `Extra`
// those after it, and the rest are FQueryFilter's arguments.
#define DEFINE_QUERIES(By, Filter, Extra, ...) \
	bool UWorld::SweepMulti##By(TArray<FHitResult>& OutHits, const FVector& Start, const FVector& End, \
		const FQuat& Rotation, Filter, const FCollisionShape& Shape, UNPARENTHESIZE Extra) const \
	{ \
		return GetCollision().Sweep(OutHits, {Shape, Start, Rotation}, End, {__VA_ARGS__}); \
	} \
	bool UWorld::SweepSingle##By(FHitResult& OutHit, const FVector& Start, const FVector& End, const FQuat& Rotation, \
		Filter, const FCollisionShape& Shape, UNPARENTHESIZE Extra) const \
	{ \
		return GetCollision().Sweep(OutHit, {Shape, Start, Rotation}, End, {__VA_ARGS__}); \
	} \
	bool UWorld::SweepTest##By(const FVector& Start, const FVector& End, const FQuat& Rotation, Filter, \
		const FCollisionShape& Shape, UNPARENTHESIZE Extra) const \
	{ \
		FHitResult Hit; \
		return GetCollision().Sweep(Hit, {Shape, Start, Rotation}, End, {__VA_ARGS__}); \
	} \
	bool UWorld::LineTraceMulti##By( \
		TArray<FHitResult>& OutHits, const FVector& Start, const FVector& End, Filter, UNPARENTHESIZE Extra) const \
	{ \
		return GetCollision().Sweep(OutHits, {{}, Start, FQuat::Identity}, End, {__VA_ARGS__}); \
	} \
	bool UWorld::LineTraceSingle##By( \
		FHitResult& OutHit, const FVector& Start, const FVector& End, Filter, UNPARENTHESIZE Extra) const \
	{ \
		return GetCollision().Sweep(OutHit, {{}, Start, FQuat::Identity}, End, {__VA_ARGS__}); \
	} \
	bool UWorld::LineTraceTest##By(const FVector& Start, const FVector& End, Filter, UNPARENTHESIZE Extra) const \
	{ \
		FHitResult Hit; \
		return GetCollision().Sweep(Hit, {{}, Start, FQuat::Identity}, End, {__VA_ARGS__}); \
	} \
	bool UWorld::OverlapMulti##By(TArray<FOverlapResult>& OutOverlaps, const FVector& Position, const FQuat& Rotation, \
		Filter, const FCollisionShape& Shape, UNPARENTHESIZE Extra) const \
	{ \
		return FindOverlaps(GetCollision(), OutOverlaps, {Shape, Position, Rotation}, {__VA_ARGS__}); \
	} \
	bool UWorld::OverlapAnyTest##By(const FVector& Position, const FQuat& Rotation, Filter, \
		const FCollisionShape& Shape, UNPARENTHESIZE Extra) const \
	{ \
		TArray<FOverlapResult> Overlaps; \
		FindOverlaps(GetCollision(), Overlaps, {Shape, Position, Rotation}, {__VA_ARGS__}); \
		return !Overlaps.IsEmpty(); \
	}

DEFINE_QUERIES(ByChannel, ECollisionChannel Channel,
	(const FCollisionQueryParams& Params, const FCollisionResponseParams& Responses), Channel, Params, Responses)
DEFINE_QUERIES(
	ByObjectType, const FCollisionObjectQueryParams& Objects, (const FCollisionQueryParams& Params), Objects, Params)
DEFINE_QUERIES(ByProfile, FName ProfileName, (const FCollisionQueryParams& Params), ProfileName, Params)

#undef DEFINE_QUERIES
#undef UNPARENTHESIZE

bool UWorld::OverlapBlockingTestByChannel(const FVector& Position, const FQuat& Rotation, ECollisionChannel Channel,
	const FCollisionShape& Shape, const FCollisionQueryParams& Params, const FCollisionResponseParams& Responses) const
{
	TArray<FOverlapResult> Overlaps;
	return OverlapMultiByChannel(Overlaps, Position, Rotation, Channel, Shape, Params, Responses);
}

bool UWorld::OverlapBlockingTestByProfile(const FVector& Position, const FQuat& Rotation, FName ProfileName,
	const FCollisionShape& Shape, const FCollisionQueryParams& Params) const
{
	TArray<FOverlapResult> Overlaps;
	return OverlapMultiByProfile(Overlaps, Position, Rotation, ProfileName, Shape, Params);
}

bool UWorld::ComponentOverlapMulti(TArray<FOverlapResult>& OutOverlaps, const UPrimitiveComponent* Component,
	const FVector& Position, USceneComponent::FAnyRotation Rotation, const FComponentQueryParams& Params,
	const FCollisionObjectQueryParams& Objects) const
{
	OutOverlaps.Reset();
	if (!Component)
	{
		return false;
	}
	FCollisionQueryParams Others = Params;
	Others.AddIgnoredComponent(Component);
	return FindOverlaps(GetCollision(), OutOverlaps, ShapeOf(*Component, Position, Rotation.Quat),
		Objects.IsValid()
			? FQueryFilter(Objects, Others)
			: FQueryFilter(Component->GetCollisionObjectType(), Others, Component->GetCollisionResponseToChannels()));
}

bool UWorld::ComponentSweepMulti(TArray<FHitResult>& OutHits, const UPrimitiveComponent* Component,
	const FVector& Start, const FVector& End, USceneComponent::FAnyRotation Rotation,
	const FComponentQueryParams& Params) const
{
	OutHits.Reset();
	if (!Component)
	{
		return false;
	}
	FCollisionQueryParams Others = Params;
	Others.AddIgnoredComponent(Component);
	const FPlacedShape Shape = ShapeOf(*Component, Start, Rotation.Quat);
	return GetCollision().Sweep(OutHits, Shape, Shape.Location + End - Start,
		{Component->GetCollisionObjectType(), Others, Component->GetCollisionResponseToChannels()});
}

bool UWorld::EncroachingBlockingGeometry(
	const AActor* TestActor, FVector TestLocation, FRotator TestRotation, FVector* ProposedAdjustment) const
{
	constexpr double Clearance = 0.125;
	TOptional<FContact> Deepest;
	const FTransform Tested(TestRotation, TestLocation, TestActor ? TestActor->GetActorScale3D() : FVector::OneVector);
	for (const UPrimitiveComponent* Component : TInlineComponentArray<UPrimitiveComponent*>(TestActor))
	{
		const auto* Root = Cast<UPrimitiveComponent>(TestActor->GetRootComponent());
		const auto Collides = [](const UPrimitiveComponent* It)
		{ return It && It->HasCollisionShape() && It->IsQueryCollisionEnabled(); };
		// A root that collides stands for the whole actor, as it does in a move.
		if (!Collides(Component) || (Collides(Root) && Component != Root) || !GetCollision().Scene)
		{
			continue;
		}
		FCollisionQueryParams Params;
		FCollisionResponseParams Responses;
		Component->InitSweepCollisionParams(Params, Responses);
		Params.bIgnoreTouches = true;
		const FTransform Placed =
			Component->GetComponentTransform().GetRelativeTransform(TestActor->GetActorTransform()) * Tested;
		GetCollision().ForEachOverlap(ShapeOf(*Component, Placed.GetLocation(), Placed.GetRotation()),
			{Component->GetCollisionObjectType(), Params, Responses},
			[&](UPrimitiveComponent&, ECollisionResponse, const FContact& Contact)
			{ Deepest = !Deepest || Contact.Distance < Deepest->Distance ? Contact : *Deepest; });
	}
	if (ProposedAdjustment)
	{
		*ProposedAdjustment = Deepest ? Deepest->Normal * (Clearance - Deepest->Distance) : FVector::ZeroVector;
	}
	return Deepest.IsSet();
}

bool UWorld::FindTeleportSpot(const AActor* TestActor, FVector& PlaceLocation, FRotator PlaceRotation) const
{
	if (!EncroachingBlockingGeometry(TestActor, PlaceLocation, PlaceRotation))
	{
		return true;
	}
	float Radius = 0;
	float HalfHeight = 0;
	TestActor->GetSimpleCollisionCylinder(Radius, HalfHeight);
	const double Reach = 4 * FMath::Max(Radius, HalfHeight);
	const auto SettlesFrom = [&](FVector Spot)
	{
		constexpr int32 MaxPushes = 4;
		FVector Push;
		for (int32 Pushes = 0; Pushes <= MaxPushes && FVector::Dist(Spot, PlaceLocation) <= Reach; ++Pushes)
		{
			if (!EncroachingBlockingGeometry(TestActor, Spot, PlaceRotation, &Push))
			{
				PlaceLocation = Spot;
				return true;
			}
			Spot += Push;
		}
		return false;
	};
	// In a crowd the pushes cancel out, so places around the spot are tried too.
	constexpr int32 NumDirections = 8;
	bool bFound = SettlesFrom(PlaceLocation);
	for (int32 Index = 0; Index < NumDirections && !bFound; ++Index)
	{
		bFound = SettlesFrom(PlaceLocation + FRotator(0, Index * 360.0 / NumDirections, 0).Vector() * (2.5 * Radius));
	}
	return bFound;
}
