#pragma once

#include "Components/ActorComponent.h"

#include "SceneComponent.generated.h"

class APhysicsVolume;
class FScopedMovementUpdate;
struct FHitResult;

/**
 * A component with a place in the world, relative to the component that it is attached to. An actor's place is its
 * root component's. In a constructor, attach with SetupAttachment; later, with AttachToComponent.
 */
UCLASS(BlueprintType)
class ENGINE_API USceneComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	FVector GetRelativeLocation() const { return RelativeLocation; }
	FRotator GetRelativeRotation() const { return RelativeRotation; }
	FVector GetRelativeScale3D() const { return RelativeScale3D; }
	FTransform GetRelativeTransform() const { return {RelativeRotation, RelativeLocation, RelativeScale3D}; }

	const FTransform& GetComponentTransform() const { return ComponentToWorld; }
	const FTransform& GetComponentToWorld() const { return ComponentToWorld; }
	FVector GetComponentLocation() const { return ComponentToWorld.GetLocation(); }
	FRotator GetComponentRotation() const { return ComponentToWorld.Rotator(); }
	FQuat GetComponentQuat() const { return ComponentToWorld.GetRotation(); }
	FVector GetComponentScale() const { return ComponentToWorld.GetScale3D(); }
	FVector GetForwardVector() const { return GetComponentQuat().GetForwardVector(); }
	FVector GetRightVector() const { return GetComponentQuat().GetRightVector(); }
	FVector GetUpVector() const { return GetComponentQuat().GetUpVector(); }
	virtual FVector GetComponentVelocity() const { return ComponentVelocity; }

	/** A rotation given either way, so that each function below takes both. */
	struct FAnyRotation
	{
		FAnyRotation(const FQuat& InQuat)
			: Quat(InQuat)
		{
		}
		FAnyRotation(const FRotator& Rotator)
			: Quat(Rotator.Quaternion())
		{
		}
		FQuat Quat;
	};

// How a move is made. A sweep stops at what blocks this component, whatever becomes of those attached to it.
#define ZC_MOVE_PARAMETERS \
	bool bSweep = false, FHitResult *OutHit = nullptr, ETeleportType Teleport = ETeleportType::None

	void SetRelativeLocation(const FVector& Location, ZC_MOVE_PARAMETERS);
	void SetRelativeRotation(const FRotator& Rotation, ZC_MOVE_PARAMETERS);
	void SetRelativeRotation(const FQuat& Rotation, ZC_MOVE_PARAMETERS);
	void SetRelativeLocationAndRotation(const FVector& Location, FAnyRotation Rotation, ZC_MOVE_PARAMETERS);
	void SetRelativeTransform(const FTransform& Transform, ZC_MOVE_PARAMETERS);
	void SetRelativeScale3D(const FVector& Scale);
	void AddRelativeLocation(const FVector& Delta, ZC_MOVE_PARAMETERS);
	void AddRelativeRotation(FAnyRotation Delta, ZC_MOVE_PARAMETERS);
	void AddLocalOffset(const FVector& Delta, ZC_MOVE_PARAMETERS);
	void AddLocalRotation(FAnyRotation Delta, ZC_MOVE_PARAMETERS);
	void SetWorldLocation(const FVector& Location, ZC_MOVE_PARAMETERS);
	void SetWorldRotation(FAnyRotation Rotation, ZC_MOVE_PARAMETERS);
	void SetWorldLocationAndRotation(const FVector& Location, FAnyRotation Rotation, ZC_MOVE_PARAMETERS);
	void SetWorldTransform(const FTransform& Transform, ZC_MOVE_PARAMETERS);
	void SetWorldScale3D(const FVector& Scale);
	void AddWorldOffset(const FVector& Delta, ZC_MOVE_PARAMETERS);
	void AddWorldRotation(FAnyRotation Delta, ZC_MOVE_PARAMETERS);

	/** Both add the location and the rotation, and keep the scale. */
	void AddWorldTransformKeepScale(const FTransform& Delta, ZC_MOVE_PARAMETERS);
	void AddLocalTransform(const FTransform& Delta, ZC_MOVE_PARAMETERS);
	/** As AddWorldTransformKeepScale, but the scale becomes 1. */
	void AddWorldTransform(const FTransform& Delta, ZC_MOVE_PARAMETERS);
	void ResetRelativeTransform() { SetRelativeTransform(FTransform::Identity); }

	/** These only store the value. Call UpdateComponentToWorld afterwards. */
	void SetRelativeLocation_Direct(const FVector& Location) { RelativeLocation = Location; }
	void SetRelativeRotation_Direct(const FRotator& Rotation) { RelativeRotation = Rotation; }
	void SetRelativeScale3D_Direct(const FVector& Scale) { RelativeScale3D = Scale; }

// The names that Blueprints use.
#define ZC_K2_MOVE(Name, Type) \
	void K2_##Name(Type Value, bool bSweep, FHitResult& OutHit, bool bTeleport) \
	{ \
		Name(Value, bSweep, &OutHit, TeleportFlagToEnum(bTeleport)); \
	}
	ZC_K2_MOVE(SetRelativeLocation, const FVector&)
	ZC_K2_MOVE(SetRelativeRotation, const FRotator&)
	ZC_K2_MOVE(SetRelativeTransform, const FTransform&)
	ZC_K2_MOVE(AddRelativeLocation, const FVector&)
	ZC_K2_MOVE(AddRelativeRotation, const FRotator&)
	ZC_K2_MOVE(AddLocalOffset, const FVector&)
	ZC_K2_MOVE(AddLocalRotation, const FRotator&)
	ZC_K2_MOVE(AddLocalTransform, const FTransform&)
	ZC_K2_MOVE(SetWorldLocation, const FVector&)
	ZC_K2_MOVE(SetWorldRotation, const FRotator&)
	ZC_K2_MOVE(SetWorldTransform, const FTransform&)
	ZC_K2_MOVE(AddWorldOffset, const FVector&)
	ZC_K2_MOVE(AddWorldRotation, const FRotator&)
	ZC_K2_MOVE(AddWorldTransform, const FTransform&)

	FVector K2_GetComponentLocation() const { return GetComponentLocation(); }
	FRotator K2_GetComponentRotation() const { return GetComponentRotation(); }
	FVector K2_GetComponentScale() const { return GetComponentScale(); }
	FTransform K2_GetComponentToWorld() const { return ComponentToWorld; }

	/** Moves by Delta in world space, and takes the rotation. False if it may not move, or is blocked at once. */
	bool MoveComponent(const FVector& Delta, FAnyRotation NewRotation, bool bSweep, FHitResult* OutHit = nullptr,
		EMoveComponentFlags MoveFlags = MOVECOMP_NoFlags, ETeleportType Teleport = ETeleportType::None)
	{
		return MoveComponentImpl(Delta, NewRotation.Quat, bSweep, OutHit, MoveFlags, Teleport);
	}

	/** Begins and ends the overlaps of this component and of all that is attached. A move does so by itself. */
	void UpdateOverlaps();

	/** Whether it, or what it is attached to, is in an FScopedMovementUpdate. */
	bool IsDeferringMovementUpdates() const;

	/** The one at its location. Never null. */
	APhysicsVolume* GetPhysicsVolume() const;

	/** Makes parts of the relative transform relative to the world, whatever the component is attached to. */
	void SetAbsolute(bool bLocation = false, bool bRotation = false, bool bScale = false);
	void SetUsingAbsoluteLocation(bool bAbsolute) { SetAbsolute(bAbsolute, bAbsoluteRotation, bAbsoluteScale); }
	void SetUsingAbsoluteRotation(bool bAbsolute) { SetAbsolute(bAbsoluteLocation, bAbsolute, bAbsoluteScale); }
	void SetUsingAbsoluteScale(bool bAbsolute) { SetAbsolute(bAbsoluteLocation, bAbsoluteRotation, bAbsolute); }
	bool IsUsingAbsoluteLocation() const { return bAbsoluteLocation; }
	bool IsUsingAbsoluteRotation() const { return bAbsoluteRotation; }
	bool IsUsingAbsoluteScale() const { return bAbsoluteScale; }
	virtual void SetMobility(EComponentMobility::Type NewMobility) { Mobility = NewMobility; }
	EComponentMobility::Type GetMobility() const { return Mobility; }

	/** Works the world transform out afresh, and then those of all that is attached. */
	void UpdateComponentToWorld(
		EUpdateTransformFlags Flags = EUpdateTransformFlags::None, ETeleportType Teleport = ETeleportType::None);
	virtual FBoxSphereBounds CalcBounds(const FTransform& LocalToWorld) const;
	virtual void UpdateBounds() { Bounds = CalcBounds(ComponentToWorld); }
	FBoxSphereBounds CalcLocalBounds() const { return CalcBounds(FTransform::Identity); }

	/** Names the parent, which takes effect when the component registers. */
	void SetupAttachment(USceneComponent* Parent, FName SocketName = NAME_None);

	/** False, with a logged reason, if that would make a cycle or join two worlds. */
	virtual bool AttachToComponent(
		USceneComponent* Parent, const FAttachmentTransformRules& Rules, FName SocketName = NAME_None);
	virtual void DetachFromComponent(const FDetachmentTransformRules& Rules);
	bool K2_AttachToComponent(USceneComponent* Parent, FName SocketName, EAttachmentRule LocationRule,
		EAttachmentRule RotationRule, EAttachmentRule ScaleRule, bool bWeld)
	{
		return AttachToComponent(Parent, {LocationRule, RotationRule, ScaleRule, bWeld}, SocketName);
	}
	void K2_DetachFromComponent(EDetachmentRule LocationRule = EDetachmentRule::KeepRelative,
		EDetachmentRule RotationRule = EDetachmentRule::KeepRelative,
		EDetachmentRule ScaleRule = EDetachmentRule::KeepRelative, bool bCallModify = true)
	{
		DetachFromComponent({LocationRule, RotationRule, ScaleRule, bCallModify});
	}
	bool K2_AttachTo(USceneComponent* Parent, FName SocketName = NAME_None,
		EAttachLocation::Type Location = EAttachLocation::KeepRelativeOffset, bool bWeld = true);
	static void ConvertAttachLocation(EAttachLocation::Type Location, EAttachmentRule& OutLocationRule,
		EAttachmentRule& OutRotationRule, EAttachmentRule& OutScaleRule);

	USceneComponent* GetAttachParent() const { return AttachParent; }
	FName GetAttachSocketName() const { return AttachSocketName; }
	const TArray<TObjectPtr<USceneComponent>>& GetAttachChildren() const { return AttachChildren; }
	int32 GetNumChildrenComponents() const { return AttachChildren.Num(); }
	USceneComponent* GetChildComponent(int32 Index) const;
	void GetChildrenComponents(bool bIncludeAllDescendants, TArray<USceneComponent*>& OutChildren) const;
	USceneComponent* GetAttachmentRoot() const;
	AActor* GetAttachmentRootActor() const { return GetAttachmentRoot()->GetOwner(); }
	/** Nearest first. */
	void GetParentComponents(TArray<USceneComponent*>& OutParents) const;
	AActor* GetAttachParentActor() const { return AttachParent ? AttachParent->GetOwner() : nullptr; }

	/** Whether Other is above this one, at any distance. */
	bool IsAttachedTo(const USceneComponent* Other) const;

	/** For a socket that does not exist, the component's own transform. */
	virtual FTransform GetSocketTransform(FName /*SocketName*/, ERelativeTransformSpace Space = RTS_World) const
	{
		return FromWorldSpace(ComponentToWorld, Space);
	}
	virtual bool DoesSocketExist(FName /*SocketName*/) const { return false; }
	FVector GetSocketLocation(FName SocketName) const { return GetSocketTransform(SocketName).GetLocation(); }
	FRotator GetSocketRotation(FName SocketName) const { return GetSocketTransform(SocketName).Rotator(); }
	FQuat GetSocketQuaternion(FName SocketName) const { return GetSocketTransform(SocketName).GetRotation(); }

	void SetVisibility(bool bNewVisibility, bool bPropagateToChildren = false);
	void ToggleVisibility(bool bPropagateToChildren = false) { SetVisibility(!bVisible, bPropagateToChildren); }
	void SetHiddenInGame(bool bNewHidden, bool bPropagateToChildren = false);
	bool GetVisibleFlag() const { return bVisible; }
	virtual bool IsVisible() const { return bVisible && !bHiddenInGame; }

	/** Call after changing anything that the component's scene proxy shows. */
	virtual void MarkRenderStateDirty() {}

	virtual void DestroyComponent(bool bPromoteChildren = false) override;
	virtual void OnComponentDestroyed(bool bDestroyingHierarchy) override;
	virtual void PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker) override;

	/** In world space. */
	FBoxSphereBounds Bounds;

	/** Fires after OnUpdateTransform. */
	TMulticastDelegate<void(USceneComponent*, EUpdateTransformFlags, ETeleportType)> TransformUpdated;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Mobility)
	TEnumAsByte<EComponentMobility::Type> Mobility = EComponentMobility::Movable;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Rendering)
	bool bHiddenInGame = false;

	UPROPERTY(Transient)
	FVector ComponentVelocity;

protected:
	virtual void OnRegister() override;

	/** While it is off, OnUpdateTransform is not called. */
	bool bWantsOnUpdateTransform = true;
	virtual void OnUpdateTransform(EUpdateTransformFlags /*Flags*/, ETeleportType /*Teleport*/) {}
	virtual bool MoveComponentImpl(const FVector& Delta, const FQuat& NewRotation, bool bSweep,
		FHitResult* OutHit = nullptr, EMoveComponentFlags MoveFlags = MOVECOMP_NoFlags,
		ETeleportType Teleport = ETeleportType::None);
	virtual void OnAttachmentChanged() {}
	virtual void OnChildAttached(USceneComponent* /*Child*/) {}
	virtual void OnChildDetached(USceneComponent* /*Child*/) {}
	virtual void OnVisibilityChanged() { MarkRenderStateDirty(); }

	FTransform FromWorldSpace(const FTransform& InWorld, ERelativeTransformSpace Space) const;

	/** Runs before OnUpdateTransform, for the engine's own use. */
	virtual void SendRenderTransform() {}

private:
	friend class AActor;
	friend class FScopedMovementUpdate;
	friend class UPrimitiveComponent;

	FTransform ToWorld(const FTransform& Relative) const;
	FTransform ToRelative(const FTransform& World) const;
	bool MayMove(FHitResult* OutHit) const;
	void SetRelative(const FVector& Location, const FRotator& Rotation, const FVector& Scale, bool bSweep,
		FHitResult* OutHit, ETeleportType Teleport);
	void LinkToParent();
	void UnlinkFromParent();

	UFUNCTION()
	void OnRep_Transform() { UpdateComponentToWorld(); }

	UFUNCTION()
	void OnRep_Visibility() { OnVisibilityChanged(); }

	UFUNCTION()
	void OnRep_AttachParent(USceneComponent* OldParent);

	FTransform ComponentToWorld;
	FScopedMovementUpdate* MovementScope = nullptr;
	bool bLinkedToParent = false;
	bool bHasCollisionBody = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, ReplicatedUsing = OnRep_Transform, Category = Transform,
		meta = (AllowPrivateAccess = true))
	FVector RelativeLocation;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, ReplicatedUsing = OnRep_Transform, Category = Transform,
		meta = (AllowPrivateAccess = true))
	FRotator RelativeRotation;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, ReplicatedUsing = OnRep_Transform, Category = Transform,
		meta = (AllowPrivateAccess = true))
	FVector RelativeScale3D{1, 1, 1};

	UPROPERTY(EditAnywhere, ReplicatedUsing = OnRep_Transform, Category = Transform)
	bool bAbsoluteLocation = false;

	UPROPERTY(EditAnywhere, ReplicatedUsing = OnRep_Transform, Category = Transform)
	bool bAbsoluteRotation = false;

	UPROPERTY(EditAnywhere, ReplicatedUsing = OnRep_Transform, Category = Transform)
	bool bAbsoluteScale = false;

	UPROPERTY(EditAnywhere, ReplicatedUsing = OnRep_Visibility, Category = Rendering)
	bool bVisible = true;

	UPROPERTY(ReplicatedUsing = OnRep_AttachParent)
	TObjectPtr<USceneComponent> AttachParent;

	UPROPERTY(ReplicatedUsing = OnRep_Transform)
	FName AttachSocketName;

	UPROPERTY(Transient)
	TArray<TObjectPtr<USceneComponent>> AttachChildren;
};
