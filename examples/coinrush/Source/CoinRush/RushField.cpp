#include "RushField.h"

#include "Components/SphereComponent.h"
#include "Engine/BlockingVolume.h"
#include "Kismet/GameplayStatics.h"

ACoin::ACoin()
{
	// A coin never changes, so a client needs to hear only that it is there, and that it is gone.
	bReplicates = true;
	NetDormancy = DORM_DormantAll;

	auto* Sphere = CreateDefaultSubobject<USphereComponent>(TEXT("Sphere"));
	Sphere->InitSphereRadius(40);
	Sphere->SetCollisionProfileName(TEXT("OverlapOnlyPawn"));
	RootComponent = Sphere;

	auto* Look = CreateDefaultSubobject<UGlyphComponent>(TEXT("Look"));
	Look->Glyph = TEXT("$");
	Look->SetupAttachment(Sphere);
}

ARushField* ARushField::Of(const UObject* Context)
{
	const UWorld* World = Context->GetWorld();
	return World ? Cast<ARushField>(World->GetLevelScriptActor()) : nullptr;
}

void ARushField::PostInitializeComponents()
{
	Super::PostInitializeComponents();
	// A client needs the ground to predict its moves, and can make its own. Coins come from the server.
	SpawnFloorAndWalls();
	if (GetNetMode() != NM_Client)
	{
		SpawnCoins();
	}
}

void ARushField::SpawnFloorAndWalls()
{
	const FVector Size(GetSize().X * CellSize, GetSize().Y * CellSize, 4 * CellSize);
	const FVector Middle = (Size - FVector(CellSize, CellSize, 0)) / 2;
	// Each is a box as large as the field, on one side of it.
	for (const FVector& Side :
		{FVector(0, 0, -1), FVector(-1, 0, 0), FVector(1, 0, 0), FVector(0, -1, 0), FVector(0, 1, 0)})
	{
		auto* Block = GetWorld()->SpawnActor<ABlockingVolume>(Middle + Side * Size, FRotator::ZeroRotator);
		Block->GetBrushComponent()->SetBoxExtent(Size / 2);
	}
}

void ARushField::SpawnCoins()
{
	for (int32 Y = 0; Y < Rows.Num(); ++Y)
	{
		for (int32 X = 0; X < Rows[Y].Len(); ++X)
		{
			if (Rows[Y][X] == '$')
			{
				GetWorld()->SpawnActor<ACoin>(FVector(X, Y, 0.5) * CellSize, FRotator::ZeroRotator);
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
