#include "GameFramework/PlayerState.h"

#include "GameFramework/GameStateBase.h"
#include "GameFramework/PlayerController.h"

APlayerState::APlayerState(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	bReplicates = true;
}

AController* APlayerState::GetOwningController() const
{
	return GetOwner<AController>();
}

APlayerController* APlayerState::GetPlayerController() const
{
	return GetOwner<APlayerController>();
}

APawn* APlayerState::GetPawn() const
{
	return GetOwningController() ? GetOwningController()->GetPawn() : nullptr;
}

void APlayerState::CopyProperties(APlayerState* NewState)
{
	NewState->SetPlayerName(GetPlayerName());
	NewState->UniqueId = UniqueId;
	NewState->PlayerId = PlayerId;
	NewState->Score = Score;
	NewState->bOnlySpectator = bOnlySpectator;
}

void APlayerState::PostInitializeComponents()
{
	Super::PostInitializeComponents();
	bIsABot = GetOwningController() && !GetPlayerController();
	if (AGameStateBase* GameState = GetWorld()->GetGameState())
	{
		GameState->AddPlayerState(this);
	}
}

void APlayerState::Destroyed()
{
	if (AGameStateBase* GameState = GetWorld()->GetGameState())
	{
		GameState->RemovePlayerState(this);
	}
	Super::Destroyed();
}
