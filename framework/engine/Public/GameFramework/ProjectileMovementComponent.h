#pragma once

#include "GameFramework/MovementComponent.h"

#include "ProjectileMovementComponent.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(
	FOnProjectileBounceDelegate, const FHitResult&, ImpactResult, const FVector&, ImpactVelocity);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnProjectileStopDelegate, const FHitResult&, ImpactResult);

/** Flies under gravity, perhaps homing, until it is blocked. It then stops or bounces. */
UCLASS(ClassGroup = Movement, meta = (BlueprintSpawnableComponent))
class ENGINE_API UProjectileMovementComponent : public UMovementComponent
{
	GENERATED_BODY()

public:
	UProjectileMovementComponent(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	virtual void SetVelocityInLocalSpace(FVector NewVelocity);

	/** An acceleration, for the next tick. */
	void AddForce(FVector Force) { PendingForce += Force; }

	/** Lets go of the updated component. SetUpdatedComponent starts it again. */
	virtual void StopSimulating(const FHitResult& HitResult);
	bool HasStoppedSimulation() const { return !UpdatedComponent || !IsActive(); }
	FVector LimitVelocity(FVector NewVelocity) const;

	virtual FVector ComputeVelocity(FVector InitialVelocity, float DeltaTime) const;
	virtual FVector ComputeAcceleration(const FVector& InVelocity, float DeltaTime) const;
	virtual FVector ComputeHomingAcceleration(const FVector& InVelocity, float DeltaTime) const;
	virtual FVector ComputeMoveDelta(const FVector& InVelocity, float DeltaTime) const;

	virtual float GetMaxSpeed() const override { return MaxSpeed; }
	virtual float GetGravityZ() const override { return Super::GetGravityZ() * ProjectileGravityScale; }
	virtual void InitializeComponent() override;
	virtual void TickComponent(
		float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;

	/** If not 0, Velocity gives only the direction at the start. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Projectile)
	float InitialSpeed = 0;

	/** 0 is no limit. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Projectile)
	float MaxSpeed = 0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Projectile)
	float ProjectileGravityScale = 1;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Projectile)
	bool bInitialVelocityInLocalSpace = true;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Projectile)
	bool bRotationFollowsVelocity = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Projectile)
	bool bRotationRemainsVertical = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = ProjectileSimulation)
	bool bSimulationEnabled = true;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = ProjectileSimulation)
	bool bSweepCollision = true;

	/** A longer tick is divided, into no more than MaxSimulationIterations steps. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = ProjectileSimulation)
	float MaxSimulationTimeStep = 0.05f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = ProjectileSimulation)
	int32 MaxSimulationIterations = 4;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = ProjectileBounces)
	bool bShouldBounce = false;

	/** The share of its speed into a surface that it keeps. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = ProjectileBounces)
	float Bounciness = 0.6f;

	/** The share of its speed along a surface that a bounce takes. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = ProjectileBounces)
	float Friction = 0.2f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = ProjectileBounces)
	float BounceVelocityStopSimulatingThreshold = 5;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Homing)
	bool bIsHomingProjectile = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Homing)
	float HomingAccelerationMagnitude = 0;

	UPROPERTY(VisibleInstanceOnly, BlueprintReadWrite, Category = Homing)
	TWeakObjectPtr<USceneComponent> HomingTargetComponent;

	UPROPERTY(BlueprintAssignable)
	FOnProjectileBounceDelegate OnProjectileBounce;

	UPROPERTY(BlueprintAssignable)
	FOnProjectileStopDelegate OnProjectileStop;

protected:
	virtual void HandleImpact(
		const FHitResult& Hit, float TimeSlice = 0, const FVector& MoveDelta = FVector::ZeroVector) override;
	virtual FVector ComputeBounceResult(const FHitResult& Hit, float TimeSlice, const FVector& MoveDelta);

private:
	FQuat ComputeRotation() const;

	/** Returns the time that it used. */
	float Fly(float DeltaTime);

	FVector PendingForce;
};
