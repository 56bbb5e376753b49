#include "RushField.h"

#include "Kismet/GameplayStatics.h"

ACoin::ACoin()
{
	auto* Look = CreateDefaultSubobject<UGlyphComponent>(TEXT("Look"));
	Look->Glyph = TEXT("$");
	RootComponent = Look;
}

ARushField* ARushField::Of(const UObject* Context)
{
	const UWorld* World = Context->GetWorld();
	return World ? Cast<ARushField>(World->GetLevelScriptActor()) : nullptr;
}

void ARushField::PostInitializeComponents()
{
	Super::PostInitializeComponents();
	for (int32 Y = 0; Y < Rows.Num(); ++Y)
	{
		for (int32 X = 0; X < Rows[Y].Len(); ++X)
		{
			if (Rows[Y][X] == '$')
			{
				GetWorld()->SpawnActor<ACoin>(FVector(X, Y, 0), FRotator::ZeroRotator);
			}
		}
	}
}

ACoin* ARushField::FindNearestCoin(const FVector& From) const
{
	TArray<AActor*> Coins;
	UGameplayStatics::GetAllActorsOfClass(this, ACoin::StaticClass(), Coins);
	float Distance = 0;
	return Cast<ACoin>(UGameplayStatics::FindNearestActor(From, Coins, Distance));
}
