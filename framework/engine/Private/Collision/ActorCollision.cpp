// The parts of AActor that know of collision.

#include "Collision/WorldCollisionState.h"
#include "Components/PrimitiveComponent.h"
#include "GameFramework/Controller.h"
#include "GameFramework/DamageType.h"
#include "GameFramework/WorldSettings.h"
#include "UObject/CollectionBlock.h"

using FPrimitives = TInlineComponentArray<UPrimitiveComponent*>;

void AActor::SetActorEnableCollision(bool bNewActorEnableCollision)
{
	if (std::exchange(bActorEnableCollision, bNewActorEnableCollision) != bNewActorEnableCollision)
	{
		for (UPrimitiveComponent* Primitive : FPrimitives(this))
		{
			Primitive->OnComponentCollisionSettingsChanged(false);
		}
		UpdateOverlaps();
	}
}

void AActor::UpdateOverlaps()
{
	const ZConstruct::Detail::FCollectionBlock Block;
	for (UPrimitiveComponent* Primitive : FPrimitives(this))
	{
		Primitive->UpdateOwnOverlaps();
	}
}

bool AActor::IsOverlappingActor(const AActor* Other) const
{
	return FPrimitives(this).ContainsByPredicate(
		[Other](const UPrimitiveComponent* Primitive) { return Primitive->IsOverlappingActor(Other); });
}

void AActor::GetOverlappingComponents(TArray<UPrimitiveComponent*>& OutComponents) const
{
	TSet<UPrimitiveComponent*> All;
	for (const UPrimitiveComponent* Primitive : FPrimitives(this))
	{
		Primitive->GetOverlappingComponents(OutComponents);
		All.Append(OutComponents);
	}
	OutComponents = All.Array();
}

void AActor::GetOverlappingActors(TSet<AActor*>& OutActors, TSubclassOf<AActor> ClassFilter) const
{
	OutActors.Reset();
	TArray<AActor*> Found;
	for (const UPrimitiveComponent* Primitive : FPrimitives(this))
	{
		Primitive->GetOverlappingActors(Found, ClassFilter);
		OutActors.Append(Found);
	}
}

void AActor::GetOverlappingActors(TArray<AActor*>& OutActors, TSubclassOf<AActor> ClassFilter) const
{
	TSet<AActor*> Found;
	GetOverlappingActors(Found, ClassFilter);
	OutActors = Found.Array();
}

void AActor::NotifyHit(UPrimitiveComponent* MyComp, AActor* Other, UPrimitiveComponent* OtherComp, bool bSelfMoved,
	FVector HitLocation, FVector HitNormal, FVector NormalImpulse, const FHitResult& Hit)
{
	ReceiveHit(MyComp, Other, OtherComp, bSelfMoved, HitLocation, HitNormal, NormalImpulse, Hit);
}

void AActor::GetSimpleCollisionCylinder(float& OutRadius, float& OutHalfHeight) const
{
	const auto* Root = Cast<UPrimitiveComponent>(RootComponent);
	const FVector Extent = Root && Root->HasCollisionShape() ? Root->GetCollisionShape().GetExtent()
															 : GetComponentsBoundingBox().GetExtent();
	OutRadius = static_cast<float>(FMath::Max(Extent.X, Extent.Y));
	OutHalfHeight = static_cast<float>(Extent.Z);
}

FVector AActor::GetSimpleCollisionCylinderExtent() const
{
	float Radius = 0;
	float HalfHeight = 0;
	GetSimpleCollisionCylinder(Radius, HalfHeight);
	return {Radius, Radius, HalfHeight};
}

bool AActor::TeleportTo(const FVector& Location, const FRotator& Rotation, bool bIsATest, bool bNoCheck)
{
	FVector Spot = Location;
	if (!bNoCheck && GetWorld() && !GetWorld()->FindTeleportSpot(this, Spot, Rotation))
	{
		return false;
	}
	const bool bMoved = SetActorLocationAndRotation(Spot, Rotation, false, nullptr, ETeleportType::TeleportPhysics);
	if (bMoved)
	{
		TeleportSucceeded(bIsATest);
	}
	return bMoved;
}

bool AActor::SettleAtSpawn()
{
	using enum ESpawnActorCollisionHandlingMethod;
	const ESpawnActorCollisionHandlingMethod Method = SpawnCollisionHandlingMethod;
	FVector Spot = GetActorLocation();
	const bool bFits = Method == DontSpawnIfColliding
		? !GetWorld()->EncroachingBlockingGeometry(this, Spot, GetActorRotation())
		: GetWorld()->FindTeleportSpot(this, Spot, GetActorRotation());
	if (Spot != GetActorLocation())
	{
		SetActorLocation(Spot, false, nullptr, ETeleportType::TeleportPhysics);
	}
	if (bFits || Method == AdjustIfPossibleButAlwaysSpawn)
	{
		return true;
	}
	UE_LOG(LogCollision, Warning,
		TEXT("Cannot spawn a %s at %s: something blocks it there. To spawn it anyway, set "
			 "SpawnCollisionHandlingOverride to AlwaysSpawn."),
		*GetClass()->GetName(), *Spot.ToString());
	Destroy(true);
	return false;
}

bool AActor::CheckStillInWorld()
{
	const AWorldSettings* Settings = GetWorldSettings();
	if (IsPendingKillPending() || !Settings)
	{
		return false;
	}
	if (!Settings->bEnableWorldBoundsChecks || !(GetActorLocation().Z < Settings->KillZ))
	{
		return true;
	}
	FellOutOfWorld(Settings->GetKillZDamageType());
	return false;
}

void AActor::FellOutOfWorld(const UDamageType& /*DamageType*/)
{
	if (HasAuthority())
	{
		Destroy();
	}
}

bool AController::LineOfSightTo(const AActor* Other, FVector ViewPoint, bool /*bAlternateChecks*/) const
{
	if (!Other || !GetWorld())
	{
		return false;
	}
	if (FRotator Rotation; ViewPoint.IsZero())
	{
		GetPlayerViewPoint(ViewPoint, Rotation);
	}
	FCollisionQueryParams Params(NAME_None, false, GetPawn());
	Params.AddIgnoredActor(Other);
	const auto Sees = [&](double Height)
	{
		return !GetWorld()->LineTraceTestByChannel(
			ViewPoint, Other->GetActorLocation() + FVector(0, 0, Height), ECC_Visibility, Params);
	};
	return Sees(0) || Sees(Other->GetSimpleCollisionHalfHeight());
}

const UDamageType& AWorldSettings::GetKillZDamageType() const
{
	return KillZDamageType ? *KillZDamageType.GetDefaultObject() : *GetDefault<UDamageType>();
}
