#pragma once

#include "Components/SceneComponent.h"
#include "Engine/HitResult.h"
#include "Engine/Level.h"
#include "Engine/ReplicatedState.h"

#include "Actor.generated.h"

class AController;
class APawn;
class APhysicsVolume;
class APlayerController;
class FTimerManager;
class UChildActorComponent;
class UDamageType;
class UGameInstance;
class UInputComponent;
class UNetConnection;
class UNetDriver;
class UPlayer;
struct FDamageEvent;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FActorDestroyedSignature, AActor*, DestroyedActor);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(
	FActorEndPlaySignature, AActor*, Actor, EEndPlayReason::Type, EndPlayReason);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(
	FActorBeginOverlapSignature, AActor*, OverlappedActor, AActor*, OtherActor);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FActorEndOverlapSignature, AActor*, OverlappedActor, AActor*, OtherActor);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_FourParams(
	FActorHitSignature, AActor*, SelfActor, AActor*, OtherActor, FVector, NormalImpulse, const FHitResult&, Hit);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_FiveParams(FTakeAnyDamageSignature, AActor*, DamagedActor, float, Damage,
	const UDamageType*, DamageType, AController*, InstigatedBy, AActor*, DamageCauser);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_NineParams(FTakePointDamageSignature, AActor*, DamagedActor, float, Damage,
	AController*, InstigatedBy, FVector, HitLocation, UPrimitiveComponent*, HitComponent, FName, BoneName, FVector,
	ShotFromDirection, const UDamageType*, DamageType, AActor*, DamageCauser);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_SevenParams(FTakeRadialDamageSignature, AActor*, DamagedActor, float, Damage,
	const UDamageType*, DamageType, FVector, Origin, const FHitResult&, HitInfo, AController*, InstigatedBy, AActor*,
	DamageCauser);

/**
 * Something in a world: placed in its map, or made with UWorld::SpawnActor. Its level keeps it alive until Destroy.
 *
 * Its life: components register, PostActorCreated and OnConstruction (if spawned), PreInitializeComponents, components
 * initialize, PostInitializeComponents, BeginPlay, Tick, EndPlay. Overrides call Super. Any of them may spawn or
 * destroy any actor, this one included.
 */
UCLASS(BlueprintType, Blueprintable, Config = Engine)
class ENGINE_API AActor : public UObject
{
	GENERATED_BODY()

public:
	AActor(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	/** Scales this actor's and its components' DeltaTime. First, so that a tick reads one cache line. */
	UPROPERTY(BlueprintReadWrite, Category = Actor)
	float CustomTimeDilation = 1;

private:
	bool bCanImplementEvents = false;

public:
	// Where it is

	virtual UWorld* GetWorld() const override;
	ULevel* GetLevel() const { return Cast<ULevel>(GetOuter()); }
	bool IsInLevel(const ULevel* Level) const { return GetLevel() == Level; }
	bool IsInPersistentLevel() const { return GetLevel() && GetLevel()->IsPersistentLevel(); }
	class AWorldSettings* GetWorldSettings() const;
	FTimerManager& GetWorldTimerManager() const;
	UGameInstance* GetGameInstance() const;

	template <class T>
	T* GetGameInstance() const
	{
		return Cast<T>(GetGameInstance());
	}

	ENetMode GetNetMode() const;
	bool IsNetMode(ENetMode Mode) const { return GetNetMode() == Mode; }
	ENetRole GetLocalRole() const { return Role; }
	ENetRole GetRemoteRole() const { return RemoteRole; }
	void SetRole(ENetRole NewRole) { Role = NewRole; }
	bool HasAuthority() const { return Role == ROLE_Authority; }

	/** Sets the remote role to match. */
	void SetReplicates(bool bInReplicates);
	bool GetIsReplicated() const { return bReplicates; }
	void SetAutonomousProxy(bool bAutonomous);

	// Replication: who gets it, and when

	UNetDriver* GetNetDriver() const;

	/** The player controller at the top of its chain of owners, that one's player, and its connection if remote. */
	virtual const AActor* GetNetOwner() const { return Owner ? Owner->GetNetOwner() : nullptr; }
	virtual UPlayer* GetNetOwningPlayer() { return Owner ? Owner->GetNetOwningPlayer() : nullptr; }
	virtual UNetConnection* GetNetConnection() const { return Owner ? Owner->GetNetConnection() : nullptr; }
	virtual bool HasNetOwner() const { return GetNetOwner() != nullptr; }
	virtual bool HasLocalNetOwner() const;

	/** Whether a player should have this actor. RealViewer is the controller, and ViewTarget its pawn or itself. */
	virtual bool IsNetRelevantFor(const AActor* RealViewer, const AActor* ViewTarget, const FVector& SrcLocation) const;
	bool IsWithinNetRelevancyDistance(const FVector& SrcLocation) const;

	/** When not all changes fit in a client's bandwidth, the highest go first. Time is how long it has waited. */
	virtual float GetNetPriority(const FVector& ViewPos, const FVector& ViewDir, AActor* Viewer, AActor* ViewTarget,
		UActorChannel* InChannel, float Time, bool bLowBandwidth);
	float GetNetUpdateFrequency() const { return NetUpdateFrequency; }
	void SetNetUpdateFrequency(float Frequency) { NetUpdateFrequency = Frequency; }
	float GetMinNetUpdateFrequency() const { return MinNetUpdateFrequency; }
	void SetMinNetUpdateFrequency(float Frequency) { MinNetUpdateFrequency = Frequency; }
	float GetNetCullDistanceSquared() const { return NetCullDistanceSquared; }
	void SetNetCullDistanceSquared(float DistanceSquared) { NetCullDistanceSquared = DistanceSquared; }

	/** Both have it compared at the end of this frame, even if it is dormant. */
	virtual void ForceNetUpdate();
	void FlushNetDormancy();
	void SetNetDormancy(ENetDormancy NewDormancy);

	/** Sends it a last time. Each client then has authority over its own copy, on which TornOff runs. */
	virtual void TearOff();
	virtual void TornOff() {}
	bool GetTearOff() const { return bTearOff; }
	bool IsNetStartupActor() const { return !bWasSpawned; }

	// Replication: what is sent

	/** Runs on the server before each comparison. The base version gathers movement and asks the components. */
	virtual void PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker);

	/** An object inside this actor whose properties and calls go with the actor's. */
	void AddReplicatedSubObject(UObject* SubObject, ELifetimeCondition Condition = COND_None);
	void RemoveReplicatedSubObject(UObject* SubObject) { ReplicatedSubObjects.Remove(SubObject); }
	bool IsReplicatedSubObjectRegistered(const UObject* SubObject) const
	{
		return ReplicatedSubObjects.Contains(SubObject);
	}
	bool IsUsingRegisteredSubObjectList() const { return bReplicateUsingRegisteredSubObjectList; }

	/** The other way: override it, call Super, and pass each to Channel->ReplicateSubobject. */
	virtual bool ReplicateSubobjects(UActorChannel* Channel, FOutBunch* Bunch, FReplicationFlags* RepFlags);

	virtual void SetReplicateMovement(bool bReplicate) { bReplicateMovement = bReplicate; }
	void SetReplicatingMovement(bool bReplicate) { bReplicateMovement = bReplicate; }
	bool IsReplicatingMovement() const { return bReplicateMovement; }
	const FRepMovement& GetReplicatedMovement() const { return ReplicatedMovement; }
	FRepMovement& GetReplicatedMovement_Mutable() { return ReplicatedMovement; }
	void SetReplicatedMovement(const FRepMovement& Movement) { ReplicatedMovement = Movement; }
	const FRepAttachment& GetAttachmentReplication() const { return AttachmentReplication; }
	virtual void GatherCurrentMovement();

	// Replication: on a client

	/** Runs once an actor that the server spawned has its first values. The base version begins play. */
	virtual void PostNetInit();
	virtual void PostNetReceiveRole() {}

	/** OnRep_ReplicatedMovement calls these two for a simulated proxy that is not attached. */
	virtual void PostNetReceiveVelocity(const FVector& NewVelocity);
	virtual void PostNetReceiveLocationAndRotation();

	UFUNCTION()
	virtual void OnRep_ReplicatedMovement();

	UFUNCTION()
	virtual void OnRep_ReplicateMovement() {}

	UFUNCTION()
	virtual void OnRep_AttachmentReplication();

	UFUNCTION()
	virtual void OnRep_Owner() {}

	UFUNCTION()
	virtual void OnRep_Instigator() {}

	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
	virtual bool IsSupportedForNetworking() const override { return true; }
	virtual bool IsNameStableForNetworking() const override { return IsNetStartupActor(); }
	virtual int32 GetFunctionCallspace(UFunction* Function, FFrame* Stack) override;
	virtual bool CallRemoteFunction(UFunction* Function, void* Parameters, FOutParmRec* Out, FFrame* Stack) override;

	UPROPERTY(EditDefaultsOnly, BlueprintReadWrite, Category = Replication)
	bool bAlwaysRelevant = false;

	UPROPERTY(EditDefaultsOnly, BlueprintReadOnly, Category = Replication)
	bool bOnlyRelevantToOwner = false;

	UPROPERTY(EditDefaultsOnly, BlueprintReadWrite, Category = Replication)
	bool bNetUseOwnerRelevancy = false;

	/** If false, a client that loads its map leaves it out. */
	UPROPERTY(EditAnywhere, Category = Replication)
	bool bNetLoadOnClient = true;

	UPROPERTY(EditDefaultsOnly, BlueprintReadOnly, Category = Replication)
	TEnumAsByte<ENetDormancy> NetDormancy = DORM_Awake;

	UPROPERTY(EditDefaultsOnly, BlueprintReadWrite, Category = Replication)
	float NetCullDistanceSquared = 15000.0f * 15000;

	/** The most comparisons in a second. */
	UPROPERTY(EditDefaultsOnly, BlueprintReadWrite, Category = Replication)
	float NetUpdateFrequency = 100;

	/** Metadata only: the frequency does not adapt. */
	UPROPERTY(EditDefaultsOnly, BlueprintReadWrite, Category = Replication)
	float MinNetUpdateFrequency = 2;

	UPROPERTY(EditDefaultsOnly, BlueprintReadWrite, Category = Replication)
	float NetPriority = 1;

	// Its life

	virtual void PostActorCreated() {}
	virtual void OnConstruction(const FTransform& /*Transform*/) {}
	virtual void PreRegisterAllComponents() {}
	virtual void PostRegisterAllComponents() {}
	virtual void PreInitializeComponents() {}
	virtual void PostInitializeComponents() {}

	/** Completes a deferred spawn. */
	void FinishSpawning(const FTransform& Transform, bool bIsDefaultTransform = false);

	/** Ends play, leaves the world and becomes garbage. Within its own BeginPlay, that happens as BeginPlay returns. */
	bool Destroy(bool bNetForce = false, bool bShouldModifyLevel = true);

	UFUNCTION(BlueprintCallable, Category = Actor)
	virtual void K2_DestroyActor() { Destroy(); }

	/** Runs for Destroy only, not when the world ends. The base version ends play. */
	virtual void Destroyed();

	/** Destroys it after this many seconds; 0 cancels that. */
	UFUNCTION(BlueprintCallable, Category = Actor)
	virtual void SetLifeSpan(float InLifespan);
	virtual float GetLifeSpan() const;
	virtual void LifeSpanExpired() { Destroy(); }
	float GetGameTimeSinceCreation() const;

	/** Returns to how it began. AGameModeBase::ResetLevel calls it. */
	virtual void Reset() {}

	/** Whether it came from SpawnActor, not from a map. */
	bool WasSpawned() const { return bWasSpawned; }
	bool IsActorInitialized() const { return Stage >= EStage::Initialized; }
	bool IsActorBeginningPlay() const { return Stage == EStage::BeginningPlay; }
	bool HasActorBegunPlay() const { return Stage == EStage::Playing; }
	bool IsActorBeingDestroyed() const { return bIsBeingDestroyed; }
	bool IsPendingKillPending() const { return bIsBeingDestroyed || bDestroyAfterBeginPlay || IsGarbage(); }

	/** Runs BeginPlay if it is due. */
	void DispatchBeginPlay();

	/** Runs EndPlay if it is playing, and uninitializes its components. */
	void RouteEndPlay(const EEndPlayReason::Type Reason);

	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveBeginPlay();

	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveTick(float DeltaSeconds);

	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveEndPlay(EEndPlayReason::Type EndPlayReason);

	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveDestroyed();

	// Ticking. Set PrimaryActorTick.bCanEverTick in the constructor.

	virtual void Tick(float DeltaSeconds);
	virtual void TickActor(float DeltaTime, ELevelTick TickType, FActorTickFunction& ThisTickFunction);
	virtual void SetActorTickEnabled(bool bEnabled);
	bool IsActorTickEnabled() const { return PrimaryActorTick.IsTickFunctionEnabled(); }
	bool CanEverTick() const { return PrimaryActorTick.bCanEverTick; }
	void SetActorTickInterval(float Interval) { PrimaryActorTick.SetTickInterval(Interval); }
	float GetActorTickInterval() const { return PrimaryActorTick.TickInterval; }
	void SetTickGroup(ETickingGroup Group) { PrimaryActorTick.SetTickGroup(Group); }
	void SetTickableWhenPaused(bool bTickable) { PrimaryActorTick.bTickEvenWhenPaused = bTickable; }
	bool GetTickableWhenPaused() const { return PrimaryActorTick.bTickEvenWhenPaused; }
	virtual void AddTickPrerequisiteActor(AActor* Actor) { PrimaryActorTick.AddPrerequisite(Actor); }
	virtual void AddTickPrerequisiteComponent(UActorComponent* Component)
	{
		PrimaryActorTick.AddPrerequisite(Component);
	}
	virtual void RemoveTickPrerequisiteActor(AActor* Actor) { PrimaryActorTick.RemovePrerequisite(Actor); }
	virtual void RemoveTickPrerequisiteComponent(UActorComponent* Component)
	{
		PrimaryActorTick.RemovePrerequisite(Component);
	}
	float GetActorTimeDilation() const;

	// Ownership and tags

	AActor* GetOwner() const { return Owner; }

	template <class T>
	T* GetOwner() const
	{
		return Cast<T>(GetOwner());
	}

	/** Refused, with a logged reason, if an actor would come to own itself. */
	virtual void SetOwner(AActor* NewOwner);

	/** Whether Other is this actor or above it in the chain of owners. */
	bool IsOwnedBy(const AActor* Other) const;

	UFUNCTION(BlueprintCallable, Category = Actor)
	bool ActorHasTag(FName Tag) const { return !Tag.IsNone() && Tags.Contains(Tag); }

	bool IsHidden() const { return bHidden; }

	UFUNCTION(BlueprintCallable, Category = Rendering)
	virtual void SetActorHiddenInGame(bool bNewHidden);
	FString GetActorNameOrLabel() const { return GetName(); }
	static FString GetDebugName(const AActor* Actor) { return Actor ? Actor->GetName() : FString(TEXT("NULL")); }
	/** A player's name for a pawn or controller that has a player state, else the actor's. */
	virtual FString GetHumanReadableName() const { return GetName(); }
	void SetHidden(bool bNewHidden) { SetActorHiddenInGame(bNewHidden); }

	// Damage and input

	/** The pawn that is responsible for what this actor does. */
	APawn* GetInstigator() const;
	void SetInstigator(APawn* Pawn);
	AController* GetInstigatorController() const;

	template <class T>
	T* GetInstigator() const
	{
		return Cast<T>(GetInstigator());
	}

	template <class T>
	T* GetInstigatorController() const
	{
		return Cast<T>(GetInstigatorController());
	}

	/** Fires the damage events, and returns the damage done. Override it to keep health, and call Super. */
	virtual float TakeDamage(
		float DamageAmount, const FDamageEvent& DamageEvent, AController* EventInstigator, AActor* DamageCauser);
	bool CanBeDamaged() const { return bCanBeDamaged; }
	void SetCanBeDamaged(bool bCan) { bCanBeDamaged = bCan; }

	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveAnyDamage(float Damage, const UDamageType* DamageType, AController* InstigatedBy, AActor* DamageCauser);

	/** Makes InputComponent if need be, and pushes it on the player's input stack. */
	virtual void EnableInput(APlayerController* PlayerController);

	/** Given null, for every player. */
	virtual void DisableInput(APlayerController* PlayerController);

	// Components

	/** In the order in which they were made. */
	const TArray<TObjectPtr<UActorComponent>>& GetComponents() const { return OwnedComponents; }

	/** The array holds T* or TObjectPtr<T>. */
	template <class TPointer, class TAllocator>
	void GetComponents(
		const UClass* Class, TArray<TPointer, TAllocator>& OutComponents, bool bIncludeFromChildActors = false) const
	{
		OutComponents.Reset();
		AppendComponents(Class, OutComponents);
		if (bIncludeFromChildActors)
		{
			TArray<AActor*> ChildActors;
			GetAllChildActors(ChildActors);
			for (const AActor* Child : ChildActors)
			{
				Child->AppendComponents(Class, OutComponents);
			}
		}
	}

	template <class TPointer, class TAllocator>
	void GetComponents(TArray<TPointer, TAllocator>& OutComponents, bool bIncludeFromChildActors = false) const
	{
		GetComponents(UActorComponent::StaticClass(), OutComponents, bIncludeFromChildActors);
	}

	/** For the spelling GetComponents<UFoo>(Foos). */
	template <class T, class TPointer, class TAllocator>
		requires std::is_base_of_v<UObject, T>
	void GetComponents(TArray<TPointer, TAllocator>& OutComponents, bool bIncludeFromChildActors = false) const
	{
		GetComponents(T::StaticClass(), OutComponents, bIncludeFromChildActors);
	}

	template <class T = UActorComponent, class TVisitor>
	void ForEachComponent(bool bIncludeFromChildActors, TVisitor Visit) const
	{
		TArray<T*> Found;
		GetComponents(Found, bIncludeFromChildActors);
		for (T* Component : Found)
		{
			Visit(Component);
		}
	}

	TArray<UActorComponent*> K2_GetComponentsByClass(TSubclassOf<UActorComponent> Class) const;
	TArray<UActorComponent*> GetComponentsByClass(TSubclassOf<UActorComponent> Class) const
	{
		return K2_GetComponentsByClass(Class);
	}
	TArray<UActorComponent*> GetComponentsByInterface(TSubclassOf<UInterface> Interface) const;
	UActorComponent* FindComponentByInterface(const UClass* Interface) const;

	/** T is the interface's I class, or its U class for the component itself. */
	template <class T>
	auto* FindComponentByInterface() const
	{
		if constexpr (ZConstruct::Detail::CInterface<T>)
		{
			return Cast<T>(FindComponentByInterface(T::UClassType::StaticClass()));
		}
		else
		{
			return FindComponentByInterface(T::StaticClass());
		}
	}

	virtual UActorComponent* FindComponentByClass(const TSubclassOf<UActorComponent> Class) const;
	UActorComponent* GetComponentByClass(TSubclassOf<UActorComponent> Class) const
	{
		return FindComponentByClass(Class);
	}
	UActorComponent* FindComponentByTag(TSubclassOf<UActorComponent> Class, FName Tag) const;
	TArray<UActorComponent*> GetComponentsByTag(TSubclassOf<UActorComponent> Class, FName Tag) const;

	template <class T>
	T* FindComponentByClass() const
	{
		return static_cast<T*>(FindComponentByClass(T::StaticClass()));
	}

	template <class T>
	T* GetComponentByClass() const
	{
		return FindComponentByClass<T>();
	}

	template <class T>
	T* FindComponentByTag(FName Tag) const
	{
		return static_cast<T*>(FindComponentByTag(T::StaticClass(), Tag));
	}

	/**
	 * Makes and registers a component. A scene component attaches to the root, or becomes it, unless bManualAttachment.
	 */
	UActorComponent* AddComponentByClass(TSubclassOf<UActorComponent> Class, bool bManualAttachment,
		const FTransform& RelativeTransform, bool bDeferredFinish);
	void FinishAddComponent(UActorComponent* Component, bool bManualAttachment, const FTransform& RelativeTransform);

	/** A component joins the actor that is its outer by itself. */
	void AddOwnedComponent(UActorComponent* Component) { OwnedComponents.AddUnique(Component); }
	void RemoveOwnedComponent(UActorComponent* Component);

	/** Has a component that no property holds saved with the actor, and copied when the actor is a template. */
	void AddInstanceComponent(UActorComponent* Component) { InstanceComponents.AddUnique(Component); }
	void RemoveInstanceComponent(UActorComponent* Component) { InstanceComponents.Remove(Component); }
	const TArray<UActorComponent*>& GetInstanceComponents() const { return ObjectPtrDecay(InstanceComponents); }
	virtual void RegisterAllComponents();
	virtual void UnregisterAllComponents();
	virtual void ReregisterAllComponents();
	bool HasActorRegisteredAllComponents() const { return bHasRegisteredComponents; }

	// Transform. It is the root component's: an actor without one is at the origin and cannot move.

	USceneComponent* GetRootComponent() const { return RootComponent; }

	/** False unless the component is null or this actor's. */
	bool SetRootComponent(USceneComponent* Component);

	const FTransform& GetActorTransform() const
	{
		return RootComponent ? RootComponent->GetComponentTransform() : FTransform::Identity;
	}
	const FTransform& GetTransform() const { return GetActorTransform(); }
	const FTransform& ActorToWorld() const { return GetActorTransform(); }
	FVector GetActorLocation() const { return GetActorTransform().GetLocation(); }
	FRotator GetActorRotation() const { return GetActorTransform().Rotator(); }
	FQuat GetActorQuat() const { return GetActorTransform().GetRotation(); }
	FVector GetActorScale3D() const { return GetActorTransform().GetScale3D(); }
	FVector GetActorScale() const { return GetActorScale3D(); }
	FVector GetActorForwardVector() const { return GetActorQuat().GetForwardVector(); }
	FVector GetActorRightVector() const { return GetActorQuat().GetRightVector(); }
	FVector GetActorUpVector() const { return GetActorQuat().GetUpVector(); }
	virtual FVector GetVelocity() const
	{
		return RootComponent ? RootComponent->GetComponentVelocity() : FVector::ZeroVector;
	}
	float GetDistanceTo(const AActor* Other) const { return FMath::Sqrt(GetSquaredDistanceTo(Other)); }
	float GetSquaredDistanceTo(const AActor* Other) const;
	float GetHorizontalDistanceTo(const AActor* Other) const
	{
		return FMath::Sqrt(GetSquaredHorizontalDistanceTo(Other));
	}
	float GetSquaredHorizontalDistanceTo(const AActor* Other) const;
	float GetVerticalDistanceTo(const AActor* Other) const;

	/** The cosine of the angle between this actor's forward vector and the way to Other. -2 for null. */
	float GetDotProductTo(const AActor* Other) const;
	float GetHorizontalDotProductTo(const AActor* Other) const;

	/** Where it looks from, and where others should aim. */
	virtual void GetActorEyesViewPoint(FVector& OutLocation, FRotator& OutRotation) const;
	virtual FVector GetTargetLocation(AActor* /*RequestedBy*/ = nullptr) const { return GetActorLocation(); }

	FVector GetActorRelativeScale3D() const
	{
		return RootComponent ? RootComponent->GetRelativeScale3D() : FVector::OneVector;
	}
	void SetActorRelativeScale3D(const FVector& Scale);
	bool IsRootComponentMovable() const
	{
		return RootComponent && RootComponent->Mobility == EComponentMobility::Movable;
	}
	bool IsRootComponentStationary() const
	{
		return RootComponent && RootComponent->Mobility == EComponentMobility::Stationary;
	}
	bool IsRootComponentStatic() const
	{
		return RootComponent && RootComponent->Mobility == EComponentMobility::Static;
	}

	/** The bounds of its primitive components: without bNonColliding, of those whose collision is on. */
	virtual FBox GetComponentsBoundingBox(bool bNonColliding = false) const;
	virtual void GetActorBounds(bool bOnlyCollidingComponents, FVector& OutOrigin, FVector& OutBoxExtent) const;

	bool SetActorLocation(const FVector& Location, ZC_MOVE_PARAMETERS);
	bool SetActorRotation(USceneComponent::FAnyRotation Rotation, ETeleportType Teleport = ETeleportType::None);
	bool SetActorLocationAndRotation(
		const FVector& Location, USceneComponent::FAnyRotation Rotation, ZC_MOVE_PARAMETERS);
	bool SetActorTransform(const FTransform& Transform, ZC_MOVE_PARAMETERS);
	void SetActorScale3D(const FVector& Scale);
	void AddActorWorldOffset(const FVector& Delta, ZC_MOVE_PARAMETERS);
	void AddActorWorldRotation(USceneComponent::FAnyRotation Delta, ZC_MOVE_PARAMETERS);
	void AddActorLocalOffset(const FVector& Delta, ZC_MOVE_PARAMETERS);
	void AddActorLocalRotation(USceneComponent::FAnyRotation Delta, ZC_MOVE_PARAMETERS);
	void SetActorRelativeLocation(const FVector& Location, ZC_MOVE_PARAMETERS);
	void SetActorRelativeRotation(USceneComponent::FAnyRotation Rotation, ZC_MOVE_PARAMETERS);
	void SetActorRelativeTransform(const FTransform& Transform, ZC_MOVE_PARAMETERS);
	void AddActorWorldTransform(const FTransform& Delta, ZC_MOVE_PARAMETERS);
	void AddActorWorldTransformKeepScale(const FTransform& Delta, ZC_MOVE_PARAMETERS);
	void AddActorLocalTransform(const FTransform& Delta, ZC_MOVE_PARAMETERS);

	/** Unless bNoCheck, goes to the nearest spot where nothing blocks it, and fails if there is none. */
	virtual bool TeleportTo(
		const FVector& Location, const FRotator& Rotation, bool bIsATest = false, bool bNoCheck = false);

	// The names that Blueprints use

	FVector K2_GetActorLocation() const { return GetActorLocation(); }
	FRotator K2_GetActorRotation() const { return GetActorRotation(); }
	USceneComponent* K2_GetRootComponent() const { return RootComponent; }
	bool K2_SetActorLocation(const FVector& Location, bool bSweep, FHitResult& OutHit, bool bTeleport)
	{
		return SetActorLocation(Location, bSweep, &OutHit, TeleportFlagToEnum(bTeleport));
	}
	bool K2_SetActorRotation(const FRotator& Rotation, bool bTeleport)
	{
		return SetActorRotation(Rotation, TeleportFlagToEnum(bTeleport));
	}
	bool K2_SetActorLocationAndRotation(
		const FVector& Location, const FRotator& Rotation, bool bSweep, FHitResult& OutHit, bool bTeleport)
	{
		return SetActorLocationAndRotation(Location, Rotation, bSweep, &OutHit, TeleportFlagToEnum(bTeleport));
	}
	bool K2_SetActorTransform(const FTransform& Transform, bool bSweep, FHitResult& OutHit, bool bTeleport)
	{
		return SetActorTransform(Transform, bSweep, &OutHit, TeleportFlagToEnum(bTeleport));
	}
	bool K2_TeleportTo(const FVector& Location, const FRotator& Rotation) { return TeleportTo(Location, Rotation); }
	ZC_K2_MOVE(AddActorWorldOffset, const FVector&)
	ZC_K2_MOVE(AddActorWorldRotation, const FRotator&)
	ZC_K2_MOVE(AddActorWorldTransform, const FTransform&)
	ZC_K2_MOVE(AddActorLocalOffset, const FVector&)
	ZC_K2_MOVE(AddActorLocalRotation, const FRotator&)
	ZC_K2_MOVE(AddActorLocalTransform, const FTransform&)
	ZC_K2_MOVE(SetActorRelativeLocation, const FVector&)
	ZC_K2_MOVE(SetActorRelativeRotation, const FRotator&)
	ZC_K2_MOVE(SetActorRelativeTransform, const FTransform&)

	bool K2_AttachToActor(AActor* Parent, FName SocketName, EAttachmentRule LocationRule, EAttachmentRule RotationRule,
		EAttachmentRule ScaleRule, bool bWeld)
	{
		return AttachToActor(Parent, {LocationRule, RotationRule, ScaleRule, bWeld}, SocketName);
	}
	bool K2_AttachToComponent(USceneComponent* Parent, FName SocketName, EAttachmentRule LocationRule,
		EAttachmentRule RotationRule, EAttachmentRule ScaleRule, bool bWeld)
	{
		return AttachToComponent(Parent, {LocationRule, RotationRule, ScaleRule, bWeld}, SocketName);
	}
	void K2_DetachFromActor(EDetachmentRule LocationRule = EDetachmentRule::KeepRelative,
		EDetachmentRule RotationRule = EDetachmentRule::KeepRelative,
		EDetachmentRule ScaleRule = EDetachmentRule::KeepRelative)
	{
		DetachFromActor({LocationRule, RotationRule, ScaleRule, true});
	}

	virtual void TeleportSucceeded(bool /*bIsATest*/) {}

	// Collision

	UFUNCTION(BlueprintCallable, Category = Collision)
	void SetActorEnableCollision(bool bNewActorEnableCollision);
	bool GetActorEnableCollision() const { return bActorEnableCollision; }

	/** The first of its components has begun to overlap one of the other's, or the last has ceased to. */
	virtual void NotifyActorBeginOverlap(AActor* OtherActor) { ReceiveActorBeginOverlap(OtherActor); }
	virtual void NotifyActorEndOverlap(AActor* OtherActor) { ReceiveActorEndOverlap(OtherActor); }

	/** A swept move was blocked: its own if bSelfMoved, or else the other's. NormalImpulse is zero. */
	virtual void NotifyHit(UPrimitiveComponent* MyComp, AActor* Other, UPrimitiveComponent* OtherComp, bool bSelfMoved,
		FVector HitLocation, FVector HitNormal, FVector NormalImpulse, const FHitResult& Hit);

	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveActorBeginOverlap(AActor* OtherActor);

	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveActorEndOverlap(AActor* OtherActor);

	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveHit(UPrimitiveComponent* MyComp, AActor* Other, UPrimitiveComponent* OtherComp, bool bSelfMoved,
		FVector HitLocation, FVector HitNormal, FVector NormalImpulse, const FHitResult& Hit);

	void UpdateOverlaps();
	bool IsOverlappingActor(const AActor* Other) const;
	void GetOverlappingActors(TArray<AActor*>& OutActors, TSubclassOf<AActor> ClassFilter = nullptr) const;
	void GetOverlappingActors(TSet<AActor*>& OutActors, TSubclassOf<AActor> ClassFilter = nullptr) const;
	void GetOverlappingComponents(TArray<UPrimitiveComponent*>& OutComponents) const;

	/** An upright cylinder for its root's shape, or else for its bounds. */
	virtual void GetSimpleCollisionCylinder(float& OutRadius, float& OutHalfHeight) const;
	FVector GetSimpleCollisionCylinderExtent() const;
	float GetSimpleCollisionRadius() const { return static_cast<float>(GetSimpleCollisionCylinderExtent().X); }
	float GetSimpleCollisionHalfHeight() const { return static_cast<float>(GetSimpleCollisionCylinderExtent().Z); }
	virtual bool CanBeBaseForCharacter(APawn* /*Pawn*/) const { return true; }

	/** The one at its location. Never null. */
	APhysicsVolume* GetPhysicsVolume() const;

	/** Calls FellOutOfWorld if it is below the world's KillZ. Characters and projectiles check each tick. */
	virtual bool CheckStillInWorld();

	/** Destroys it, on the server. */
	virtual void FellOutOfWorld(const UDamageType& DamageType);

	// Attachment

	bool AttachToActor(AActor* Parent, const FAttachmentTransformRules& Rules, FName SocketName = NAME_None);
	bool AttachToComponent(
		USceneComponent* Parent, const FAttachmentTransformRules& Rules, FName SocketName = NAME_None);
	void DetachFromActor(const FDetachmentTransformRules& Rules);
	AActor* GetAttachParentActor() const { return RootComponent ? RootComponent->GetAttachParentActor() : nullptr; }
	virtual bool IsAttachedTo(const AActor* Other) const;
	FName GetAttachParentSocketName() const { return RootComponent ? RootComponent->GetAttachSocketName() : NAME_None; }

	/** What AttachToActor attaches other actors to. */
	virtual USceneComponent* GetDefaultAttachComponent() const { return RootComponent; }

	/** Stops when Visit returns false. */
	void ForEachAttachedActors(TFunctionRef<bool(AActor*)> Visit) const;
	void GetAttachedActors(TArray<AActor*>& OutActors, bool bResetArray = true, bool bRecursive = false) const;

	/** The child actor component that spawned this actor, and that component's actor. */
	UChildActorComponent* GetParentComponent() const;
	AActor* GetParentActor() const;
	bool IsChildActor() const { return GetParentComponent() != nullptr; }
	void GetAllChildActors(TArray<AActor*>& OutActors, bool bIncludeDescendants = true) const;

	virtual void BeginDestroy() override;

	UPROPERTY(EditDefaultsOnly, Category = Tick)
	FActorTickFunction PrimaryActorTick;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Actor)
	TArray<FName> Tags;

	/** Given to SetLifeSpan at BeginPlay. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Actor)
	float InitialLifeSpan = 0;

	/** The world's time when it entered the world. */
	float CreationTime = 0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Actor)
	ESpawnActorCollisionHandlingMethod SpawnCollisionHandlingMethod = ESpawnActorCollisionHandlingMethod::AlwaysSpawn;

	/** The actors that it owns. */
	UPROPERTY(Transient)
	TArray<TObjectPtr<AActor>> Children;

	UPROPERTY(BlueprintAssignable, Category = Game)
	FActorDestroyedSignature OnDestroyed;

	UPROPERTY(BlueprintAssignable, Category = Game)
	FActorEndPlaySignature OnEndPlay;

	UPROPERTY(BlueprintAssignable, Category = Collision)
	FActorBeginOverlapSignature OnActorBeginOverlap;

	UPROPERTY(BlueprintAssignable, Category = Collision)
	FActorEndOverlapSignature OnActorEndOverlap;

	UPROPERTY(BlueprintAssignable, Category = Collision)
	FActorHitSignature OnActorHit;

	UPROPERTY(BlueprintAssignable, Category = Damage)
	FTakeAnyDamageSignature OnTakeAnyDamage;

	UPROPERTY(BlueprintAssignable, Category = Damage)
	FTakePointDamageSignature OnTakePointDamage;

	UPROPERTY(BlueprintAssignable, Category = Damage)
	FTakeRadialDamageSignature OnTakeRadialDamage;

	UPROPERTY(Transient)
	TObjectPtr<UInputComponent> InputComponent;

	/** These two are given to InputComponent when it is made. */
	UPROPERTY(EditAnywhere, Category = Input)
	int32 InputPriority = 0;

	UPROPERTY(EditDefaultsOnly, Category = Input)
	bool bBlockInput = false;

protected:
	/** The base version registers tick functions, begins the components, and then fires ReceiveBeginPlay. */
	virtual void BeginPlay();
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason);

	/** Override to register tick functions beside the primary one. */
	virtual void RegisterActorTickFunctions(bool bRegister);
	void CreateInputComponent();

	UPROPERTY()
	TObjectPtr<USceneComponent> RootComponent;

	UPROPERTY(EditDefaultsOnly, Category = Replication)
	bool bReplicates = false;

	/** Metadata only: registered subobjects and those of ReplicateSubobjects both replicate. */
	UPROPERTY(EditDefaultsOnly, Category = Replication)
	bool bReplicateUsingRegisteredSubObjectList = false;

	UPROPERTY(Transient, ReplicatedUsing = OnRep_AttachmentReplication)
	FRepAttachment AttachmentReplication;

private:
	friend struct ZConstruct::Detail::FNetAccess;
	friend class UActorComponent;
	friend class ULevel;
	friend class UWorld;

	enum class EStage : uint8
	{
		Constructing, // A spawned actor until FinishSpawning.
		Constructed,
		PreInitialized,
		InitializingComponents,
		Initialized,
		BeginningPlay,
		Playing,
	};

	using FComponentList = TArray<UActorComponent*, TInlineAllocator<8>>;

	template <class TPointer, class TAllocator>
	void AppendComponents(const UClass* Class, TArray<TPointer, TAllocator>& OutComponents) const
	{
		using FComponent = std::remove_cvref_t<decltype(*OutComponents[0])>;
		for (UActorComponent* Component : OwnedComponents)
		{
			if (Component && Component->IsA(Class) && Component->IsA<FComponent>())
			{
				OutComponents.Add(static_cast<FComponent*>(Component));
			}
		}
	}

	/** A copy, since a component's callback may add or remove others. */
	FComponentList CopyComponents() const;
	/** Whether a component that registers now is initialized at once. */
	bool HaveComponentsBeenInitialized() const { return Stage >= EStage::InitializingComponents; }

	bool Reach(EStage Next);
	void ChooseRootComponent();
	bool SettleAtSpawn();
	void LinkToOwner();
	void DispatchPreInitialize();
	void DispatchInitialize();
	void CatchUpWithLevel();
	void DestroyComponents();

	EStage Stage = EStage::Constructed;
	bool bIsBeingDestroyed = false;
	bool bDestroyAfterBeginPlay = false;
	bool bInBeginPlay = false;
	bool bLinkedToOwner = false;
	bool bWasSpawned = false;
	bool bHasRegisteredComponents = false;
	int32 IndexInLevel = INDEX_NONE;
	FTimerHandle LifeSpanTimer;
	TWeakObjectPtr<UChildActorComponent> ParentComponent;

	/** What a deferred spawn's root was placed with, in case FinishSpawning is given another transform. */
	struct FPlacement
	{
		FTransform Own;
		FTransform Spawn;
	};
	TUniquePtr<FPlacement> DeferredPlacement;

	UFUNCTION()
	void OnRep_Hidden();

	/** Keeps an actor that the server spawned from beginning play on a client before it has its values. */
	bool bAwaitsNetInit = false;
	ZConstruct::Detail::FSubObjectList ReplicatedSubObjects;

	UPROPERTY(Transient, Replicated)
	bool bTearOff = false;

	UPROPERTY(EditDefaultsOnly, ReplicatedUsing = OnRep_ReplicateMovement, Category = Replication)
	bool bReplicateMovement = false;

	UPROPERTY(EditDefaultsOnly, ReplicatedUsing = OnRep_ReplicatedMovement, Category = Replication)
	FRepMovement ReplicatedMovement;

	UPROPERTY(EditAnywhere, ReplicatedUsing = OnRep_Hidden, Category = Rendering)
	bool bHidden = false;

	UPROPERTY(Transient)
	TEnumAsByte<ENetRole> Role = ROLE_Authority;

	UPROPERTY(Transient)
	TEnumAsByte<ENetRole> RemoteRole = ROLE_None;

	UPROPERTY(EditAnywhere, Replicated, Category = Actor)
	bool bCanBeDamaged = true;

	UPROPERTY(EditAnywhere, Category = Collision)
	bool bActorEnableCollision = true;

	UPROPERTY(ReplicatedUsing = OnRep_Owner)
	TObjectPtr<AActor> Owner;

	UPROPERTY(ReplicatedUsing = OnRep_Instigator)
	TObjectPtr<APawn> Instigator;

	UPROPERTY(Instanced)
	TArray<TObjectPtr<UActorComponent>> InstanceComponents;

	UPROPERTY(Transient)
	TArray<TObjectPtr<UActorComponent>> OwnedComponents;
};

/** An array of an actor's components of class T, filled as it is made: TInlineComponentArray<UFoo*> Foos(Actor). */
template <class T, int32 NumInline = 24>
class TInlineComponentArray : public TArray<T, TInlineAllocator<NumInline>>
{
public:
	TInlineComponentArray() = default;
	explicit TInlineComponentArray(const AActor* Actor, bool bIncludeFromChildActors = false)
	{
		if (Actor)
		{
			Actor->GetComponents(*this, bIncludeFromChildActors);
		}
	}
};
