#include "Engine/World.h"

#include "Components/ChildActorComponent.h"
#include "EngineLogs.h"
#include "EngineUtils.h"
#include "GameFramework/WorldSettings.h"
#include "NetSession.h"
#include "ProfilingDebugging/BootTrace.h"
#include "UObject/CollectionBlock.h"

using ZConstruct::Detail::FCollectionBlock;

bool UWorld::CanSpawnAs(const UClass* Class, const UClass* Base)
{
	const bool bCan = Class && Class->IsChildOf(Base);
	UE_CLOG(!bCan, LogWorld, Warning, TEXT("Cannot spawn %s: the class must be %s or a subclass."),
		*GetPathNameSafe(Class), *Base->GetName());
	return bCan;
}

static const TCHAR* WhyNotSpawn(
	const UWorld* World, const UClass* Class, const ULevel* Level, const FTransform* Transform, const AActor* Template)
{
	if (Class->HasAnyClassFlags(CLASS_Abstract | CLASS_Deprecated))
	{
		return TEXT("the class is abstract or deprecated");
	}
	if (World->bIsTearingDown || !World->IsInitialized())
	{
		return TEXT("the world has ended, or has not been initialized");
	}
	if (Level->OwningWorld != World)
	{
		return TEXT("its level is not in this world");
	}
	if (Template && Template->GetClass() != Class)
	{
		return TEXT("its template is of another class");
	}
	return Transform && Transform->ContainsNaN() ? TEXT("its transform is not finite") : nullptr;
}

bool UWorld::ChooseSpawnName(
	const UClass* Class, const ULevel* Level, const FActorSpawnParameters& Parameters, FName& OutName) const
{
	using enum FActorSpawnParameters::ESpawnActorNameMode;
	OutName = Parameters.Name;
	const UObject* Holder = OutName.IsNone() ? nullptr : FindObjectFast<UObject>(Level, OutName);
	if (!Holder || Parameters.NameMode == Requested)
	{
		OutName = Holder ? MakeUniqueObjectName(Level, Class, OutName) : OutName;
		return true;
	}
	checkf(Parameters.NameMode != Required_Fatal, "Cannot spawn a %s: %s has that name", *Class->GetName(),
		*Holder->GetFullName());
	UE_CLOG(Parameters.NameMode == Required_ErrorAndReturnNull, LogWorld, Error,
		TEXT("Cannot spawn a %s: %s has that name."), *Class->GetName(), *Holder->GetFullName());
	return false;
}

AActor* UWorld::SpawnActor(
	UClass* Class, const FVector* Location, const FRotator* Rotation, const FActorSpawnParameters& Parameters)
{
	const FTransform Transform(
		Rotation ? *Rotation : FRotator::ZeroRotator, Location ? *Location : FVector::ZeroVector);
	return SpawnActor(Class, &Transform, Parameters);
}

AActor* UWorld::SpawnActor(UClass* Class, const FTransform* Transform, const FActorSpawnParameters& Parameters)
{
	if (!CanSpawnAs(Class, AActor::StaticClass()))
	{
		return nullptr;
	}
	ULevel* Level =
		Parameters.Owner && Parameters.Owner->GetWorld() == this ? Parameters.Owner->GetLevel() : PersistentLevel.Get();
	Level = Parameters.OverrideLevel ? Parameters.OverrideLevel : Level;
	if (const TCHAR* Reason = WhyNotSpawn(this, Class, Level, Transform, Parameters.Template))
	{
		UE_LOG(LogWorld, Warning, TEXT("Cannot spawn a %s in %s: %s."), *Class->GetName(), *GetPathName(), Reason);
		return nullptr;
	}
	FName Name;
	if (!ChooseSpawnName(Class, Level, Parameters, Name))
	{
		return nullptr;
	}

	const FCollectionBlock Block;
	const FBootTraceScope Span("SpawnActor", Class);
	const FTransform Placement = Transform ? *Transform : FTransform::Identity;
	AActor* Actor = NewObject<AActor>(Level, Class, Name, Parameters.ObjectFlags, Parameters.Template);
	Actor->Stage = AActor::EStage::Constructing;
	Actor->bWasSpawned = true;
	Actor->SetInstigator(Parameters.Instigator);
	Actor->CreationTime = static_cast<float>(TimeSeconds);
	Actor->ParentComponent = Parameters.OverrideParentComponent;
	if (Parameters.SpawnCollisionHandlingOverride != ESpawnActorCollisionHandlingMethod::Undefined)
	{
		Actor->SpawnCollisionHandlingMethod = Parameters.SpawnCollisionHandlingOverride;
	}
	// An actor that must be returned is placed as well as can be.
	if (Parameters.bNoFail && Actor->SpawnCollisionHandlingMethod > ESpawnActorCollisionHandlingMethod::AlwaysSpawn)
	{
		Actor->SpawnCollisionHandlingMethod = ESpawnActorCollisionHandlingMethod::AdjustIfPossibleButAlwaysSpawn;
	}
	Level->AddActor(Actor);
	if (Parameters.CustomPreSpawnInitalization)
	{
		Parameters.CustomPreSpawnInitalization(Actor);
	}
	Actor->SetOwner(Parameters.Owner);

	Actor->ChooseRootComponent();
	if (USceneComponent* Root = Actor->GetRootComponent())
	{
		// A template's place in its own world is no offset for its copies.
		FTransform Own = Parameters.Template
			? FTransform(FQuat::Identity, FVector::ZeroVector, Root->GetRelativeScale3D())
			: Root->GetRelativeTransform();
		if (Parameters.TransformScaleMethod == ESpawnActorScaleMethod::OverrideRootScale)
		{
			Own.SetScale3D(FVector::OneVector);
		}
		Root->SetWorldTransform(Own * Placement);
		if (Parameters.bDeferConstruction)
		{
			Actor->DeferredPlacement = MakeUnique<AActor::FPlacement>(AActor::FPlacement{Own, Placement});
		}
	}
	Actor->RegisterAllComponents();
	if (!Actor->IsActorBeingDestroyed())
	{
		Actor->PostActorCreated();
	}
	if (!Parameters.bDeferConstruction)
	{
		Actor->FinishSpawning(Placement);
	}
	if (!IsValid(Actor))
	{
		return Parameters.bNoFail ? Actor : nullptr;
	}
	OnActorSpawned.Broadcast(Actor);
	return Actor;
}

bool UWorld::DestroyActor(AActor* Actor, bool bNetForce, bool /*bShouldModifyLevel*/)
{
	if (!IsValid(Actor) || Actor->bIsBeingDestroyed)
	{
		return Actor != nullptr;
	}
	if (Actor->GetWorld() != this || Actor == Actor->GetLevel()->GetWorldSettings()
		|| (!Actor->HasAuthority() && Actor->GetLocalRole() != ROLE_None && !bNetForce))
	{
		return false;
	}
	if (Actor->bInBeginPlay)
	{
		return Actor->bDestroyAfterBeginPlay = true;
	}

	const FCollectionBlock Block;
	Actor->bIsBeingDestroyed = true;
	OnActorDestroyed.Broadcast(Actor);
	Actor->Destroyed();
	// Destroyed ends play itself, unless an override does not call Super.
	Actor->RouteEndPlay(EEndPlayReason::Destroyed);
	if (NetDriver)
	{
		NetDriver->Session->RemoveActor(Actor);
	}
	Actor->DestroyComponents();
	while (!Actor->Children.IsEmpty())
	{
		if (AActor* Child = Actor->Children.Pop(EAllowShrinking::No))
		{
			Child->bLinkedToOwner = false;
			Child->SetOwner(nullptr);
		}
	}
	Actor->SetOwner(nullptr);
	Actor->GetLevel()->RemoveActor(Actor);
	Actor->RemoveFromRoot();
	Actor->MarkAsGarbage();
	return true;
}

int32 UWorld::GetActorCount() const
{
	int32 Count = 0;
	for (FActorIterator It(this); It; ++It)
	{
		++Count;
	}
	return Count;
}
