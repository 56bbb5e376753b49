#include "Components/ActorComponent.h"

#include "Engine/World.h"
#include "EngineLogs.h"
#include "GameFramework/Actor.h"
#include "ProfilingDebugging/BootTrace.h"
#include "TimerManager.h"
#include "UObject/CollectionBlock.h"

using ZConstruct::Detail::FCollectionBlock;

UActorComponent::UActorComponent(const FObjectInitializer& Initializer)
	: Super(Initializer)
	, OwnerPrivate(GetTypedOuter<AActor>())
{
	PrimaryComponentTick.Target = this;
	PrimaryComponentTick.TickGroup = TG_DuringPhysics;
}

void UActorComponent::PostInitProperties()
{
	Super::PostInitProperties();
	if (OwnerPrivate)
	{
		OwnerPrivate->AddOwnedComponent(this);
	}
}

void UActorComponent::PostRename(UObject* OldOuter, const FName OldName)
{
	Super::PostRename(OldOuter, OldName);
	if (AActor* NewOwner = GetTypedOuter<AActor>(); NewOwner != OwnerPrivate)
	{
		if (OwnerPrivate)
		{
			OwnerPrivate->RemoveOwnedComponent(this);
		}
		OwnerPrivate = NewOwner;
		if (NewOwner)
		{
			NewOwner->AddOwnedComponent(this);
		}
	}
}

void UActorComponent::BeginDestroy()
{
	// It was dropped without being destroyed. No game code runs for it, but the world must not point at it.
	PrimaryComponentTick.UnRegisterTickFunction();
	DestroyRenderState();
	Super::BeginDestroy();
}

UWorld* UActorComponent::GetWorld() const
{
	return WorldPrivate ? WorldPrivate.Get() : Super::GetWorld();
}

ULevel* UActorComponent::GetComponentLevel() const
{
	ULevel* Level = GetTypedOuter<ULevel>();
	return Level || !WorldPrivate ? Level : WorldPrivate->PersistentLevel.Get();
}

ENetRole UActorComponent::GetOwnerRole() const
{
	return OwnerPrivate ? OwnerPrivate->GetLocalRole() : ROLE_None;
}

ENetMode UActorComponent::GetNetMode() const
{
	const UWorld* World = GetWorld();
	return World ? World->GetNetMode() : NM_Standalone;
}

FString UActorComponent::GetReadableName() const
{
	return GetNameSafe(OwnerPrivate) + TEXT(".") + GetName();
}

void UActorComponent::RegisterComponent()
{
	RegisterComponentWithWorld(GetWorld());
}

void UActorComponent::RegisterComponentWithWorld(UWorld* World)
{
	if (!World || IsTemplate())
	{
		UE_LOG(LogActor, Error,
			TEXT("Cannot register %s: it is in no world. Give it a spawned actor as its outer. A component made in a "
				 "constructor registers by itself."),
			*GetPathName());
		return;
	}
	const FCollectionBlock Block;
	EnterWorld(World);
	if (OwnerPrivate ? OwnerPrivate->HaveComponentsBeenInitialized() : World->AreActorsInitialized())
	{
		DispatchInitialize();
	}
	if (OwnerPrivate ? OwnerPrivate->HasActorBegunPlay() || OwnerPrivate->IsActorBeginningPlay()
					 : World->HasBegunPlay())
	{
		DispatchBeginPlay();
	}
}

void UActorComponent::EnterWorld(UWorld* World)
{
	const auto IsDue = [this]
	{ return !IsRegistered() && !bIsBeingDestroyed && !(OwnerPrivate && OwnerPrivate->IsActorBeingDestroyed()); };
	if (IsDue() && !std::exchange(bHasBeenCreated, true))
	{
		OnComponentCreated();
	}
	if (!IsDue())
	{
		return;
	}
	const FBootTraceScope Span("OnRegister", this);
	WorldPrivate = World;
	OnRegister();
	if (IsRegistered())
	{
		CreateRenderState();
	}
	if (IsRegistered() && bHasBegunPlay)
	{
		RegisterComponentTickFunctions(true);
	}
}

void UActorComponent::UnregisterComponent()
{
	if (IsRegistered() && !bIsUnregistering)
	{
		const FCollectionBlock Block;
		const TGuardValue<bool> Unregistering(bIsUnregistering, true);
		RegisterComponentTickFunctions(false);
		DestroyRenderState();
		OnUnregister();
		WorldPrivate = nullptr;
	}
}

void UActorComponent::ReregisterComponent()
{
	if (UWorld* World = WorldPrivate)
	{
		const FCollectionBlock Block;
		UnregisterComponent();
		RegisterComponentWithWorld(World);
	}
}

void UActorComponent::DispatchInitialize()
{
	if (IsRegistered() && bAutoActivate && !IsActive() && !bHasBegunPlay)
	{
		Activate(true);
	}
	if (IsRegistered() && bWantsInitializeComponent && !std::exchange(bHasBeenInitialized, true))
	{
		const FBootTraceScope Span("InitializeComponent", this);
		InitializeComponent();
	}
	DispatchReadyForReplication();
}

void UActorComponent::DispatchBeginPlay()
{
	if (IsRegistered() && !bIsBeingDestroyed && !std::exchange(bHasBegunPlay, true))
	{
		const FBootTraceScope Span("BeginPlay", this);
		RegisterComponentTickFunctions(true);
		BeginPlay();
	}
}

void UActorComponent::DispatchEndPlay(EEndPlayReason::Type Reason)
{
	if (std::exchange(bHasBegunPlay, false))
	{
		RegisterComponentTickFunctions(false);
		EndPlay(Reason);
		if (UWorld* World = GetWorld())
		{
			World->GetTimerManager().ClearAllTimersForObject(this);
			if (Reason != EEndPlayReason::Destroyed)
			{
				World->GetLatentActionManager().RemoveActionsForObject(this);
			}
		}
	}
}

void UActorComponent::DispatchUninitialize()
{
	if (std::exchange(bHasBeenInitialized, false))
	{
		UninitializeComponent();
	}
}

void UActorComponent::DispatchDestroyed(bool bDestroyingHierarchy)
{
	bIsBeingDestroyed = true;
	DispatchEndPlay(EEndPlayReason::Destroyed);
	DispatchUninitialize();
	UnregisterComponent();
	if (OwnerPrivate && !bDestroyingHierarchy)
	{
		OwnerPrivate->RemoveOwnedComponent(this);
	}
	if (std::exchange(bHasBeenCreated, false))
	{
		OnComponentDestroyed(bDestroyingHierarchy);
	}
	RemoveFromRoot();
	MarkAsGarbage();
}

void UActorComponent::DestroyComponent(bool /*bPromoteChildren*/)
{
	if (!bIsBeingDestroyed)
	{
		const FCollectionBlock Block;
		DispatchDestroyed(false);
	}
}

void UActorComponent::BeginPlay()
{
	ReceiveBeginPlay();
}

void UActorComponent::TickComponent(float DeltaTime, ELevelTick /*TickType*/, FActorComponentTickFunction* /*Function*/)
{
	// Only a class made at run time can implement the event.
	if (!GetClass()->HasAnyClassFlags(CLASS_Native))
	{
		ReceiveTick(DeltaTime);
	}
}

void UActorComponent::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	ReceiveEndPlay(EndPlayReason);
}

void UActorComponent::Activate(bool bReset)
{
	if (!std::exchange(bIsActive, true) || bReset)
	{
		SetComponentTickEnabled(true);
		OnComponentActivated.Broadcast(this, bReset);
	}
}

void UActorComponent::Deactivate()
{
	if (std::exchange(bIsActive, false))
	{
		SetComponentTickEnabled(false);
		OnComponentDeactivated.Broadcast(this);
	}
}

void UActorComponent::RegisterComponentTickFunctions(bool bRegister)
{
	if (!bRegister)
	{
		PrimaryComponentTick.UnRegisterTickFunction();
	}
	else if (PrimaryComponentTick.bCanEverTick)
	{
		PrimaryComponentTick.RegisterTickFunction(GetComponentLevel());
	}
}

void UActorComponent::SetComponentTickEnabled(bool bEnabled)
{
	if (PrimaryComponentTick.bCanEverTick)
	{
		PrimaryComponentTick.SetTickFunctionEnable(bEnabled);
	}
}

void UActorComponent::AddTickPrerequisiteActor(AActor* Actor)
{
	PrimaryComponentTick.AddPrerequisite(Actor);
}

void UActorComponent::RemoveTickPrerequisiteActor(AActor* Actor)
{
	PrimaryComponentTick.RemovePrerequisite(Actor);
}
