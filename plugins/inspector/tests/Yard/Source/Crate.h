#pragma once

#include "Components/PrimitiveComponent.h"
#include "GameFramework/Actor.h"

#include "Crate.generated.h"

UCLASS()
class UCrateShape : public UPrimitiveComponent
{
	GENERATED_BODY()

public:
	virtual FBoxSphereBounds CalcBounds(const FTransform& LocalToWorld) const override;
};

/** Play changes it, so that a test can tell which world has played. */
UCLASS()
class ACrate : public AActor
{
	GENERATED_BODY()

public:
	ACrate();
	virtual void BeginPlay() override;
	virtual void Tick(float DeltaSeconds) override;

	UFUNCTION()
	void Quit();

	UFUNCTION()
	void Travel(FName Map);

	UPROPERTY(EditAnywhere)
	int32 Weight = 10;

	UPROPERTY(EditAnywhere)
	TObjectPtr<ACrate> Partner;

	/** Play adds 1000 to its weight. */
	UPROPERTY(EditAnywhere)
	TSoftObjectPtr<ACrate> Load;

	UPROPERTY(VisibleAnywhere)
	int32 Ticks = 0;
};
