#pragma once

#include "GameFramework/Controller.h"
#include "GameFramework/PlayerInput.h"

#include "PlayerController.generated.h"

class ASpectatorPawn;
class UCheatManager;
class ULocalPlayer;
class UPlayer;

/** A human player's controller. It turns the player's input into calls on the bindings in its input stack. */
UCLASS(Config = Game, BlueprintType, Blueprintable)
class ENGINE_API APlayerController : public AController
{
	GENERATED_BODY()

public:
	APlayerController(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	/** A local player gets InitInputSystem. ReceivedPlayer follows. */
	virtual void SetPlayer(UPlayer* InPlayer);
	virtual void ReceivedPlayer() {}
	ULocalPlayer* GetLocalPlayer() const;
	bool IsPrimaryPlayer() const;
	virtual bool IsLocalController() const override { return bIsLocal; }
	void SetAsLocalPlayerController() { bIsLocal = true; }
	virtual bool CanRestartPlayer();

	// Spectating

	/** Lets go of any pawn, and flies a spectator pawn until it possesses another. */
	virtual void StartSpectatingOnly();
	virtual void BeginSpectatingState();
	virtual void EndSpectatingState();
	virtual void ChangeState(FName NewState) override;
	ASpectatorPawn* GetSpectatorPawn() const;
	APawn* GetPawnOrSpectator() const;

	// Input

	virtual void InitInputSystem();
	virtual bool InputKey(const FInputKeyParams& Params) { return PlayerInput && PlayerInput->InputKey(Params); }
	virtual void FlushPressedKeys();
	bool IsInputKeyDown(FKey Key) const { return PlayerInput && PlayerInput->IsPressed(Key); }
	bool WasInputKeyJustPressed(FKey Key) const { return PlayerInput && PlayerInput->WasJustPressed(Key); }
	bool WasInputKeyJustReleased(FKey Key) const { return PlayerInput && PlayerInput->WasJustReleased(Key); }
	float GetInputAnalogKeyState(FKey Key) const { return PlayerInput ? PlayerInput->GetKeyValue(Key) : 0; }
	virtual void PushInputComponent(UInputComponent* Component);
	virtual bool PopInputComponent(UInputComponent* Component) { return PushedInput.Remove(Component) > 0; }
	virtual void EnableInput(APlayerController* /*Controller*/) override { bInputEnabled = true; }
	virtual void DisableInput(APlayerController* /*Controller*/) override { bInputEnabled = false; }

	/** In degrees, added to the control rotation in this frame. */
	virtual void AddPitchInput(float Value) { RotationInput.Pitch += IsLookInputIgnored() ? 0 : Value; }
	virtual void AddYawInput(float Value) { RotationInput.Yaw += IsLookInputIgnored() ? 0 : Value; }
	virtual void AddRollInput(float Value) { RotationInput.Roll += IsLookInputIgnored() ? 0 : Value; }

	/** Runs before Tick for a controller with input: processes it, then turns. */
	virtual void PlayerTick(float DeltaTime);
	virtual void UpdateRotation(float DeltaTime);

	// Commands

	/** Runs console commands separated by bars, and returns what they printed. */
	virtual FString ConsoleCommand(const FString& Command, bool bWriteToLog = true);

	/** There is no screen, so the message is logged. */
	UFUNCTION(Client, Reliable)
	void ClientMessage(const FString& Message, FName Type = NAME_None, float LifeTime = 0);

	/** Makes the cheat manager, if the game mode allows it or bForce. It runs as the controller is initialized. */
	virtual void AddCheats(bool bForce = false);
	virtual void EnableCheats() { AddCheats(true); }

	/** False if the game mode refuses. */
	virtual bool SetPause(bool bPause);
	bool IsPaused() const { return GetWorld()->IsPaused(); }

	UFUNCTION(Exec)
	virtual void Pause() { SetPause(!IsPaused()); }

	UFUNCTION(Exec)
	virtual void SetName(const FString& Name);

	/** Goes to another map at the start of the next frame. */
	void ClientTravel(const FString& URL, ETravelType TravelType, bool bSeamless = false);

	/** Add what should go with this player through seamless travel. */
	virtual void GetSeamlessTravelActorList(bool /*bToEntry*/, TArray<AActor*>& /*ActorList*/) {}

	/** Runs on a new controller that replaces OldController, of another class, after seamless travel. */
	virtual void SeamlessTravelFrom(APlayerController* /*OldController*/) {}
	virtual void PostSeamlessTravel() {}

	// Networking

	virtual const AActor* GetNetOwner() const override { return this; }
	virtual UPlayer* GetNetOwningPlayer() override { return Player; }
	virtual UNetConnection* GetNetConnection() const override { return NetConnection; }
	FString GetPlayerNetworkAddress() const;

	/** Runs on a server when the player's connection has closed. The base version destroys the controller. */
	virtual void OnNetCleanup(UNetConnection* /*Connection*/) { Destroy(); }

	/** Each possession ends with these: the player's machine takes the pawn, and tells the server that it has. */
	UFUNCTION(Client, Reliable)
	void ClientRestart(APawn* NewPawn);
	virtual void AcknowledgePossession(APawn* InPawn);

	UFUNCTION(Server, Reliable)
	void ServerAcknowledgePossession(APawn* InPawn);

	UFUNCTION(Client, Reliable)
	void ClientGotoState(FName NewState);

	UFUNCTION(Client, Reliable)
	void ClientIgnoreMoveInput(bool bIgnore);

	UFUNCTION(Client, Reliable)
	void ClientIgnoreLookInput(bool bIgnore);

	UFUNCTION(Client, Reliable)
	void ClientWasKicked(const FText& KickReason);

	UFUNCTION(Client, Reliable)
	void ClientStartOnlineSession();

	UFUNCTION(Client, Reliable)
	void ClientEndOnlineSession();

	/** Ignores a name of more than 256 bytes. */
	UFUNCTION(Server, Reliable)
	void ServerChangeName(const FString& Name);

	/** Asks the game mode for a pawn, if the player has none. */
	UFUNCTION(Server, Reliable)
	void ServerRestartPlayer();

	virtual void PostInitializeComponents() override;
	virtual void TickActor(float DeltaTime, ELevelTick TickType, FActorTickFunction& ThisTickFunction) override;
	virtual void Destroyed() override;

	UPROPERTY(Transient)
	TObjectPtr<UPlayer> Player;

	/** On a server the player's connection, and on a client the server's. */
	UPROPERTY(Transient)
	TObjectPtr<UNetConnection> NetConnection;

	UPROPERTY(Transient)
	TObjectPtr<APawn> AcknowledgedPawn;

	/** Null unless the player is local. */
	UPROPERTY(Transient)
	TObjectPtr<UPlayerInput> PlayerInput;

	FRotator RotationInput;

	/** Null, the default, for no cheats. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = CheatManager)
	TSubclassOf<UCheatManager> CheatClass;

	UPROPERTY(Transient, BlueprintReadOnly, Category = CheatManager)
	TObjectPtr<UCheatManager> CheatManager;

	/** Metadata only: there is no cursor. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = MouseInterface)
	bool bShowMouseCursor = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = MouseInterface)
	bool bEnableClickEvents = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = MouseInterface)
	bool bEnableMouseOverEvents = false;

	/** Whether Tick runs while the game is paused. Input is always processed. */
	UPROPERTY(EditAnywhere, Category = PlayerController)
	bool bShouldPerformFullTickWhenPaused = false;

protected:
	/** Override to bind input on InputComponent, after calling Super. */
	virtual void SetupInputComponent();

	/** Bottom first. */
	virtual void BuildInputStack(TArray<UInputComponent*>& OutStack);
	virtual void ProcessPlayerInput(float DeltaTime, bool bGamePaused);
	virtual ASpectatorPawn* SpawnSpectatorPawn();
	virtual void BeginPlayingState() {}
	virtual void EndPlayingState() {}
	virtual void OnPossess(APawn* InPawn) override;

private:
	UFUNCTION(Client, Reliable)
	void ClientTravelInternal(const FString& URL, uint8 Type, bool bSeamless);

	bool bIsLocal = false;
	bool bInputEnabled = true;
	TArray<TWeakObjectPtr<UInputComponent>> PushedInput;

	UPROPERTY(Transient)
	TObjectPtr<ASpectatorPawn> SpectatorPawn;
};
