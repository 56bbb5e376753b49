#pragma once

#include "AIController.h"
#include "Components/BoxComponent.h"
#include "Components/CapsuleComponent.h"
#include "Components/SphereComponent.h"
#include "GameFramework/Character.h"
#include "GameFramework/CharacterMovementComponent.h"
#include "GameFramework/GameModeBase.h"

#include "Playground.generated.h"

/** A box that blocks everything, 100 units wide until it is scaled. */
UCLASS()
class ABlock : public AActor
{
	GENERATED_BODY()

public:
	ABlock();
	virtual void Tick(float DeltaSeconds) override;

	UPROPERTY()
	TObjectPtr<UBoxComponent> Box;

	FVector Drift;
	double Spin = 0;
};

UCLASS()
class ALift : public ABlock
{
	GENERATED_BODY()

public:
	ALift();
};

/** A sphere of radius 10 that notes what happens to it. */
UCLASS()
class ABall : public AActor
{
	GENERATED_BODY()

public:
	ABall();
	virtual void NotifyActorBeginOverlap(AActor* Other) override;
	virtual void NotifyActorEndOverlap(AActor* /*Other*/) override { Events += "-actor "; }
	FString TakeEvents() { return std::exchange(Events, {}).TrimEnd(); }

	UFUNCTION()
	void Began(UPrimitiveComponent* Own, AActor* Other, UPrimitiveComponent* OtherComp, int32 Index, bool bFromSweep,
		const FHitResult& Hit);

	UFUNCTION()
	void Ended(UPrimitiveComponent* Own, AActor* Other, UPrimitiveComponent* OtherComp, int32 Index);

	UFUNCTION()
	void Struck(UPrimitiveComponent* Own, AActor* Other, UPrimitiveComponent* OtherComp, FVector Impulse,
		const FHitResult& Hit);

	UFUNCTION()
	void Entered(AActor* /*Own*/, AActor* /*Other*/) { Events += "entered "; }

	UFUNCTION()
	void Left(AActor* /*Own*/, AActor* /*Other*/) { Events += "left "; }

	UFUNCTION()
	void Bumped(AActor* /*Own*/, AActor* /*Other*/, FVector /*Impulse*/, const FHitResult& /*Hit*/)
	{
		Events += "bumped ";
	}

	UFUNCTION()
	void Hurt(AActor* Own, float Amount, const UDamageType* Type, AController* By, AActor* Causer);

	UPROPERTY()
	TObjectPtr<USphereComponent> Sphere;

	FString Events;
	FHitResult LastHit;
	float Damage = 0;
	TFunction<void(AActor*)> OnBegan;
	TFunction<void()> OnStruck;

protected:
	virtual void BeginPlay() override;
};

/** Sends a number and a name with each move. */
struct FGearMoveData : FCharacterNetworkMoveData
{
	void ClientFillNetworkMoveData(const FSavedMove_Character& Move, ENetworkMoveType Type) override;
	bool Serialize(
		UCharacterMovementComponent& Movement, FArchive& Archive, UPackageMap* Map, ENetworkMoveType Type) override;

	uint8 Gear = 0;
};

struct FGearContainer : FCharacterNetworkMoveDataContainer
{
	FGearContainer() { NewMoveData = &Data; }

	FGearMoveData Data;
};

/** Adds a predicted sprint and gear, and a custom mode that rises steadily. */
UCLASS()
class USprintMovement : public UCharacterMovementComponent
{
	GENERATED_BODY()

public:
	USprintMovement() { SetNetworkMoveDataContainer(Container); }
	virtual float GetMaxSpeed() const override { return Super::GetMaxSpeed() * (bSprints ? 2 : 1) + 10 * Gear; }
	virtual FNetworkPredictionData_Client* GetPredictionData_Client() const override;

	bool bSprints = false;
	uint8 Gear = 0;
	int32 NumTimesAhead = 0;
	int32 NumReplayed = 0;

protected:
	virtual void UpdateFromCompressedFlags(uint8 Flags) override;
	virtual void PhysCustom(float DeltaTime, int32 Iterations) override;
	virtual void OnMovementUpdated(float DeltaSeconds, const FVector& OldLocation, const FVector& OldVelocity) override;
	virtual void OnTimeDiscrepancyDetected(float Ahead, float RawAhead, float Lifetime, float MoveError) override;
	virtual void MoveAutonomous(float TimeStamp, float DeltaTime, uint8 Flags, const FVector& Input) override;

private:
	FGearContainer Container;
};

/** A character that holds its Steering, and counts what happens to it. */
UCLASS()
class AAthlete : public ACharacter
{
	GENERATED_BODY()

public:
	AAthlete(const FObjectInitializer& Initializer);
	virtual void Tick(float DeltaSeconds) override;
	virtual void Landed(const FHitResult& Hit) override;
	virtual void NotifyJumpApex() override { ApexZ = GetFeetZ(); }
	virtual float TakeDamage(float Amount, const FDamageEvent& Event, AController* By, AActor* Causer) override;
	virtual void NotifyHit(UPrimitiveComponent* Own, AActor* Other, UPrimitiveComponent* OtherComp, bool bSelfMoved,
		FVector Location, FVector Normal, FVector Impulse, const FHitResult& Hit) override;

	USprintMovement& Movement() const { return *GetCharacterMovement<USprintMovement>(); }
	double GetFeetZ() const { return Movement().GetActorFeetLocation().Z; }

	FVector Steering;
	int32 NumLandings = 0;
	int32 NumHits = 0;
	double ApexZ = 0;
	float Damage = 0;
};

UCLASS()
class ACoach : public AAIController
{
	GENERATED_BODY()

public:
	virtual void OnMoveCompleted(FAIRequestID Id, const FPathFollowingResult& Result) override;

	FString Results;
};

/** Gives each player an athlete. */
UCLASS()
class AAthleticsMode : public AGameModeBase
{
	GENERATED_BODY()

public:
	AAthleticsMode() { DefaultPawnClass = AAthlete::StaticClass(); }
};
