#include "RushState.h"

#include "Engine/World.h"
#include "Net/UnrealNetwork.h"

void ARushState::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(ARushState, TimeLimit);
	DOREPLIFETIME(ARushState, MinPlayers);
}

FString ARushState::DescribeMatch() const
{
	if (!HasMatchStarted())
	{
		return FString::Printf(TEXT("waiting for %d players, or for G"), MinPlayers);
	}
	return HasMatchEnded() ? FString(TEXT("finished")) : FString::Printf(TEXT("%d s left"), TimeLimit - ElapsedTime);
}

FString ARushState::DescribeScores() const
{
	// Each machine lists the players in the order that it heard of them.
	TArray<TObjectPtr<APlayerState>> Players = PlayerArray;
	Players.StableSort([](const APlayerState& A, const APlayerState& B)
		{ return A.GetScore() != B.GetScore() ? A.GetScore() > B.GetScore() : A.GetPlayerName() < B.GetPlayerName(); });
	return FString::JoinBy(Players, TEXT("  "), [](const APlayerState* Player)
		{ return FString::Printf(TEXT("%s %.0f"), *Player->GetPlayerName(), Player->GetScore()); });
}

void ARushState::MulticastResult_Implementation(const FString& Scores)
{
	UE_LOG(LogTemp, Display, TEXT("%s is over: %s"), *GetWorld()->GetMapName(), *Scores);
}
