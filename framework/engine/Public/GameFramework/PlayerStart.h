#pragma once

#include "GameFramework/Actor.h"

#include "PlayerStart.generated.h"

/** A place for a player's pawn to appear. Its root component is named CollisionCapsule, as in Unreal. */
UCLASS(Blueprintable)
class ENGINE_API APlayerStart : public AActor
{
	GENERATED_BODY()

public:
	APlayerStart(const FObjectInitializer& Initializer = FObjectInitializer::Get())
		: Super(Initializer)
	{
		RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("CollisionCapsule"));
	}

	/** A URL chooses it with #Tag. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = Object)
	FName PlayerStartTag;
};
