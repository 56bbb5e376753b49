#pragma once

#include "Engine/World.h"
#include "GameFramework/GameSession.h"
#include "GameFramework/Info.h"

#include "GameModeBase.generated.h"

class APlayerState;
class ASpectatorPawn;

/**
 * The rules of a game: which classes play, who may join, and where their pawns appear. It exists on the server only,
 * for as long as the map. Set the classes in a subclass's constructor, and override the steps that you want to change.
 */
UCLASS(Config = Game, Transient, BlueprintType, Blueprintable)
class ENGINE_API AGameModeBase : public AInfo
{
	GENERATED_BODY()

public:
	AGameModeBase(const FObjectInitializer& Initializer = FObjectInitializer::Get());

	/** Runs before any actor is initialized. The base version spawns the game session. */
	virtual void InitGame(const FString& MapName, const FString& Options, FString& ErrorMessage);

	/** Spawns the game state and the network manager, then calls InitGameState. */
	virtual void PreInitializeComponents() override;
	virtual void InitGameState();
	virtual void StartPlay();
	virtual bool HasMatchStarted() const;
	virtual bool HasMatchEnded() const;
	virtual TSubclassOf<AGameSession> GetGameSessionClass() const { return GameSessionClass; }

	template <class T>
	T* GetGameState() const
	{
		return Cast<T>(GameState);
	}

	// Joining and leaving

	/** For remote players only. Set ErrorMessage to refuse. */
	virtual void PreLogin(
		const FString& Options, const FString& Address, const FUniqueNetIdRepl& UniqueId, FString& ErrorMessage);
	virtual APlayerController* Login(UPlayer* NewPlayer, ENetRole InRemoteRole, const FString& Portal,
		const FString& Options, const FUniqueNetIdRepl& UniqueId, FString& ErrorMessage);
	virtual APlayerController* SpawnPlayerController(ENetRole InRemoteRole, const FString& Options);

	/** The player has a controller and a state. The base version starts the player as a pawn or a spectator. */
	virtual void PostLogin(APlayerController* NewPlayer);
	virtual void Logout(AController* Exiting);
	virtual void ChangeName(AController* Controller, const FString& NewName, bool bNameChange);
	virtual int32 GetNumPlayers();
	virtual int32 GetNumSpectators();

	UFUNCTION(BlueprintImplementableEvent)
	void K2_PostLogin(APlayerController* NewPlayer);

	UFUNCTION(BlueprintImplementableEvent)
	void K2_OnLogout(AController* ExitingController);

	// Starting a player. Override an event as <Name>_Implementation.

	UFUNCTION(BlueprintNativeEvent, Category = Game)
	void HandleStartingNewPlayer(APlayerController* NewPlayer);

	UFUNCTION(BlueprintNativeEvent, Category = Game)
	bool MustSpectate(APlayerController* NewPlayerController) const;

	UFUNCTION(BlueprintNativeEvent, Category = Game)
	bool PlayerCanRestart(APlayerController* Player);

	/** The start with that tag, else the controller's StartSpot, else ChoosePlayerStart's, else the world settings. */
	UFUNCTION(BlueprintNativeEvent, Category = Game)
	AActor* FindPlayerStart(AController* Player, const FString& IncomingName = TEXT(""));

	/** The first of the player starts that the fewest other controllers have as their StartSpot. */
	UFUNCTION(BlueprintNativeEvent, Category = Game)
	AActor* ChoosePlayerStart(AController* Player);

	UFUNCTION(BlueprintNativeEvent, Category = Classes)
	UClass* GetDefaultPawnClassForController(AController* InController);

	UFUNCTION(BlueprintNativeEvent, Category = Game)
	APawn* SpawnDefaultPawnFor(AController* NewPlayer, AActor* StartSpot);

	UFUNCTION(BlueprintNativeEvent, Category = Game)
	APawn* SpawnDefaultPawnAtTransform(AController* NewPlayer, const FTransform& SpawnTransform);

	/** Gives the controller a new pawn at a player start, unless it has one, and has it possess that. */
	UFUNCTION(BlueprintCallable, Category = Game)
	virtual void RestartPlayer(AController* NewPlayer);
	virtual void RestartPlayerAtPlayerStart(AController* NewPlayer, AActor* StartSpot);
	virtual void RestartPlayerAtTransform(AController* NewPlayer, const FTransform& SpawnTransform);
	virtual void SetPlayerDefaults(APawn* /*PlayerPawn*/) {}

	// Pausing

	virtual bool SetPause(APlayerController* Player);
	virtual bool ClearPause();
	virtual bool AllowPausing(APlayerController* /*Player*/ = nullptr) { return bPauseable; }
	virtual bool IsPaused() const { return GetWorld()->IsPaused(); }

	/** Whether a player gets a cheat manager. By default only when playing alone. */
	virtual bool AllowCheats(APlayerController* /*Player*/) { return IsNetMode(NM_Standalone); }

	/** Calls Reset on every actor. */
	virtual void ResetLevel();

	// Travel

	virtual void StartToLeaveMap() {}

	/** What goes to the next map. The base version adds each player's controller and state, and what those add. */
	virtual void GetSeamlessTravelActorList(bool bToTransition, TArray<AActor*>& ActorList);

	/** Runs on the next map's game mode, before StartPlay, and handles each controller that came along. */
	virtual void PostSeamlessTravel();

	/** Replaces a controller or state whose class this game mode does not use, and starts the player. */
	virtual void HandleSeamlessTravelPlayer(AController*& Controller);

	UPROPERTY(BlueprintReadOnly, Category = GameMode)
	FString OptionsString;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Classes)
	TSubclassOf<AGameSession> GameSessionClass;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Classes)
	TSubclassOf<AGameStateBase> GameStateClass;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Classes)
	TSubclassOf<APlayerController> PlayerControllerClass;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Classes)
	TSubclassOf<APlayerState> PlayerStateClass;

	/** Null for a game without pawns. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Classes)
	TSubclassOf<APawn> DefaultPawnClass;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = Classes)
	TSubclassOf<ASpectatorPawn> SpectatorClass;

	UPROPERTY(Transient)
	TObjectPtr<AGameSession> GameSession;

	UPROPERTY(Transient)
	TObjectPtr<AGameStateBase> GameState;

	/** With the player's id after it, the name of a player whose URL gives none. */
	UPROPERTY(EditAnywhere, Category = Game)
	FText DefaultPlayerName;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = GameMode)
	bool bUseSeamlessTravel = false;

protected:
	/** Registers the player with the session, caches a start spot and sets the name. Returns why not, or nothing. */
	virtual FString InitNewPlayer(APlayerController* NewPlayerController, const FUniqueNetIdRepl& UniqueId,
		const FString& Options, const FString& Portal = TEXT(""));
	virtual bool ShouldSpawnAtStartSpot(AController* Player);
	virtual void FinishRestartPlayer(AController* NewPlayer, const FRotator& StartRotation);
	virtual void FailedToRestartPlayer(AController* /*NewPlayer*/) {}

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = GameMode)
	bool bStartPlayersAsSpectators = false;

	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = GameMode)
	bool bPauseable = true;

private:
	void StartPlayer(APlayerController* Player);
	void RestartWith(AController* NewPlayer, const FRotator& Rotation, TFunctionRef<APawn*()> SpawnPawn);
	int32 CountPlayers(bool bSpectators);

	template <class T>
	T* SpawnTransient(UClass* Class)
	{
		FActorSpawnParameters Parameters;
		Parameters.ObjectFlags = RF_Transient;
		return GetWorld()->SpawnActor<T>(Class ? Class : T::StaticClass(), Parameters);
	}
};

/** Events of every game mode. */
struct ENGINE_API FGameModeEvents
{
	/** At the end of the base InitGame, PostLogin and Logout. */
	static TMulticastDelegate<void(AGameModeBase*)> GameModeInitializedEvent;
	static TMulticastDelegate<void(AGameModeBase*, APlayerController*)> GameModePostLoginEvent;
	static TMulticastDelegate<void(AGameModeBase*, AController*)> GameModeLogoutEvent;

	static auto& OnGameModeInitializedEvent() { return GameModeInitializedEvent; }
	static auto& OnGameModePostLoginEvent() { return GameModePostLoginEvent; }
	static auto& OnGameModeLogoutEvent() { return GameModeLogoutEvent; }
};
