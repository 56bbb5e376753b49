#include "Match.h"

#include "Engine/BlockingVolume.h"
#include "Engine/Engine.h"
#include "Engine/NetDriver.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/PlayerState.h"
#include "Net/UnrealNetwork.h"

#include <cstdio>

static constexpr int32 MatchGoal = 40;

static void Announce(const FString& Line)
{
	std::printf("%s\n", *Line);
	std::fflush(stdout);
}

void AMatchState::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AMatchState, Scores);
}

void AMatchState::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	const FString Line = FString::Printf("%s with %d players: Ada %d, Bob %d", *GetMatchState().ToString(),
		PlayerArray.Num(), Scores.FindRef("Ada"), Scores.FindRef("Bob"));
	if (HasMatchEnded() && std::exchange(Printed, Line) != Line)
	{
		Announce(Line);
	}
}

void AMatchPlayer::PlayerTick(float DeltaTime)
{
	Super::PlayerTick(DeltaTime);
	if (GetPawn() && Sent < MatchGoal)
	{
		ServerCount(++Sent);
	}
}

void AMatchPlayer::ServerCount_Implementation(int32 Number)
{
	const int32 Score = ++GetWorld()->GetGameState<AMatchState>()->Scores.FindOrAdd(PlayerState->GetPlayerName());
	checkf(Number == Score, "The server got %d in place of %d", Number, Score);
	ClientEcho(Number);
}

void AMatchPlayer::ClientEcho_Implementation(int32 Number)
{
	++Heard;
	checkf(Number == Heard, "The client got %d in place of %d", Number, Heard);
	if (Number == MatchGoal)
	{
		Announce("Heard all");
	}
}

AMatchMode::AMatchMode()
{
	GameStateClass = AMatchState::StaticClass();
	PlayerControllerClass = AMatchPlayer::StaticClass();
}

void AMatchMode::StartPlay()
{
	Super::StartPlay();
	Announce(FString::Printf("Port %d.", GetNetDriver()->GetLocalPort()));
}

bool AMatchMode::ReadyToEndMatch_Implementation()
{
	const TMap<FString, int32>& Scores = GetGameState<AMatchState>()->Scores;
	return Scores.FindRef("Ada") + Scores.FindRef("Bob") == 2 * MatchGoal;
}

void AMatchMode::Logout(AController* Exiting)
{
	Announce("Logout " + Exiting->PlayerState->GetPlayerName());
	Leaving = {Exiting, Exiting->PlayerState.Get(), Exiting->GetNetConnection()};
	GEngine->ForceGarbageCollection();
	Super::Logout(Exiting);
}

void AMatchMode::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	if (!Leaving.IsEmpty() && Leaving.RemoveAll([](const auto& It) { return !It.IsValid(true); }) > 0
		&& Leaving.IsEmpty())
	{
		Announce("Collected");
	}
}

// Each machine lays its own floor.
void AJogger::PostInitializeComponents()
{
	Super::PostInitializeComponents();
	const FTransform Place(FQuat::Identity, FVector(0, 0, -190), FVector(1000, 1000, 1));
	GetWorld()->SpawnActor(ABlockingVolume::StaticClass(), &Place);
}

void AJogger::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	if (IsLocallyControlled())
	{
		AddMovementInput(FRotator(0, 90 * GetGameTimeSinceCreation(), 0).Vector());
		GetCharacterMovement()->IsFalling() || GetVelocity().Size() < 300 ? StopJumping() : Jump();
	}
}

void AJogger::Landed(const FHitResult& Hit)
{
	Super::Landed(Hit);
	const auto* Client = HasAuthority() ? nullptr : GetCharacterMovement()->GetPredictionData_Client_Character();
	Announce(FString::Printf("Landing %d after %d corrections.", ++NumLandings, Client ? Client->NumCorrections : 0));
}

AJoggingMode::AJoggingMode()
{
	DefaultPawnClass = AJogger::StaticClass();
	PlayerControllerClass = APlayerController::StaticClass();
}
