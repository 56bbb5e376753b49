#include "RushInstance.h"

#include "Engine/Engine.h"
#include "Kismet/GameplayStatics.h"
#include "Misc/App.h"
#include "Misc/CommandLine.h"
#include "Misc/Parse.h"
#include "Modules/ModuleManager.h"

IMPLEMENT_PRIMARY_GAME_MODULE(FDefaultGameModuleImpl, CoinRush, "CoinRush");

void URushInstance::Init()
{
	Super::Init();
	bAutoplay = FParse::Param(FCommandLine::Get(), TEXT("Autoplay"));
	// The engine has logged the cause. Left to itself, it would go on to the default map.
	GEngine->OnNetworkFailure().AddWeakLambda(
		this, [](auto&&...) { RequestEngineExit(TEXT("The network failed"), 1); });
}

void URushInstance::FinishGame()
{
	if (GetFirstGamePlayer() && !IsEngineExitRequested())
	{
		SaveRecord();
	}
	RequestEngineExit(TEXT("The game is over"));
}

void URushInstance::SaveRecord() const
{
	const FString Slot = bAutoplay ? TEXT("Autoplay") : TEXT("Records");
	auto* Save = Cast<URushSave>(UGameplayStatics::LoadGameFromSlot(Slot, 0));
	// A save that exists but cannot be read has been reported, and is left for its owner to rescue.
	const bool bMayWrite = Save || !UGameplayStatics::DoesSaveGameExist(Slot, 0);
	Save = Save ? Save : NewObject<URushSave>();
	Save->BestTotal = FMath::Max(Save->BestTotal, Total);
	++Save->GamesPlayed;
	if (bMayWrite)
	{
		UGameplayStatics::SaveGameToSlot(Save, Slot, 0);
	}
	UE_LOG(LogTemp, Display, TEXT("Your total is %d. The best of %d games is %d."), Total, Save->GamesPlayed,
		Save->BestTotal);
}
