#include "BenchActors.h"

ABenchTicker::ABenchTicker()
{
	PrimaryActorTick.bCanEverTick = true;
}

void ABenchTicker::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	Age += DeltaSeconds;
}

ABenchProp::ABenchProp()
{
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
}
