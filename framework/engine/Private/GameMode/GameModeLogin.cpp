#include "GameFramework/GameModeBase.h"

#include "EngineLogs.h"
#include "EngineUtils.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerStart.h"
#include "GameFramework/PlayerState.h"
#include "GameFramework/WorldSettings.h"
#include "Kismet/GameplayStatics.h"
#include "ProfilingDebugging/BootTrace.h"
#include "UObject/CollectionBlock.h"

static bool AsksToSpectate(const FString& Options)
{
	return UGameplayStatics::ParseOption(Options, TEXT("SpectatorOnly")).ToBool();
}

void AGameSession::InitOptions(const FString& Options)
{
	MaxPlayers = UGameplayStatics::GetIntOption(Options, TEXT("MaxPlayers"), MaxPlayers);
	MaxSpectators = UGameplayStatics::GetIntOption(Options, TEXT("MaxSpectators"), MaxSpectators);
}

FString AGameSession::ApproveLogin(const FString& Options)
{
	return AtCapacity(AsksToSpectate(Options)) ? TEXT("Server full.") : TEXT("");
}

bool AGameSession::AtCapacity(bool bSpectator)
{
	AGameModeBase* GameMode = GetWorld()->GetAuthGameMode();
	return bSpectator ? GameMode->GetNumSpectators() >= MaxSpectators
					  : MaxPlayers > 0 && GameMode->GetNumPlayers() >= MaxPlayers;
}

void AGameSession::RegisterPlayer(
	APlayerController* NewPlayer, const FUniqueNetIdRepl& UniqueId, bool /*bWasFromInvite*/)
{
	// Players may have come from earlier maps, with their ids.
	int32 Id = 256;
	for (const APlayerState* Other : TActorRange<APlayerState>(GetWorld()))
	{
		Id = FMath::Max(Id, Other->GetPlayerId() + 1);
	}
	NewPlayer->PlayerState->SetPlayerId(NextPlayerId = FMath::Max(NextPlayerId + 1, Id));
	NewPlayer->PlayerState->SetUniqueId(UniqueId);
}

void AGameModeBase::PreLogin(
	const FString& Options, const FString& /*Address*/, const FUniqueNetIdRepl& /*Id*/, FString& ErrorMessage)
{
	ErrorMessage = GameSession ? GameSession->ApproveLogin(Options)
							   : TEXT("The game has no session. InitGame must call Super::InitGame.");
}

APlayerController* AGameModeBase::Login(UPlayer* /*NewPlayer*/, ENetRole InRemoteRole, const FString& Portal,
	const FString& Options, const FUniqueNetIdRepl& UniqueId, FString& ErrorMessage)
{
	AGameModeBase::PreLogin(Options, FString(), UniqueId, ErrorMessage);
	APlayerController* Controller = ErrorMessage.IsEmpty() ? SpawnPlayerController(InRemoteRole, Options) : nullptr;
	if (ErrorMessage.IsEmpty())
	{
		ErrorMessage = Controller && Controller->PlayerState
			? InitNewPlayer(Controller, UniqueId, Options, Portal)
			: TEXT("The game mode's PlayerControllerClass or PlayerStateClass could not be spawned.");
	}
	if (Controller && !ErrorMessage.IsEmpty())
	{
		Controller->CleanupPlayerState();
		Controller->Destroy();
	}
	return GetValid(Controller);
}

APlayerController* AGameModeBase::SpawnPlayerController(ENetRole InRemoteRole, const FString& /*Options*/)
{
	FActorSpawnParameters Parameters;
	Parameters.ObjectFlags = RF_Transient;
	Parameters.CustomPreSpawnInitalization = [InRemoteRole](AActor* Controller)
	{
		if (InRemoteRole != ROLE_AutonomousProxy)
		{
			static_cast<APlayerController*>(Controller)->SetAsLocalPlayerController();
		}
	};
	return GetWorld()->SpawnActor<APlayerController>(PlayerControllerClass, Parameters);
}

FString AGameModeBase::InitNewPlayer(APlayerController* NewPlayerController, const FUniqueNetIdRepl& UniqueId,
	const FString& Options, const FString& Portal)
{
	const FBootTraceScope Span("InitNewPlayer", NewPlayerController);
	GameSession->RegisterPlayer(NewPlayerController, UniqueId, false);
	if (AActor* Start = FindPlayerStart(NewPlayerController, Portal))
	{
		NewPlayerController->StartSpot = Start;
		NewPlayerController->SetActorLocation(Start->GetActorLocation());
		NewPlayerController->SetControlRotation(Start->GetActorRotation());
	}
	APlayerState* State = NewPlayerController->PlayerState;
	if (!State)
	{
		return TEXT("The player's controller was destroyed while logging in.");
	}
	State->SetIsOnlyASpectator(AsksToSpectate(Options));
	const FString Name = UGameplayStatics::ParseOption(Options, TEXT("Name"));
	ChangeName(NewPlayerController,
		Name.IsEmpty() ? DefaultPlayerName.ToString() + FString::FromInt(State->GetPlayerId()) : Name, false);
	return {};
}

void AGameModeBase::PostLogin(APlayerController* NewPlayer)
{
	GameSession->PostLogin(NewPlayer);
	K2_PostLogin(NewPlayer);
	StartPlayer(NewPlayer);
	FGameModeEvents::GameModePostLoginEvent.Broadcast(this, NewPlayer);
}

void AGameModeBase::StartPlayer(APlayerController* Player)
{
	if (!IsValid(Player))
	{
		return;
	}
	// A pawn in the map may be waiting for this player.
	for (int32 Index = 0; Index < EAutoReceiveInput::Player3 && !Player->GetPawn(); ++Index)
	{
		for (TActorIterator<APawn> It(
				 UGameplayStatics::GetPlayerController(this, Index) == Player ? GetWorld() : nullptr);
			It; ++It)
		{
			if (It->AutoPossessPlayer == EAutoReceiveInput::Player0 + Index && !It->GetController())
			{
				Player->Possess(*It);
			}
		}
	}
	if (MustSpectate(Player) || bStartPlayersAsSpectators)
	{
		Player->ChangeState(NAME_Spectating);
	}
	HandleStartingNewPlayer(Player);
}

void AGameModeBase::Logout(AController* Exiting)
{
	K2_OnLogout(Exiting);
	if (const auto* Player = Cast<APlayerController>(Exiting); Player && GameSession)
	{
		GameSession->NotifyLogout(Player);
	}
	FGameModeEvents::GameModeLogoutEvent.Broadcast(this, Exiting);
}

void AGameModeBase::ChangeName(AController* Controller, const FString& NewName, bool /*bNameChange*/)
{
	if (Controller && Controller->PlayerState && !NewName.IsEmpty())
	{
		Controller->PlayerState->SetPlayerName(NewName);
	}
}

int32 AGameModeBase::CountPlayers(bool bSpectators)
{
	int32 Count = 0;
	for (auto It = GetWorld()->GetPlayerControllerIterator(); It; ++It)
	{
		Count += It->IsValid() && (*It)->PlayerState && MustSpectate(It->Get()) == bSpectators ? 1 : 0;
	}
	return Count;
}

int32 AGameModeBase::GetNumPlayers()
{
	return CountPlayers(false);
}

int32 AGameModeBase::GetNumSpectators()
{
	return CountPlayers(true);
}

void AGameModeBase::HandleStartingNewPlayer_Implementation(APlayerController* NewPlayer)
{
	if (!bStartPlayersAsSpectators && !MustSpectate(NewPlayer) && PlayerCanRestart(NewPlayer))
	{
		RestartPlayer(NewPlayer);
	}
}

bool AGameModeBase::MustSpectate_Implementation(APlayerController* NewPlayerController) const
{
	return NewPlayerController && NewPlayerController->PlayerState
		&& NewPlayerController->PlayerState->IsOnlyASpectator();
}

bool AGameModeBase::PlayerCanRestart_Implementation(APlayerController* Player)
{
	return IsValid(Player) && Player->CanRestartPlayer();
}

bool AGameModeBase::ShouldSpawnAtStartSpot(AController* Player)
{
	return Player && Player->StartSpot.IsValid() && Player->StartSpot->GetWorld() == GetWorld();
}

AActor* AGameModeBase::FindPlayerStart_Implementation(AController* Player, const FString& IncomingName)
{
	for (TActorIterator<APlayerStart> It(IncomingName.IsEmpty() ? nullptr : GetWorld()); It; ++It)
	{
		if (It->PlayerStartTag == IncomingName)
		{
			return *It;
		}
	}
	UE_CLOG(!IncomingName.IsEmpty(), LogGameMode, Warning, TEXT("No player start has the tag '%s'."), *IncomingName);
	AActor* Start = ShouldSpawnAtStartSpot(Player) ? Player->StartSpot.Get() : ChoosePlayerStart(Player);
	return Start ? Start : GetWorldSettings();
}

AActor* AGameModeBase::ChoosePlayerStart_Implementation(AController* Player)
{
	TMap<const AActor*, int32> Claims;
	for (auto It = GetWorld()->GetControllerIterator(); It; ++It)
	{
		Claims.FindOrAdd(It->IsValid() && *It != Player ? (*It)->StartSpot.Get() : nullptr) += 1;
	}
	AActor* Best = nullptr;
	for (APlayerStart* Start : TActorRange<APlayerStart>(GetWorld()))
	{
		Best = !Best || Claims.FindRef(Start) < Claims.FindRef(Best) ? Start : Best;
	}
	return Best;
}

UClass* AGameModeBase::GetDefaultPawnClassForController_Implementation(AController* /*InController*/)
{
	return DefaultPawnClass;
}

APawn* AGameModeBase::SpawnDefaultPawnFor_Implementation(AController* NewPlayer, AActor* StartSpot)
{
	const FRotator Upright(0, StartSpot->GetActorRotation().Yaw, 0);
	return SpawnDefaultPawnAtTransform(NewPlayer, FTransform(Upright, StartSpot->GetActorLocation()));
}

APawn* AGameModeBase::SpawnDefaultPawnAtTransform_Implementation(
	AController* NewPlayer, const FTransform& SpawnTransform)
{
	FActorSpawnParameters Parameters;
	Parameters.ObjectFlags = RF_Transient;
	UClass* PawnClass = GetDefaultPawnClassForController(NewPlayer);
	return PawnClass ? GetWorld()->SpawnActor<APawn>(PawnClass, SpawnTransform, Parameters) : nullptr;
}

void AGameModeBase::RestartPlayer(AController* NewPlayer)
{
	if (IsValid(NewPlayer))
	{
		const FBootTraceScope Span("RestartPlayer", NewPlayer);
		RestartPlayerAtPlayerStart(NewPlayer, FindPlayerStart(NewPlayer));
	}
}

void AGameModeBase::RestartPlayerAtPlayerStart(AController* NewPlayer, AActor* StartSpot)
{
	if (IsValid(NewPlayer) && StartSpot)
	{
		NewPlayer->StartSpot = StartSpot;
		RestartWith(
			NewPlayer, StartSpot->GetActorRotation(), [&] { return SpawnDefaultPawnFor(NewPlayer, StartSpot); });
	}
}

void AGameModeBase::RestartPlayerAtTransform(AController* NewPlayer, const FTransform& SpawnTransform)
{
	RestartWith(
		NewPlayer, SpawnTransform.Rotator(), [&] { return SpawnDefaultPawnAtTransform(NewPlayer, SpawnTransform); });
}

void AGameModeBase::RestartWith(AController* NewPlayer, const FRotator& Rotation, TFunctionRef<APawn*()> SpawnPawn)
{
	const ZConstruct::Detail::FCollectionBlock Block;
	if (!IsValid(NewPlayer) || MustSpectate(Cast<APlayerController>(NewPlayer)))
	{
		return;
	}
	const APawn* Existing = NewPlayer->GetPawn();
	if (!Existing)
	{
		NewPlayer->SetPawn(SpawnPawn());
	}
	NewPlayer->GetPawn() ? FinishRestartPlayer(NewPlayer, Existing ? Existing->GetActorRotation() : Rotation)
						 : FailedToRestartPlayer(NewPlayer);
}

void AGameModeBase::FinishRestartPlayer(AController* NewPlayer, const FRotator& StartRotation)
{
	if (NewPlayer->GetPawn() && NewPlayer->GetPawn()->GetController() != NewPlayer)
	{
		NewPlayer->Possess(NewPlayer->GetPawn());
	}
	if (!NewPlayer->GetPawn())
	{
		FailedToRestartPlayer(NewPlayer);
		return;
	}
	NewPlayer->SetControlRotation(FRotator(StartRotation.Pitch, StartRotation.Yaw, 0));
	if (NewPlayer->GetNetConnection())
	{
		NewPlayer->ClientSetRotation(NewPlayer->GetControlRotation(), true);
	}
	SetPlayerDefaults(NewPlayer->GetPawn());
}
