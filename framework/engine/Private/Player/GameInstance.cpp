#include "Engine/GameInstance.h"

#include "Engine/GameViewportClient.h"
#include "EngineLogs.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/OnlineSession.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/WorldSettings.h"
#include "GameMapsSettings.h"
#include "NetSession.h"
#include "TimerManager.h"
#include "UObject/CollectionBlock.h"

DEFINE_LOG_CATEGORY(LogPlayer);

UGameInstance* UGameInstanceSubsystem::GetGameInstance() const
{
	return Cast<UGameInstance>(GetOuter());
}

UGameInstance::UGameInstance()
	: LocalPlayerClass(ULocalPlayer::StaticClass())
	, TimerManager(MakeShared<FTimerManager>())
{
}

TSubclassOf<UOnlineSession> UGameInstance::GetOnlineSessionClass()
{
	return UOnlineSession::StaticClass();
}

void UGameInstance::Init()
{
	ReceiveInit();
	if (UClass* Class = GetOnlineSessionClass())
	{
		OnlineSession = NewObject<UOnlineSession>(this, Class);
		OnlineSession->RegisterOnlineDelegates();
	}
	Subsystems.Initialize(this, UGameInstanceSubsystem::StaticClass());
}

void UGameInstance::Shutdown()
{
	ReceiveShutdown();
	if (OnlineSession)
	{
		OnlineSession->ClearOnlineDelegates();
		OnlineSession = nullptr;
	}
	while (!LocalPlayers.IsEmpty())
	{
		ULocalPlayer* Player = LocalPlayers.Last();
		RemoveLocalPlayer(Player);
		LocalPlayers.Remove(Player);
	}
	Subsystems.Deinitialize();
}

void UGameInstance::SetWorld(UWorld* NewWorld)
{
	if (UWorld* OldWorld = CurrentWorld; OldWorld != NewWorld)
	{
		CurrentWorld = NewWorld;
		OnWorldChanged(OldWorld, NewWorld);
	}
}

void UGameInstance::SetGameViewportClient(UGameViewportClient* Client)
{
	ViewportClient = Client;
}

static UClass* FindGameModeClass(const FString& Name, const TCHAR* Source)
{
	if (Name.IsEmpty())
	{
		return nullptr;
	}
	const FString Path = UGameMapsSettings::GetGameModeForName(Name);
	UClass* Class = Path.Contains(TEXT("/")) ? LoadClass<AGameModeBase>(nullptr, *Path) : FindFirstObject<UClass>(Path);
	const bool bUsable = Class && Class->IsChildOf<AGameModeBase>() && !Class->HasAnyClassFlags(CLASS_Abstract);
	UE_CLOG(!bUsable, LogGameMode, Error,
		TEXT("%s names '%s', which is no concrete game mode class, so it is ignored."), Source, *Name);
	return bUsable ? Class : nullptr;
}

AGameModeBase* UGameInstance::CreateGameModeForURL(FURL InURL, UWorld* InWorld)
{
	UClass* Class = FindGameModeClass(InURL.GetOption(TEXT("game="), TEXT("")), TEXT("The URL's game option"));
	Class = Class ? Class : InWorld->GetWorldSettings()->DefaultGameMode.Get();
	Class = Class ? Class
				  : FindGameModeClass(UGameMapsSettings::GetGlobalDefaultGameMode(),
						TEXT("GlobalDefaultGameMode in the Engine config"));
	Class = OverrideGameModeClass(
		Class ? Class : AGameModeBase::StaticClass(), InWorld->GetMapName(), InURL.GetOptionString(), InURL.Portal);

	FActorSpawnParameters Parameters;
	Parameters.ObjectFlags = RF_Transient;
	return InWorld->SpawnActor<AGameModeBase>(Class, Parameters);
}

TSubclassOf<AGameModeBase> UGameInstance::OverrideGameModeClass(TSubclassOf<AGameModeBase> GameModeClass,
	const FString& /*MapName*/, const FString& /*Options*/, const FString& /*Portal*/) const
{
	return GameModeClass;
}

ULocalPlayer* UGameInstance::CreateLocalPlayer(int32 ControllerId, FString& OutError, bool bSpawnPlayerController)
{
	const int32 Limit =
		(ViewportClient ? ViewportClient.Get() : GetDefault<UGameViewportClient>())->MaxSplitscreenPlayers;
	if (LocalPlayers.Num() >= Limit)
	{
		OutError = FString::Printf(TEXT("There are %d local players already, which is MaxSplitscreenPlayers"), Limit);
		return nullptr;
	}
	for (int32 Free = 0; ControllerId < 0; ++Free)
	{
		ControllerId = FindLocalPlayerFromControllerId(Free) ? ControllerId : Free;
	}
	if (FindLocalPlayerFromControllerId(ControllerId))
	{
		OutError = FString::Printf(TEXT("A local player has the controller id %d already"), ControllerId);
		return nullptr;
	}

	const ZConstruct::Detail::FCollectionBlock Block;
	ULocalPlayer* Player = NewObject<ULocalPlayer>(this, LocalPlayerClass);
	LocalPlayers.Add(Player);
	Player->PlayerAdded(ViewportClient, ControllerId);
	if (bSpawnPlayerController && CurrentWorld && !Player->SpawnPlayActor(FString(), OutError, CurrentWorld))
	{
		RemoveLocalPlayer(Player);
		return nullptr;
	}
	return Player;
}

bool UGameInstance::RemoveLocalPlayer(ULocalPlayer* Player)
{
	if (!Player || LocalPlayers.Remove(Player) == 0)
	{
		return false;
	}
	const ZConstruct::Detail::FCollectionBlock Block;
	if (const UNetDriver* Driver = CurrentWorld ? CurrentWorld->GetNetDriver() : nullptr)
	{
		Driver->Session->RemoveLocalPlayer(Player);
	}
	if (IsValid(Player->PlayerController))
	{
		Player->PlayerController->Destroy();
	}
	Player->PlayerRemoved();
	return true;
}

ULocalPlayer* UGameInstance::FindLocalPlayerFromControllerId(int32 ControllerId) const
{
	const auto* Found = LocalPlayers.FindByPredicate(
		[&](const ULocalPlayer* It) { return It && It->GetControllerId() == ControllerId; });
	return Found ? Found->Get() : nullptr;
}

APlayerController* UGameInstance::GetFirstLocalPlayerController(const UWorld* World) const
{
	for (const ULocalPlayer* Player : LocalPlayers)
	{
		if (Player && IsValid(Player->PlayerController) && (!World || Player->PlayerController->GetWorld() == World))
		{
			return Player->PlayerController;
		}
	}
	return nullptr;
}
