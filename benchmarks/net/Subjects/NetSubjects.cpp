#include "NetSubjects.h"

#include "Net/UnrealNetwork.h"

ABenchUnit::ABenchUnit()
{
	bReplicates = true;
	RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
}

void ABenchUnit::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(ABenchUnit, Count);
	DOREPLIFETIME(ABenchUnit, Heading);
}
