#pragma once

#include "Components/InputComponent.h"
#include "Engine/World.h"

#include "Pawn.generated.h"

class APlayerState;
class UPawnMovementComponent;

/** Which local player takes a pawn as it begins. */
UENUM()
namespace EAutoReceiveInput
{
enum Type : int
{
	Disabled,
	Player0,
	Player1,
	Player2,
	Player3,
};
}

/** When a pawn that nobody possesses spawns its own AI controller. */
UENUM()
enum class EAutoPossessAI : uint8
{
	Disabled,
	PlacedInWorld,
	Spawned,
	PlacedInWorldOrSpawned,
};

/** An actor that a controller can possess: the body of a player or an AI. It ticks by default. */
UCLASS(Config = Game, BlueprintType, Blueprintable)
class ENGINE_API APawn : public AActor
{
	GENERATED_BODY()

public:
	APawn(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	AController* GetController() const { return Controller; }
	APlayerState* GetPlayerState() const { return PlayerState; }
	void SetPlayerState(APlayerState* State);

	template <class T>
	T* GetController() const
	{
		return Cast<T>(GetController());
	}

	template <class T>
	T* GetPlayerState() const
	{
		return Cast<T>(GetPlayerState());
	}

	bool IsPawnControlled() const { return Controller != nullptr; }
	bool IsControlled() const { return IsPawnControlled(); }
	virtual bool IsLocallyControlled() const;
	virtual bool IsPlayerControlled() const;
	virtual bool IsBotControlled() const;

	virtual void PossessedBy(AController* NewController);
	virtual void UnPossessed();

	/** Runs after either of those. */
	virtual void NotifyControllerChanged();

	UFUNCTION(BlueprintImplementableEvent)
	void ReceivePossessed(AController* NewController);

	UFUNCTION(BlueprintImplementableEvent)
	void ReceiveUnpossessed(AController* OldController);

	/** Runs after each possession. For a local player it is reached through PawnClientRestart, which sets up input. */
	virtual void Restart();
	virtual void PawnClientRestart();
	void DispatchRestart();

	/** Spawns an AIControllerClass to possess it, unless it has a controller. */
	UFUNCTION(BlueprintCallable, Category = Pawn)
	virtual void SpawnDefaultController();
	virtual void DetachFromControllerPendingDestroy();

	// Steering. Input adds up until a movement component, or your own Tick, consumes it.

	virtual void AddMovementInput(FVector WorldDirection, float ScaleValue = 1, bool bForce = false);
	FVector GetPendingMovementInputVector() const { return PendingInput; }
	FVector GetLastMovementInputVector() const { return LastInput; }
	virtual FVector ConsumeMovementInputVector() { return LastInput = std::exchange(PendingInput, {}); }
	virtual bool IsMoveInputIgnored() const;
	virtual void AddControllerPitchInput(float Value);
	virtual void AddControllerYawInput(float Value);
	virtual void AddControllerRollInput(float Value);
	virtual UPawnMovementComponent* GetMovementComponent() const;
	virtual UPrimitiveComponent* GetMovementBase() const { return nullptr; }
	virtual FVector GetVelocity() const override;

	FRotator GetControlRotation() const;
	virtual FVector GetPawnViewLocation() const { return GetActorLocation() + FVector(0, 0, BaseEyeHeight); }
	virtual FRotator GetViewRotation() const { return Controller ? GetControlRotation() : GetActorRotation(); }
	virtual FRotator GetBaseAimRotation() const { return GetViewRotation(); }
	virtual void GetActorEyesViewPoint(FVector& OutLocation, FRotator& OutRotation) const override;
	virtual FString GetHumanReadableName() const override;

	/** Takes the parts of the control rotation that the bUseControllerRotation flags choose. */
	virtual void FaceRotation(FRotator NewControlRotation, float DeltaTime = 0);

	bool InputEnabled() const { return bInputEnabled; }
	virtual void EnableInput(APlayerController* /*Controller*/) override { bInputEnabled = true; }
	virtual void DisableInput(APlayerController* /*Controller*/) override { bInputEnabled = false; }

	UFUNCTION()
	virtual void OnRep_Controller();

	UFUNCTION()
	virtual void OnRep_PlayerState() { SetPlayerState(PlayerState); }

	virtual void PostNetReceiveVelocity(const FVector& NewVelocity) override;
	virtual void PreInitializeComponents() override;
	virtual void PostInitializeComponents() override;
	virtual void Destroyed() override;

	UPROPERTY(Transient, ReplicatedUsing = OnRep_Controller)
	TObjectPtr<AController> Controller;

	UPROPERTY(EditAnywhere, Category = Pawn)
	TEnumAsByte<EAutoReceiveInput::Type> AutoPossessPlayer = EAutoReceiveInput::Disabled;

	UPROPERTY(EditAnywhere, Category = Pawn)
	EAutoPossessAI AutoPossessAI = EAutoPossessAI::PlacedInWorld;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Pawn)
	TSubclassOf<AController> AIControllerClass;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Pawn)
	bool bUseControllerRotationPitch = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Pawn)
	bool bUseControllerRotationYaw = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Pawn)
	bool bUseControllerRotationRoll = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Camera)
	float BaseEyeHeight = 64;

protected:
	/** Override to bind input. It runs each time a local player possesses the pawn. */
	virtual void SetupPlayerInputComponent(UInputComponent* /*PlayerInputComponent*/) {}

private:
	friend class AController;
	friend class APlayerController;

	/** Has this pawn and its movement tick after the controller, or no longer. */
	void SetTickPrerequisiteController(AController* InController, bool bWait);

	FVector PendingInput;
	FVector LastInput;
	bool bInputEnabled = true;

	UPROPERTY(Transient, ReplicatedUsing = OnRep_PlayerState)
	TObjectPtr<APlayerState> PlayerState;
};
