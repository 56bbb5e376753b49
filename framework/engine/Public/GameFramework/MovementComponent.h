#pragma once

#include "Components/PrimitiveComponent.h"

#include "MovementComponent.generated.h"

/** The axis along which a component with bConstrainToPlane cannot move. Custom takes the normal that you set. */
UENUM(BlueprintType)
enum class EPlaneConstraintAxisSetting : uint8
{
	Custom,
	X,
	Y,
	Z,
};

/** The base of components that move a scene component, by default their actor's root, each tick. */
UCLASS(Abstract, BlueprintType)
class ENGINE_API UMovementComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	UMovementComponent(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	virtual void SetUpdatedComponent(USceneComponent* Component);
	virtual float GetMaxSpeed() const { return 0; }
	virtual bool IsExceedingMaxSpeed(float MaxSpeed) const { return Velocity.Size() > MaxSpeed * 1.01; }
	virtual void StopMovementImmediately();

	/** True if there is nothing that it may move. */
	virtual bool ShouldSkipUpdate(float DeltaTime) const;

	/** Copies Velocity to the updated component. */
	virtual void UpdateComponentVelocity();

	// Physics volumes

	virtual float GetGravityZ() const;
	virtual bool IsInWater() const;

	/** Never null. */
	virtual APhysicsVolume* GetPhysicsVolume() const;

	UFUNCTION()
	virtual void PhysicsVolumeChanged(APhysicsVolume* NewVolume);

	/** Looks which volume the updated component is in, and tells all concerned if it is another. */
	void UpdatePhysicsVolume();

	// Moving

	/** USceneComponent::MoveComponent, within the plane constraint. */
	bool MoveUpdatedComponent(const FVector& Delta, USceneComponent::FAnyRotation NewRotation, bool bSweep,
		FHitResult* OutHit = nullptr, ETeleportType Teleport = ETeleportType::None);

	/** The same, but first gets out of anything that it starts inside. */
	bool SafeMoveUpdatedComponent(const FVector& Delta, USceneComponent::FAnyRotation NewRotation, bool bSweep,
		FHitResult& OutHit, ETeleportType Teleport = ETeleportType::None);
	virtual FVector GetPenetrationAdjustment(const FHitResult& Hit) const;
	bool ResolvePenetration(
		const FVector& Adjustment, const FHitResult& Hit, USceneComponent::FAnyRotation NewRotation);

	/** Runs when a move is blocked. */
	virtual void HandleImpact(
		const FHitResult& Hit, float TimeSlice = 0, const FVector& MoveDelta = FVector::ZeroVector);

	/** Spends the share Time of Delta along what was hit, and returns how much of that share was made. */
	virtual float SlideAlongSurface(
		const FVector& Delta, float Time, const FVector& Normal, FHitResult& Hit, bool bHandleImpact = false);
	virtual FVector ComputeSlideVector(
		const FVector& Delta, const float Time, const FVector& Normal, const FHitResult& Hit) const;

	/** Makes Delta what is left of a slide that met a second surface. */
	virtual void TwoWallAdjust(FVector& Delta, const FHitResult& Hit, const FVector& OldHitNormal) const;

	// Keeping to a plane

	virtual void SetPlaneConstraintEnabled(bool bEnabled) { bConstrainToPlane = bEnabled; }
	virtual void SetPlaneConstraintNormal(FVector PlaneNormal);
	virtual void SetPlaneConstraintOrigin(FVector PlaneOrigin) { PlaneConstraintOrigin = PlaneOrigin; }
	virtual void SetPlaneConstraintAxisSetting(EPlaneConstraintAxisSetting Axis) { PlaneConstraintAxisSetting = Axis; }
	FVector GetPlaneConstraintNormal() const;
	const FVector& GetPlaneConstraintOrigin() const { return PlaneConstraintOrigin; }
	virtual FVector ConstrainDirectionToPlane(FVector Direction) const;
	virtual FVector ConstrainLocationToPlane(FVector Location) const;
	virtual void SnapUpdatedComponentToPlane();

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Velocity)
	FVector Velocity;

	UPROPERTY(Transient, BlueprintReadOnly, Category = MovementComponent)
	TObjectPtr<USceneComponent> UpdatedComponent;

	/** The same, if it is a primitive. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = MovementComponent)
	TObjectPtr<UPrimitiveComponent> UpdatedPrimitive;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = PlanarMovement)
	bool bConstrainToPlane = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = PlanarMovement)
	bool bSnapToPlaneAtStart = false;

	EMoveComponentFlags MoveComponentFlags = MOVECOMP_NoFlags;

protected:
	virtual void OnRegister() override;
	virtual bool MoveUpdatedComponentImpl(const FVector& Delta, const FQuat& NewRotation, bool bSweep,
		FHitResult* OutHit = nullptr, ETeleportType Teleport = ETeleportType::None);
	virtual bool ResolvePenetrationImpl(const FVector& Adjustment, const FHitResult& Hit, const FQuat& NewRotation);

	/** Moves by Delta, sliding along what it meets. Says whether it met anything. */
	bool MoveAndSlide(const FVector& Delta, float DeltaTime);

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = PlanarMovement)
	FVector PlaneConstraintNormal;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = PlanarMovement)
	FVector PlaneConstraintOrigin;

private:
	/** Null for the world's default volume. */
	TWeakObjectPtr<APhysicsVolume> LastPhysicsVolume;
	bool bWasInPlacedVolume = false;

	UPROPERTY(EditAnywhere, Category = PlanarMovement)
	EPlaneConstraintAxisSetting PlaneConstraintAxisSetting = EPlaneConstraintAxisSetting::Custom;
};
