#include "GameFramework/GameState.h"

#include "EngineUtils.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/WorldSettings.h"
#include "ProfilingDebugging/BootTrace.h"
#include "TimerManager.h"

const FName MatchState::EnteringMap(TEXT("EnteringMap"));
const FName MatchState::WaitingToStart(TEXT("WaitingToStart"));
const FName MatchState::InProgress(TEXT("InProgress"));
const FName MatchState::WaitingPostMatch(TEXT("WaitingPostMatch"));
const FName MatchState::LeavingMap(TEXT("LeavingMap"));
const FName MatchState::Aborted(TEXT("Aborted"));

AGameStateBase::AGameStateBase(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	bReplicates = true;
	bAlwaysRelevant = true;
	NetPriority = 10;
}

void AGameStateBase::PostInitializeComponents()
{
	Super::PostInitializeComponents();
	GetWorld()->SetGameState(this);
	for (APlayerState* Earlier : TActorRange<APlayerState>(GetWorld()))
	{
		AddPlayerState(Earlier);
	}
}

void AGameStateBase::HandleBeginPlay()
{
	const FBootTraceScope Span("HandleBeginPlay", this);
	bReplicatedHasBegunPlay = true;
	GetWorldSettings()->NotifyBeginPlay();
}

bool AGameStateBase::HasBegunPlay() const
{
	return GetWorld() && GetWorld()->HasBegunPlay();
}

double AGameStateBase::GetServerWorldTimeSeconds() const
{
	return GetWorld() ? GetWorld()->GetTimeSeconds() + ServerWorldTimeSecondsDelta : 0;
}

const AGameModeBase* AGameStateBase::GetDefaultGameMode() const
{
	return GameModeClass.GetDefaultObject();
}

bool AGameState::HasMatchStarted() const
{
	return MatchState != ::MatchState::EnteringMap && MatchState != ::MatchState::WaitingToStart;
}

bool AGameState::HasMatchEnded() const
{
	return MatchState == ::MatchState::WaitingPostMatch || MatchState == ::MatchState::LeavingMap;
}

void AGameState::SetMatchState(FName NewState)
{
	MatchState = NewState;
	OnRep_MatchState();
}

void AGameState::OnRep_MatchState()
{
	const FName State = MatchState;
	GetWorldTimerManager().SetTimer(SecondsTimer, FTimerDelegate::CreateWeakLambda(this, [this] { ++ElapsedTime; }),
		IsMatchInProgress() ? 1 : 0, true);
	if (State == ::MatchState::WaitingToStart)
	{
		HandleMatchIsWaitingToStart();
	}
	else if (State == ::MatchState::InProgress)
	{
		HandleMatchHasStarted();
	}
	else if (State == ::MatchState::WaitingPostMatch)
	{
		HandleMatchHasEnded();
	}
	else if (State == ::MatchState::LeavingMap)
	{
		HandleLeavingMap();
	}
	PreviousMatchState = MatchState;
}
