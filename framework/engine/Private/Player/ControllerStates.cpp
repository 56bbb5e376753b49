// The states of controllers, and what controllers and pawns tell others of themselves.

#include "Engine/GameInstance.h"
#include "EngineLogs.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerState.h"

void AController::ChangeState(FName NewState)
{
	if (NewState == StateName)
	{
		return;
	}
	if (IsInState(NAME_Inactive))
	{
		EndInactiveState();
	}
	StateName = NewState;
	if (IsInState(NAME_Inactive))
	{
		BeginInactiveState();
	}
}

void APlayerController::ChangeState(FName NewState)
{
	if (NewState == StateName)
	{
		return;
	}
	if (IsInState(NAME_Spectating))
	{
		EndSpectatingState();
	}
	else if (IsInState(NAME_Playing))
	{
		EndPlayingState();
	}
	Super::ChangeState(NewState);
	if (IsInState(NAME_Spectating))
	{
		BeginSpectatingState();
	}
	else if (IsInState(NAME_Playing))
	{
		BeginPlayingState();
	}
}

FString AController::GetHumanReadableName() const
{
	return PlayerState ? PlayerState->GetPlayerName() : Super::GetHumanReadableName();
}

void APlayerController::ClientMessage_Implementation(const FString& Message, FName /*Type*/, float /*LifeTime*/)
{
	UE_LOG(LogPlayer, Display, TEXT("%s: %s"), *GetHumanReadableName(), *Message);
}

FString APawn::GetHumanReadableName() const
{
	return PlayerState ? PlayerState->GetPlayerName() : Super::GetHumanReadableName();
}

void APawn::NotifyControllerChanged()
{
	if (UGameInstance* GameInstance = GetGameInstance())
	{
		GameInstance->GetOnPawnControllerChanged().Broadcast(this, Controller);
	}
}

void APawn::GetActorEyesViewPoint(FVector& OutLocation, FRotator& OutRotation) const
{
	OutLocation = GetPawnViewLocation();
	OutRotation = GetViewRotation();
}

void APawn::AddControllerRollInput(float Value)
{
	if (auto* Player = GetController<APlayerController>(); Player && Player->IsLocalController())
	{
		Player->AddRollInput(Value);
	}
}

bool APlayerController::IsPrimaryPlayer() const
{
	return GetLocalPlayer() && GetLocalPlayer()->IsPrimaryPlayer();
}
