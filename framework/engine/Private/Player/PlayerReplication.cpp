// What controllers, pawns and player states send, and what they do with what arrives.

#include "Engine/GameInstance.h"
#include "Engine/NetConnection.h"
#include "EngineLogs.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/OnlineSession.h"
#include "GameFramework/PawnMovementComponent.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerState.h"
#include "Net/UnrealNetwork.h"

void AController::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AController, PlayerState);
	DOREPLIFETIME_CONDITION_NOTIFY(AController, Pawn, COND_None, REPNOTIFY_Always);
}

void AController::OnRep_Pawn()
{
	APawn* OldPawn = LinkedPawn.Get();
	APawn* NewPawn = Pawn;
	if (OldPawn != NewPawn)
	{
		Pawn = OldPawn;
		SetPawn(NewPawn);
		OnPossessedPawnChanged.Broadcast(OldPawn, NewPawn);
	}
}

void AController::ClientSetLocation_Implementation(FVector NewLocation, FRotator NewRotation)
{
	ClientSetRotation_Implementation(NewRotation, false);
	if (APawn* Controlled = GetPawn())
	{
		Controlled->TeleportTo(NewLocation, Controlled->GetActorRotation());
	}
}

void AController::ClientSetRotation_Implementation(FRotator NewRotation, bool /*bResetCamera*/)
{
	SetControlRotation(NewRotation);
	if (APawn* Controlled = GetPawn())
	{
		Controlled->FaceRotation(NewRotation);
	}
}

void APawn::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(APawn, Controller);
	DOREPLIFETIME(APawn, PlayerState);
}

void APawn::OnRep_Controller()
{
	if (!Controller && InputComponent)
	{
		InputComponent->DestroyComponent();
		InputComponent = nullptr;
	}
	NotifyControllerChanged();
}

void APawn::PostNetReceiveVelocity(const FVector& NewVelocity)
{
	Super::PostNetReceiveVelocity(NewVelocity);
	if (UPawnMovementComponent* Movement = GetMovementComponent())
	{
		Movement->Velocity = NewVelocity;
	}
}

void APlayerState::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(APlayerState, UniqueIdText);
	DOREPLIFETIME(APlayerState, CompressedPing);
	DOREPLIFETIME(APlayerState, PlayerNamePrivate);
	DOREPLIFETIME(APlayerState, PlayerId);
	DOREPLIFETIME(APlayerState, Score);
	DOREPLIFETIME(APlayerState, bIsABot);
	DOREPLIFETIME(APlayerState, bIsSpectator);
	DOREPLIFETIME(APlayerState, bOnlySpectator);
}

void APlayerState::UpdatePing(float Seconds)
{
	ExactPing = Seconds * 1000;
	CompressedPing = static_cast<uint8>(FMath::Clamp(ExactPing / 4, 0.0f, 255.0f));
}

FString APlayerController::GetPlayerNetworkAddress() const
{
	return NetConnection && HasAuthority() ? NetConnection->LowLevelGetRemoteAddress() : FString();
}

// With authority, Possess has done all but the acknowledgement.
void APlayerController::ClientRestart_Implementation(APawn* NewPawn)
{
	if (NewPawn && !HasAuthority())
	{
		if (APawn* OldPawn = GetPawn(); OldPawn != NewPawn)
		{
			SetPawn(NewPawn);
			OnPossessedPawnChanged.Broadcast(OldPawn, NewPawn);
		}
		if (NewPawn->Controller != this)
		{
			NewPawn->Controller = this;
			NewPawn->OnRep_Controller();
		}
		ChangeState(NAME_Playing);
		NewPawn->DispatchRestart();
	}
	if (NewPawn && IsLocalController())
	{
		AcknowledgePossession(NewPawn);
	}
}

void APlayerController::AcknowledgePossession(APawn* InPawn)
{
	AcknowledgedPawn = InPawn;
	ServerAcknowledgePossession(InPawn);
}

void APlayerController::ServerAcknowledgePossession_Implementation(APawn* InPawn)
{
	AcknowledgedPawn = InPawn == GetPawn() ? InPawn : AcknowledgedPawn.Get();
}

void APlayerController::ClientGotoState_Implementation(FName NewState)
{
	ChangeState(NewState);
}

void APlayerController::ClientIgnoreMoveInput_Implementation(bool bIgnore)
{
	SetIgnoreMoveInput(bIgnore);
}

void APlayerController::ClientIgnoreLookInput_Implementation(bool bIgnore)
{
	SetIgnoreLookInput(bIgnore);
}

void APlayerController::ClientWasKicked_Implementation(const FText& KickReason)
{
	UE_LOG(LogPlayer, Display, TEXT("%s was kicked: %s"), *GetHumanReadableName(), *KickReason.ToString());
}

void APlayerController::ClientStartOnlineSession_Implementation()
{
	if (UOnlineSession* Online = GetGameInstance() ? GetGameInstance()->GetOnlineSession() : nullptr)
	{
		Online->StartOnlineSession(GetDefault<AGameSession>()->SessionName);
	}
}

void APlayerController::ClientEndOnlineSession_Implementation()
{
	if (UOnlineSession* Online = GetGameInstance() ? GetGameInstance()->GetOnlineSession() : nullptr)
	{
		Online->EndOnlineSession(GetDefault<AGameSession>()->SessionName);
	}
}

void APlayerController::ServerRestartPlayer_Implementation()
{
	AGameModeBase* GameMode = GetWorld()->GetAuthGameMode();
	if (GameMode && !GetPawn() && GameMode->PlayerCanRestart(this))
	{
		GameMode->RestartPlayer(this);
	}
}
