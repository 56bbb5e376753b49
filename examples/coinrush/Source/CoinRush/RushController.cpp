#include "RushController.h"

#include "GameFramework/GameMode.h"
#include "Misc/App.h"
#include "Runner.h"
#include "RushInstance.h"

void ARushController::SetupInputComponent()
{
	Super::SetupInputComponent();
	InputComponent->BindAction(TEXT("Go"), IE_Pressed, this, &ARushController::ServerStartMatch);
	InputComponent->BindAction(TEXT("Pause"), IE_Pressed, this, &ARushController::Pause).bExecuteWhenPaused = true;
	InputComponent->BindAction(TEXT("Quit"), IE_Pressed, this, &ARushController::Quit).bExecuteWhenPaused = true;
}

void ARushController::PlayerTick(float DeltaTime)
{
	Super::PlayerTick(DeltaTime);
	if (auto* Runner = GetPawn<ARunner>(); Runner && GetGameInstance<URushInstance>()->bAutoplay)
	{
		Runner->ChaseNearestCoin(0.7f);
	}
}

void ARushController::Quit()
{
	RequestEngineExit(TEXT("The player quit"));
}

void ARushController::ServerStartMatch_Implementation()
{
	GetWorld()->GetAuthGameMode<AGameMode>()->StartMatch();
}

void ARushController::ClientAddToTotal_Implementation(int32 Coins)
{
	GetGameInstance<URushInstance>()->Total += Coins;
}

void ARushController::ClientFinishGame_Implementation()
{
	GetGameInstance<URushInstance>()->FinishGame();
}
