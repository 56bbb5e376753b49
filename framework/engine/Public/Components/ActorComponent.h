#pragma once

#include "Engine/EngineBaseTypes.h"
#include "Engine/EngineTypes.h"
#include "Net/SubObjectList.h"

#include "ActorComponent.generated.h"

class AActor;
class UActorComponent;
class ULevel;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(
	FActorComponentActivatedSignature, UActorComponent*, Component, bool, bReset);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FActorComponentDeactivateSignature, UActorComponent*, Component);

/**
 * A part of an actor. Make one with CreateDefaultSubobject in the actor's constructor, or later with NewObject (the
 * actor as outer) and RegisterComponent, which catches it up with its actor. Overrides call Super.
 *
 * Its life: OnComponentCreated, OnRegister, Activate, InitializeComponent, BeginPlay, TickComponent, EndPlay,
 * UninitializeComponent, OnUnregister, OnComponentDestroyed.
 */
UCLASS(Abstract, DefaultToInstanced, BlueprintType, Config = Engine)
class ENGINE_API UActorComponent : public UObject
{
	GENERATED_BODY()

public:
	UActorComponent(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	AActor* GetOwner() const { return OwnerPrivate; }

	template <class T>
	T* GetOwner() const
	{
		return Cast<T>(GetOwner());
	}

	virtual UWorld* GetWorld() const override;
	ULevel* GetComponentLevel() const;
	ENetRole GetOwnerRole() const;
	ENetMode GetNetMode() const;
	bool IsNetMode(ENetMode Mode) const { return GetNetMode() == Mode; }
	bool ComponentHasTag(FName Tag) const { return !Tag.IsNone() && ComponentTags.Contains(Tag); }

	/** The owner's name, a dot and this component's. */
	virtual FString GetReadableName() const;

	void RegisterComponent();
	void RegisterComponentWithWorld(UWorld* World);
	void UnregisterComponent();
	void ReregisterComponent();

	/** Ends its life and marks it as garbage. Children of a scene component move up to its parent. */
	virtual void DestroyComponent(bool bPromoteChildren = false);
	void K2_DestroyComponent(UObject* /*Caller*/) { DestroyComponent(); }

	bool IsRegistered() const { return WorldPrivate != nullptr; }
	bool HasBeenCreated() const { return bHasBeenCreated; }
	bool HasBeenInitialized() const { return bHasBeenInitialized; }
	bool HasBegunPlay() const { return bHasBegunPlay; }
	bool IsBeingDestroyed() const { return bIsBeingDestroyed; }

	virtual void OnComponentCreated() {}

	/** Runs only if bWantsInitializeComponent is set. */
	virtual void InitializeComponent() {}
	virtual void BeginPlay();
	virtual void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction);
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason);
	virtual void UninitializeComponent() {}
	virtual void OnComponentDestroyed(bool /*bDestroyingHierarchy*/) {}

	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveBeginPlay();

	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveTick(float DeltaSeconds);

	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveEndPlay(EEndPlayReason::Type EndPlayReason);

	/** Activating enables the component's tick, and deactivating disables it. */
	UFUNCTION(BlueprintCallable, Category = "Components|Activation")
	virtual void Activate(bool bReset = false);

	UFUNCTION(BlueprintCallable, Category = "Components|Activation")
	virtual void Deactivate();

	virtual void SetActive(bool bNewActive, bool bReset = false) { bNewActive ? Activate(bReset) : Deactivate(); }
	virtual void ToggleActive() { SetActive(!IsActive()); }
	virtual bool IsActive() const { return bIsActive; }
	void SetActiveFlag(bool bNewIsActive) { bIsActive = bNewIsActive; }

	virtual bool IsEditorOnly() const override { return bIsEditorOnly; }

	/** Metadata only: there is no navigation mesh. */
	void SetCanEverAffectNavigation(bool bRelevant) { bCanEverAffectNavigation = bRelevant; }
	bool CanEverAffectNavigation() const { return bCanEverAffectNavigation; }
	virtual void SetAutoActivate(bool bNewAutoActivate) { bAutoActivate = bNewAutoActivate; }

	virtual void SetComponentTickEnabled(bool bEnabled);
	virtual bool IsComponentTickEnabled() const { return PrimaryComponentTick.IsTickFunctionEnabled(); }
	void SetComponentTickInterval(float Interval) { PrimaryComponentTick.SetTickInterval(Interval); }
	void SetComponentTickIntervalAndCooldown(float Interval)
	{
		PrimaryComponentTick.UpdateTickIntervalAndCoolDown(Interval);
	}
	float GetComponentTickInterval() const { return PrimaryComponentTick.TickInterval; }
	void SetTickGroup(ETickingGroup Group) { PrimaryComponentTick.SetTickGroup(Group); }
	void SetTickableWhenPaused(bool bTickable) { PrimaryComponentTick.bTickEvenWhenPaused = bTickable; }
	virtual void AddTickPrerequisiteActor(AActor* Actor);
	virtual void AddTickPrerequisiteComponent(UActorComponent* Component)
	{
		PrimaryComponentTick.AddPrerequisite(Component);
	}
	virtual void RemoveTickPrerequisiteActor(AActor* Actor);
	virtual void RemoveTickPrerequisiteComponent(UActorComponent* Component)
	{
		PrimaryComponentTick.RemovePrerequisite(Component);
	}

	// Replication. It goes with its actor's, and AActor describes these.

	void SetIsReplicated(bool bShouldReplicate);
	bool GetIsReplicated() const { return bReplicates; }
	bool IsNetSimulating() const { return bReplicates && GetOwnerRole() != ROLE_Authority; }

	/** For a component that every machine makes for itself, under one name, outside a constructor. */
	void SetNetAddressable() { bNetAddressable = true; }

	/** Runs once for a replicated component, between InitializeComponent and BeginPlay. */
	virtual void ReadyForReplication() {}
	bool IsReadyForReplication() const { return bIsReadyForReplication; }
	virtual void PreReplication(IRepChangedPropertyTracker& /*ChangedPropertyTracker*/) {}
	void AddReplicatedSubObject(UObject* SubObject, ELifetimeCondition Condition = COND_None);
	void RemoveReplicatedSubObject(UObject* SubObject) { ReplicatedSubObjects.Remove(SubObject); }
	bool IsReplicatedSubObjectRegistered(const UObject* SubObject) const
	{
		return ReplicatedSubObjects.Contains(SubObject);
	}
	bool IsUsingRegisteredSubObjectList() const { return bReplicateUsingRegisteredSubObjectList; }
	virtual bool ReplicateSubobjects(UActorChannel* /*Channel*/, FOutBunch* /*Bunch*/, FReplicationFlags* /*Flags*/)
	{
		return false;
	}

	UFUNCTION()
	virtual void OnRep_IsActive() { SetComponentTickEnabled(bIsActive); }

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
	virtual bool IsSupportedForNetworking() const override { return bReplicates || IsNameStableForNetworking(); }
	virtual bool IsNameStableForNetworking() const override
	{
		return bNetAddressable || Super::IsNameStableForNetworking();
	}
	virtual int32 GetFunctionCallspace(UFunction* Function, FFrame* Stack) override;
	virtual bool CallRemoteFunction(UFunction* Function, void* Parameters, FOutParmRec* Out, FFrame* Stack) override;

	virtual void PostInitProperties() override;
	virtual void PostRename(UObject* OldOuter, const FName OldName) override;
	virtual void BeginDestroy() override;

	UPROPERTY(EditDefaultsOnly, Category = ComponentTick)
	FActorComponentTickFunction PrimaryComponentTick;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Tags)
	TArray<FName> ComponentTags;

	/** Whether it registers with its actor. */
	UPROPERTY()
	bool bAutoRegister = true;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Activation)
	bool bAutoActivate = false;

	UPROPERTY()
	bool bWantsInitializeComponent = false;

	/** Leaves it out of cooked files. */
	UPROPERTY(EditAnywhere, Category = Cooking)
	bool bIsEditorOnly = false;

	/** Metadata only. */
	bool bTickInEditor = false;
	bool bCanEverAffectNavigation = false;

	UPROPERTY(BlueprintAssignable, Category = "Components|Activation")
	FActorComponentActivatedSignature OnComponentActivated;

	UPROPERTY(BlueprintAssignable, Category = "Components|Activation")
	FActorComponentDeactivateSignature OnComponentDeactivated;

protected:
	virtual void OnRegister() {}
	virtual void OnUnregister() {}

	/** Run just after OnRegister and just before OnUnregister, to enter and leave the world's scene. */
	virtual void CreateRenderState() {}
	virtual void DestroyRenderState() {}

	/** Override to register tick functions beside the primary one. */
	virtual void RegisterComponentTickFunctions(bool bRegister);

	/** For a constructor. */
	void SetIsReplicatedByDefault(bool bNewReplicates) { bReplicates = bNewReplicates; }

	/** Metadata only: registered subobjects and those of ReplicateSubobjects both replicate. */
	UPROPERTY(EditDefaultsOnly, Category = ComponentReplication)
	bool bReplicateUsingRegisteredSubObjectList = false;

private:
	friend class AActor;
	friend struct ZConstruct::Detail::FNetAccess;

	// Each does nothing unless that step is due, and sets its flag first, so any callback may end the component.
	void EnterWorld(UWorld* World);
	void DispatchInitialize();
	void DispatchReadyForReplication();
	void DispatchBeginPlay();
	void DispatchEndPlay(EEndPlayReason::Type Reason);
	void DispatchUninitialize();
	void DispatchDestroyed(bool bDestroyingHierarchy);

	bool bHasBeenCreated = false;
	bool bHasBeenInitialized = false;
	bool bHasBegunPlay = false;
	bool bIsBeingDestroyed = false;
	bool bIsUnregistering = false;
	bool bNetAddressable = false;
	bool bIsReadyForReplication = false;
	ZConstruct::Detail::FSubObjectList ReplicatedSubObjects;

	UPROPERTY(EditDefaultsOnly, Category = ComponentReplication)
	bool bReplicates = false;

	UPROPERTY(Transient, ReplicatedUsing = OnRep_IsActive)
	bool bIsActive = false;

	UPROPERTY(Transient)
	TObjectPtr<AActor> OwnerPrivate;

	UPROPERTY(Transient)
	TObjectPtr<UWorld> WorldPrivate;
};
