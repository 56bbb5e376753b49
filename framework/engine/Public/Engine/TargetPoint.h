#pragma once

#include "GameFramework/Actor.h"

#include "TargetPoint.generated.h"

/** Marks a place in a map, such as a stop on a patrol. It is hidden, and takes no damage. */
UCLASS()
class ENGINE_API ATargetPoint : public AActor
{
	GENERATED_BODY()

public:
	ATargetPoint(const FObjectInitializer& Initializer = FObjectInitializer::Get())
		: Super(Initializer)
	{
		RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("SceneComp"));
		SetHidden(true);
		SetCanBeDamaged(false);
	}
};
