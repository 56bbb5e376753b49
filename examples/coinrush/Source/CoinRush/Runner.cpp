#include "Runner.h"

#include "GameFramework/PlayerState.h"
#include "Kismet/GameplayStatics.h"
#include "Misc/App.h"
#include "RushField.h"
#include "RushInstance.h"

ARunner::ARunner()
{
	Look = CreateDefaultSubobject<UGlyphComponent>(TEXT("Look"));
	Look->Layer = 1;
	RootComponent = Look;
}

void ARunner::PossessedBy(AController* NewController)
{
	Super::PossessedBy(NewController);
	Look->Glyph = IsPlayerControlled() ? FString(TEXT("@")) : GetPlayerState()->GetPlayerName().Left(1);
}

void ARunner::SetupPlayerInputComponent(UInputComponent* Input)
{
	Input->BindAxis(TEXT("MoveRight"), this, &ARunner::MoveRight);
	Input->BindAxis(TEXT("MoveDown"), this, &ARunner::MoveDown);
	Input->BindAction(TEXT("Pause"), IE_Pressed, this, &ARunner::TogglePause).bExecuteWhenPaused = true;
	Input->BindAction(TEXT("Quit"), IE_Pressed, this, &ARunner::Quit).bExecuteWhenPaused = true;
}

void ARunner::TogglePause()
{
	UGameplayStatics::SetGamePaused(this, !UGameplayStatics::IsGamePaused(this));
}

void ARunner::Quit()
{
	RequestEngineExit(TEXT("The player quit"));
}

void ARunner::ChaseNearestCoin(float Effort)
{
	if (const ACoin* Coin = ARushField::Of(this)->FindNearestCoin(GetActorLocation()))
	{
		AddMovementInput((Coin->GetActorLocation() - GetActorLocation()).GetSafeNormal(), Effort);
	}
}

void ARunner::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	const ARushField* Field = ARushField::Of(this);
	if (!Field || !GetPlayerState())
	{
		return;
	}
	if (IsPlayerControlled() && GetGameInstance<URushInstance>()->bAutoplay)
	{
		ChaseNearestCoin(0.7f);
	}

	const FVector Step = ConsumeMovementInputVector().GetClampedToMaxSize(1) * CellsPerSecond * DeltaSeconds;
	const FVector Wanted = GetActorLocation() + Step;
	const FIntPoint Size = Field->GetSize();
	SetActorLocation({FMath::Clamp(Wanted.X, 0.0, Size.X - 1.0), FMath::Clamp(Wanted.Y, 0.0, Size.Y - 1.0), 0});

	ACoin* Coin = Field->FindNearestCoin(GetActorLocation());
	if (Coin && GetDistanceTo(Coin) < 0.75 + Step.Size() / 2)
	{
		Coin->Destroy();
		GetPlayerState()->SetScore(GetPlayerState()->GetScore() + 1);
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
