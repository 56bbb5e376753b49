#include "GameFramework/GameMode.h"

#include "EngineLogs.h"
#include "GameFramework/PlayerController.h"
#include "UObject/CollectionBlock.h"

AGameMode::AGameMode(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	PrimaryActorTick.bCanEverTick = true;
	GameStateClass = AGameState::StaticClass();
}

void AGameMode::InitGame(const FString& MapName, const FString& Options, FString& ErrorMessage)
{
	Super::InitGame(MapName, Options, ErrorMessage);
	if (!GameStateClass || !GameStateClass->IsChildOf<AGameState>())
	{
		UE_LOG(LogGameMode, Error,
			TEXT("%s has a match, so its GameStateClass must derive from GameState, which %s does not. GameState is "
				 "used instead."),
			*GetClass()->GetName(), *GetNameSafe(GameStateClass));
		GameStateClass = AGameState::StaticClass();
	}
}

void AGameMode::StartPlay()
{
	if (MatchState == ::MatchState::EnteringMap)
	{
		SetMatchState(::MatchState::WaitingToStart);
	}
	if (MatchState == ::MatchState::WaitingToStart && ReadyToStartMatch())
	{
		StartMatch();
	}
	if (!GetWorld()->HasBegunPlay())
	{
		Super::StartPlay();
	}
}

void AGameMode::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	if (MatchState == ::MatchState::WaitingToStart && ReadyToStartMatch())
	{
		StartMatch();
	}
	if (IsMatchInProgress() && ReadyToEndMatch())
	{
		EndMatch();
	}
}

void AGameMode::StartMatch()
{
	if (MatchState == ::MatchState::EnteringMap || MatchState == ::MatchState::WaitingToStart)
	{
		SetMatchState(::MatchState::InProgress);
	}
}

void AGameMode::EndMatch()
{
	if (IsMatchInProgress())
	{
		SetMatchState(::MatchState::WaitingPostMatch);
	}
}

bool AGameMode::ReadyToStartMatch_Implementation()
{
	return !bDelayedStart && GetNumPlayers() > 0;
}

bool AGameMode::ReadyToEndMatch_Implementation()
{
	return false;
}

void AGameMode::SetMatchState(FName NewState)
{
	if (std::exchange(MatchState, NewState) == NewState)
	{
		return;
	}
	const ZConstruct::Detail::FCollectionBlock Block;
	OnMatchStateSet();
	// A handler may have moved on to another state, and told the game state of that.
	if (auto* State = GetGameState<AGameState>(); State && MatchState == NewState)
	{
		State->SetMatchState(NewState);
	}
}

void AGameMode::OnMatchStateSet()
{
	const TPair<FName, void (AGameMode::*)()> Handlers[] = {
		{::MatchState::WaitingToStart, &AGameMode::HandleMatchIsWaitingToStart},
		{::MatchState::InProgress, &AGameMode::HandleMatchHasStarted},
		{::MatchState::WaitingPostMatch, &AGameMode::HandleMatchHasEnded},
		{::MatchState::LeavingMap, &AGameMode::HandleLeavingMap},
		{::MatchState::Aborted, &AGameMode::HandleMatchAborted}};
	const FName Current = MatchState;
	for (const auto& [State, Handler] : Handlers)
	{
		if (State == Current)
		{
			(this->*Handler)();
		}
	}
}

void AGameMode::HandleMatchIsWaitingToStart()
{
	// If the match starts at once, players get their pawns before anything begins play.
	if (!ReadyToStartMatch())
	{
		Super::StartPlay();
	}
}

void AGameMode::HandleMatchHasEnded()
{
	GameSession ? GameSession->HandleMatchHasEnded() : void();
}

void AGameMode::HandleMatchHasStarted()
{
	GameSession ? GameSession->HandleMatchHasStarted() : void();
	for (auto It = GetWorld()->GetPlayerControllerIterator(); It; ++It)
	{
		if (APlayerController* Player = It->Get();
			Player && !Player->GetPawn() && !bStartPlayersAsSpectators && PlayerCanRestart(Player))
		{
			RestartPlayer(Player);
		}
	}
}

void AGameMode::HandleStartingNewPlayer_Implementation(APlayerController* NewPlayer)
{
	if (IsMatchInProgress())
	{
		Super::HandleStartingNewPlayer_Implementation(NewPlayer);
	}
}

bool AGameMode::PlayerCanRestart_Implementation(APlayerController* Player)
{
	return IsMatchInProgress() && Super::PlayerCanRestart_Implementation(Player);
}
