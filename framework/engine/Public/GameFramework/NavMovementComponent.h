#pragma once

#include "GameFramework/MovementComponent.h"

#include "NavMovementComponent.generated.h"

/** What a mover is able to do. */
USTRUCT(BlueprintType)
struct FNavAgentProperties
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = MovementProperties)
	bool bCanCrouch = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = MovementProperties)
	bool bCanJump = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = MovementProperties)
	bool bCanSwim = false;

	/** These two are metadata only. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = MovementProperties)
	bool bCanWalk = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = MovementProperties)
	bool bCanFly = false;
};

/** A movement component that can say how it is moving, and be led by an AI controller. */
UCLASS(Abstract)
class ENGINE_API UNavMovementComponent : public UMovementComponent
{
	GENERATED_BODY()

public:
	virtual bool IsCrouching() const { return false; }
	virtual bool IsFalling() const { return false; }
	virtual bool IsMovingOnGround() const { return false; }
	virtual bool IsSwimming() const { return false; }
	virtual bool IsFlying() const { return false; }

	/** The bottom of the updated component's bounds. */
	FVector GetActorFeetLocation() const;

	/** Aborts the move that its AI controller is making. */
	virtual void StopActiveMovement();
	void StopMovementKeepPathing() { Super::StopMovementImmediately(); }
	virtual void StopMovementImmediately() override;

	FNavAgentProperties& GetNavAgentPropertiesRef() { return NavAgentProps; }
	const FNavAgentProperties& GetNavAgentPropertiesRef() const { return NavAgentProps; }
	bool CanEverCrouch() const { return NavAgentProps.bCanCrouch; }
	bool CanEverJump() const { return NavAgentProps.bCanJump; }
	bool CanEverSwim() const { return NavAgentProps.bCanSwim; }

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = NavMovement)
	FNavAgentProperties NavAgentProps;
};
