// Volumes, triggers and the other actors that are one shape.

#include "Collision/WorldCollisionState.h"
#include "Components/CapsuleComponent.h"
#include "Components/SphereComponent.h"
#include "Engine/BlockingVolume.h"
#include "Engine/CollisionProfile.h"
#include "Engine/DamageEvents.h"
#include "Engine/StaticMeshActor.h"
#include "Engine/TriggerBox.h"
#include "Engine/TriggerCapsule.h"
#include "Engine/TriggerSphere.h"
#include "Engine/TriggerVolume.h"
#include "GameFramework/Controller.h"
#include "GameFramework/DefaultPhysicsVolume.h"
#include "GameFramework/KillZVolume.h"
#include "GameFramework/PainCausingVolume.h"
#include "GameFramework/WorldSettings.h"
#include "PhysicsEngine/PhysicsSettings.h"
#include "TimerManager.h"

ABrush::ABrush(const FObjectInitializer& Initializer)
	: Super(Initializer)
	, BrushComponent(CreateDefaultSubobject<UBrushComponent>(TEXT("BrushComponent0")))
{
	RootComponent = BrushComponent;
	SetCanBeDamaged(false);
}

AVolume::AVolume(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	GetBrushComponent()->SetCollisionProfileName(TEXT("OverlapAll"));
}

bool AVolume::EncompassesPoint(FVector Point, float SphereRadius, float* OutDistanceToPoint) const
{
	const FVector Extent = GetBrushComponent()->GetCollisionShape().GetExtent();
	const FVector Local = GetBrushComponent()->GetComponentTransform().InverseTransformPositionNoScale(Point);
	const auto Distance = static_cast<float>(FVector::Dist(Local, Local.BoundToBox(-Extent, Extent)));
	if (OutDistanceToPoint)
	{
		*OutDistanceToPoint = Distance;
	}
	return Distance <= SphereRadius;
}

ATriggerVolume::ATriggerVolume(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	GetBrushComponent()->SetCollisionProfileName(TEXT("Trigger"));
}

ABlockingVolume::ABlockingVolume(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	GetBrushComponent()->SetCollisionProfileName(TEXT("InvisibleWall"));
}

APhysicsVolume::APhysicsVolume(const FObjectInitializer& Initializer)
	: Super(Initializer)
	, TerminalVelocity(UPhysicsSettings::Get()->DefaultTerminalVelocity)
	, FluidFriction(UPhysicsSettings::Get()->DefaultFluidFriction)
{
	GetBrushComponent()->SetCollisionProfileName(TEXT("OverlapAllDynamic"));
}

float APhysicsVolume::GetGravityZ() const
{
	return GetWorld() ? GetWorld()->GetGravityZ() : UPhysicsSettings::Get()->DefaultGravityZ;
}

void APhysicsVolume::PostRegisterAllComponents()
{
	Super::PostRegisterAllComponents();
	if (GetWorld() && !IsA<ADefaultPhysicsVolume>())
	{
		TArray<TWeakObjectPtr<APhysicsVolume>>& Volumes =
			ZConstruct::Detail::FWorldCollision::Of(*GetWorld()).PhysicsVolumes;
		Volumes.RemoveAll([](const TWeakObjectPtr<APhysicsVolume>& Volume) { return !Volume.IsValid(); });
		Volumes.AddUnique(this);
	}
}

ADefaultPhysicsVolume::ADefaultPhysicsVolume(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	GetBrushComponent()->SetCollisionProfileName(UCollisionProfile::NoCollision_ProfileName);
}

void AKillZVolume::ActorEnteredVolume(AActor* Other)
{
	Super::ActorEnteredVolume(Other);
	if (Other)
	{
		Other->FellOutOfWorld(GetWorldSettings()->GetKillZDamageType());
	}
}

void APainCausingVolume::BeginPlay()
{
	Super::BeginPlay();
	GetWorldTimerManager().SetTimer(PainTimerHandle, this, &APainCausingVolume::PainTimer, PainInterval, true);
}

void APainCausingVolume::PainTimer()
{
	TArray<AActor*> Inside;
	GetOverlappingActors(Inside);
	for (AActor* Actor : Inside)
	{
		if (bPainCausing && IsValid(Actor) && Actor->GetPhysicsVolume() == this)
		{
			CausePainTo(Actor);
		}
	}
}

void APainCausingVolume::ActorEnteredVolume(AActor* Other)
{
	Super::ActorEnteredVolume(Other);
	if (bPainCausing && bEntryPain && Other)
	{
		CausePainTo(Other);
	}
}

void APainCausingVolume::CausePainTo(AActor* Other)
{
	if (Other->HasAuthority())
	{
		Other->TakeDamage(DamagePerSec * PainInterval, FDamageEvent(DamageType), DamageInstigator, this);
	}
}

float UWorld::GetDefaultGravityZ() const
{
	return UPhysicsSettings::Get()->DefaultGravityZ;
}

float UWorld::GetGravityZ() const
{
	const AWorldSettings* Settings = GetWorldSettings();
	return Settings && Settings->bGlobalGravitySet ? Settings->GlobalGravityZ : GetDefaultGravityZ();
}

APhysicsVolume* UWorld::GetDefaultPhysicsVolume() const
{
	TWeakObjectPtr<APhysicsVolume>& Volume = GetCollision().DefaultPhysicsVolume;
	if (!Volume.IsValid() && IsInitialized() && !bIsTearingDown)
	{
		FActorSpawnParameters Parameters;
		Parameters.ObjectFlags = RF_Transient;
		Volume = const_cast<UWorld*>(this)->SpawnActor<ADefaultPhysicsVolume>(Parameters);
	}
	return Volume.IsValid() ? Volume.Get() : GetMutableDefault<ADefaultPhysicsVolume>();
}

APhysicsVolume* UWorld::FindPhysicsVolume(const FVector& Location) const
{
	APhysicsVolume* Best = nullptr;
	for (int32 Index = 0; Collision && Index < Collision->PhysicsVolumes.Num(); ++Index)
	{
		APhysicsVolume* Volume = Collision->PhysicsVolumes[Index].Get();
		if (Volume && (!Best || Volume->Priority > Best->Priority) && Volume->GetBrushComponent()->IsRegistered()
			&& Volume->GetWorld() == this && Volume->GetActorEnableCollision() && Volume->EncompassesPoint(Location))
		{
			Best = Volume;
		}
	}
	return Best;
}

APhysicsVolume* USceneComponent::GetPhysicsVolume() const
{
	const UWorld* World = GetWorld();
	if (!World)
	{
		return GetMutableDefault<ADefaultPhysicsVolume>();
	}
	APhysicsVolume* Volume = World->FindPhysicsVolume(GetComponentLocation());
	return Volume ? Volume : World->GetDefaultPhysicsVolume();
}

APhysicsVolume* AActor::GetPhysicsVolume() const
{
	if (RootComponent)
	{
		return RootComponent->GetPhysicsVolume();
	}
	return GetWorld() ? GetWorld()->GetDefaultPhysicsVolume() : GetMutableDefault<ADefaultPhysicsVolume>();
}

void ATriggerBase::SetCollisionComponent(UShapeComponent* Shape)
{
	RootComponent = CollisionComponent = Shape;
	Shape->SetCollisionProfileName(TEXT("Trigger"));
	SetCanBeDamaged(false);
}

ATriggerBox::ATriggerBox(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	auto* Box = CreateDefaultSubobject<UBoxComponent>(TEXT("CollisionComp"));
	Box->InitBoxExtent(FVector(40));
	SetCollisionComponent(Box);
}

ATriggerSphere::ATriggerSphere(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	auto* Sphere = CreateDefaultSubobject<USphereComponent>(TEXT("CollisionComp"));
	Sphere->InitSphereRadius(40);
	SetCollisionComponent(Sphere);
}

ATriggerCapsule::ATriggerCapsule(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	auto* Capsule = CreateDefaultSubobject<UCapsuleComponent>(TEXT("CollisionComp"));
	Capsule->InitCapsuleSize(40, 80);
	SetCollisionComponent(Capsule);
}

AStaticMeshActor::AStaticMeshActor(const FObjectInitializer& Initializer)
	: Super(Initializer)
	, StaticMeshComponent(CreateDefaultSubobject<UStaticMeshComponent>(TEXT("StaticMeshComponent0")))
{
	RootComponent = StaticMeshComponent;
	StaticMeshComponent->Mobility = EComponentMobility::Static;
	StaticMeshComponent->SetCollisionProfileName(UCollisionProfile::BlockAll_ProfileName);
	StaticMeshComponent->SetGenerateOverlapEvents(false);
	SetCanBeDamaged(false);
}
