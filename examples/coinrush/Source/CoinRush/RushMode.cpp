#include "RushMode.h"

#include "GameFramework/PlayerController.h"
#include "Kismet/GameplayStatics.h"
#include "Runner.h"
#include "RushField.h"
#include "RushInstance.h"
#include "TimerManager.h"

ARushMode::ARushMode()
{
	DefaultPawnClass = ARunner::StaticClass();
}

void ARushMode::HandleMatchHasStarted()
{
	Super::HandleMatchHasStarted();
	for (const FString& Name : ARushField::Of(this) ? Rivals : TArray<FString>())
	{
		auto* Rival = GetWorld()->SpawnActor<ARivalController>();
		ChangeName(Rival, Name, false);
		RestartPlayer(Rival);
	}
}

bool ARushMode::ReadyToEndMatch_Implementation()
{
	const bool bCoinsLeft = UGameplayStatics::GetActorOfClass(this, ACoin::StaticClass()) != nullptr;
	return !bCoinsLeft || GetGameState<AGameState>()->ElapsedTime >= TimeLimit;
}

FString ARushMode::DescribeScores() const
{
	return FString::JoinBy(GameState->PlayerArray, TEXT("  "), [](const APlayerState* Player)
		{ return FString::Printf(TEXT("%s %.0f"), *Player->GetPlayerName(), Player->GetScore()); });
}

void ARushMode::HandleMatchHasEnded()
{
	Super::HandleMatchHasEnded();
	UE_LOG(LogTemp, Display, TEXT("%s is over: %s"), *GetWorld()->GetMapName(), *DescribeScores());
	if (const APlayerController* Player = GetWorld()->GetFirstPlayerController())
	{
		GetGameInstance<URushInstance>()->Total += FMath::RoundToInt(Player->PlayerState->GetScore());
	}
	for (const APlayerState* Player : GameState->PlayerArray)
	{
		Player->GetOwningController()->SetIgnoreMoveInput(true);
	}
	GetWorldTimerManager().SetTimer(MoveOnTimer, this, &ARushMode::MoveOn, 2);
}

void ARushMode::MoveOn()
{
	const ARushField* Field = ARushField::Of(this);
	if (Field && !Field->NextMap.IsNone())
	{
		UGameplayStatics::OpenLevel(this, Field->NextMap, false);
	}
	else
	{
		GetGameInstance<URushInstance>()->FinishGame();
	}
}
