#include "GameFramework/PlayerController.h"

#include "Engine/LevelScriptActor.h"
#include "Engine/LocalPlayer.h"
#include "Engine/NetConnection.h"
#include "EngineLogs.h"
#include "GameFramework/GameModeBase.h"
#include "GameFramework/GameStateBase.h"
#include "GameFramework/PlayerState.h"
#include "GameFramework/SpectatorPawn.h"
#include "ProfilingDebugging/BootTrace.h"

APlayerController::APlayerController(const FObjectInitializer& Initializer)
	: Super(Initializer)
{
	PrimaryActorTick.bTickEvenWhenPaused = true;
	NetPriority = 3;
}

void APlayerController::PostInitializeComponents()
{
	Super::PostInitializeComponents();
	if (!IsPendingKillPending() && HasAuthority() && !PlayerState)
	{
		InitPlayerState();
	}
	AddCheats();
}

void APlayerController::SetPlayer(UPlayer* InPlayer)
{
	const FBootTraceScope Span("SetPlayer", this);
	Player = InPlayer;
	InPlayer->PlayerController = this;
	if (ULocalPlayer* Local = GetLocalPlayer())
	{
		SetAsLocalPlayerController();
		Local->InitOnlineSession();
		InitInputSystem();
		Local->ReceivedPlayerController(this);
	}
	else if (auto* Connection = Cast<UNetConnection>(InPlayer))
	{
		NetConnection = Connection;
		Connection->OwningActor = this;
		SetReplicates(true);
		SetAutonomousProxy(true);
	}
	ReceivedPlayer();
}

ULocalPlayer* APlayerController::GetLocalPlayer() const
{
	return Cast<ULocalPlayer>(Player);
}

bool APlayerController::CanRestartPlayer()
{
	return PlayerState && !PlayerState->IsOnlyASpectator();
}

void APlayerController::OnPossess(APawn* InPawn)
{
	if (!PlayerState || !PlayerState->IsOnlyASpectator())
	{
		EndSpectatingState();
		StateName = IsInState(NAME_Spectating) ? NAME_None : StateName;
		Super::OnPossess(InPawn);
		GetPawn() == InPawn ? ClientRestart(InPawn) : void();
	}
}

void APlayerController::Destroyed()
{
	EndSpectatingState();
	// A player who leaves takes the pawn along.
	if (APawn* Leaving = GetPawn())
	{
		Leaving->Destroy();
	}
	Super::Destroyed();
	if (Player && Player->PlayerController == this)
	{
		Player->PlayerController = nullptr;
		if (NetConnection && HasAuthority() && !NetConnection->GetUChildConnection())
		{
			NetConnection->Close(TEXT("The server has removed the player."));
		}
	}
}

void APlayerController::StartSpectatingOnly()
{
	if (PlayerState)
	{
		PlayerState->SetIsOnlyASpectator(true);
	}
	IsInState(NAME_Spectating) ? BeginSpectatingState() : ChangeState(NAME_Spectating);
}

void APlayerController::BeginSpectatingState()
{
	UnPossess();
	EndSpectatingState();
	if (PlayerState)
	{
		PlayerState->SetIsSpectator(true);
	}
	if (NetConnection && HasAuthority())
	{
		ClientGotoState(NAME_Spectating);
	}
	SpectatorPawn = IsLocalController() ? SpawnSpectatorPawn() : nullptr;
	if (ASpectatorPawn* Spectator = GetSpectatorPawn())
	{
		Spectator->SetTickPrerequisiteController(this, true);
		Spectator->PossessedBy(this);
		Spectator->DispatchRestart();
	}
}

void APlayerController::EndSpectatingState()
{
	if (PlayerState && !PlayerState->IsOnlyASpectator())
	{
		PlayerState->SetIsSpectator(false);
	}
	if (ASpectatorPawn* Spectator = GetSpectatorPawn())
	{
		SpectatorPawn = nullptr;
		Spectator->Destroy();
	}
}

ASpectatorPawn* APlayerController::SpawnSpectatorPawn()
{
	const AGameStateBase* GameState = GetWorld()->GetGameState();
	FActorSpawnParameters Parameters;
	Parameters.Owner = this;
	Parameters.ObjectFlags = RF_Transient;
	return GameState && GameState->SpectatorClass ? GetWorld()->SpawnActor<ASpectatorPawn>(GameState->SpectatorClass,
														GetActorLocation(), GetControlRotation(), Parameters)
												  : nullptr;
}

ASpectatorPawn* APlayerController::GetSpectatorPawn() const
{
	return GetValid(SpectatorPawn.Get());
}

APawn* APlayerController::GetPawnOrSpectator() const
{
	return GetPawn() ? GetPawn() : GetSpectatorPawn();
}

void APlayerController::InitInputSystem()
{
	if (!PlayerInput)
	{
		PlayerInput = NewObject<UPlayerInput>(this);
		SetupInputComponent();
	}
	// A pawn that was possessed before there was a player has had no chance to bind its input.
	if (GetPawn() && !GetPawn()->InputComponent)
	{
		GetPawn()->PawnClientRestart();
	}
}

void APlayerController::SetupInputComponent()
{
	CreateInputComponent();
}

void APlayerController::FlushPressedKeys()
{
	if (PlayerInput)
	{
		PlayerInput->FlushPressedKeys();
	}
}

void APlayerController::PushInputComponent(UInputComponent* Component)
{
	PushedInput.RemoveAll(
		[Component](const TWeakObjectPtr<UInputComponent>& It) { return !It.IsValid() || It == Component; });
	if (IsValid(Component))
	{
		PushedInput.Add(Component);
		PushedInput.StableSort([](const auto& A, const auto& B) { return A->Priority < B->Priority; });
	}
}

void APlayerController::BuildInputStack(TArray<UInputComponent*>& OutStack)
{
	if (const APawn* Controlled = GetPawnOrSpectator(); Controlled && Controlled->InputEnabled())
	{
		OutStack.Add(Controlled->InputComponent);
	}
	for (const ULevel* Level : GetWorld()->GetLevels())
	{
		OutStack.Add(Level->GetLevelScriptActor() ? Level->GetLevelScriptActor()->InputComponent.Get() : nullptr);
	}
	OutStack.Add(bInputEnabled ? InputComponent.Get() : nullptr);
	for (const TWeakObjectPtr<UInputComponent>& Pushed : PushedInput)
	{
		OutStack.Remove(Pushed.Get());
		OutStack.Add(Pushed.Get());
	}
	OutStack.RemoveAll([](const UInputComponent* Component) { return !IsValid(Component); });
}

void APlayerController::ProcessPlayerInput(float DeltaTime, bool bGamePaused)
{
	TArray<UInputComponent*> Stack;
	BuildInputStack(Stack);
	PlayerInput->ProcessInputStack(Stack, DeltaTime, bGamePaused);
}

void APlayerController::PlayerTick(float DeltaTime)
{
	ProcessPlayerInput(DeltaTime, IsPaused());
	UpdateRotation(DeltaTime);
}

void APlayerController::UpdateRotation(float DeltaTime)
{
	if (RotationInput.IsZero() && !GetPawnOrSpectator())
	{
		return;
	}
	FRotator Rotation = (GetControlRotation() + std::exchange(RotationInput, {})).GetNormalized();
	Rotation.Pitch = FMath::Clamp(Rotation.Pitch, -89.9, 89.9);
	SetControlRotation(Rotation);
	if (APawn* Controlled = GetPawnOrSpectator())
	{
		Controlled->FaceRotation(Rotation, DeltaTime);
	}
}

void APlayerController::TickActor(float DeltaTime, ELevelTick TickType, FActorTickFunction& ThisTickFunction)
{
	const bool bFullTick = TickType != LEVELTICK_PauseTick || bShouldPerformFullTickWhenPaused;
	if (PlayerInput && !IsGarbage())
	{
		bFullTick ? PlayerTick(DeltaTime) : ProcessPlayerInput(DeltaTime, true);
	}
	if (bFullTick)
	{
		Super::TickActor(DeltaTime, TickType, ThisTickFunction);
	}
}

FString APlayerController::ConsoleCommand(const FString& Command, bool bWriteToLog)
{
	return Player ? Player->ConsoleCommand(Command, bWriteToLog) : FString();
}

bool APlayerController::SetPause(bool bPause)
{
	AGameModeBase* GameMode = GetWorld()->GetAuthGameMode();
	UE_CLOG(IsNetMode(NM_Client), LogPlayer, Warning,
		TEXT("A client cannot pause the game. To allow it, call SetPause from a Server function of your own."));
	return GameMode && (bPause ? GameMode->SetPause(this) : GameMode->ClearPause());
}

void APlayerController::SetName(const FString& Name)
{
	ServerChangeName(Name);
}

void APlayerController::ServerChangeName_Implementation(const FString& Name)
{
	if (AGameModeBase* GameMode = GetWorld()->GetAuthGameMode(); GameMode && Name.Len() <= 256)
	{
		GameMode->ChangeName(this, Name, true);
	}
}
