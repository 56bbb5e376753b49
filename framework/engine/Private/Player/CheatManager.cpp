#include "GameFramework/CheatManager.h"

#include "EngineLogs.h"
#include "EngineUtils.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/WorldSettings.h"
#include "UObject/LoadPackage.h"

void APlayerController::AddCheats(bool bForce)
{
	AGameModeBase* GameMode = GetWorld() ? GetWorld()->GetAuthGameMode() : nullptr;
	if (CheatClass && !CheatManager && (bForce || (GameMode && GameMode->AllowCheats(this))))
	{
		CheatManager = NewObject<UCheatManager>(this, CheatClass);
		CheatManager->InitCheatManager();
	}
}

void UCheatManager::God()
{
	if (APawn* Pawn = GetPlayerController()->GetPawn())
	{
		Pawn->SetCanBeDamaged(!Pawn->CanBeDamaged());
		GetPlayerController()->ClientMessage(Pawn->CanBeDamaged() ? TEXT("God mode off") : TEXT("God mode on"));
	}
}

void UCheatManager::Slomo(float NewTimeDilation)
{
	GetWorld()->GetWorldSettings()->SetTimeDilation(NewTimeDilation);
}

void UCheatManager::Summon(const FString& ClassName)
{
	const TResult<UClass*> Class = TryLoadClass(ClassName, AActor::StaticClass());
	if (!Class)
	{
		UE_LOG(LogPlayer, Warning, TEXT("Cannot summon: %s"), *Class.GetError());
		return;
	}
	FVector Location;
	FRotator Rotation;
	GetPlayerController()->GetPlayerViewPoint(Location, Rotation);
	GetWorld()->SpawnActor<AActor>(*Class, Location + Rotation.Vector() * 100, Rotation);
}

void UCheatManager::DestroyAll(TSubclassOf<AActor> Class)
{
	for (AActor* Actor : FActorRange(GetWorld(), Class))
	{
		Actor->Destroy();
	}
}
