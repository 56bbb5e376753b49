// The parts of UWorld that know of game modes and players.

#include "Engine/GameInstance.h"
#include "Engine/World.h"
#include "EngineLogs.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/GameStateBase.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/WorldSettings.h"
#include "ProfilingDebugging/BootTrace.h"
#include "UObject/CollectionBlock.h"

APlayerState* AWorldSettings::GetPauserPlayerState() const
{
	return GetValid(PauserPlayerState.Get());
}

void AWorldSettings::SetPauserPlayerState(APlayerState* PlayerState)
{
	PauserPlayerState = PlayerState;
}

void UWorld::SetGameInstance(UGameInstance* GameInstance)
{
	OwningGameInstance = GameInstance;
	if (GameInstance)
	{
		TimerManager = GameInstance->TimerManager;
		GameInstance->SetWorld(this);
	}
}

void UWorld::LeaveGameInstance()
{
	if (OwningGameInstance && OwningGameInstance->GetWorld() == this)
	{
		OwningGameInstance->SetWorld(nullptr);
	}
}

bool UWorld::SetGameMode(const FURL& InURL)
{
	if (!AuthorityGameMode && !IsNetMode(NM_Client))
	{
		const ZConstruct::Detail::FCollectionBlock Block;
		const FBootTraceScope Span("SetGameMode");
		UGameInstance* Chooser = OwningGameInstance ? OwningGameInstance.Get() : GetMutableDefault<UGameInstance>();
		AuthorityGameMode = Chooser->CreateGameModeForURL(InURL, this);
	}
	return AuthorityGameMode != nullptr;
}

void UWorld::SetGameState(AGameStateBase* NewGameState)
{
	GameState = NewGameState;
}

APlayerController* UWorld::SpawnPlayActor(
	UPlayer* Player, ENetRole RemoteRole, const FURL& InURL, const FUniqueNetIdRepl& UniqueId, FString& Error)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	const FBootTraceScope Span("SpawnPlayActor", Player);
	AGameModeBase* GameMode = GetValid(AuthorityGameMode.Get());
	Error = GameMode && AreActorsInitialized() ? TEXT("")
											   : TEXT("The world has no game mode, or its actors are not initialized.");
	APlayerController* Controller = nullptr;
	if (Error.IsEmpty())
	{
		const FBootTraceScope LoginSpan("Login", GameMode);
		Controller = GameMode->Login(Player, RemoteRole, InURL.Portal, InURL.GetOptionString(), UniqueId, Error);
	}
	if (!Controller)
	{
		UE_LOG(LogGameMode, Warning, TEXT("Login failed: %s"), *Error);
		return nullptr;
	}

	Controller->SetRole(ROLE_Authority);
	Controller->SetReplicates(RemoteRole != ROLE_None);
	Controller->SetAutonomousProxy(RemoteRole == ROLE_AutonomousProxy);
	Controller->SetPlayer(Player);
	if (IsValid(Controller))
	{
		const FBootTraceScope PostLoginSpan("PostLogin", GameMode);
		GameMode->PostLogin(Controller);
	}
	return GetValid(Controller);
}

void UWorld::AddController(AController* Controller)
{
	Controllers.AddUnique(Controller);
	if (auto* Player = Cast<APlayerController>(Controller))
	{
		PlayerControllers.AddUnique(Player);
	}
}

void UWorld::RemoveController(AController* Controller)
{
	Controllers.RemoveAll(
		[Controller](const TWeakObjectPtr<AController>& It) { return !It.IsValid() || It == Controller; });
	PlayerControllers.RemoveAll(
		[Controller](const TWeakObjectPtr<APlayerController>& It) { return !It.IsValid() || It == Controller; });
}

APlayerController* UWorld::GetFirstPlayerController() const
{
	return PlayerControllers.IsEmpty() ? nullptr : PlayerControllers[0].Get();
}
