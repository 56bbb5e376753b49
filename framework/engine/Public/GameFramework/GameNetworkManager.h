#pragma once

#include "GameFramework/Info.h"

#include "GameNetworkManager.generated.h"

/** The server's limits on what clients claim. The game mode spawns it beside the game state. */
UCLASS(Config = Game)
class ENGINE_API AGameNetworkManager : public AInfo
{
	GENERATED_BODY()

public:
	/** Whether a client that is this far from where the server has it must be corrected. */
	virtual bool ExceedsAllowablePositionError(FVector Difference) const
	{
		return Difference.SizeSquared() > MAXPOSITIONERRORSQUARED;
	}

	UPROPERTY(GlobalConfig)
	float MAXPOSITIONERRORSQUARED = 3;

	/** After this many seconds without a move from its client, the server moves a character itself, with no input. */
	UPROPERTY(GlobalConfig)
	float MAXCLIENTUPDATEINTERVAL = 0.25f;

	/** The longest that one move may last. */
	UPROPERTY(GlobalConfig)
	float MaxMoveDeltaTime = 0.125f;

	/** A client with shorter frames than this sends several moves together. */
	UPROPERTY(GlobalConfig)
	float ClientNetSendMoveDeltaTime = 0.0166f;

	/** Whether to look for clients whose moves add up to more time than has passed. */
	UPROPERTY(GlobalConfig)
	bool bMovementTimeDiscrepancyDetection = true;

	/** Whether to refuse the moves by which such a client is ahead. */
	UPROPERTY(GlobalConfig)
	bool bMovementTimeDiscrepancyResolution = true;

	/** How many seconds a client may be ahead. */
	UPROPERTY(GlobalConfig)
	float MovementTimeDiscrepancyMaxTimeMargin = 0.25f;

	/** How much of the time by which it was behind it may make up, as a negative number. */
	UPROPERTY(GlobalConfig)
	float MovementTimeDiscrepancyMinTimeMargin = -0.25f;

	/** The share by which its clock may run fast. */
	UPROPERTY(GlobalConfig)
	float MovementTimeDiscrepancyDriftAllowance = 0.01f;
};
