#include "Playground.h"

ABlock::ABlock()
	: Box(CreateDefaultSubobject<UBoxComponent>(TEXT("Box")))
{
	RootComponent = Box;
	Box->InitBoxExtent(FVector(50));
	Box->SetCollisionProfileName(TEXT("BlockAll"));
	PrimaryActorTick.bCanEverTick = true;
}

void ABlock::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	if (!Drift.IsZero() || Spin != 0)
	{
		SetActorLocationAndRotation(
			GetActorLocation() + Drift * DeltaSeconds, GetActorRotation() + FRotator(0, Spin * DeltaSeconds, 0));
	}
}

ABall::ABall()
	: Sphere(CreateDefaultSubobject<USphereComponent>(TEXT("Sphere")))
{
	RootComponent = Sphere;
	Sphere->InitSphereRadius(10);
}

void ABall::BeginPlay()
{
	Super::BeginPlay();
	Sphere->OnComponentBeginOverlap.AddDynamic(this, &ABall::Began);
	Sphere->OnComponentEndOverlap.AddDynamic(this, &ABall::Ended);
	Sphere->OnComponentHit.AddDynamic(this, &ABall::Struck);
	OnTakeAnyDamage.AddDynamic(this, &ABall::Hurt);
}

void ABall::NotifyActorBeginOverlap(AActor* Other)
{
	Super::NotifyActorBeginOverlap(Other);
	Events += "+actor ";
}

void ABall::Began(
	UPrimitiveComponent*, AActor* Other, UPrimitiveComponent*, int32, bool bFromSweep, const FHitResult& Hit)
{
	Events += bFromSweep ? "+swept " : "+part ";
	LastHit = Hit;
	if (OnBegan)
	{
		OnBegan(Other);
	}
}

void ABall::Ended(UPrimitiveComponent*, AActor*, UPrimitiveComponent*, int32)
{
	Events += "-part ";
}

void ABall::Struck(UPrimitiveComponent*, AActor*, UPrimitiveComponent*, FVector, const FHitResult& Hit)
{
	Events += "hit ";
	LastHit = Hit;
	if (OnStruck)
	{
		OnStruck();
	}
}

void ABall::Hurt(AActor*, float Amount, const UDamageType*, AController*, AActor*)
{
	Damage += Amount;
}

namespace
{
class FSprintMove : public FSavedMove_Character
{
public:
	void SetMoveFor(
		ACharacter* Character, float Time, const FVector& Input, FNetworkPredictionData_Client_Character& Data) override
	{
		FSavedMove_Character::SetMoveFor(Character, Time, Input, Data);
		bSprints = Character->GetCharacterMovement<USprintMovement>()->bSprints;
		Gear = Character->GetCharacterMovement<USprintMovement>()->Gear;
	}

	void PrepMoveFor(ACharacter* Character) override
	{
		FSavedMove_Character::PrepMoveFor(Character);
		Character->GetCharacterMovement<USprintMovement>()->Gear = Gear;
	}

	uint8 GetCompressedFlags() const override
	{
		return FSavedMove_Character::GetCompressedFlags() | (bSprints ? FLAG_Custom_0 : 0);
	}

	bool bSprints = false;
	uint8 Gear = 0;
};

class FSprintPrediction : public FNetworkPredictionData_Client_Character
{
public:
	using FNetworkPredictionData_Client_Character::FNetworkPredictionData_Client_Character;
	FSavedMovePtr AllocateNewMove() override { return FSavedMovePtr(new FSprintMove()); }
};
}

void FGearMoveData::ClientFillNetworkMoveData(const FSavedMove_Character& Move, ENetworkMoveType Type)
{
	FCharacterNetworkMoveData::ClientFillNetworkMoveData(Move, Type);
	Gear = static_cast<const FSprintMove&>(Move).Gear;
}

bool FGearMoveData::Serialize(
	UCharacterMovementComponent& Movement, FArchive& Archive, UPackageMap* Map, ENetworkMoveType Type)
{
	// The name is written as its text, so that only reading it could make it.
	FString Text = "Overdrive";
	FName Name;
	Archive.IsLoading() ? Archive << Name : Archive << Text;
	Archive << Gear;
	return FCharacterNetworkMoveData::Serialize(Movement, Archive, Map, Type);
}

void USprintMovement::MoveAutonomous(float TimeStamp, float DeltaTime, uint8 Flags, const FVector& Input)
{
	Gear = static_cast<const FGearMoveData*>(GetCurrentNetworkMoveData())->Gear;
	Super::MoveAutonomous(TimeStamp, DeltaTime, Flags, Input);
}

FNetworkPredictionData_Client* USprintMovement::GetPredictionData_Client() const
{
	if (!ClientPredictionData)
	{
		ClientPredictionData = new FSprintPrediction(*this);
	}
	return ClientPredictionData;
}

void USprintMovement::UpdateFromCompressedFlags(uint8 Flags)
{
	Super::UpdateFromCompressedFlags(Flags);
	bSprints = (Flags & FSavedMove_Character::FLAG_Custom_0) != 0;
}

void USprintMovement::PhysCustom(float DeltaTime, int32 /*Iterations*/)
{
	FHitResult Hit;
	Velocity = FVector(0, 0, 10 * CustomMovementMode);
	SafeMoveUpdatedComponent(Velocity * DeltaTime, UpdatedComponent->GetComponentQuat(), true, Hit);
}

void USprintMovement::OnMovementUpdated(float DeltaSeconds, const FVector& OldLocation, const FVector& OldVelocity)
{
	Super::OnMovementUpdated(DeltaSeconds, OldLocation, OldVelocity);
	NumReplayed += CharacterOwner->bClientUpdating ? 1 : 0;
}

void USprintMovement::OnTimeDiscrepancyDetected(float Ahead, float RawAhead, float Lifetime, float MoveError)
{
	Super::OnTimeDiscrepancyDetected(Ahead, RawAhead, Lifetime, MoveError);
	++NumTimesAhead;
}

ALift::ALift()
{
	bReplicates = true;
	SetReplicatingMovement(true);
	Box->InitBoxExtent({300, 300, 10});
}

AAthlete::AAthlete(const FObjectInitializer& Initializer)
	: Super(Initializer.SetDefaultSubobjectClass<USprintMovement>(CharacterMovementComponentName))
{
	AIControllerClass = ACoach::StaticClass();
	AutoPossessAI = EAutoPossessAI::Disabled;
	GetCharacterMovement()->NavAgentProps.bCanCrouch = true;
	GetCharacterMovement()->AddTickPrerequisiteActor(this);
}

void AAthlete::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	AddMovementInput(Steering);
}

void AAthlete::Landed(const FHitResult& Hit)
{
	Super::Landed(Hit);
	++NumLandings;
}

float AAthlete::TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* Causer)
{
	const float Taken = Super::TakeDamage(Amount, Event, By, Causer);
	Damage += Taken;
	return Taken;
}

void AAthlete::NotifyHit(UPrimitiveComponent* Own, AActor* Other, UPrimitiveComponent* OtherComp, bool bSelfMoved,
	FVector Location, FVector Normal, FVector Impulse, const FHitResult& Hit)
{
	Super::NotifyHit(Own, Other, OtherComp, bSelfMoved, Location, Normal, Impulse, Hit);
	++NumHits;
}

void ACoach::OnMoveCompleted(FAIRequestID Id, const FPathFollowingResult& Result)
{
	Super::OnMoveCompleted(Id, Result);
	Results += StaticEnum<EPathFollowingResult::Type>()->GetNameStringByValue(Result.Code) + " ";
}
