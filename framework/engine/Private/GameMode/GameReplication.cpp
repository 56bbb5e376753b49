// What game states, world settings and sessions send to clients.

#include "Engine/GameInstance.h"
#include "Engine/NetConnection.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/GameSession.h"
#include "GameFramework/GameState.h"
#include "GameFramework/OnlineSession.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/WorldSettings.h"
#include "Net/UnrealNetwork.h"

AWorldSettings::AWorldSettings(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	bReplicates = true;
	bAlwaysRelevant = true;
}

void AWorldSettings::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AWorldSettings, TimeDilation);
	DOREPLIFETIME(AWorldSettings, PauserPlayerState);
}

// A frame of endless game time would never finish firing its timers.
void AWorldSettings::PostNetReceive()
{
	Super::PostNetReceive();
	SetTimeDilation(FMath::IsNaN(TimeDilation) ? 1 : TimeDilation);
}

void AGameStateBase::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AGameStateBase, GameModeClass);
	DOREPLIFETIME(AGameStateBase, SpectatorClass);
	DOREPLIFETIME(AGameStateBase, ReplicatedWorldTimeSecondsDouble);
	DOREPLIFETIME(AGameStateBase, bReplicatedHasBegunPlay);
}

void AGameStateBase::PreReplication(IRepChangedPropertyTracker& ChangedPropertyTracker)
{
	Super::PreReplication(ChangedPropertyTracker);
	if (GetWorld()->TimeSince(ReplicatedWorldTimeSecondsDouble) >= ServerWorldTimeSecondsUpdateFrequency)
	{
		ReplicatedWorldTimeSecondsDouble = GetWorld()->GetTimeSeconds();
	}
}

// Small differences are jitter, and are smoothed.
void AGameStateBase::OnRep_ReplicatedWorldTimeSecondsDouble()
{
	const double Error = ReplicatedWorldTimeSecondsDouble - GetServerWorldTimeSeconds();
	ServerWorldTimeSecondsDelta += FMath::Abs(Error) > 0.25 ? Error : Error / 8;
}

void AGameStateBase::OnRep_ReplicatedHasBegunPlay()
{
	if (bReplicatedHasBegunPlay && !GetWorld()->HasBegunPlay())
	{
		GetWorldSettings()->NotifyBeginPlay();
	}
}

void AGameStateBase::OnRep_SpectatorClass()
{
	for (auto It = GetWorld()->GetPlayerControllerIterator(); It; ++It)
	{
		if (It->IsValid() && (*It)->IsInState(NAME_Spectating))
		{
			(*It)->BeginSpectatingState();
		}
	}
}

void AGameState::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AGameState, MatchState);
	DOREPLIFETIME_CONDITION(AGameState, ElapsedTime, COND_InitialOnly);
}

bool AGameSession::KickPlayer(APlayerController* KickedPlayer, const FText& KickReason)
{
	UNetConnection* Connection = KickedPlayer ? KickedPlayer->GetNetConnection() : nullptr;
	if (Connection)
	{
		KickedPlayer->ClientWasKicked(KickReason);
		Connection->Close(KickReason.ToString());
	}
	return Connection != nullptr;
}

static void SetOnlineSessionRunning(const AGameSession* Session, bool bRunning)
{
	for (auto It = Session->GetWorld()->GetPlayerControllerIterator(); It; ++It)
	{
		if (It->IsValid() && (*It)->NetConnection && !(*It)->NetConnection->GetUChildConnection())
		{
			bRunning ? (*It)->ClientStartOnlineSession() : (*It)->ClientEndOnlineSession();
		}
	}
	if (UOnlineSession* Online = Session->GetGameInstance() ? Session->GetGameInstance()->GetOnlineSession() : nullptr)
	{
		bRunning ? Online->StartOnlineSession(Session->SessionName) : Online->EndOnlineSession(Session->SessionName);
	}
}

void AGameSession::HandleMatchHasStarted()
{
	SetOnlineSessionRunning(this, true);
}

void AGameSession::HandleMatchHasEnded()
{
	SetOnlineSessionRunning(this, false);
}
