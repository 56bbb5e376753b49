#include "Crate.h"

#include "Kismet/GameplayStatics.h"
#include "Misc/App.h"

FBoxSphereBounds UCrateShape::CalcBounds(const FTransform& LocalToWorld) const
{
	return FBoxSphereBounds(FBox(FVector(-50), FVector(50))).TransformBy(LocalToWorld);
}

ACrate::ACrate()
{
	RootComponent = CreateDefaultSubobject<UCrateShape>("Shape");
	PrimaryActorTick.bCanEverTick = true;
}

void ACrate::BeginPlay()
{
	Super::BeginPlay();
	if (ACrate* Loaded = Load.Get())
	{
		Loaded->Weight += 1000;
	}
}

void ACrate::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	++Ticks;
}

void ACrate::Quit()
{
	RequestEngineExit("the crate quit");
}

void ACrate::Travel(FName Map)
{
	UGameplayStatics::OpenLevel(this, Map);
}
