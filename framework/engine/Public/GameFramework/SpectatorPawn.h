#pragma once

#include "GameFramework/DefaultPawn.h"

#include "SpectatorPawn.generated.h"

/** What a spectating player flies. It exists on that player's machine only, and is never the controller's GetPawn. */
UCLASS()
class ENGINE_API ASpectatorPawn : public ADefaultPawn
{
	GENERATED_BODY()

public:
	ASpectatorPawn(const FObjectInitializer& Initializer = FObjectInitializer::Get())
		: Super(Initializer)
	{
		bReplicates = false;
		SetCanBeDamaged(false);
		GetCollisionComponent()->SetCollisionProfileName(TEXT("Spectator"));
	}
};
