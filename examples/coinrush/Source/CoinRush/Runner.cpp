#include "Runner.h"

#include "Components/CapsuleComponent.h"
#include "Components/SkeletalMeshComponent.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/GameMode.h"
#include "Net/UnrealNetwork.h"
#include "RushField.h"

ARunner::ARunner()
{
	GetCapsuleComponent()->SetCollisionResponseToChannel(ECC_Pawn, ECR_Ignore);
	GetCharacterMovement()->MaxAcceleration = 10000;
	GetCharacterMovement()->BrakingDecelerationWalking = 10000;

	// On other players' machines it is the mesh that moves smoothly.
	Look = CreateDefaultSubobject<UGlyphComponent>(TEXT("Look"));
	Look->Layer = 1;
	Look->SetupAttachment(GetMesh());
}

void ARunner::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(ARunner, CellsPerSecond);
}

void ARunner::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAxis(TEXT("MoveRight"), this, &ARunner::MoveRight);
	Input->BindAxis(TEXT("MoveDown"), this, &ARunner::MoveDown);
}

bool ARunner::IsMoveInputIgnored() const
{
	const AGameStateBase* State = GetWorld()->GetGameState();
	return Super::IsMoveInputIgnored() || (State && State->HasMatchEnded());
}

void ARunner::ChaseNearestCoin(float Effort)
{
	const ARushField* Field = ARushField::Of(this);
	if (const ACoin* Coin = Field ? Field->FindNearestCoin(GetActorLocation()) : nullptr)
	{
		AddMovementInput((Coin->GetActorLocation() - GetActorLocation()).GetSafeNormal2D(), Effort);
	}
}

void ARunner::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	GetCharacterMovement()->MaxWalkSpeed = CellsPerSecond * CellSize;
	if (const APlayerState* Player = GetPlayerState())
	{
		Look->Glyph =
			IsPlayerControlled() && IsLocallyControlled() ? FString(TEXT("@")) : Player->GetPlayerName().Left(1);
	}
}

void ARunner::PossessedBy(AController* NewController)
{
	Super::PossessedBy(NewController);
	// It may have appeared on a coin, when there was nobody to give that to.
	TakeCoins();
}

void ARunner::NotifyActorBeginOverlap(AActor* Other)
{
	Super::NotifyActorBeginOverlap(Other);
	TakeCoins();
}

void ARunner::TakeCoins()
{
	// Overlaps happen on every machine, but only the server has a game mode.
	const auto* Mode = GetWorld()->GetAuthGameMode<AGameMode>();
	APlayerState* Player = GetPlayerState();
	if (!Mode || !Mode->IsMatchInProgress() || !Player)
	{
		return;
	}
	TArray<AActor*> Coins;
	GetOverlappingActors(Coins, ACoin::StaticClass());
	for (AActor* Coin : Coins)
	{
		Coin->Destroy();
		Player->SetScore(Player->GetScore() + 1);
	}
}

void ARivalController::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	if (auto* Runner = GetPawn<ARunner>())
	{
		Runner->ChaseNearestCoin(Effort);
	}
}
