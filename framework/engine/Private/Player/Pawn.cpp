#include "GameFramework/Pawn.h"

#include "AIController.h"
#include "GameFramework/PawnMovementComponent.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerState.h"
#include "Kismet/GameplayStatics.h"
#include "ProfilingDebugging/BootTrace.h"

APawn::APawn(const FObjectInitializer& Initializer)
	: Super(Initializer)
	, AIControllerClass(AAIController::StaticClass())
{
	PrimaryActorTick.bCanEverTick = true;
	SpawnCollisionHandlingMethod = ESpawnActorCollisionHandlingMethod::AdjustIfPossibleButDontSpawnIfColliding;
	bReplicates = true;
	NetPriority = 3;
	SetReplicatingMovement(true);
}

void APawn::PreInitializeComponents()
{
	Super::PreInitializeComponents();
	if (!GetInstigator())
	{
		SetInstigator(this);
	}
}

void APawn::PostInitializeComponents()
{
	Super::PostInitializeComponents();
	if (IsPendingKillPending() || !GetWorld()->IsGameWorld() || !HasAuthority())
	{
		return;
	}
	// A placed pawn is initialized before any player has logged in, and the game mode hands it over then.
	if (AutoPossessPlayer != EAutoReceiveInput::Disabled)
	{
		if (APlayerController* Player =
				UGameplayStatics::GetPlayerController(this, AutoPossessPlayer - EAutoReceiveInput::Player0))
		{
			Player->Possess(this);
		}
	}
	else if (AutoPossessAI == EAutoPossessAI::PlacedInWorldOrSpawned
		|| AutoPossessAI == (WasSpawned() ? EAutoPossessAI::Spawned : EAutoPossessAI::PlacedInWorld))
	{
		SpawnDefaultController();
	}
}

void APawn::SpawnDefaultController()
{
	if (Controller || !AIControllerClass || !HasAuthority())
	{
		return;
	}
	FActorSpawnParameters Parameters;
	Parameters.OverrideLevel = GetLevel();
	Parameters.ObjectFlags = RF_Transient;
	if (auto* Spawned =
			GetWorld()->SpawnActor<AController>(AIControllerClass, GetActorLocation(), GetActorRotation(), Parameters))
	{
		Spawned->Possess(this);
	}
}

void APawn::Destroyed()
{
	DetachFromControllerPendingDestroy();
	Super::Destroyed();
}

void APawn::DetachFromControllerPendingDestroy()
{
	if (Controller)
	{
		Controller->PawnPendingDestroy(this);
	}
	Controller = nullptr;
}

void APawn::SetPlayerState(APlayerState* State)
{
	PlayerState = State;
	if (State)
	{
		State->LastPawn = this;
	}
}

bool APawn::IsLocallyControlled() const
{
	return Controller && Controller->IsLocalController();
}

bool APawn::IsPlayerControlled() const
{
	return Controller && Controller->IsPlayerController();
}

bool APawn::IsBotControlled() const
{
	return PlayerState && PlayerState->IsABot();
}

void APawn::PossessedBy(AController* NewController)
{
	const FBootTraceScope Span("PossessedBy", NewController);
	SetOwner(NewController);
	Controller = NewController;
	SetPlayerState(NewController->PlayerState);
	SetAutonomousProxy(NewController->IsPlayerController() && !NewController->IsLocalController());
	ReceivePossessed(NewController);
	NotifyControllerChanged();
}

void APawn::UnPossessed()
{
	AController* OldController = Controller;
	SetPlayerState(nullptr);
	SetOwner(nullptr);
	Controller = nullptr;
	if (InputComponent)
	{
		InputComponent->DestroyComponent();
		InputComponent = nullptr;
	}
	ConsumeMovementInputVector();
	ReceiveUnpossessed(OldController);
	NotifyControllerChanged();
}

void APawn::DispatchRestart()
{
	Controller && Controller->IsLocalPlayerController() ? PawnClientRestart() : Restart();
}

void APawn::Restart()
{
	if (UPawnMovementComponent* Movement = GetMovementComponent())
	{
		Movement->StopMovementImmediately();
	}
	ConsumeMovementInputVector();
}

void APawn::PawnClientRestart()
{
	Restart();
	if (!InputComponent && !IsPendingKillPending())
	{
		CreateInputComponent();
		SetupPlayerInputComponent(InputComponent);
	}
}

void APawn::SetTickPrerequisiteController(AController* InController, bool bWait)
{
	UPawnMovementComponent* Movement = GetMovementComponent();
	for (FTickFunction* Tick :
		std::initializer_list<FTickFunction*>{&PrimaryActorTick, Movement ? &Movement->PrimaryComponentTick : nullptr})
	{
		if (Tick)
		{
			bWait ? Tick->AddPrerequisite(InController) : Tick->RemovePrerequisite(InController);
		}
	}
}

void APawn::AddMovementInput(FVector WorldDirection, float ScaleValue, bool bForce)
{
	if (bForce || !IsMoveInputIgnored())
	{
		PendingInput += WorldDirection * ScaleValue;
	}
}

bool APawn::IsMoveInputIgnored() const
{
	return Controller && Controller->IsMoveInputIgnored();
}

void APawn::AddControllerPitchInput(float Value)
{
	if (auto* Player = GetController<APlayerController>())
	{
		Player->AddPitchInput(Value);
	}
}

void APawn::AddControllerYawInput(float Value)
{
	if (auto* Player = GetController<APlayerController>())
	{
		Player->AddYawInput(Value);
	}
}

UPawnMovementComponent* APawn::GetMovementComponent() const
{
	return FindComponentByClass<UPawnMovementComponent>();
}

FVector APawn::GetVelocity() const
{
	const UPawnMovementComponent* Movement = GetMovementComponent();
	return Movement ? Movement->Velocity : Super::GetVelocity();
}

FRotator APawn::GetControlRotation() const
{
	return Controller ? Controller->GetControlRotation() : FRotator::ZeroRotator;
}

void APawn::FaceRotation(FRotator NewControlRotation, float /*DeltaTime*/)
{
	if (bUseControllerRotationPitch || bUseControllerRotationYaw || bUseControllerRotationRoll)
	{
		const FRotator Current = GetActorRotation();
		SetActorRotation(FRotator(bUseControllerRotationPitch ? NewControlRotation.Pitch : Current.Pitch,
			bUseControllerRotationYaw ? NewControlRotation.Yaw : Current.Yaw,
			bUseControllerRotationRoll ? NewControlRotation.Roll : Current.Roll));
	}
}
