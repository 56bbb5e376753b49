#include "Collision/WorldCollisionState.h"
#include "Components/PrimitiveComponent.h"
#include "Engine/DamageEvents.h"
#include "Kismet/GameplayStatics.h"
#include "UObject/CollectionBlock.h"

/** The nearest point of each of the actor's bodies that a blast reaches, or else of the actor if it has no shape. */
static TArray<FHitResult> FindBlastHits(
	AActor& Actor, const FVector& Origin, float Radius, ECollisionChannel Channel, FCollisionQueryParams Params)
{
	const UWorld& World = *Actor.GetWorld();
	TArray<FHitResult> Hits;
	Params.AddIgnoredActor(&Actor);
	const auto Reach = [&](UPrimitiveComponent* Component, const FVector& Nearest, const FVector& Middle)
	{
		if (FVector::Dist(Origin, Nearest) < Radius
			&& !(World.HasCollisionBodies() && World.LineTraceTestByChannel(Origin, Middle, Channel, Params)))
		{
			Hits.Emplace(&Actor, Component, Nearest, (Origin - Middle).GetSafeNormal());
		}
	};
	bool bHasShape = false;
	const FCollisionObjectQueryParams Dynamic(FCollisionObjectQueryParams::AllDynamicObjects);
	for (UPrimitiveComponent* Component : TInlineComponentArray<UPrimitiveComponent*>(&Actor))
	{
		bHasShape |= Component->HasCollisionShape() && ZConstruct::Detail::FWorldCollision::Of(World).Scene;
		FVector Nearest;
		if (Component->IsPhysicsStateCreated() && Dynamic.Contains(Component->GetCollisionObjectType())
			&& Component->Bounds.GetBox().ComputeSquaredDistanceToPoint(Origin) < FMath::Square(Radius)
			&& Component->GetClosestPointOnCollision(Origin, Nearest) >= 0)
		{
			Reach(Component, Nearest, Component->Bounds.Origin);
		}
	}
	if (!bHasShape && Actor.GetRootComponent())
	{
		Reach(nullptr, Actor.GetActorLocation(), Actor.GetActorLocation());
	}
	return Hits;
}

bool UGameplayStatics::ApplyRadialDamage(const UObject* WorldContextObject, float BaseDamage, const FVector& Origin,
	float DamageRadius, TSubclassOf<UDamageType> DamageTypeClass, const TArray<AActor*>& IgnoreActors,
	AActor* DamageCauser, AController* InstigatedByController, bool bDoFullDamage,
	ECollisionChannel DamagePreventionChannel)
{
	return ApplyRadialDamageWithFalloff(WorldContextObject, BaseDamage, 0, Origin, 0, DamageRadius,
		bDoFullDamage ? 0 : 1, DamageTypeClass, IgnoreActors, DamageCauser, InstigatedByController,
		DamagePreventionChannel);
}

bool UGameplayStatics::ApplyRadialDamageWithFalloff(const UObject* WorldContextObject, float BaseDamage,
	float MinimumDamage, const FVector& Origin, float DamageInnerRadius, float DamageOuterRadius, float DamageFalloff,
	TSubclassOf<UDamageType> DamageTypeClass, const TArray<AActor*>& IgnoreActors, AActor* DamageCauser,
	AController* InstigatedByController, ECollisionChannel DamagePreventionChannel)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	FCollisionQueryParams Params(NAME_None, false, DamageCauser);
	Params.AddIgnoredActors(IgnoreActors);
	Params.bFindInitialOverlaps = false;

	// All are found first, so that a wall which the blast destroys still shields what is behind it.
	TArray<AActor*> Actors;
	GetAllActorsOfClass(WorldContextObject, AActor::StaticClass(), Actors);
	TArray<TArray<FHitResult>> Victims;
	for (AActor* Actor : Actors)
	{
		if (Actor->CanBeDamaged() && Actor != DamageCauser && !IgnoreActors.Contains(Actor))
		{
			TArray<FHitResult> Hits = FindBlastHits(*Actor, Origin, DamageOuterRadius, DamagePreventionChannel, Params);
			if (!Hits.IsEmpty())
			{
				Victims.Add(MoveTemp(Hits));
			}
		}
	}

	FRadialDamageEvent Event;
	Event.DamageTypeClass = DamageTypeClass;
	Event.Origin = Origin;
	Event.Params = {BaseDamage, MinimumDamage, DamageInnerRadius, DamageOuterRadius, DamageFalloff};
	for (const TArray<FHitResult>& Hits : Victims)
	{
		if (AActor* Victim = Hits[0].GetActor())
		{
			Event.ComponentHits = Hits;
			Victim->TakeDamage(BaseDamage, Event, InstigatedByController, DamageCauser);
		}
	}
	return !Victims.IsEmpty();
}
