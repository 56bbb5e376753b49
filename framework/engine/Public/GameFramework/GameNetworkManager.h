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
};
