#pragma once

#include "GameFramework/CharacterMovementReplication.h"
#include "GameFramework/Pawn.h"

#include "Character.generated.h"

class ACharacter;
class UCapsuleComponent;
class UCharacterMovementComponent;
class USkeletalMeshComponent;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(
	FMovementModeChangedSignature, ACharacter*, Character, EMovementMode, PrevMovementMode, uint8, PreviousCustomMode);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(
	FCharacterMovementUpdatedSignature, float, DeltaSeconds, FVector, OldLocation, FVector, OldVelocity);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FLandedSignature, const FHitResult&, Hit);
DECLARE_DYNAMIC_MULTICAST_DELEGATE(FCharacterReachedApexSignature);

/** A pawn that is an upright capsule with a mesh, and walks, jumps, crouches, swims and flies, over the network too. */
UCLASS(Config = Game, BlueprintType)
class ENGINE_API ACharacter : public APawn
{
	GENERATED_BODY()

public:
	ACharacter(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	/** For FObjectInitializer::SetDefaultSubobjectClass. The mesh is optional. */
	static const FName CapsuleComponentName;
	static const FName CharacterMovementComponentName;
	static const FName MeshComponentName;

	UCapsuleComponent* GetCapsuleComponent() const { return CapsuleComponent; }
	UCharacterMovementComponent* GetCharacterMovement() const { return CharacterMovement; }
	USkeletalMeshComponent* GetMesh() const { return Mesh; }
	virtual UPawnMovementComponent* GetMovementComponent() const override;

	template <class T>
	T* GetCharacterMovement() const
	{
		return Cast<T>(GetCharacterMovement());
	}

	// Jumping

	/** Jumps in its next move, and goes on rising until StopJumping or JumpMaxHoldTime. */
	UFUNCTION(BlueprintCallable, Category = Character)
	virtual void Jump() { bPressedJump = true; }

	UFUNCTION(BlueprintCallable, Category = Character)
	virtual void StopJumping() { bPressedJump = false; }

	UFUNCTION(BlueprintCallable, Category = Character)
	bool CanJump() const { return CanJumpInternal(); }
	virtual bool IsJumpProvidingForce() const { return JumpForceTimeRemaining > 0; }
	virtual float GetJumpMaxHoldTime() const { return JumpMaxHoldTime; }
	virtual void CheckJumpInput(float DeltaTime);
	virtual void ClearJumpInput(float DeltaTime);
	virtual void ResetJumpState();

	/** Throws it into the air in its next move. The velocity is added, but for the parts that are overridden. */
	UFUNCTION(BlueprintCallable, Category = Character)
	virtual void LaunchCharacter(FVector LaunchVelocity, bool bXYOverride, bool bZOverride);

	// Crouching. It is off until the movement component's NavAgentProps.bCanCrouch is set.

	UFUNCTION(BlueprintCallable, Category = Character)
	virtual void Crouch(bool bClientSimulation = false);

	UFUNCTION(BlueprintCallable, Category = Character)
	virtual void UnCrouch(bool bClientSimulation = false);
	virtual bool CanCrouch() const;
	bool IsCrouched() const { return bIsCrouched; }

	/** These keep the mesh and the eyes in step with the capsule. */
	virtual void OnStartCrouch(float HalfHeightAdjust, float ScaledHalfHeightAdjust);
	virtual void OnEndCrouch(float HalfHeightAdjust, float ScaledHalfHeightAdjust);

	// What its movement tells it. A client's replay runs these again, with bClientUpdating set.

	UFUNCTION(BlueprintNativeEvent, Category = Character)
	void OnJumped();
	virtual void OnJumped_Implementation() {}

	/** It is still falling, with the velocity of the impact. */
	virtual void Landed(const FHitResult& Hit);
	virtual void Falling() {}

	/** Runs once for each time that the movement component's bNotifyApex is set. */
	virtual void NotifyJumpApex() { OnReachedJumpApex.Broadcast(); }
	virtual void MoveBlockedBy(const FHitResult& /*Impact*/) {}
	virtual void OnMovementModeChanged(EMovementMode PrevMovementMode, uint8 PreviousCustomMode = 0);

	UFUNCTION(BlueprintNativeEvent, Category = Character)
	void OnWalkingOffLedge(const FVector& PreviousFloorImpactNormal, const FVector& PreviousFloorContactNormal,
		const FVector& PreviousLocation, float TimeDelta);
	virtual void OnWalkingOffLedge_Implementation(const FVector& PreviousFloorImpactNormal,
		const FVector& PreviousFloorContactNormal, const FVector& PreviousLocation, float TimeDelta);

	UFUNCTION(BlueprintImplementableEvent)
	void OnLanded(const FHitResult& Hit);

	UFUNCTION(BlueprintImplementableEvent)
	void K2_UpdateCustomMovement(float DeltaTime);

	/** What it stands on, and moves with. */
	virtual UPrimitiveComponent* GetMovementBase() const override;
	virtual void SetBase(UPrimitiveComponent* NewBase, const FName BoneName = NAME_None, bool bNotifyActor = true);

	/** Where the mesh belongs. It is noted before BeginPlay: call this if you move the mesh later. */
	virtual void CacheInitialMeshOffset(FVector MeshRelativeLocation, FRotator MeshRelativeRotation);
	const FVector& GetBaseTranslationOffset() const { return BaseTranslationOffset; }
	const FQuat& GetBaseRotationOffset() const { return BaseRotationOffset; }

	virtual void PostInitializeComponents() override;
	virtual void PossessedBy(AController* NewController) override;
	virtual void Restart() override;
	virtual void TeleportSucceeded(bool bIsATest) override;
	virtual FRotator GetBaseAimRotation() const override;
	virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
	virtual void PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker) override;
	virtual void PostNetReceiveLocationAndRotation() override;
	virtual void PostNetReceiveVelocity(const FVector& NewVelocity) override;

	// The messages of its movement component

	UFUNCTION(Server, Unreliable, WithValidation)
	void ServerMovePacked(const TArray<uint8>& PackedMoves);

	UFUNCTION(Client, Unreliable)
	void ClientAckGoodMove(uint32 MoveId);

	UFUNCTION(Client, Unreliable)
	void ClientAdjustPosition(const FClientAdjustment& Adjustment);

	UFUNCTION()
	virtual void OnRep_IsCrouched();

	UPROPERTY(Transient, BlueprintReadOnly, ReplicatedUsing = OnRep_IsCrouched, Category = Character)
	bool bIsCrouched = false;

	UPROPERTY(Transient, BlueprintReadOnly, Category = Character)
	bool bPressedJump = false;

	/** Whether the present press has made it jump. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = Character)
	bool bWasJumping = false;

	/** Set while a client makes moves again after a correction. */
	bool bClientUpdating = false;

	UPROPERTY(Transient, BlueprintReadOnly, Category = Character)
	float JumpKeyHoldTime = 0;

	UPROPERTY(Transient, BlueprintReadOnly, Category = Character)
	float JumpForceTimeRemaining = 0;

	UPROPERTY(Transient, BlueprintReadOnly, Category = Character)
	int32 JumpCurrentCount = 0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Replicated, Category = Character)
	float JumpMaxHoldTime = 0;

	/** 2 allows a double jump. Walking off a ledge uses the first. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Replicated, Category = Character)
	int32 JumpMaxCount = 1;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Camera)
	float CrouchedEyeHeight = 32;

	UPROPERTY(BlueprintAssignable, Category = Character)
	FLandedSignature LandedDelegate;

	UPROPERTY(BlueprintAssignable, Category = Character)
	FCharacterReachedApexSignature OnReachedJumpApex;

	UPROPERTY(BlueprintAssignable, Category = Character)
	FMovementModeChangedSignature MovementModeChangedDelegate;

	UPROPERTY(BlueprintAssignable, Category = Character)
	FCharacterMovementUpdatedSignature OnCharacterMovementUpdated;

protected:
	UFUNCTION(BlueprintNativeEvent, Category = Character)
	bool CanJumpInternal() const;
	virtual bool CanJumpInternal_Implementation() const { return !bIsCrouched && JumpIsAllowedInternal(); }
	bool JumpIsAllowedInternal() const;
	virtual void BaseChange() {}

private:
	int32 GetNumJumpsUsed() const;
	void RaiseMesh(float Height);

	UFUNCTION()
	void OnRep_ReplicatedMovementMode();

	FVector BaseTranslationOffset;
	FQuat BaseRotationOffset;
	float StandingEyeHeight = 0;
	TWeakObjectPtr<UPrimitiveComponent> MovementBase;

	UPROPERTY(Transient, ReplicatedUsing = OnRep_ReplicatedMovementMode)
	uint8 ReplicatedMovementMode = 0;

	UPROPERTY(Transient, Replicated)
	uint16 ReplicatedViewPitch = 0;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = Character, meta = (AllowPrivateAccess = true))
	TObjectPtr<UCapsuleComponent> CapsuleComponent;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = Character, meta = (AllowPrivateAccess = true))
	TObjectPtr<UCharacterMovementComponent> CharacterMovement;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = Character, meta = (AllowPrivateAccess = true))
	TObjectPtr<USkeletalMeshComponent> Mesh;
};
