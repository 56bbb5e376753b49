#include "GameFramework/GameModeBase.h"

#include "EngineLogs.h"
#include "EngineUtils.h"
#include "GameFramework/GameNetworkManager.h"
#include "GameFramework/GameStateBase.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/SpectatorPawn.h"
#include "GameFramework/WorldSettings.h"
#include "ProfilingDebugging/BootTrace.h"

DEFINE_LOG_CATEGORY(LogGameMode);

decltype(FGameModeEvents::GameModeInitializedEvent) FGameModeEvents::GameModeInitializedEvent;
decltype(FGameModeEvents::GameModePostLoginEvent) FGameModeEvents::GameModePostLoginEvent;
decltype(FGameModeEvents::GameModeLogoutEvent) FGameModeEvents::GameModeLogoutEvent;

AGameModeBase::AGameModeBase(const FObjectInitializer& Initializer)
	: Super(Initializer)
	, GameSessionClass(AGameSession::StaticClass())
	, GameStateClass(AGameStateBase::StaticClass())
	, PlayerControllerClass(APlayerController::StaticClass())
	, PlayerStateClass(APlayerState::StaticClass())
	, DefaultPawnClass(ADefaultPawn::StaticClass())
	, SpectatorClass(ASpectatorPawn::StaticClass())
	, DefaultPlayerName(NSLOCTEXT("GameMode", "DefaultPlayerName", "Player"))
{
}

void AGameModeBase::InitGame(const FString& /*MapName*/, const FString& Options, FString& /*ErrorMessage*/)
{
	OptionsString = Options;
	GameSession = SpawnTransient<AGameSession>(GetGameSessionClass());
	if (GameSession)
	{
		GameSession->InitOptions(Options);
	}
	FGameModeEvents::GameModeInitializedEvent.Broadcast(this);
}

void AGameModeBase::PreInitializeComponents()
{
	Super::PreInitializeComponents();
	GameState = SpawnTransient<AGameStateBase>(GameStateClass);
	GetWorld()->NetworkManager = SpawnTransient<AGameNetworkManager>(nullptr);
	const FBootTraceScope Span("InitGameState", this);
	InitGameState();
}

void AGameModeBase::InitGameState()
{
	if (GameState)
	{
		GameState->AuthorityGameMode = this;
		GameState->GameModeClass = GetClass();
		GameState->SpectatorClass = SpectatorClass;
	}
}

void AGameModeBase::StartPlay()
{
	GameState ? GameState->HandleBeginPlay() : GetWorldSettings()->NotifyBeginPlay();
}

bool AGameModeBase::HasMatchStarted() const
{
	return GameState && GameState->HasMatchStarted();
}

bool AGameModeBase::HasMatchEnded() const
{
	return GameState && GameState->HasMatchEnded();
}

bool AGameModeBase::SetPause(APlayerController* Player)
{
	const bool bAllowed = Player && Player->PlayerState && AllowPausing(Player);
	if (bAllowed)
	{
		GetWorldSettings()->SetPauserPlayerState(Player->PlayerState);
	}
	return bAllowed;
}

bool AGameModeBase::ClearPause()
{
	const bool bWasPaused = GetWorldSettings()->GetPauserPlayerState() != nullptr;
	GetWorldSettings()->SetPauserPlayerState(nullptr);
	return bWasPaused;
}

void AGameModeBase::ResetLevel()
{
	for (AActor* Actor : FActorRange(GetWorld()))
	{
		Actor->Reset();
	}
}

void AGameModeBase::GetSeamlessTravelActorList(bool bToTransition, TArray<AActor*>& ActorList)
{
	for (auto It = GetWorld()->GetPlayerControllerIterator(); It; ++It)
	{
		if (APlayerController* Player = It->Get())
		{
			ActorList.Add(Player);
			ActorList.Add(Player->PlayerState);
			Player->GetSeamlessTravelActorList(bToTransition, ActorList);
		}
	}
	ActorList.Remove(nullptr);
}

void AGameModeBase::PostSeamlessTravel()
{
	TArray<AController*> Travellers;
	for (AController* Controller : TActorRange<AController>(GetWorld()))
	{
		// Only one that came along is playing already.
		if (Controller->HasActorBegunPlay() && Controller->PlayerState)
		{
			Travellers.Add(Controller);
		}
	}
	for (AController*& Controller : Travellers)
	{
		if (IsValid(Controller))
		{
			HandleSeamlessTravelPlayer(Controller);
		}
	}
}

void AGameModeBase::HandleSeamlessTravelPlayer(AController*& Controller)
{
	GetWorld()->AddController(Controller);
	if (const APawn* Pawn = Controller->GetPawn(); !Pawn || Pawn->GetWorld() != GetWorld())
	{
		Controller->UnPossess();
	}
	Controller->StartSpot = nullptr;

	auto* Player = Cast<APlayerController>(Controller);
	APlayerState* OldState = Controller->PlayerState;
	if (Player && Player->GetClass() != PlayerControllerClass)
	{
		if (APlayerController* Replacement = SpawnPlayerController(Player->GetRemoteRole(), OptionsString))
		{
			OldState->CopyProperties(Replacement->PlayerState);
			Replacement->SetPlayer(Player->Player);
			Replacement->SeamlessTravelFrom(Player);
			// With no state it leaves without a logout.
			Player->CleanupPlayerState();
			Player->Destroy();
			Controller = Player = Replacement;
		}
	}
	else if (OldState->GetClass() != PlayerStateClass)
	{
		Controller->InitPlayerState();
		OldState->CopyProperties(Controller->PlayerState);
		OldState->Destroy();
	}
	if (Player)
	{
		Player->PostSeamlessTravel();
		StartPlayer(Player);
	}
}
