#include "GameFramework/PlayerState.h"

#include "GameFramework/GameStateBase.h"
#include "GameFramework/PlayerController.h"

APlayerState::APlayerState(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	bReplicates = true;
	bAlwaysRelevant = true;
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
	APawn* Known = LastPawn.IsValid() && LastPawn->GetPlayerState() == this ? LastPawn.Get() : nullptr;
	return GetOwningController() ? GetOwningController()->GetPawn() : Known;
}

void APlayerState::CopyProperties(APlayerState* NewState)
{
	NewState->SetPlayerName(GetPlayerName());
	NewState->SetUniqueId(UniqueId);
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
