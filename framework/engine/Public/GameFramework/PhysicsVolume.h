#pragma once

#include "GameFramework/Volume.h"

#include "PhysicsVolume.generated.h"

/** A volume that changes how things move in it. An actor is in the one of highest priority that holds its location. */
UCLASS()
class ENGINE_API APhysicsVolume : public AVolume
{
	GENERATED_BODY()

public:
	APhysicsVolume(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	/** The world's, unless overridden. */
	virtual float GetGravityZ() const;

	/** These run for actors that a movement component moves. */
	virtual void ActorEnteredVolume(AActor* /*Other*/) {}
	virtual void ActorLeavingVolume(AActor* /*Other*/) {}

	virtual void PostRegisterAllComponents() override;

	/** The greatest speed of falling. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = CharacterMovement)
	float TerminalVelocity;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = CharacterMovement)
	int32 Priority = 0;

	/** Slows swimming and flying. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = CharacterMovement)
	float FluidFriction;

	/** Characters swim in it. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = CharacterMovement)
	bool bWaterVolume = false;
};
