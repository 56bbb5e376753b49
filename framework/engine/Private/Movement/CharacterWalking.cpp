// Floors, slopes, steps, ledges and moving bases.

#include "Engine/ScopedMovementUpdate.h"
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/Controller.h"

static constexpr double HoverHeight =
	(UCharacterMovementComponent::MIN_FLOOR_DIST + UCharacterMovementComponent::MAX_FLOOR_DIST) / 2;

static bool IsOnEdge(const FHitResult& Hit)
{
	return !Hit.Normal.Equals(Hit.ImpactNormal, 0.001);
}

bool UCharacterMovementComponent::Probe(FHitResult& OutHit, const FVector& Start, const FVector& Delta,
	const FCollisionShape& Shape, bool bFindInitialOverlaps) const
{
	FCollisionQueryParams Params;
	FCollisionResponseParams Responses;
	UpdatedPrimitive->InitSweepCollisionParams(Params, Responses);
	Params.bIgnoreTouches = true;
	Params.bFindInitialOverlaps = bFindInitialOverlaps;
	OutHit = FHitResult(Start, Start + Delta);
	return UpdatedPrimitive->IsQueryCollisionEnabled()
		&& GetWorld()->SweepSingleByChannel(OutHit, Start, Start + Delta, FQuat::Identity,
			UpdatedPrimitive->GetCollisionObjectType(), Shape, Params, Responses);
}

bool UCharacterMovementComponent::IsWalkable(const FHitResult& Hit) const
{
	const UPrimitiveComponent* Floor = Hit.GetComponent();
	const float LeastZ =
		Floor ? Floor->GetWalkableSlopeOverride().ModifyWalkableFloorZ(GetWalkableFloorZ()) : GetWalkableFloorZ();
	return Hit.IsValidBlockingHit() && Hit.ImpactNormal.Z > UE_KINDA_SMALL_NUMBER
		&& Hit.ImpactNormal.Z >= LeastZ - UE_KINDA_SMALL_NUMBER;
}

/** Sweeps down a capsule that may be narrower than the real one. The distance is that which the real one has. */
FFindFloorResult UCharacterMovementComponent::ProbeFloor(const FVector& CapsuleLocation, float Radius) const
{
	const FCollisionShape Own = UpdatedPrimitive->GetCollisionShape();
	const FCollisionShape Shape = FCollisionShape::MakeCapsule(Radius, Own.GetCapsuleHalfHeight());
	const double Narrower = Own.GetCapsuleRadius() - Radius;
	const double Reach = MAX_FLOOR_DIST + (IsMovingOnGround() ? MaxStepHeight : 0);
	FFindFloorResult Floor;
	if (Probe(Floor.HitResult, CapsuleLocation, FVector(0, 0, -Reach - Narrower), Shape, Narrower == 0))
	{
		const FHitResult& Hit = Floor.HitResult;
		Floor.bWalkableFloor = IsWalkable(Hit);
		const double Extra = Floor.bWalkableFloor ? Narrower * (1 / Hit.ImpactNormal.Z - 1) : 0;
		Floor.FloorDist = static_cast<float>(FMath::Max(0.0, Hit.Distance - Extra));
		Floor.bBlockingHit = Floor.FloorDist <= Reach;
	}
	return Floor;
}

void UCharacterMovementComponent::FindFloor(const FVector& CapsuleLocation, FFindFloorResult& OutFloorResult,
	bool /*bCanUseCachedLocation*/, const FHitResult* /*DownwardSweepResult*/) const
{
	OutFloorResult.Clear();
	if (!HasValidData())
	{
		return;
	}
	const float Radius = UpdatedPrimitive->GetCollisionShape().GetCapsuleRadius();
	const FFindFloorResult Wide = ProbeFloor(CapsuleLocation, Radius);
	const FHitResult& Hit = Wide.HitResult;
	OutFloorResult = Wide;
	if (!Wide.bBlockingHit || (Wide.bWalkableFloor && !IsOnEdge(Hit)))
	{
		return;
	}
	const float PerchRadius = FMath::Max(Radius - PerchRadiusThreshold, 0.1f);
	if (Wide.bWalkableFloor && FVector::Dist2D(Hit.ImpactPoint, CapsuleLocation) > PerchRadius + UE_KINDA_SMALL_NUMBER)
	{
		OutFloorResult.bWalkableFloor = false;
	}
	// The capsule's side may be brushing a steep slope, or a step too high to climb, while it stands on something else.
	const FFindFloorResult Narrow = ProbeFloor(CapsuleLocation, FMath::Min(Radius / 2, PerchRadius));
	const bool bBesideHighStep = Narrow.FloorDist <= MAX_FLOOR_DIST
		&& Hit.ImpactPoint.Z - Narrow.HitResult.ImpactPoint.Z > MaxStepHeight + UE_KINDA_SMALL_NUMBER;
	if (Narrow.IsWalkableFloor() && (!OutFloorResult.bWalkableFloor || bBesideHighStep))
	{
		OutFloorResult = Narrow;
	}
	else if (!Wide.bWalkableFloor && Hit.IsValidBlockingHit())
	{
		FindDitchFloor(OutFloorResult);
	}
}

/** Two slopes that are each too steep make a floor where they hold the capsule between them. Else it could never leave.
 */
void UCharacterMovementComponent::FindDitchFloor(FFindFloorResult& Floor) const
{
	const FHitResult& Near = Floor.HitResult;
	const FVector Downhill = FVector::VectorPlaneProject(FVector::DownVector, Near.Normal).GetSafeNormal();
	FHitResult Far;
	if (!Probe(Far, Near.Location + Near.Normal * 0.01, Downhill * (2 * MAX_FLOOR_DIST),
			UpdatedPrimitive->GetCollisionShape()))
	{
		return;
	}
	const FVector Crease = Near.Normal.Cross(Far.Normal).GetSafeNormal();
	Far.ImpactNormal = FVector::VectorPlaneProject(FVector::UpVector, Crease).GetSafeNormal();
	if (Near.Normal.Dot(Far.Normal * FVector(1, 1, 0)) < 0 && IsWalkable(Far))
	{
		Floor.bWalkableFloor = true;
		Floor.FloorDist += static_cast<float>(Near.Location.Z - Far.Location.Z);
		Floor.HitResult = Far;
	}
}

void UCharacterMovementComponent::AdjustFloorHeight()
{
	const double Rise = HoverHeight - CurrentFloor.FloorDist;
	if (CurrentFloor.IsWalkableFloor() && FMath::Abs(Rise) > 0.001)
	{
		FHitResult Hit;
		MoveUpdatedComponent(FVector(0, 0, Rise), GetQuat(), true, &Hit);
		CurrentFloor.FloorDist += static_cast<float>(Rise * Hit.Time);
	}
}

void UCharacterMovementComponent::SettleOnFloor()
{
	// Something may have moved into the capsule.
	FHitResult Inside;
	if (GetOwnerRole() != ROLE_SimulatedProxy
		&& Probe(Inside, GetLocation(), FVector::ZeroVector, UpdatedPrimitive->GetCollisionShape(), true))
	{
		ResolvePenetration(GetPenetrationAdjustment(Inside), Inside, GetQuat());
	}
	FindFloor(GetLocation(), CurrentFloor);
	if (GetOwnerRole() != ROLE_SimulatedProxy)
	{
		AdjustFloorHeight();
	}
	if (HasValidData() && CurrentFloor.IsWalkableFloor())
	{
		CharacterOwner->SetBase(CurrentFloor.HitResult.GetComponent());
		FloorFoundAt = GetLocation();
	}
}

bool UCharacterMovementComponent::CanStepUp(const FHitResult& Hit) const
{
	return Hit.IsValidBlockingHit() && !IsFalling() && Hit.GetComponent()
		&& Hit.GetComponent()->CanCharacterStepUp(CharacterOwner);
}

bool UCharacterMovementComponent::StepUp(
	const FVector& /*GravityDirection*/, const FVector& Delta, const FHitResult& Hit)
{
	const double Ground =
		CurrentFloor.IsWalkableFloor() ? CurrentFloor.HitResult.ImpactPoint.Z : GetActorFeetLocation().Z;
	const double Highest = Ground + MaxStepHeight + UE_KINDA_SMALL_NUMBER;
	if (!CanStepUp(Hit) || MaxStepHeight <= 0 || (IsOnEdge(Hit) && Hit.ImpactPoint.Z > Highest))
	{
		return false;
	}
	FScopedMovementUpdate Scope(UpdatedComponent);
	const double StartZ = GetLocation().Z;
	FHitResult Ahead;
	FHitResult Below;
	MoveUpdatedComponent(FVector(0, 0, MaxStepHeight), GetQuat(), true);
	MoveUpdatedComponent(Delta, GetQuat(), true, &Ahead);
	if (Ahead.Time > 0 && !(Ahead.bBlockingHit && Ahead.Distance < 0.1f))
	{
		Probe(Below, GetLocation(), FVector(0, 0, StartZ - GetLocation().Z - MAX_FLOOR_DIST),
			UpdatedPrimitive->GetCollisionShape());
		if (!Below.bBlockingHit || (IsWalkable(Below) && Below.ImpactPoint.Z <= Highest && CanStepUp(Below)))
		{
			const double Drop = Below.bBlockingHit ? Below.Distance - HoverHeight : GetLocation().Z - StartZ;
			MoveUpdatedComponent(FVector(0, 0, -FMath::Max(Drop, 0.0)), GetQuat(), false);
			return true;
		}
	}
	Scope.RevertMove();
	return false;
}

/** Makes a horizontal move along the ground. Says whether a wall got in the way. */
bool UCharacterMovementComponent::WalkBy(FVector Delta, float DeltaTime)
{
	constexpr int32 MaxSurfaces = 5;
	const FVector Intended = Delta;
	FVector Slope = IsOnEdge(CurrentFloor.HitResult) || !CurrentFloor.IsWalkableFloor()
		? FVector::UpVector
		: CurrentFloor.HitResult.ImpactNormal;
	TOptional<FVector> LastWall;
	for (int32 Surface = 0; Surface < MaxSurfaces && !Delta.IsNearlyZero() && HasValidData(); ++Surface)
	{
		FVector Along(Delta.X, Delta.Y, -Delta.Dot(Slope) / Slope.Z);
		Along = bMaintainHorizontalGroundVelocity ? Along : Along.GetClampedToMaxSize(Delta.Size());
		FHitResult Hit;
		{
			// Neither a slope nor a step counts as a hit.
			FScopedMovementUpdate Scope(UpdatedComponent);
			SafeMoveUpdatedComponent(Along, GetQuat(), true, Hit);
			Delta *= 1 - Hit.Time;
			if (!Hit.bBlockingHit)
			{
				break;
			}
			if (IsWalkable(Hit) && !IsOnEdge(Hit))
			{
				Scope.DropBlockingHits();
				Slope = Hit.ImpactNormal;
				continue;
			}
			if (StepUp(FVector::DownVector, Delta, Hit))
			{
				Scope.DropBlockingHits();
				break;
			}
		}
		HandleImpact(Hit, DeltaTime, Along);
		// However a wall leans, it is treated as upright, so that sliding neither climbs it nor digs in.
		const FVector Wall = ConstrainDirectionToPlane(Hit.Normal).GetSafeNormal2D();
		const auto TurnAside = [&](FVector& Vector)
		{
			Vector -= Wall * FMath::Min(0.0, Vector.Dot(Wall));
			const bool bCornered = LastWall && Vector.Dot(*LastWall) < -0.001;
			Vector = bCornered || Wall.IsZero() || Vector.Dot(Intended.GetSafeNormal()) <= UE_KINDA_SMALL_NUMBER
				? FVector::ZeroVector
				: Vector;
		};
		TurnAside(Delta);
		TurnAside(Velocity);
		LastWall = Wall;
	}
	return LastWall.IsSet();
}

bool UCharacterMovementComponent::CanWalkOffLedges() const
{
	return bCanWalkOffLedges && (bCanWalkOffLedgesWhenCrouching || !IsCrouching());
}

/** Makes the move unless it takes the character's middle out over a drop. */
bool UCharacterMovementComponent::WalkWithinLedges(const FVector& Delta, float DeltaTime)
{
	FScopedMovementUpdate Scope(UpdatedComponent);
	WalkBy(Delta, DeltaTime);
	if (!HasValidData())
	{
		return true;
	}
	const double Reach = UpdatedPrimitive->GetCollisionShape().GetCapsuleHalfHeight() + MaxStepHeight + MAX_FLOOR_DIST;
	FHitResult Ground;
	FFindFloorResult Floor;
	FindFloor(GetLocation(), Floor);
	const FVector Outward = Floor.HitResult.Normal.GetSafeNormal2D();
	if (Floor.IsWalkableFloor()
		&& (Delta.Dot(Outward) <= UE_KINDA_SMALL_NUMBER
			|| (Probe(Ground, GetLocation(), FVector(0, 0, -Reach), FCollisionShape::LineShape) && IsWalkable(Ground))))
	{
		return true;
	}
	Scope.RevertMove();
	Velocity = Outward.IsZero() ? FVector::ZeroVector : FVector::VectorPlaneProject(Velocity, Outward);
	return false;
}

float UCharacterMovementComponent::WalkStep(float DeltaTime)
{
	if (FloorFoundAt != GetLocation())
	{
		SettleOnFloor();
	}
	const FHitResult OldFloor = CurrentFloor.HitResult;
	const FVector OldLocation = GetLocation();
	const bool bHadFloor = CurrentFloor.IsWalkableFloor();
	if (bHadFloor)
	{
		Velocity.Z = Acceleration.Z = 0;
		CalcVelocity(DeltaTime, GroundFriction, false, GetMaxBrakingDeceleration());
		if (CanWalkOffLedges())
		{
			WalkBy(Velocity * DeltaTime, DeltaTime);
		}
		else if (!Velocity.IsZero() && !WalkWithinLedges(Velocity * DeltaTime, DeltaTime)
			&& !WalkWithinLedges(Velocity * DeltaTime, DeltaTime))
		{
			Velocity = FVector::ZeroVector;
		}
		if (!HasValidData() || !IsMovingOnGround())
		{
			return 0;
		}
		SettleOnFloor();
	}
	if (!CurrentFloor.IsWalkableFloor() && HasValidData())
	{
		CharacterOwner->OnWalkingOffLedge(OldFloor.ImpactNormal, OldFloor.Normal, OldLocation, DeltaTime);
		SetMovementMode(IsMovingOnGround() ? MOVE_Falling : MovementMode.GetValue(), CustomMovementMode);
	}
	return bHadFloor ? 0 : DeltaTime;
}

void UCharacterMovementComponent::PhysWalking(float DeltaTime, int32 Iterations)
{
	RunSteps(DeltaTime, Iterations, [this](float Time, int32) { return WalkStep(Time); });
}
