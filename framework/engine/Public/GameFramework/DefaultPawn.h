#pragma once

#include "Components/SphereComponent.h"
#include "GameFramework/FloatingPawnMovement.h"
#include "GameFramework/Pawn.h"

#include "DefaultPawn.generated.h"

/** A sphere that flies: W, A, S and D move it, E and Q raise and lower it, and the mouse turns it. */
UCLASS()
class ENGINE_API ADefaultPawn : public APawn
{
	GENERATED_BODY()

public:
	ADefaultPawn(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	USphereComponent* GetCollisionComponent() const { return CollisionComponent; }

	/** Forward and right are the control rotation's. */
	virtual void MoveForward(float Value) { AddMovementInput(GetControlRotation().Vector(), Value); }
	virtual void MoveRight(float Value)
	{
		AddMovementInput(GetControlRotation().RotateVector(FVector::RightVector), Value);
	}
	virtual void MoveUp_World(float Value) { AddMovementInput(FVector::UpVector, Value); }

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Pawn)
	bool bAddDefaultMovementBindings = true;

protected:
	virtual void SetupPlayerInputComponent(UInputComponent* PlayerInputComponent) override;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = Pawn)
	TObjectPtr<UPawnMovementComponent> MovementComponent;

private:
	UPROPERTY(VisibleAnywhere, Category = Pawn)
	TObjectPtr<USphereComponent> CollisionComponent;
};
