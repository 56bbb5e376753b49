#pragma once

#include "GameFramework/PlayerController.h"

#include "RushController.generated.h"

/** A player, or with -Autoplay a bot. It is on the server and on the player's machine, and calls go between the two. */
UCLASS()
class ARushController : public APlayerController
{
	GENERATED_BODY()

public:
	virtual void PlayerTick(float DeltaTime) override;

	/** Starts the match with those who are there. */
	UFUNCTION(Server, Reliable)
	void ServerStartMatch();

	UFUNCTION(Client, Reliable)
	void ClientAddToTotal(int32 Coins);

	UFUNCTION(Client, Reliable)
	void ClientFinishGame();

protected:
	virtual void SetupInputComponent() override;

private:
	void Quit();
};
