#include "Collision/WorldCollisionState.h"
#include "Components/PrimitiveComponent.h"
#include "Engine/ScopedMovementUpdate.h"

using namespace ZConstruct::Detail;

FScopedMovementUpdate::FScopedMovementUpdate(USceneComponent* InComponent, EScopedUpdate::Type Behavior)
	: Component(Behavior == EScopedUpdate::DeferredUpdates ? InComponent : nullptr)
{
	if (Component)
	{
		Outer = std::exchange(Component->MovementScope, this);
		InitialLocation = Component->GetRelativeLocation();
		InitialRotation = Component->GetRelativeRotation();
	}
}

FScopedMovementUpdate::~FScopedMovementUpdate()
{
	if (!Component)
	{
		return;
	}
	Component->MovementScope = Outer;
	if (Outer)
	{
		Outer->Hits.Append(Hits);
		return;
	}
	// Only a primitive's moves add hits.
	for (const FHitResult& Hit : Hits)
	{
		if (!Hit.bBlockingHit && Hit.GetComponent())
		{
			CastChecked<UPrimitiveComponent>(Component)->BeginOverlap(*Hit.GetComponent(), &Hit);
		}
	}
	Component->UpdateOverlaps();
	for (const FHitResult& Hit : Hits)
	{
		if (Hit.bBlockingHit)
		{
			CastChecked<UPrimitiveComponent>(Component)->DispatchBlockingHit(Hit);
		}
	}
}

void FScopedMovementUpdate::RevertMove()
{
	if (Component)
	{
		Hits.Reset();
		Component->RelativeLocation = InitialLocation;
		Component->RelativeRotation = InitialRotation;
		Component->UpdateComponentToWorld();
	}
}

void FScopedMovementUpdate::DropBlockingHits()
{
	Hits.RemoveAll([](const FHitResult& Hit) { return Hit.bBlockingHit; });
}

void FScopedMovementUpdate::DropCrossedOverlaps()
{
	Hits.RemoveAll([](const FHitResult& Hit) { return !Hit.bBlockingHit; });
}

template <class T>
static void SetMembership(TArray<TObjectPtr<T>>& List, T* Object, bool bMember)
{
	List.RemoveAll([Object](const T* It) { return !IsValid(It) || It == Object; });
	if (Object && bMember)
	{
		List.Add(Object);
	}
}

void UPrimitiveComponent::IgnoreActorWhenMoving(AActor* Actor, bool bShouldIgnore)
{
	SetMembership(MoveIgnoreActors, Actor, bShouldIgnore);
}

void UPrimitiveComponent::IgnoreComponentWhenMoving(UPrimitiveComponent* Component, bool bShouldIgnore)
{
	SetMembership(MoveIgnoreComponents, Component, bShouldIgnore);
}

void UPrimitiveComponent::InitSweepCollisionParams(
	FCollisionQueryParams& OutParams, FCollisionResponseParams& OutResponses) const
{
	OutResponses = GetCollisionResponseToChannels();
	OutParams.AddIgnoredActors(MoveIgnoreActors);
	OutParams.AddIgnoredComponents(MoveIgnoreComponents);
	GetOwner() ? OutParams.AddIgnoredActor(GetOwner()) : OutParams.AddIgnoredComponent(this);
}

bool UPrimitiveComponent::MoveComponentImpl(const FVector& Delta, const FQuat& NewRotation, bool bSweep,
	FHitResult* OutHit, EMoveComponentFlags MoveFlags, ETeleportType Teleport)
{
	if (!bSweep || Delta.IsZero() || !WantsBody() || !IsQueryCollisionEnabled())
	{
		return Super::MoveComponentImpl(Delta, NewRotation, false, OutHit, MoveFlags, Teleport);
	}
	if (!MayMove(OutHit))
	{
		return false;
	}
	if (!IsWithinReach(Delta))
	{
		UE_LOG(LogCollision, Warning, TEXT("%s stays where it is: it cannot be swept by %s."), *GetPathName(),
			*Delta.ToString());
		return false;
	}
	FCollisionQueryParams Params;
	FCollisionResponseParams Responses;
	InitSweepCollisionParams(Params, Responses);
	Params.bIgnoreTouches = !CanOverlap();
	FQueryFilter Filter(GetCollisionObjectType(), Params, Responses);
	Filter.InitialOverlap =
		MoveFlags & MOVECOMP_NeverIgnoreBlockingOverlaps ? EInitialOverlap::Report : EInitialOverlap::IgnoreIfLeaving;

	const FVector Start = GetComponentLocation();
	const FPlacedShape Shape = ShapeOf(*this);
	FScopedMovementUpdate Scope(this);
	FHitResult Stop(Start, Start + Delta);
	FVector Made = Delta;
	if (FWorldCollision::Of(*GetWorld()).Sweep(Scope.Hits, Shape, Shape.Location + Delta, Filter))
	{
		// Stopping short keeps rounding from starting the next move inside the obstacle.
		constexpr double StopShort = 0.1;
		Stop = Scope.Hits.Pop(EAllowShrinking::No);
		const double Length = Delta.Size();
		const double Free = FVector::Dist(Shape.Location, Stop.Location) - StopShort;
		const double Distance = Free > TouchDepth ? Free : 0;
		Made = Delta * (Distance / Length);
		Stop.Time = static_cast<float>(Distance / Length);
		Stop.Distance = static_cast<float>(Distance);
		Stop.Location = Start + Made;
	}
	Scope.Hits.RemoveAll([&](const FHitResult& Hit)
		{ return Hit.Time >= Stop.Time || Hit.bStartPenetrating || IsOverlappingComponent(Hit.GetComponent()); });
	if (Stop.bBlockingHit && !(Stop.bStartPenetrating && MoveFlags & MOVECOMP_DisableBlockingOverlapDispatch))
	{
		Scope.Hits.Add(Stop);
	}
	const bool bTurns = !NewRotation.Equals(GetComponentQuat(), UE_SMALL_NUMBER);
	Super::MoveComponentImpl(Made, NewRotation, false, nullptr, MoveFlags, Teleport);
	if (OutHit)
	{
		*OutHit = Stop;
	}
	return bTurns || !Made.IsZero();
}

FHitResult FHitResult::AsSeenFromOtherSide(UPrimitiveComponent* Mover) const
{
	FHitResult Reversed = GetReversedHit(*this);
	Reversed.Component = Mover;
	Reversed.Actor = Mover->GetOwner();
	Reversed.FaceIndex = INDEX_NONE;
	return Reversed;
}

void UPrimitiveComponent::DispatchBlockingHit(const FHitResult& Hit)
{
	UPrimitiveComponent* Other = Hit.GetComponent();
	if (Other && IsValid(this))
	{
		// Made first, and the other side is told whatever happens: a projectile's handler often destroys it.
		const FHitResult Reversed = Hit.AsSeenFromOtherSide(this);
		TellHit(*Other, true, Hit);
		Other->TellHit(*this, false, Reversed);
	}
}

void UPrimitiveComponent::TellHit(UPrimitiveComponent& Other, bool bSelfMoved, const FHitResult& Hit)
{
	AActor* Owner = GetOwner();
	if (IsValid(this) && Owner)
	{
		Owner->NotifyHit(this, Other.GetOwner(), &Other, bSelfMoved, Hit.ImpactPoint, Hit.ImpactNormal, {}, Hit);
	}
	if (IsValid(this) && Owner)
	{
		Owner->OnActorHit.Broadcast(Owner, Other.GetOwner(), FVector::ZeroVector, Hit);
	}
	if (IsValid(this))
	{
		OnComponentHit.Broadcast(this, Other.GetOwner(), &Other, FVector::ZeroVector, Hit);
	}
}
