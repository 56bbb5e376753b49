#pragma once

#include "GameFramework/CharacterMovementPrediction.h"
#include "GameFramework/CharacterMovementReplication.h"
#include "GameFramework/PawnMovementComponent.h"

#include "CharacterMovementComponent.generated.h"

class ACharacter;
class AGameNetworkManager;

/** How the mesh of another player's character catches up with its capsule. */
UENUM(BlueprintType)
enum class ENetworkSmoothingMode : uint8
{
	Disabled,
	Linear,
	Exponential,
};

/** What is under a character. */
USTRUCT(BlueprintType)
struct FFindFloorResult
{
	GENERATED_BODY()

	bool IsWalkableFloor() const { return bBlockingHit && bWalkableFloor; }
	float GetDistanceToFloor() const { return FloorDist; }
	void Clear() { *this = {}; }

	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Category = CharacterFloor)
	bool bBlockingHit = false;

	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Category = CharacterFloor)
	bool bWalkableFloor = false;

	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Category = CharacterFloor)
	float FloorDist = 0;

	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Category = CharacterFloor)
	FHitResult HitResult;
};

/**
 * Moves an ACharacter. A move depends only on the character's state, its input and the world, so a client can predict
 * it, the server can check it, and the client can make it again. Keep that so in overrides.
 */
UCLASS(ClassGroup = Movement, meta = (BlueprintSpawnableComponent))
class ENGINE_API UCharacterMovementComponent : public UPawnMovementComponent
{
	GENERATED_BODY()

public:
	UCharacterMovementComponent(const FObjectInitializer& Initializer = FObjectInitializer::Get());
	virtual ~UCharacterMovementComponent() override;

	/** A walking capsule hovers midway between these two above its floor. */
	static constexpr float MIN_FLOOR_DIST = 1.9f;
	static constexpr float MAX_FLOOR_DIST = 2.4f;
	static constexpr float MIN_TICK_TIME = 1e-6f;

	ACharacter* GetCharacterOwner() const { return CharacterOwner; }
	virtual bool HasValidData() const;
	virtual void SetUpdatedComponent(USceneComponent* Component) override;
	virtual void TickComponent(
		float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;

	// Modes

	UFUNCTION(BlueprintCallable, Category = CharacterMovement)
	virtual void SetMovementMode(EMovementMode NewMovementMode, uint8 NewCustomMode = 0);
	virtual void SetDefaultMovementMode();
	virtual void DisableMovement() { SetMovementMode(MOVE_None); }
	virtual FString GetMovementName() const;
	bool IsWalking() const { return IsMovingOnGround(); }
	virtual bool IsMovingOnGround() const override
	{
		return MovementMode == MOVE_Walking || MovementMode == MOVE_NavWalking;
	}
	virtual bool IsFalling() const override { return MovementMode == MOVE_Falling; }
	virtual bool IsSwimming() const override { return MovementMode == MOVE_Swimming; }
	virtual bool IsFlying() const override { return MovementMode == MOVE_Flying; }
	virtual bool IsCrouching() const override;
	virtual void PhysicsVolumeChanged(APhysicsVolume* NewVolume) override;
	virtual void OnTeleported();

	// Speed

	virtual float GetMaxSpeed() const override;
	virtual float GetMaxAcceleration() const { return MaxAcceleration; }
	virtual float GetMaxBrakingDeceleration() const;
	virtual float GetMinAnalogSpeed() const { return IsMovingOnGround() || IsFalling() ? MinAnalogWalkSpeed : 0; }
	virtual float GetGravityZ() const override { return Super::GetGravityZ() * GravityScale; }
	FVector GetCurrentAcceleration() const { return Acceleration; }
	float GetAnalogInputModifier() const { return AnalogInputModifier; }
	FVector GetLastUpdateLocation() const { return LastUpdateLocation; }
	FVector GetLastUpdateVelocity() const { return LastUpdateVelocity; }

	/** Applies Acceleration, friction and braking to Velocity. */
	virtual void CalcVelocity(float DeltaTime, float Friction, bool bFluid, float BrakingDeceleration);

	/** These three take effect in the next move. Launch replaces the velocity, and makes it fall. */
	virtual void Launch(const FVector& LaunchVelocity) { PendingLaunchVelocity = LaunchVelocity; }
	virtual void AddImpulse(FVector Impulse, bool bVelocityChange = false);
	virtual void AddForce(FVector Force);
	virtual void ClearAccumulatedForces();

	// Floors

	virtual bool IsWalkable(const FHitResult& Hit) const;
	float GetWalkableFloorAngle() const { return WalkableFloorAngle; }
	float GetWalkableFloorZ() const { return FMath::Cos(FMath::DegreesToRadians(WalkableFloorAngle)); }
	void SetWalkableFloorAngle(float Degrees) { WalkableFloorAngle = FMath::Clamp(Degrees, 0.0f, 90.0f); }
	void SetWalkableFloorZ(float NormalZ) { SetWalkableFloorAngle(FMath::RadiansToDegrees(FMath::Acos(NormalZ))); }

	/** It always looks afresh, so the last two parameters are not used. */
	virtual void FindFloor(const FVector& CapsuleLocation, FFindFloorResult& OutFloorResult,
		bool bCanUseCachedLocation = false, const FHitResult* DownwardSweepResult = nullptr) const;
	virtual void AdjustFloorHeight();
	virtual bool CanStepUp(const FHitResult& Hit) const;

	/** Tries to make Delta over what was hit. If it cannot, nothing has moved. Gravity is always along -Z. */
	virtual bool StepUp(const FVector& GravityDirection, const FVector& Delta, const FHitResult& Hit);
	virtual bool CanWalkOffLedges() const;
	UPrimitiveComponent* GetMovementBase() const;
	virtual FVector GetImpartedMovementBaseVelocity() const;

	// Jumping, falling, crouching and swimming

	virtual bool CanAttemptJump() const;
	virtual bool DoJump(bool bReplayingMoves, float DeltaTime);
	virtual bool DoJump(bool bReplayingMoves);
	virtual float GetMaxJumpHeight() const;
	virtual FVector NewFallVelocity(const FVector& InitialVelocity, const FVector& Gravity, float DeltaTime) const;
	virtual FVector GetFallingLateralAcceleration(float DeltaTime);
	virtual bool IsValidLandingSpot(const FVector& CapsuleLocation, const FHitResult& Hit) const;
	virtual void NotifyJumpApex();

	/** These resize the capsule now. Players use ACharacter's. With bClientSimulation nothing is checked or moved. */
	virtual void Crouch(bool bClientSimulation = false);
	virtual void UnCrouch(bool bClientSimulation = false);
	virtual bool CanCrouchInCurrentState() const { return CanEverCrouch() && (IsFalling() || IsMovingOnGround()); }
	float GetCrouchedHalfHeight() const { return CrouchedHalfHeight; }
	void SetCrouchedHalfHeight(float HalfHeight) { CrouchedHalfHeight = HalfHeight; }

	/** The share of its height that is under water. */
	virtual float ImmersionDepth() const;

	// The steps of a move, in order

	virtual void UpdateBasedMovement(float DeltaSeconds);
	virtual void UpdateCharacterStateBeforeMovement(float DeltaSeconds);
	virtual void ApplyAccumulatedForces(float DeltaSeconds);
	virtual bool HandlePendingLaunch();

	/** Runs the Phys function of the mode. After changing mode in one of those, call it with the time that is left. */
	virtual void StartNewPhysics(float DeltaTime, int32 Iterations);
	virtual void UpdateCharacterStateAfterMovement(float DeltaSeconds);
	virtual void PhysicsRotation(float DeltaTime);
	virtual FRotator ComputeOrientToMovementRotation(
		const FRotator& CurrentRotation, float DeltaTime, FRotator& DeltaRotation) const;

	// The network

	/** Override to make your own kind, and keep it in ClientPredictionData, which the component then owns. */
	virtual FNetworkPredictionData_Client* GetPredictionData_Client() const;
	FNetworkPredictionData_Client_Character* GetPredictionData_Client_Character() const;
	virtual void ResetPredictionData_Client();
	virtual void ResetPredictionData_Server() { Server = {}; }

	/** The container must live as long as the component. */
	void SetNetworkMoveDataContainer(FCharacterNetworkMoveDataContainer& Container) { MoveDataContainer = &Container; }

	/** Null but while the server makes a client's move, or a client makes one again. */
	FCharacterNetworkMoveData* GetCurrentNetworkMoveData() const { return CurrentMoveData; }

	/** Has the server send its state with its next answer, whether or not the client is wrong. */
	void ForceClientAdjustment() { Server.bForceCorrection = true; }
	virtual uint8 PackNetworkMovementMode() const;
	virtual void ApplyNetworkMovementMode(const uint8 ReceivedMode);

	/** Puts another player's capsule where the server says, and leaves its mesh to follow. */
	virtual void SmoothCorrection(
		const FVector& OldLocation, const FQuat& OldRotation, const FVector& NewLocation, const FQuat& NewRotation);

	/** Set it with SetMovementMode. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = MovementMode)
	TEnumAsByte<EMovementMode> MovementMode = MOVE_None;

	/** Which of your own modes MOVE_Custom is. Those up to 248 replicate. */
	UPROPERTY(Transient, BlueprintReadOnly, Category = MovementMode)
	uint8 CustomMovementMode = 0;

	UPROPERTY(Transient, VisibleInstanceOnly, BlueprintReadOnly, Category = Walking)
	FFindFloorResult CurrentFloor;

	UPROPERTY(Transient, VisibleInstanceOnly, BlueprintReadOnly, Category = General)
	bool bWantsToCrouch = false;

	FVector PendingLaunchVelocity;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = General)
	float GravityScale = 1;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = General)
	float MaxAcceleration = 2048;

	/** Divides impulses and forces. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = General)
	float Mass = 100;

	/** Multiplies the friction while braking. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = General)
	float BrakingFrictionFactor = 2;

	/** Whether BrakingFriction counts while braking, instead of the mode's own friction. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = General)
	bool bUseSeparateBrakingFriction = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = General)
	float BrakingFriction = 0;

	/** Without it, a character that nobody possesses stays where it is, even in the air. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = General)
	bool bRunPhysicsWithNoController = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = General)
	TEnumAsByte<EMovementMode> DefaultLandMovementMode = MOVE_Walking;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = General)
	TEnumAsByte<EMovementMode> DefaultWaterMovementMode = MOVE_Swimming;

	/** A longer move is divided, into no more than MaxSimulationIterations steps. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = General)
	float MaxSimulationTimeStep = 0.05f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = General)
	int32 MaxSimulationIterations = 8;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Walking)
	float MaxWalkSpeed = 600;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Walking)
	float MaxWalkSpeedCrouched = 300;

	/** The least speed that a slight input walks at. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Walking)
	float MinAnalogWalkSpeed = 0;

	/** How quickly it changes direction, and stops. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Walking)
	float GroundFriction = 8;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Walking)
	float BrakingDecelerationWalking = 2048;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Walking)
	float MaxStepHeight = 45;

	/** It cannot stand on an edge that is within this much of its capsule's side. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Walking)
	float PerchRadiusThreshold = 0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Walking)
	bool bCanWalkOffLedges = true;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Walking)
	bool bCanWalkOffLedgesWhenCrouching = false;

	/** If not set, its speed is measured along a slope. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Walking)
	bool bMaintainHorizontalGroundVelocity = true;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Walking)
	bool bIgnoreBaseRotation = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Falling)
	float JumpZVelocity = 420;

	/** The share of its acceleration that it has in the air. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Falling)
	float AirControl = 0.05f;

	/** Multiplies AirControl below the horizontal speed AirControlBoostVelocityThreshold. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Falling)
	float AirControlBoostMultiplier = 2;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Falling)
	float AirControlBoostVelocityThreshold = 25;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Falling)
	float FallingLateralFriction = 0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Falling)
	float BrakingDecelerationFalling = 0;

	/** Whether gravity pulls while a held jump provides force. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Falling)
	bool bApplyGravityWhileJumping = true;

	/** Which parts of the velocity of what it stood on it takes along. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Falling)
	bool bImpartBaseVelocityX = true;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Falling)
	bool bImpartBaseVelocityY = true;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Falling)
	bool bImpartBaseVelocityZ = true;

	/** Set it to have NotifyJumpApex run when it next stops rising. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Falling)
	bool bNotifyApex = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Swimming)
	float MaxSwimSpeed = 300;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Swimming)
	float BrakingDecelerationSwimming = 0;

	/** At 1 it neither sinks nor rises. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Swimming)
	float Buoyancy = 1;

	/** The upward speed with which it leaves water at a wall. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Swimming)
	float OutofWaterZ = 420;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Flying)
	float MaxFlySpeed = 600;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Flying)
	float BrakingDecelerationFlying = 0;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = CustomMovement)
	float MaxCustomMovementSpeed = 600;

	/** Turns it towards its acceleration. Clear the pawn's bUseControllerRotationYaw. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Rotation)
	bool bOrientRotationToMovement = false;

	/** Turns it towards the controller's desired rotation. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Rotation)
	bool bUseControllerDesiredRotation = false;

	/** In degrees per second. A negative rate turns at once. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Rotation)
	FRotator RotationRate{0, 360, 0};

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Networking)
	ENetworkSmoothingMode NetworkSmoothingMode = ENetworkSmoothingMode::Exponential;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Networking)
	float NetworkSimulatedSmoothLocationTime = 0.1f;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Networking)
	float NetworkSimulatedSmoothRotationTime = 0.05f;

	/** The mesh lags by no more than this. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Networking)
	float NetworkMaxSmoothUpdateDistance = 256;

	/** A longer jump is a teleport, and is not smoothed. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Networking)
	float NetworkNoSmoothUpdateDistance = 384;

	/** On the server: never corrects the client. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Networking)
	bool bIgnoreClientMovementErrorChecksAndCorrection = false;

	/** With that, also takes the client's word for where it is. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Networking)
	bool bServerAcceptClientAuthoritativePosition = false;

protected:
	/** Makes one move, with the present Acceleration. */
	virtual void PerformMovement(float DeltaTime);
	virtual void PhysWalking(float DeltaTime, int32 Iterations);
	virtual void PhysFalling(float DeltaTime, int32 Iterations);
	virtual void PhysSwimming(float DeltaTime, int32 Iterations);
	virtual void PhysFlying(float DeltaTime, int32 Iterations);

	/** Override to move in MOVE_Custom. */
	virtual void PhysCustom(float DeltaTime, int32 Iterations);
	virtual void OnMovementModeChanged(EMovementMode PreviousMovementMode, uint8 PreviousCustomMode);

	/** Runs at the end of each move. */
	virtual void OnMovementUpdated(float DeltaSeconds, const FVector& OldLocation, const FVector& OldVelocity);
	virtual void HandleImpact(
		const FHitResult& Hit, float TimeSlice = 0, const FVector& MoveDelta = FVector::ZeroVector) override;
	virtual void ProcessLanded(const FHitResult& Hit, float RemainingTime, int32 Iterations);
	virtual void SetPostLandedPhysics(const FHitResult& Hit);
	virtual void ApplyVelocityBraking(float DeltaTime, float Friction, float BrakingDeceleration);
	virtual FVector ConstrainInputAcceleration(const FVector& InputAcceleration) const;
	virtual FVector ScaleInputAcceleration(const FVector& InputAcceleration) const;

	/** Takes a move's inputs from its flags. */
	virtual void UpdateFromCompressedFlags(uint8 Flags);

	/** Makes a client's move: on the server, or again on the client. */
	virtual void MoveAutonomous(float ClientTimeStamp, float DeltaTime, uint8 CompressedFlags, const FVector& NewAccel);

	/** On the server, for each move by which a client is ahead of time. The first time, it logs a warning. */
	virtual void OnTimeDiscrepancyDetected(
		float CurrentTimeDiscrepancy, float LifetimeRawTimeDiscrepancy, float Lifetime, float CurrentMoveError);

	/** On a client, once it has the server's state and before it makes its later moves again. */
	virtual void OnClientCorrectionReceived(
		FNetworkPredictionData_Client_Character& ClientData, const FClientAdjustment& Adjustment);

	/** Carries another player's character on between the server's updates. */
	virtual void SimulateMovement(float DeltaTime);
	virtual void SmoothClientPosition(float DeltaSeconds);

	UPROPERTY(Transient)
	TObjectPtr<ACharacter> CharacterOwner;

	FVector Acceleration;
	float AnalogInputModifier = 0;
	FVector PendingImpulseToApply;
	FVector PendingForceToApply;
	mutable FNetworkPredictionData_Client_Character* ClientPredictionData = nullptr;

private:
	friend class ACharacter;
	friend class FSavedMove_Character;

	/** What the server keeps of the client that moves this character. */
	struct FServerState
	{
		uint32 LastMoveId = 0;
		TOptional<double> FirstMoveTime;
		double LastChargeTime = 0;
		double ClaimedTime = 0;
		double TimeAhead = 0;
		float TimeWaited = 0;
		bool bAnswerDue = false;
		bool bClientIsWrong = false;
		bool bForceCorrection = false;
		bool bWarned = false;
	};

	FVector GetLocation() const { return UpdatedComponent->GetComponentLocation(); }
	FQuat GetQuat() const { return UpdatedComponent->GetComponentQuat(); }
	void MoveWithInput(float DeltaTime, const FVector& NewAcceleration);

	/** Calls Step for each part of the time while the mode lasts. Step returns the time that it left unused. */
	void RunSteps(float DeltaTime, int32 Iterations, TFunctionRef<float(float, int32)> Step);
	bool Probe(FHitResult& OutHit, const FVector& Start, const FVector& Delta, const FCollisionShape& Shape,
		bool bFindInitialOverlaps = false) const;
	FFindFloorResult ProbeFloor(const FVector& CapsuleLocation, float Radius) const;
	void FindDitchFloor(FFindFloorResult& Floor) const;
	void SettleOnFloor();
	bool WalkBy(FVector Delta, float DeltaTime);
	bool WalkWithinLedges(const FVector& Delta, float DeltaTime);
	float WalkStep(float DeltaTime);
	float FallStep(float DeltaTime, int32 Iterations);
	void DriftStep(float DeltaTime);
	void OnBaseChanged(UPrimitiveComponent* OldBase);
	TOptional<FVector> GetLocationOnBase() const;
	void ResizeCapsule(float HalfHeight, bool bKeepFeet);

	const AGameNetworkManager& GetLimits() const;
	void PredictMove(float DeltaTime, const FVector& NewAcceleration);
	FSavedMovePtr SaveMove(float DeltaTime, const FVector& NewAcceleration);
	void SendMoves();
	bool ForgetMovesThrough(uint32 MoveId);
	void TakeCorrection(const FClientAdjustment& Adjustment);
	void ReplayMoves();
	void SetControlRotation(const FRotator& Rotation);
	bool ReadMoves(const TArray<uint8>& PackedMoves, TFunctionRef<void(uint32, FCharacterNetworkMoveData&)> Visit);
	void ServeMove(uint32 MoveId, FCharacterNetworkMoveData& Move);
	bool ChargeTime(float DeltaTime);
	bool IsClientWrong(const FCharacterNetworkMoveData& Move) const;
	void ServeClient(float DeltaTime);
	void PlaceMesh();

	FVector LastUpdateLocation;
	FVector LastUpdateVelocity;
	TOptional<FVector> FloorFoundAt;
	FTransform LastBaseTransform;
	FVector BaseVelocity;
	double LastBaseTime = 0;
	float StandingHalfHeight = 0;
	bool bCapsuleIsCrouched = false;
	bool bWarnedOfNoController = false;
	uint32 LastMoveId = 0;
	FServerState Server;
	FCharacterNetworkMoveDataContainer DefaultMoveDataContainer;
	FCharacterNetworkMoveDataContainer* MoveDataContainer = &DefaultMoveDataContainer;
	FCharacterNetworkMoveData* CurrentMoveData = nullptr;

	/** The steepest slope that it can stand on, in degrees. */
	UPROPERTY(EditAnywhere, Category = Walking)
	float WalkableFloorAngle = 44.765f;

	UPROPERTY(EditAnywhere, Category = General)
	float CrouchedHalfHeight = 40;
};
