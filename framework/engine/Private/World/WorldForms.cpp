// Further ways to ask a world and to spawn in it, each in terms of the basic ones.

#include "Engine/Engine.h"
#include "Engine/GameInstance.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/PlayerController.h"

FLatentActionManager& UWorld::GetLatentActionManager()
{
	return OwningGameInstance ? OwningGameInstance->GetLatentActionManager() : LatentActionManager;
}

AActor* UWorld::SpawnActorAbsolute(UClass* Class, const FTransform& Transform, const FActorSpawnParameters& Parameters)
{
	FActorSpawnParameters Absolute = Parameters;
	Absolute.CustomPreSpawnInitalization = [&](AActor* Actor)
	{
		if (Parameters.CustomPreSpawnInitalization)
		{
			Parameters.CustomPreSpawnInitalization(Actor);
		}
		Actor->ChooseRootComponent();
		Actor->SetActorRelativeTransform(FTransform::Identity);
	};
	return SpawnActor(Class, &Transform, Absolute);
}

FString UWorld::RemovePIEPrefix(const FString& Name, int32* OutPIEInstance)
{
	const FStringView Prefix = TEXT("UEDPIE_");
	const int32 Start = Name.Find(Prefix, ESearchCase::CaseSensitive);
	const int32 Digits = Start + Prefix.Len();
	const int32 End = Start == INDEX_NONE
		? INDEX_NONE
		: Name.Find(TEXT("_"), ESearchCase::CaseSensitive, ESearchDir::FromStart, Digits);
	int32 Instance = INDEX_NONE;
	const bool bFound = End != INDEX_NONE && LexTryParseString(Instance, Name.Mid(Digits, End - Digits));
	if (OutPIEInstance)
	{
		*OutPIEInstance = Instance;
	}
	return bFound ? Name.Left(Start) + Name.RightChop(End + 1) : Name;
}

bool UWorld::Exec(UWorld* InWorld, const TCHAR* Command, FOutputDevice& Output)
{
	return GEngine && GEngine->Exec(InWorld ? InWorld : this, Command, Output);
}

void UWorld::CopyGameState(AGameModeBase* FromGameMode, AGameStateBase* FromGameState)
{
	AuthorityGameMode = FromGameMode;
	SetGameState(FromGameState);
}

ULocalPlayer* UWorld::GetFirstLocalPlayerFromController() const
{
	for (const TWeakObjectPtr<APlayerController>& Controller : PlayerControllers)
	{
		if (Controller.IsValid() && Controller->GetLocalPlayer())
		{
			return Controller->GetLocalPlayer();
		}
	}
	return nullptr;
}

UGameViewportClient* UWorld::GetGameViewport() const
{
	return OwningGameInstance ? OwningGameInstance->GetGameViewportClient() : nullptr;
}

void UWorld::SeamlessTravel(const FString& InURL, bool bAbsolute)
{
	checkf(GEngine, "Travel needs a running engine");
	GEngine->SetClientTravel(this, *InURL, bAbsolute ? TRAVEL_Absolute : TRAVEL_Relative, true);
}

bool UGameInstance::IsDedicatedServerInstance() const
{
	return CurrentWorld ? CurrentWorld->IsNetMode(NM_DedicatedServer) : IsRunningDedicatedServer();
}
