#include "GameFramework/Character.h"

#include "Components/CapsuleComponent.h"
#include "Components/SkeletalMeshComponent.h"
#include "Engine/CollisionProfile.h"
#include "EngineLogs.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/PlayerController.h"
#include "Kismet/GameplayStatics.h"
#include "Net/UnrealNetwork.h"

const FName ACharacter::CapsuleComponentName(TEXT("CollisionCylinder"));
const FName ACharacter::CharacterMovementComponentName(TEXT("CharMoveComp"));
const FName ACharacter::MeshComponentName(TEXT("CharacterMesh0"));

ACharacter::ACharacter(const FObjectInitializer& Initializer)
	: Super(Initializer)
	, CapsuleComponent(CreateDefaultSubobject<UCapsuleComponent>(CapsuleComponentName))
	, CharacterMovement(CreateDefaultSubobject<UCharacterMovementComponent>(CharacterMovementComponentName))
	, Mesh(CreateOptionalDefaultSubobject<USkeletalMeshComponent>(MeshComponentName))
{
	bUseControllerRotationYaw = true;
	GetReplicatedMovement_Mutable().LocationQuantizationLevel = EVectorQuantization::RoundTwoDecimals;
	RootComponent = CapsuleComponent;
	CapsuleComponent->InitCapsuleSize(34, 88);
	CapsuleComponent->SetCollisionProfileName(UCollisionProfile::Pawn_ProfileName);
	CapsuleComponent->CanCharacterStepUpOn = ECB_No;
	if (Mesh)
	{
		Mesh->SetupAttachment(CapsuleComponent);
		Mesh->SetCollisionProfileName(TEXT("CharacterMesh"));
	}
}

UPawnMovementComponent* ACharacter::GetMovementComponent() const
{
	return CharacterMovement;
}

void ACharacter::PostInitializeComponents()
{
	if (Mesh)
	{
		CacheInitialMeshOffset(Mesh->GetRelativeLocation(), Mesh->GetRelativeRotation());
	}
	if (CharacterMovement->MovementMode == MOVE_None && ReplicatedMovementMode == 0)
	{
		CharacterMovement->SetDefaultMovementMode();
	}
	Super::PostInitializeComponents();
}

void ACharacter::CacheInitialMeshOffset(FVector MeshRelativeLocation, FRotator MeshRelativeRotation)
{
	BaseTranslationOffset = MeshRelativeLocation;
	BaseRotationOffset = MeshRelativeRotation.Quaternion();
}

void ACharacter::PossessedBy(AController* NewController)
{
	CharacterMovement->ResetPredictionData_Server();
	Super::PossessedBy(NewController);
}

void ACharacter::Restart()
{
	Super::Restart();
	StopJumping();
	UnCrouch();
}

void ACharacter::TeleportSucceeded(bool bIsATest)
{
	Super::TeleportSucceeded(bIsATest);
	if (!bIsATest)
	{
		CharacterMovement->OnTeleported();
	}
}

int32 ACharacter::GetNumJumpsUsed() const
{
	return FMath::Max(JumpCurrentCount, CharacterMovement->IsFalling() ? 1 : 0);
}

bool ACharacter::JumpIsAllowedInternal() const
{
	return CharacterMovement->CanAttemptJump()
		&& (bWasJumping ? IsJumpProvidingForce() : GetNumJumpsUsed() < JumpMaxCount);
}

void ACharacter::CheckJumpInput(float DeltaTime)
{
	if (!bPressedJump)
	{
		bWasJumping = false;
		JumpKeyHoldTime = JumpForceTimeRemaining = 0;
		return;
	}
	const int32 NumUsed = GetNumJumpsUsed();
	if (CanJump() && CharacterMovement->DoJump(bClientUpdating, DeltaTime) && !std::exchange(bWasJumping, true))
	{
		JumpCurrentCount = NumUsed + 1;
		JumpKeyHoldTime = 0;
		JumpForceTimeRemaining = GetJumpMaxHoldTime();
		OnJumped();
	}
}

void ACharacter::ClearJumpInput(float DeltaTime)
{
	JumpForceTimeRemaining = FMath::Max(0.0f, JumpForceTimeRemaining - DeltaTime);
	JumpKeyHoldTime += bPressedJump ? DeltaTime : 0;
	bPressedJump = bPressedJump && JumpKeyHoldTime < GetJumpMaxHoldTime();
}

void ACharacter::ResetJumpState()
{
	bPressedJump = bWasJumping = false;
	JumpKeyHoldTime = JumpForceTimeRemaining = 0;
	JumpCurrentCount = CharacterMovement->IsFalling() ? JumpCurrentCount : 0;
}

void ACharacter::LaunchCharacter(FVector LaunchVelocity, bool bXYOverride, bool bZOverride)
{
	const FVector Kept(bXYOverride ? 0 : 1, bXYOverride ? 0 : 1, bZOverride ? 0 : 1);
	CharacterMovement->Launch(LaunchVelocity + GetVelocity() * Kept);
}

bool ACharacter::CanCrouch() const
{
	return !bIsCrouched && CharacterMovement->CanEverCrouch();
}

void ACharacter::Crouch(bool /*bClientSimulation*/)
{
	UE_CLOG(!CharacterMovement->CanEverCrouch(), LogActor, Warning,
		TEXT("%s cannot crouch until GetCharacterMovement()->NavAgentProps.bCanCrouch is set."), *GetPathName());
	CharacterMovement->bWantsToCrouch |= bIsCrouched || CanCrouch();
}

void ACharacter::UnCrouch(bool /*bClientSimulation*/)
{
	CharacterMovement->bWantsToCrouch = false;
}

void ACharacter::RaiseMesh(float Height)
{
	BaseTranslationOffset.Z += Height;
	if (Mesh)
	{
		Mesh->AddRelativeLocation(FVector(0, 0, Height));
	}
}

void ACharacter::OnStartCrouch(float HalfHeightAdjust, float /*ScaledHalfHeightAdjust*/)
{
	StandingEyeHeight = std::exchange(BaseEyeHeight, CrouchedEyeHeight);
	RaiseMesh(HalfHeightAdjust);
}

void ACharacter::OnEndCrouch(float HalfHeightAdjust, float /*ScaledHalfHeightAdjust*/)
{
	BaseEyeHeight = StandingEyeHeight;
	RaiseMesh(-HalfHeightAdjust);
}

void ACharacter::Landed(const FHitResult& Hit)
{
	OnLanded(Hit);
	LandedDelegate.Broadcast(Hit);
}

void ACharacter::OnMovementModeChanged(EMovementMode PrevMovementMode, uint8 PreviousCustomMode)
{
	if (!CharacterMovement->IsFalling())
	{
		ResetJumpState();
	}
	MovementModeChangedDelegate.Broadcast(this, PrevMovementMode, PreviousCustomMode);
}

void ACharacter::OnWalkingOffLedge_Implementation(const FVector& /*PreviousFloorImpactNormal*/,
	const FVector& /*PreviousFloorContactNormal*/, const FVector& /*PreviousLocation*/, float /*TimeDelta*/)
{
}

UPrimitiveComponent* ACharacter::GetMovementBase() const
{
	return MovementBase.Get();
}

void ACharacter::SetBase(UPrimitiveComponent* NewBase, const FName /*BoneName*/, bool bNotifyActor)
{
	if (UPrimitiveComponent* OldBase = GetMovementBase(); OldBase != NewBase)
	{
		MovementBase = NewBase;
		CharacterMovement->OnBaseChanged(OldBase);
		if (bNotifyActor)
		{
			BaseChange();
		}
	}
}

FRotator ACharacter::GetBaseAimRotation() const
{
	FRotator Aim = Super::GetBaseAimRotation();
	if (GetLocalRole() == ROLE_SimulatedProxy)
	{
		Aim.Pitch = FRotator::NormalizeAxis(FRotator::DecompressAxisFromShort(ReplicatedViewPitch));
	}
	return Aim;
}

void ACharacter::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME_CONDITION(ACharacter, bIsCrouched, COND_SimulatedOnly);
	DOREPLIFETIME_CONDITION(ACharacter, ReplicatedMovementMode, COND_SimulatedOnly);
	DOREPLIFETIME_CONDITION(ACharacter, ReplicatedViewPitch, COND_SimulatedOnly);
	DOREPLIFETIME(ACharacter, JumpMaxHoldTime);
	DOREPLIFETIME(ACharacter, JumpMaxCount);
}

void ACharacter::PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker)
{
	Super::PreReplication(ChangedPropertyTracker);
	// One more than the mode, so that MOVE_None differs from the default and is sent.
	ReplicatedMovementMode = static_cast<uint8>(CharacterMovement->PackNetworkMovementMode() + 1);
	ReplicatedViewPitch = FRotator::CompressAxisToShort(GetControlRotation().Pitch);
}

void ACharacter::OnRep_ReplicatedMovementMode()
{
	const TGuardValue<FVector> KeepVelocity(CharacterMovement->Velocity, CharacterMovement->Velocity);
	CharacterMovement->ApplyNetworkMovementMode(static_cast<uint8>(ReplicatedMovementMode - 1));
}

void ACharacter::OnRep_IsCrouched()
{
	CharacterMovement->bWantsToCrouch = bIsCrouched;
	bIsCrouched ? CharacterMovement->Crouch(true) : CharacterMovement->UnCrouch(true);
}

void ACharacter::PostNetReceiveLocationAndRotation()
{
	CharacterMovement->SmoothCorrection(GetActorLocation(), GetActorQuat(), GetReplicatedMovement().Location,
		GetReplicatedMovement().Rotation.Quaternion());
}

void ACharacter::PostNetReceiveVelocity(const FVector& NewVelocity)
{
	CharacterMovement->Velocity = NewVelocity;
	CharacterMovement->UpdateComponentVelocity();
}

bool ACharacter::ServerMovePacked_Validate(const TArray<uint8>& PackedMoves)
{
	return CharacterMovement->ReadMoves(PackedMoves, [](uint32, FCharacterNetworkMoveData&) {});
}

void ACharacter::ServerMovePacked_Implementation(const TArray<uint8>& PackedMoves)
{
	CharacterMovement->ReadMoves(PackedMoves,
		[this](uint32 MoveId, FCharacterNetworkMoveData& Move) { CharacterMovement->ServeMove(MoveId, Move); });
}

void ACharacter::ClientAckGoodMove_Implementation(uint32 MoveId)
{
	CharacterMovement->ForgetMovesThrough(MoveId);
}

void ACharacter::ClientAdjustPosition_Implementation(const FClientAdjustment& Adjustment)
{
	CharacterMovement->TakeCorrection(Adjustment);
}

ACharacter* AController::GetCharacter() const
{
	return GetPawn<ACharacter>();
}

ACharacter* UGameplayStatics::GetPlayerCharacter(const UObject* WorldContextObject, int32 PlayerIndex)
{
	return Cast<ACharacter>(GetPlayerPawn(WorldContextObject, PlayerIndex));
}
