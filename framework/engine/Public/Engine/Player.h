#pragma once

#include "Player.generated.h"

class APlayerController;

/** Whoever stands behind a player controller. It outlives maps, and gets a new controller in each. */
UCLASS(Abstract, Transient, Config = Engine)
class ENGINE_API UPlayer : public UObject
{
	GENERATED_BODY()

public:
	/**
	 * Offers a console command to the Exec functions of the player's input, controller, pawn, game mode, cheat manager,
	 * game state, player state and game instance, in that order. False if none has it.
	 */
	virtual bool Exec(UWorld* InWorld, const TCHAR* Command, FOutputDevice& Output);

	/** Runs commands separated by bars, and returns what they printed. */
	FString ConsoleCommand(const FString& Commands, bool bWriteToLog = true);

	UPROPERTY(Transient)
	TObjectPtr<APlayerController> PlayerController;
};
