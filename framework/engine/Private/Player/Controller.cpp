#include "GameFramework/Controller.h"

#include "AIController.h"
#include "EngineLogs.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerState.h"
#include "UObject/CollectionBlock.h"

AController::AController(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	PrimaryActorTick.bCanEverTick = true;
	SetCanBeDamaged(false);
	bOnlyRelevantToOwner = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("TransformComponent0"));
}

bool AController::IsPlayerController() const
{
	return IsA<APlayerController>();
}

void AController::Possess(APawn* InPawn)
{
	if (!InPawn)
	{
		UnPossess();
		return;
	}
	if (!HasAuthority() || IsPendingKillPending() || InPawn->IsPendingKillPending() || InPawn->GetWorld() != GetWorld())
	{
		UE_LOG(LogPlayer, Warning,
			TEXT("%s cannot possess %s: it lacks authority, one is destroyed, or they are in different worlds."),
			*GetPathName(), *InPawn->GetPathName());
		return;
	}
	const ZConstruct::Detail::FCollectionBlock Block;
	APawn* OldPawn = GetPawn() && GetPawn()->GetController() == this ? GetPawn() : nullptr;
	OnPossess(InPawn);
	if (GetPawn() != OldPawn)
	{
		OnPossessedPawnChanged.Broadcast(OldPawn, GetPawn());
	}
}

void AController::OnPossess(APawn* InPawn)
{
	if (GetPawn() != InPawn)
	{
		UnPossess();
	}
	if (AController* Rival = InPawn->GetController(); Rival && Rival != this)
	{
		Rival->UnPossess();
	}
	// Any callback so far may have destroyed either.
	if (IsPendingKillPending() || InPawn->IsPendingKillPending())
	{
		return;
	}
	SetPawn(InPawn);
	InPawn->PossessedBy(this);
	if (GetPawn() == InPawn)
	{
		ChangeState(NAME_Playing);
		SetControlRotation(InPawn->GetActorRotation());
		InPawn->DispatchRestart();
	}
}

void AController::UnPossess()
{
	if (APawn* OldPawn = Pawn)
	{
		const ZConstruct::Detail::FCollectionBlock Block;
		OnUnPossess();
		OnPossessedPawnChanged.Broadcast(OldPawn, GetPawn());
	}
}

void AController::OnUnPossess()
{
	APawn* OldPawn = Pawn;
	if (OldPawn && OldPawn->GetController() == this)
	{
		OldPawn->UnPossessed();
	}
	if (Pawn == OldPawn)
	{
		SetPawn(nullptr);
	}
}

void AController::SetPawn(APawn* InPawn)
{
	if (Pawn)
	{
		Pawn->SetTickPrerequisiteController(this, false);
	}
	Pawn = InPawn;
	LinkedPawn = InPawn;
	if (Pawn)
	{
		Pawn->SetTickPrerequisiteController(this, true);
	}
}

void AController::PawnPendingDestroy(APawn* InPawn)
{
	if (Pawn == InPawn)
	{
		UnPossess();
		ChangeState(NAME_Inactive);
		if (!PlayerState && !IsPlayerController())
		{
			Destroy();
		}
	}
}

void AController::GetPlayerViewPoint(FVector& OutLocation, FRotator& OutRotation) const
{
	OutLocation = GetPawn() ? GetPawn()->GetPawnViewLocation() : GetActorLocation();
	OutRotation = GetControlRotation();
}

void AController::InitPlayerState()
{
	const AGameModeBase* GameMode = GetWorld()->GetAuthGameMode();
	GameMode = GameMode ? GameMode : GetDefault<AGameModeBase>();
	FActorSpawnParameters Parameters;
	Parameters.Owner = this;
	Parameters.ObjectFlags = RF_Transient;
	Parameters.CustomPreSpawnInitalization = [&](AActor* State)
	{ static_cast<APlayerState*>(State)->SetPlayerName(GameMode->DefaultPlayerName.ToString()); };
	PlayerState = GetWorld()->SpawnActor<APlayerState>(GameMode->PlayerStateClass, Parameters);
}

void AController::CleanupPlayerState()
{
	if (IsValid(PlayerState))
	{
		PlayerState->Destroy();
	}
	PlayerState = nullptr;
}

void AController::PostInitializeComponents()
{
	Super::PostInitializeComponents();
	if (!IsPendingKillPending())
	{
		GetWorld()->AddController(this);
	}
}

void AController::Destroyed()
{
	if (AGameModeBase* GameMode = GetWorld()->GetAuthGameMode(); GameMode && PlayerState)
	{
		GameMode->Logout(this);
	}
	CleanupPlayerState();
	UnPossess();
	GetWorld()->RemoveController(this);
	Super::Destroyed();
}

void AAIController::PostInitializeComponents()
{
	Super::PostInitializeComponents();
	if (bWantsPlayerState && !IsPendingKillPending())
	{
		InitPlayerState();
	}
}

void AAIController::SetFocus(AActor* NewFocus)
{
	ClearFocus();
	FocusActor = NewFocus;
}

void AAIController::SetFocalPoint(FVector NewFocus)
{
	ClearFocus();
	FocalPoint = NewFocus;
}

void AAIController::ClearFocus()
{
	FocusActor = nullptr;
	FocalPoint.Reset();
}

FVector AAIController::GetFocalPoint() const
{
	return GetFocusActor() ? GetFocusActor()->GetActorLocation() : FocalPoint.Get(FVector::ZeroVector);
}

void AAIController::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	UpdateControlRotation(DeltaSeconds);
}

void AAIController::UpdateControlRotation(float DeltaTime, bool bUpdatePawn)
{
	if (APawn* Controlled = GetPawn())
	{
		const bool bHasFocus = GetFocusActor() || FocalPoint.IsSet();
		const bool bFacesGoal = GetMoveStatus() == EPathFollowingStatus::Moving
			&& !(bHasFocus && PathFollowingComponent->GetCurrentRequest().CanStrafe());
		const FVector Ahead = bFacesGoal
			? (GetImmediateMoveDestination() - Controlled->GetActorLocation()) * FVector(1, 1, 0)
			: GetFocalPoint() - Controlled->GetPawnViewLocation();
		SetControlRotation(bHasFocus || bFacesGoal ? Ahead.Rotation() : Controlled->GetActorRotation());
		if (bUpdatePawn && (bHasFocus || bFacesGoal))
		{
			Controlled->FaceRotation(GetControlRotation(), DeltaTime);
		}
	}
}
