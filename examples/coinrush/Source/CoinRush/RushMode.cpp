#include "RushMode.h"

#include "EngineUtils.h"
#include "Kismet/GameplayStatics.h"
#include "Runner.h"
#include "RushController.h"
#include "RushField.h"
#include "RushInstance.h"
#include "RushState.h"
#include "TimerManager.h"

ARushMode::ARushMode()
{
	DefaultPawnClass = ARunner::StaticClass();
	PlayerControllerClass = ARushController::StaticClass();
	GameStateClass = ARushState::StaticClass();
}

void ARushMode::InitGameState()
{
	Super::InitGameState();
	GetGameState<ARushState>()->TimeLimit = TimeLimit;
	GetGameState<ARushState>()->MinPlayers = UGameplayStatics::GetIntOption(OptionsString, TEXT("MinPlayers"), 1);
}

void ARushMode::ChangeName(AController* Controller, const FString& NewName, bool bNameChange)
{
	// A name is a client's word, and is printed on everybody's terminal.
	FString Name;
	for (const TCHAR Letter : NewName.Left(12))
	{
		Name += Letter >= ' ' && Letter <= '~' ? Letter : '?';
	}
	Super::ChangeName(Controller, Name, bNameChange);
}

bool ARushMode::ReadyToStartMatch_Implementation()
{
	return Super::ReadyToStartMatch_Implementation() && GetNumPlayers() >= GetGameState<ARushState>()->MinPlayers;
}

void ARushMode::HandleMatchHasStarted()
{
	Super::HandleMatchHasStarted();
	for (const FString& Name : ARushField::Of(this) && IsNetMode(NM_Standalone) ? Rivals : TArray<FString>())
	{
		auto* Rival = GetWorld()->SpawnActor<ARivalController>();
		ChangeName(Rival, Name, false);
		RestartPlayer(Rival);
	}
}

bool ARushMode::ReadyToEndMatch_Implementation()
{
	const auto* State = GetGameState<ARushState>();
	return !UGameplayStatics::GetActorOfClass(this, ACoin::StaticClass()) || State->ElapsedTime >= State->TimeLimit;
}

void ARushMode::HandleMatchHasEnded()
{
	Super::HandleMatchHasEnded();
	auto* State = GetGameState<ARushState>();
	State->MulticastResult(State->DescribeScores());
	for (ARushController* Player : TActorRange<ARushController>(GetWorld()))
	{
		Player->ClientAddToTotal(FMath::RoundToInt32(Player->PlayerState->GetScore()));
	}
	GetWorldTimerManager().SetTimer(MoveOnTimer, this, &ARushMode::MoveOn, FMath::Max(BreakSeconds, 0.1f));
}

void ARushMode::MoveOn()
{
	// The clients follow and log in again, and the next match waits for as many as there are now.
	const ARushField* Field = ARushField::Of(this);
	if (!Field || Field->NextMap.IsNone()
		|| !GetWorld()->ServerTravel(
			FString::Printf(TEXT("%s?MinPlayers=%d"), *Field->NextMap.ToString(), GetNumPlayers())))
	{
		FinishGame();
	}
}

void ARushMode::FinishGame()
{
	// The server is the last to leave, or its clients might never hear the result.
	bool bHasClients = false;
	for (ARushController* Player : TActorRange<ARushController>(GetWorld()))
	{
		if (!Player->IsLocalController())
		{
			Player->ClientFinishGame();
			bHasClients = true;
		}
	}
	if (bHasClients)
	{
		GetWorldTimerManager().SetTimer(MoveOnTimer, this, &ARushMode::FinishGame, 0.25f);
	}
	else
	{
		GetGameInstance<URushInstance>()->FinishGame();
	}
}
